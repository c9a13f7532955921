import { Card, ChoiceSetting, Section } from '../../components/index.ts';
import { Browser } from './browser.tsx';
import { Permissions } from './permissions.tsx';

const SCREEN_ACCESS = { off: 'Off', text: 'Text', 'text-and-icons': 'Text and icons' };

export const Access = () => (
  <>
    <Section title="Chrome">
      <Card>
        <Browser />
      </Card>
    </Section>
    <Section title="Screen">
      <Card>
        <ChoiceSetting
          path="screenAccess"
          label="Screen access"
          detail="Where a page or app describes nothing that fits, Sayso photographs its window and reads that, on this computer. No photograph is stored. The models are fetched at first use."
          options={SCREEN_ACCESS}
        />
      </Card>
    </Section>
    <Section title="Permissions">
      <Card>
        <Permissions />
      </Card>
    </Section>
  </>
);
