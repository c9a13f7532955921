import {
  Card,
  ChoiceSetting,
  SecretRow,
  Section,
  SwitchSetting,
  TextSetting,
} from '../../components/index.ts';
import { nameOfKey } from '../../voice/talk-key.ts';
import { Microphone } from './microphone.tsx';

const TALK_KEYS = [
  'Alt',
  'AltRight',
  'ControlRight',
  'MetaRight',
  'ShiftRight',
  'Fn',
  'Pause',
  'F13',
];

export const Voice = () => (
  <>
    <Section title="Microphone">
      <Card>
        <Microphone />
        <SwitchSetting
          path="voice.standby"
          label="Keep it open between commands"
          detail="No first word is clipped. Nothing is transcribed or kept until you press the key."
        />
      </Card>
    </Section>
    <Section title="Keys">
      <Card>
        <ChoiceSetting
          path="voice.talkKey"
          label="Talk key"
          detail="Hold it and speak, or tap it to start and again to finish."
          options={Object.fromEntries(TALK_KEYS.map((key) => [key, nameOfKey(key)]))}
        />
        <TextSetting path="voice.stopKeys" label="Stop shortcut" detail="Ends all work at once." />
        <TextSetting path="voice.muteKeys" label="Mute shortcut" placeholder="None" />
      </Card>
    </Section>
    <Section title="Hands-free">
      <Card>
        <SwitchSetting
          path="voice.handsFree"
          label="Start hands-free"
          detail="Listen from the moment that Sayso starts, with no key."
        />
        <TextSetting
          path="voice.wakeWord"
          label="Wake word"
          detail="Only what starts with it is a command."
          placeholder="None"
        />
        <TextSetting
          path="voice.pauseMs"
          type="number"
          label="Pause that ends a command"
          detail="In milliseconds, from 200 to 5,000."
        />
      </Card>
    </Section>
    <Section title="Spoken replies">
      <Card>
        <ChoiceSetting
          path="voice.replies"
          label="Speak aloud"
          detail="The voice runs on this computer. It is fetched once: 64 MB, or 114 MB for Cori."
          options={{ off: 'Nothing', answers: 'Answers to questions', all: 'Every reply' }}
        />
        <ChoiceSetting
          path="voice.replyVoice"
          label="Voice"
          options={{ ljspeech: 'LJ (American)', john: 'John (American)', cori: 'Cori (British)' }}
        />
      </Card>
    </Section>
    <Section title="Speech to speech">
      <Card>
        <SwitchSetting
          path="voice.realtime.enabled"
          label="Talk with OpenAI"
          detail="What you say with the talk key leaves this computer, as do the answers to the commands that the model runs, which can quote your screen."
        />
        <SecretRow name="openai" label="OpenAI key" />
      </Card>
    </Section>
  </>
);
