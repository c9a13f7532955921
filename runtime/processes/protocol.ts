/** What a child offers its parent: async functions whose arguments and results can be cloned. */
export type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };

export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

export type FromChild =
  | { kind: 'ready' }
  | { kind: 'broken'; problem: string }
  | { kind: 'notice'; notice: unknown }
  | { kind: 'returned'; id: number; value: unknown }
  | { kind: 'threw'; id: number; problem: string };
