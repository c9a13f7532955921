import { CircleCheck, LoaderCircle, Mic, RefreshCw, TriangleAlert } from 'lucide-react';
import type { Look } from '../components/index.ts';
import type { Output } from '../connection/endpoints.ts';

export const STATES: Record<Output<'status'>['state'], Look> = {
  starting: { label: 'Starting', tone: 'plain', icon: LoaderCircle },
  ready: { label: 'Ready', tone: 'good', icon: CircleCheck },
  listening: { label: 'Listening', tone: 'accent', icon: Mic },
  working: { label: 'Working', tone: 'accent', icon: LoaderCircle },
  reconnecting: { label: 'Reconnecting', tone: 'warn', icon: RefreshCw },
  needs_attention: { label: 'Needs attention', tone: 'bad', icon: TriangleAlert },
};
