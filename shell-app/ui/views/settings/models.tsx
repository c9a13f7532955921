import { CircleCheck, Download } from 'lucide-react';
import { Badge, Button, Card, FormRow, Progress, Section, size } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { useCall, useFeed } from '../../connection/hooks.ts';

export type Model = Output<'models'>[number];

/** Each family's job, by how its names begin. */
const JOBS: [RegExp, string][] = [
  [/^moonshine|^parakeet/, 'Hears speech'],
  [/^silero/, 'Tells speech from silence'],
  [/minilm/, 'Matches loose wording'],
  [/^piper/, 'A voice for spoken replies'],
  [/qwen|smollm/, 'Converses and pursues goals'],
  [/ocr/, 'Reads text in pixels'],
  [/^siglip/, 'Names icons in pixels'],
];

export function Models() {
  const models = Map.groupBy(useFeed('models') ?? [], ({ needed }) => needed);
  return (
    <>
      <Section
        title="Needed"
        detail="They run on this computer. Each is fetched once, and checked against its pinned hash."
      >
        <Card>
          <ModelRows models={models.get(true)} />
        </Card>
      </Section>
      <Section title="Optional">
        <Card>
          <ModelRows models={models.get(false)} />
        </Card>
      </Section>
    </>
  );
}

export function ModelRows({ models = [] }: { models?: Model[] }) {
  const call = useCall();
  return models.map(({ name, size: whole, fetched, complete, fetching }) => {
    const job = JOBS.find(([family]) => family.test(name))?.[1];
    const amount = fetching && !complete ? `${size(fetched)} of ${size(whole)}` : size(whole);
    return (
      <FormRow key={name} label={name} detail={job ? `${job} · ${amount}` : amount}>
        {complete ? (
          <Badge tone="good" icon={CircleCheck}>
            Ready
          </Badge>
        ) : fetching ? (
          <Progress label={`Fetching ${name}`} value={fetched / whole} />
        ) : (
          <Button icon={Download} onClick={() => call('models.fetch', { name })}>
            Download
          </Button>
        )}
      </FormRow>
    );
  });
}
