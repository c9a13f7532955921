import { KeyRound } from 'lucide-react';
import {
  Badge,
  Button,
  Card,
  ChoiceSetting,
  counted,
  FormRow,
  Section,
  useToast,
} from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';

const SPANS = { 1: '1 day', 7: '7 days', 30: '30 days', 90: '90 days', 365: '1 year' };

const ERASE = {
  title: 'Erase all history?',
  detail: 'Every task, and all that was learned from it, is erased for good.',
  verb: 'Erase all',
};

const shortening = (next: string, now: string) =>
  Number(next) < Number(now)
    ? {
        title: `Keep history for ${counted(Number(next), 'day')}?`,
        detail: 'Older tasks will be erased for good within the hour.',
        verb: 'Shorten',
      }
    : undefined;

export function Privacy() {
  const [call, toast, status] = [useCall(), useToast(), useFeed('status')];
  const erase = async () => toast(`Forgot ${counted(await call('history.erase'), 'task')}.`);
  return (
    <Section
      title="History"
      detail="Each task is encrypted with a key of its own. Sound, pixels and passwords are never stored."
    >
      <Card>
        <ChoiceSetting
          path="retentionDays"
          label="Keep history for"
          options={SPANS}
          confirm={shortening}
        />
        <FormRow label="Master key">
          <Badge icon={KeyRound}>
            {status?.key === 'file' ? 'In a private file' : 'In the keychain'}
          </Badge>
        </FormRow>
        <FormRow
          label="All history"
          detail="To erase one task, choose Forget in the timeline, or say “forget that”."
        >
          <Button confirm={ERASE} onClick={erase}>
            Erase
          </Button>
        </FormRow>
      </Card>
    </Section>
  );
}
