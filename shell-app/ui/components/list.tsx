import './list.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';

export const List = ({ label, children }: { label: string; children: ReactNode }) => (
  <ul className="card" aria-label={label}>
    {children}
  </ul>
);

interface ItemProps {
  icon?: LucideIcon;
  /** Its place among steps, in place of an icon. */
  number?: number;
  tone?: Tone;
  title: ReactNode;
  detail?: ReactNode;
  /** Badges and buttons, at its end. */
  children?: ReactNode;
}

export const Item = ({
  icon: Icon,
  number,
  tone = 'plain',
  title,
  detail,
  children,
}: ItemProps) => (
  <li className="row" data-tone={tone}>
    {Icon && <Icon />}
    {number && <span className="step-number">{number}</span>}
    <div className="grow">
      <div className="row-title">{title}</div>
      {detail && <div className="row-detail">{detail}</div>}
    </div>
    {children}
  </li>
);
