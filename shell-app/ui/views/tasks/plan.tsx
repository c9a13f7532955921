import { Circle, CircleCheck, CircleMinus, CircleSlash, List as Results } from 'lucide-react';
import { Badge, Item, List, type Look, Section, STATUSES } from '../../components/index.ts';
import type { View } from './standing.tsx';

const STATES: Record<View['steps'][number]['state'], Look> = {
  pending: { label: 'Waiting', tone: 'plain', icon: Circle },
  running: STATUSES.running,
  evidence: { label: 'Found evidence', tone: 'good', icon: CircleCheck },
  leads: { label: 'Found pages', tone: 'info', icon: Results },
  nothing: { label: 'Nothing new', tone: 'plain', icon: CircleMinus },
  failed: STATUSES.failed,
  skipped: { label: 'Skipped', tone: 'plain', icon: CircleSlash },
};

export const Plan = ({ steps }: View) =>
  steps.length > 0 && (
    <Section title="Plan">
      <List label="Steps">
        {steps.map(({ number, does, state, url, page, reason }) => {
          const { label, ...look } = STATES[state];
          return (
            <Item
              key={number}
              number={number}
              title={does}
              detail={[!url && page, reason].filter(Boolean).join(': ')}
            >
              <Badge {...look}>{label}</Badge>
            </Item>
          );
        })}
      </List>
    </Section>
  );
