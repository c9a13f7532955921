import './badge.css';
import { Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'plain' | 'accent' | 'good' | 'warn' | 'bad' | 'info';

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export const Badge = ({ tone = 'plain', icon: Icon, children }: Props) => (
  <span className="badge" data-tone={tone}>
    {Icon && <Icon />}
    {children}
  </span>
);

/** A sentence that must not be missed, with the button that deals with it. */
export function Notice(props: Props & { action?: ReactNode }) {
  const { tone = 'info', icon: Icon = Info, children, action } = props;
  return (
    <div className="notice" data-tone={tone}>
      <Icon />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

/** `value` runs from 0 to 1. Without one, the end is not known. */
export const Progress = ({ label, value }: { label: string; value?: number }) => (
  <progress className="progress" aria-label={label} value={value} />
);
