import './microphone.css';
import { useEffect, useState } from 'react';
import { Button, ChoiceSetting, FormRow, useToast } from '../../components/index.ts';
import { useAnswer, useConnection, useFeed } from '../../connection/hooks.ts';

const SEGMENTS = 20;

/** The choice of device, and a meter. `onSound` is told when the meter shows a voice's level. */
export function Microphone({ onSound }: { onSound?(): void }) {
  const [{ watch }, toast, voice] = [useConnection(), useToast(), useFeed('voice')];
  const devices = useAnswer('voice.devices').value;
  const condition = useFeed('status')?.parts.microphone;
  const [isTesting, setTesting] = useState(false);
  const level = voice?.level ?? 0;
  const options = Object.fromEntries([
    ['', 'System default'],
    ...(devices ?? []).map((name) => [name, name]),
  ]);
  const detail = condition && ('problem' in condition ? condition.problem : condition.note);

  useEffect(() => void (level >= 0.4 && onSound?.()), [level]);
  useEffect(() => {
    const metering = isTesting ? watch('voice.meter').subscribe({ error: toast }) : undefined;
    return () => metering?.unsubscribe();
  }, [isTesting]);

  function whyNot(): string | false {
    if (!voice) return 'Sayso is still starting.';
    if (devices?.length === 0) return 'No microphone was found.';
    return voice.muted && 'The microphone is muted.';
  }

  return (
    <>
      <ChoiceSetting path="voice.microphone" label="Device" detail={detail} options={options} />
      <FormRow label="Level" detail="Speaking should light at least half of it.">
        <div
          className="meter"
          role="meter"
          aria-label="Microphone level"
          aria-valuenow={Math.round(level * 100)}
        >
          {Array.from({ length: SEGMENTS }, (_, index) => (
            <i key={index} data-lit={index < level * SEGMENTS || undefined} />
          ))}
        </div>
        <Button unavailable={!isTesting && whyNot()} onClick={() => setTesting(!isTesting)}>
          {isTesting ? 'End test' : 'Test'}
        </Button>
      </FormRow>
    </>
  );
}
