import {
  Badge,
  Card,
  Item,
  List,
  Notice,
  SecretRow,
  Section,
  TextSetting,
} from '../../components/index.ts';
import { useFeed } from '../../connection/hooks.ts';

const MOST_SHOWN = 200;

export function Capabilities() {
  const { file, capabilities = [], problems = [] } = useFeed('capabilities') ?? {};
  return (
    <>
      <Section title="OBS and notes">
        <Card>
          <TextSetting
            path="obs.url"
            label="OBS address"
            detail="In OBS, see Tools, WebSocket Server Settings."
            placeholder="ws://127.0.0.1:4455"
          />
          <SecretRow name="obs" label="OBS password" />
          <TextSetting path="notesFile" label="Notes file" detail="Where “take a note” writes." />
        </Card>
      </Section>
      <Section title="Capabilities" detail={file && `Add your own in ${file}.`}>
        {problems.map((problem) => (
          <Notice key={problem} tone="bad">
            {problem}
          </Notice>
        ))}
        <List label="Capabilities">
          {capabilities.slice(0, MOST_SHOWN).map(({ id, description, phrases, own, hidden }) => (
            <Item key={id} title={`“${phrases[0]}”`} detail={`${description}. ${hidden ?? ''}`}>
              {own && <Badge tone="accent">Yours</Badge>}
              {hidden && <Badge>Hidden</Badge>}
            </Item>
          ))}
        </List>
      </Section>
    </>
  );
}
