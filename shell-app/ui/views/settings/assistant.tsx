import {
  Card,
  ChoiceSetting,
  SecretRow,
  Section,
  SwitchSetting,
  TextSetting,
  useSetting,
} from '../../components/index.ts';

const USES = { none: 'None', local: 'On this computer', server: 'A server' };
const LOCAL = {
  'smollm2-1.7b': 'SmolLM2 1.7B (3.4 GB)',
  'smollm2-360m': 'SmolLM2 360M (0.7 GB)',
  'smollm2-135m': 'SmolLM2 135M (0.3 GB)',
};
const CHOOSERS = { model: 'The language model', jev: 'TypeSafe’s Jev' };
const UNITS = { celsius: 'Celsius', fahrenheit: 'Fahrenheit' };

export function Assistant() {
  const use = useSetting<string>('language.use').value;
  const chooser = useSetting<string>('language.chooser').value;
  return (
    <>
      <Section title="Language model" detail="For questions and goals. Commands never need one.">
        <Card>
          <ChoiceSetting path="language.use" label="Runs" options={USES} />
          {use === 'local' && (
            <ChoiceSetting
              path="language.local"
              label="Model"
              detail="Downloaded from huggingface.co when it is first needed."
              options={LOCAL}
            />
          )}
          {use === 'server' && (
            <>
              <TextSetting
                path="language.server.url"
                label="Address"
                detail="It is sent your questions and, for a goal, labels and text from your screen."
                placeholder="http://localhost:11434/v1"
              />
              <TextSetting path="language.server.model" label="Model" />
              <SecretRow name="openai" label="OpenAI key" detail="Sent only to api.openai.com." />
              <SecretRow
                name="server"
                label="Server key"
                detail="For any other server that needs one."
              />
            </>
          )}
          <ChoiceSetting
            path="language.chooser"
            label="Steps of goals are chosen by"
            detail="With Jev, the goal and labels and text from your screen go to TypeSafe."
            options={CHOOSERS}
          />
          {chooser === 'jev' && <SecretRow name="typesafe" label="TypeSafe key" />}
        </Card>
      </Section>
      <Section title="Research">
        <Card>
          <SecretRow
            name="brave"
            label="Brave Search key"
            detail="For web searches, in the tasks that you authorise."
          />
        </Card>
      </Section>
      <Section title="Weather">
        <Card>
          <SwitchSetting
            path="weather.enabled"
            label="Ask Open-Meteo"
            detail="Each question about the weather sends it the name of the place."
          />
          <TextSetting path="weather.place" label="Usual place" />
          <ChoiceSetting path="weather.unit" label="Temperatures in" options={UNITS} />
        </Card>
      </Section>
    </>
  );
}
