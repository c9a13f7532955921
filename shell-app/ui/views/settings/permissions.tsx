import { CircleCheck, TriangleAlert } from 'lucide-react';
import { Badge, Button, FormRow } from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';

const NEEDS = [
  {
    part: 'desktop access',
    label: 'Desktop apps',
    permission: 'Accessibility',
    why: 'To read windows and work their controls.',
  },
  {
    part: 'talk-key',
    label: 'Keyboard',
    permission: 'ListenEvent',
    why: 'To notice the talk key in every app.',
  },
  {
    part: 'microphone',
    label: 'Microphone',
    permission: 'Microphone',
    why: 'To hear you. No sound is stored.',
  },
] as const;

/** What the system must allow, as the running parts find it. */
export function Permissions() {
  const [call, status] = [useCall(), useFeed('status')];
  if (!status) return null;
  return NEEDS.map(({ part, label, permission, why }) => {
    const condition = status.parts[part];
    const trouble =
      condition?.state === 'needs_attention' && `${condition.problem} ${condition.remedy}`;
    const isWorking =
      part === 'microphone'
        ? /Using|Resumed/.test(JSON.stringify(condition ?? ''))
        : status.parts['desktop access'] && condition?.state === 'ok';
    return (
      <FormRow key={part} label={label} detail={trouble || why}>
        {status.platform === 'darwin' && !isWorking && (
          <Button onClick={() => call('permission.open', { permission })}>
            Open System Settings
          </Button>
        )}
        {trouble ? (
          <Badge tone="bad" icon={TriangleAlert}>
            Needs attention
          </Badge>
        ) : isWorking ? (
          <Badge tone="good" icon={CircleCheck}>
            Allowed
          </Badge>
        ) : (
          <Badge>Not available</Badge>
        )}
      </FormRow>
    );
  });
}
