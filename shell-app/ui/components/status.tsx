import {
  Ban,
  CircleArrowRight,
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleStop,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  MessageCircle,
  ShieldQuestionMark,
} from 'lucide-react';
import type { Status } from '#vocabulary';
import { Badge, type Tone } from './badge.tsx';

export interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

/** Each status has a word and a shape of its own, so that none is told by colour alone. */
export const STATUSES: Record<Status | 'running', Look> = {
  verified: { label: 'Verified', tone: 'good', icon: CircleCheck },
  delivered: { label: 'Delivered', tone: 'info', icon: CircleArrowRight },
  answered: { label: 'Answered', tone: 'accent', icon: MessageCircle },
  asked: { label: 'Asked', tone: 'warn', icon: CircleQuestionMark },
  needs_approval: { label: 'Needs approval', tone: 'warn', icon: ShieldQuestionMark },
  refused: { label: 'Refused', tone: 'plain', icon: Ban },
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
  unknown: { label: 'Unknown', tone: 'bad', icon: CircleDashed },
  stopped: { label: 'Stopped', tone: 'plain', icon: CircleStop },
  running: { label: 'Working', tone: 'accent', icon: LoaderCircle },
};

export function StatusBadge({ status = 'running' }: { status?: Status | 'running' }) {
  const { label, ...look } = STATUSES[status];
  return <Badge {...look}>{label}</Badge>;
}
