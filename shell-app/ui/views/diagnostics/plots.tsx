import '../../components/bars.css';
import type { Status } from '#vocabulary';
import { duration, type Tone } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { byStage, lookOf } from '../timeline/stages.ts';

type Figures = Output<'history.figures'>;

const GROUPS: { label: string; tone: Tone; statuses: Status[] }[] = [
  { label: 'Verified', tone: 'good', statuses: ['verified'] },
  { label: 'Other', tone: 'info', statuses: ['delivered', 'answered', 'stopped'] },
  { label: 'Asked', tone: 'warn', statuses: ['asked', 'needs_approval'] },
  { label: 'Refused', tone: 'plain', statuses: ['refused'] },
  { label: 'Failed', tone: 'bad', statuses: ['failed', 'unknown'] },
];

export function Latency({ latency }: Pick<Figures, 'latency'>) {
  const longest = Math.max(1, ...latency.map(({ slow }) => slow));
  const width = (ms: number) => ({ width: `${(ms / longest) * 100}%` });
  return (
    <ul className="card bars">
      {latency.toSorted(byStage).map(({ stage, median, slow }) => (
        <li key={stage} data-tone={lookOf(stage).tone}>
          <span>{lookOf(stage).label}</span>
          <span className="lane">
            <i className="faint" style={width(slow)} />
            <i style={width(median)} />
          </span>
          <span className="figures">
            {duration(median)} · {duration(slow)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Outcomes({ days }: Pick<Figures, 'days'>) {
  const columns = days.map(({ start, counts }) => ({
    day: new Date(start).toLocaleDateString(undefined, { month: 'short', day: 'numeric' }),
    parts: GROUPS.map((group) => ({
      ...group,
      count: sum(group.statuses.map((status) => counts[status] ?? 0)),
    })).filter(({ count }) => count > 0),
  }));
  const tallest = Math.max(1, ...columns.map(({ parts }) => sum(parts.map(({ count }) => count))));

  return (
    <div className="card outcomes">
      <div className="columns">
        {columns.map(({ day, parts }) => {
          const told = `${day}: ${parts.map(({ count, label }) => `${count} ${label.toLowerCase()}`).join(', ') || 'none'}`;
          return (
            <div key={day} role="img" title={told}>
              {parts.map(({ tone, count }) => (
                <i key={tone} data-tone={tone} style={{ height: `${(count / tallest) * 100}%` }} />
              ))}
            </div>
          );
        })}
      </div>
      <p className="axis">
        <span>{columns[0]?.day}</span>
        <span>Up to {tallest.toLocaleString('en')} a day</span>
        <span>Today</span>
      </p>
      <ul className="legend">
        {GROUPS.map(({ label, tone }) => (
          <li key={label} data-tone={tone}>
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
