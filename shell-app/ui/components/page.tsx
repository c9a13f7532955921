import './page.css';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface PageProps {
  title: string;
  actions?: ReactNode;
  /** The content fills the page and does its own scrolling. Otherwise it is one centred column. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, actions, fill, children }: PageProps) {
  return (
    <>
      <title>{`${title} · Sayso`}</title>
      <header className="page-header">
        <h1>{title}</h1>
        {actions}
      </header>
      {fill ? (
        <div className="page-fill">{children}</div>
      ) : (
        <div className="page-scroll" role="region" aria-label={`${title} page`} tabIndex={0}>
          <div className="page-column">{children}</div>
        </div>
      )}
    </>
  );
}

interface SectionProps {
  title: string;
  detail?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, detail, actions, children }: SectionProps) {
  const heading = useId();
  return (
    <section className="section" aria-labelledby={heading}>
      <div className="inline">
        <div className="grow">
          <h2 id={heading}>{title}</h2>
          {detail && <p className="muted">{detail}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** A bordered box. Rows inside it are ruled apart; anything else wants `padded`. */
export const Card = ({ padded, children }: { padded?: boolean; children: ReactNode }) => (
  <div className={padded ? 'card padded stack' : 'card'}>{children}</div>
);

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do about it. */
  children?: ReactNode;
  action?: ReactNode;
}

export const Empty = ({ icon: Icon, title, children, action }: EmptyProps) => (
  <div className="empty">
    <span className="empty-icon">
      <Icon />
    </span>
    <h2>{title}</h2>
    {children && <p className="muted">{children}</p>}
    {action}
  </div>
);
