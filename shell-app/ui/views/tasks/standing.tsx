import { CircleDotDashed, CirclePause } from 'lucide-react';
import { Badge, type Look, STATUSES } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';

export type View = NonNullable<Output<'research.task'>>;

export const STANDINGS: Record<View['standing'], Look> = {
  planning: { ...STATUSES.running, label: 'Planning' },
  awaiting: { ...STATUSES.needs_approval, label: 'Needs authority' },
  running: STATUSES.running,
  paused: { label: 'Paused', tone: 'info', icon: CirclePause },
  completed: { ...STATUSES.verified, label: 'Completed' },
  partial: { label: 'Partial', tone: 'warn', icon: CircleDotDashed },
  blocked: { ...STATUSES.refused, label: 'Blocked', tone: 'warn' },
  failed: STATUSES.failed,
  cancelled: { ...STATUSES.stopped, label: 'Cancelled' },
};

export function StandingBadge({ standing }: Pick<View, 'standing'>) {
  const { label, ...look } = STANDINGS[standing];
  return <Badge {...look}>{label}</Badge>;
}
