import {
  Card,
  ChoiceSetting,
  Section,
  SwitchSetting,
  TextSetting,
} from '../../components/index.ts';

const REVIEWS = { risky: 'Risky actions', always: 'Every action', never: 'Nothing' };
const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };

const NO_REVIEW = {
  title: 'Review nothing?',
  detail:
    'Sayso will delete, send and pay without asking, even where it has had to infer the target.',
  verb: 'Review nothing',
};

export const General = () => (
  <>
    <Section title="Control">
      <Card>
        <SwitchSetting
          path="control"
          label="Control this computer"
          detail="Off, Sayso still listens and answers, but sends no clicks or keys."
        />
        <ChoiceSetting
          path="review"
          label="Review"
          detail="What waits for “confirm”. A risky action deletes, sends or pays, on a control that you did not name."
          options={REVIEWS}
          confirm={(next) => (next === 'never' ? NO_REVIEW : undefined)}
        />
      </Card>
    </Section>
    <Section title="Appearance">
      <Card>
        <ChoiceSetting path="interface.theme" label="Theme" options={THEMES} />
      </Card>
    </Section>
    <Section title="Menu-bar app">
      <Card>
        <TextSetting
          path="interface.paletteKeys"
          label="Palette shortcut"
          detail="Opens the palette over any app."
        />
        <SwitchSetting
          path="interface.orb"
          label="Keep the orb on screen"
          detail="Hold it with a pointer in place of the talk key."
        />
      </Card>
    </Section>
  </>
);
