/** How one part of the runtime is doing. The texts are sentences for the user. */
export type Condition = (
  | { state: 'ok'; note?: string }
  | { state: 'starting'; note?: string }
  | { state: 'restarting'; problem: string }
  | { state: 'needs_attention'; problem: string; remedy: string }
) & {
  /** Given if the note or the problem may quote the user: the same, in Sayso's words alone. */
  unquoted?: string;
};

/** For whatever may be kept as a log or shown to others: all but `sayso status`. */
export function withoutQuotes({ unquoted, ...condition }: Condition): Condition {
  if (unquoted === undefined) return condition;
  const sentence = `${unquoted} See \`sayso status\`.`;
  return 'problem' in condition
    ? { ...condition, problem: sentence }
    : { ...condition, note: sentence };
}

/** The latest condition of each part, as `sayso status` shows it. */
export interface Health {
  report(part: string, condition: Condition): void;
  withdraw(part: string): void;
  conditions(): Record<string, Condition>;
}

export function createHealth(onChange?: (part: string, condition: Condition) => void): Health {
  const conditions: Record<string, Condition> = {};
  return {
    report(part, condition) {
      const changed = conditions[part]?.state !== condition.state;
      conditions[part] = condition;
      if (changed) onChange?.(part, condition);
    },
    withdraw: (part) => void delete conditions[part],
    conditions: () => ({ ...conditions }),
  };
}
