import { Crosshair } from 'lucide-react';
import { Section } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';

type Props = NonNullable<Output<'task.film'>['divergence']>['today'] & { title: string };

/** What one side made of a turn: its events, and how each candidate scored. */
export function Decision({ title, lines, candidates, target }: Props) {
  return (
    <Section title={title}>
      {lines.length === 0 && (
        <p className="muted">This no longer follows from the events before it.</p>
      )}
      {lines.map(({ type, detail }, index) => (
        <div key={index}>
          <code className="muted">{type}</code>
          <p>{detail}</p>
        </div>
      ))}
      {candidates.length > 0 && (
        <ol className="card candidates" aria-label={`${title} candidates`}>
          {candidates.map(({ id, label, score, why }, index) => (
            <li key={index} className="row" data-tone={id === target ? 'good' : 'accent'}>
              <div className="grow">
                <div className="row-title one-line">{label}</div>
                <div className="row-detail">{why}</div>
              </div>
              {id === target && <Crosshair role="img" aria-label="Chosen" />}
              <span className="badge figures">{score.toFixed(2)}</span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
