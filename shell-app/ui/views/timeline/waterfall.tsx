import '../../components/bars.css';
import { duration, Section } from '../../components/index.ts';
import type { Account } from './account.ts';
import { byStage, lookOf } from './stages.ts';

/** A lane for each stage, with a bar for each time that the task waited for it. */
export function Waterfall({ spans }: Pick<Account, 'spans'>) {
  const whole = spans.at(-1)?.end || 1;
  const percent = (ms: number): string => `${(ms / whole) * 100}%`;
  const input = spans.find(({ stage }) => stage === 'act')?.end;
  const summary = `${input ? `${duration(input)} to input, ` : ''}${duration(whole)} in all`;
  const lanes = Map.groupBy(spans.toSorted(byStage), ({ stage }) => stage);

  return (
    <Section title="Latency" actions={<span className="muted small figures">{summary}</span>}>
      <ul className="card bars">
        {[...lanes].map(([stage, own]) => (
          <li key={stage} data-tone={lookOf(stage).tone}>
            <span>{lookOf(stage).label}</span>
            <span className="lane">
              {own.map(({ start, end }, index) => (
                <i key={index} style={{ left: percent(start), width: percent(end - start) }} />
              ))}
            </span>
            <span className="figures">
              {duration(own.reduce((sum, { start, end }) => sum + end - start, 0))}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
