import './welcome.css';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, FormRow, Page } from '../../components/index.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';
import { useTalkKey } from '../../voice/talk-key.ts';
import { Browser } from '../settings/browser.tsx';
import { Microphone } from '../settings/microphone.tsx';
import { ModelRows } from '../settings/models.tsx';
import { Permissions } from '../settings/permissions.tsx';

interface Step {
  title: string;
  isDone: boolean;
  content: ReactNode;
}

const ANY_VERIFIED = { search: '', status: 'verified', from: 0, count: 20 } as const;

/** Each step is ticked by what the runtime reports, and the first that is not is open. */
export function Welcome() {
  const [call, status, voice, talkKey] = [
    useCall(),
    useFeed('status'),
    useFeed('voice'),
    useTalkKey(),
  ];
  const models = useFeed('models')?.filter(({ needed }) => needed);
  const hasWorked = Boolean(useFeed('history', ANY_VERIFIED)?.rows.some((row) => !row.research));
  const [wasHeard, setHeard] = useState(false);
  useEffect(() => void (voice?.partial && setHeard(true)), [voice?.partial]);
  if (!status || !models) return <Page title="Get started">{null}</Page>;

  const isTroubled = (part: string): boolean => status.parts[part]?.state === 'needs_attention';
  const steps: Step[] = [
    {
      title: 'Fetch the models',
      isDone: models.every(({ complete }) => complete),
      content: <ModelRows models={models} />,
    },
    {
      title: 'Allow access',
      isDone: status.surfaces.includes('desktop') && !['talk-key', 'microphone'].some(isTroubled),
      content: <Permissions />,
    },
    {
      title: 'Check the microphone',
      isDone: wasHeard,
      content: <Microphone onSound={() => setHeard(true)} />,
    },
    { title: 'Connect Chrome', isDone: status.surfaces.includes('browser'), content: <Browser /> },
    {
      title: 'Say your first command',
      isDone: hasWorked,
      content: (
        <FormRow
          label="“Put Oslo in the city”"
          detail={`On the practice page, hold ${talkKey}, say it, and let go.`}
        >
          <Button variant="primary" onClick={() => call('browser.practise')}>
            Practise
          </Button>
        </FormRow>
      ),
    },
  ];
  const next = steps.find(({ isDone }) => !isDone);

  return (
    <Page title="Get started">
      <div className="welcome">
        <img src="icon.svg" alt="" />
        <h2>{next ? 'Say it, and it is done' : 'You are ready'}</h2>
        <p className="muted">
          Sayso works Chrome and your apps by voice, on this computer alone. It checks what it did,
          asks when it is unsure, and never does a thing twice.
        </p>
      </div>
      <ol className="welcome-steps">
        {steps.map((step, index) => (
          <li key={step.title}>
            <details className="card" open={step === next}>
              <summary className="row">
                <span className="step-number" data-done={step.isDone || undefined}>
                  {step.isDone ? <Check role="img" aria-label="Done:" /> : index + 1}
                </span>
                <span className="row-title grow">{step.title}</span>
                <ChevronDown />
              </summary>
              {step.content}
            </details>
          </li>
        ))}
      </ol>
    </Page>
  );
}
