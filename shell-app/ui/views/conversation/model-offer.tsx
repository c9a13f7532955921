import { Download } from 'lucide-react';
import { Button, Card } from '../../components/index.ts';
import { useCall } from '../../connection/hooks.ts';

export function ModelOffer({ download }: { download: string }) {
  const call = useCall();
  const consent = {
    title: 'Download the language model?',
    detail: `Sayso fetches ${download} once. It then runs on this computer.`,
    verb: 'Download',
  };
  return (
    <Card padded>
      <div className="inline">
        <p className="grow muted">
          The time and sums work now. Other questions need a language model: download one, or{' '}
          <a href="#/settings/assistant">name a server</a>.
        </p>
        <Button icon={Download} confirm={consent} onClick={() => call('language.download')}>
          Download model
        </Button>
      </div>
    </Card>
  );
}
