import { type ReactNode, useState } from 'react';
import type { Output } from '../connection/endpoints.ts';
import { useCall, useFeed, useLink } from '../connection/hooks.ts';
import { Confirm, type Confirmation } from './button.tsx';
import { FormRow, Select, Switch, TextField } from './form.tsx';
import { useToast } from './toasts.tsx';

type Paths<Of> = {
  [Key in keyof Of & string]: NonNullable<Of[Key]> extends Record<string, unknown>
    ? Key | `${Key}.${Paths<Required<NonNullable<Of[Key]>>>}`
    : Key;
}[keyof Of & string];

/** A place in settings.json, such as "voice.talkKey". */
export type SettingPath = Paths<Required<Output<'settings'>>>;

type Value = string | number | boolean | string[] | undefined;

/** One setting, and the way to change it. Undefined puts back its default. */
export function useSetting<Held extends Value>(path: SettingPath) {
  const [settings, call, toast, link] = [useFeed('settings'), useCall(), useToast(), useLink()];
  const within = (fields: unknown, key: string) => (fields as Record<string, unknown>)?.[key];
  return {
    value: path.split('.').reduce(within, settings) as Held | undefined,
    disabled: !settings || link !== 'open',
    change: (value?: Held) => call('settings.change', { path, value }).catch(toast),
  };
}

interface Props {
  path: SettingPath;
  label: string;
  detail?: ReactNode;
}

export function SwitchSetting({ path, ...row }: Props) {
  const { value = false, disabled, change } = useSetting<boolean>(path);
  return (
    <FormRow {...row}>
      <Switch value={value} disabled={disabled} onChange={change} />
    </FormRow>
  );
}

interface ChoiceProps extends Props {
  /** The option "" stands for the default. */
  options: Record<string, string>;
  /** What to ask before a change that loses something. */
  confirm?(next: string, now: string): Confirmation | undefined;
}

export function ChoiceSetting({ path, options, confirm, ...row }: ChoiceProps) {
  const { value = '', disabled, change } = useSetting<string | number>(path);
  const [asking, setAsking] = useState<Confirmation & { next: string }>();
  const now = String(value);

  function save(next: string): void {
    setAsking(undefined);
    void change(typeof value === 'number' ? Number(next) : next || undefined);
  }

  function choose(next: string): void {
    const question = confirm?.(next, now);
    if (question) setAsking({ ...question, next });
    else save(next);
  }

  return (
    <FormRow {...row}>
      <Select
        options={now in options ? options : { ...options, [now]: now }}
        value={now}
        disabled={disabled}
        onChange={choose}
      />
      {asking && (
        <Confirm {...asking} onYes={() => save(asking.next)} onNo={() => setAsking(undefined)} />
      )}
    </FormRow>
  );
}

/** Saved on Enter, or when the focus leaves. Emptied, it goes back to its default. */
export function TextSetting(props: Props & { type?: 'text' | 'number'; placeholder?: string }) {
  const { path, type = 'text', placeholder, ...row } = props;
  const { value = '', disabled, change } = useSetting<string | number | string[]>(path);
  const [draft, setDraft] = useState<string>();

  async function save(): Promise<void> {
    if (draft === undefined) return;
    const text = draft.trim() || undefined;
    await change(text && type === 'number' ? Number(text) : text);
    setDraft(undefined);
  }

  return (
    <FormRow {...row}>
      <TextField
        {...{ type, placeholder, disabled }}
        value={draft ?? [value].flat().join('+')}
        onChange={setDraft}
        onBlur={save}
        onKeyDown={({ key }) => key === 'Enter' && save()}
      />
    </FormRow>
  );
}
