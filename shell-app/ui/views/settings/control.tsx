import { Card, ChoiceSetting, Section, TextSetting } from '../../components/index.ts';

const REVIEWS = { risky: 'Risky actions', always: 'Every action', never: 'Nothing' };

export const Control = () => (
  <Section title="Control">
    <Card>
      <ChoiceSetting
        path="review"
        label="Review"
        detail="What waits for “confirm”. Risky actions delete, send or pay."
        options={REVIEWS}
      />
      <TextSetting path="retentionDays" type="number" label="Days of history" />
    </Card>
  </Section>
);
