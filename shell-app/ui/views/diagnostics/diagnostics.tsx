import './diagnostics.css';
import { CircleCheck, LoaderCircle, RefreshCw, TriangleAlert } from 'lucide-react';
import { STATE_NAMES } from '../../../state-names.ts';
import { counted, Item, List, type Look, Page, Section, size } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { useFeed } from '../../connection/hooks.ts';
import { Doctor } from './doctor.tsx';
import { Latency, Outcomes } from './plots.tsx';

type Condition = Output<'status'>['parts'][string];

const CONDITIONS: Record<Condition['state'], Look> = {
  ok: { label: 'Healthy', tone: 'good', icon: CircleCheck },
  starting: { label: 'Starting', tone: 'plain', icon: LoaderCircle },
  restarting: { label: 'Restarting', tone: 'warn', icon: RefreshCw },
  needs_attention: { label: 'Needs attention', tone: 'bad', icon: TriangleAlert },
};
const IN_PROCESS = {
  state: 'ok',
  note: 'Kernel, planner, grounding, executor and verifier.',
} as const;
const READING = { state: 'ok', note: 'Reads history while it is on show.' } as const;

export function Diagnostics() {
  const [status, figures, memory = {}] = [
    useFeed('status'),
    useFeed('history.figures'),
    useFeed('memory'),
  ];
  const needed = useFeed('models')?.filter((model) => model.needed) ?? [];
  if (!status) return <Page title="Diagnostics">{null}</Page>;
  const parts = {
    runtime: IN_PROCESS,
    ...status.parts,
    ...(memory.archive && { archive: READING }),
  };
  const joined = (surface: 'browser' | 'desktop'): string =>
    status.surfaces.includes(surface) ? 'Connected' : 'Not connected';
  const facts = {
    State: STATE_NAMES[status.state],
    Memory: size(Object.values(memory).reduce((sum, bytes) => sum + bytes, 0)),
    Bus: { nats: 'NATS', 'in-process': 'In process', starting: 'Starting' }[
      status.bus ?? 'starting'
    ],
    'Chrome extension': joined('browser'),
    'Desktop access': joined('desktop'),
    Models: `${needed.filter(({ complete }) => complete).length} of ${needed.length} ready`,
  };
  const isTroubled = ({ state }: Condition): number => Number(state !== 'ok');

  return (
    <Page
      title="Diagnostics"
      actions={<span className="muted small">Nothing that you said or saw is shown here</span>}
    >
      <dl className="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {figures && figures.timed > 0 && (
        <div className="plots">
          <Section
            title="Latency by stage"
            detail={`Median and 95th percentile of ${counted(figures.timed, 'task')}`}
          >
            <Latency latency={figures.latency} />
          </Section>
          <Section title="Outcomes" detail={`The last ${figures.days.length} days`}>
            <Outcomes days={figures.days} />
          </Section>
        </div>
      )}
      <Section title="Parts">
        <List label="Parts">
          {Object.entries<Condition>(parts)
            .sort(([, a], [, b]) => isTroubled(b) - isTroubled(a))
            .map(([name, condition]) => {
              const { label, ...look } = CONDITIONS[condition.state];
              return (
                <Item
                  key={name}
                  {...look}
                  title={<span className="sentence">{name.replace('-', ' ')}</span>}
                  detail={sentencesOf(condition)}
                >
                  <span className="muted small figures">{memory[name] && size(memory[name])}</span>
                  <span className="condition small">{label}</span>
                </Item>
              );
            })}
        </List>
      </Section>
      <Doctor />
    </Page>
  );
}

function sentencesOf(condition: Condition): string | undefined {
  if (condition.state === 'needs_attention') return `${condition.problem} ${condition.remedy}`;
  return condition.state === 'restarting' ? condition.problem : condition.note;
}
