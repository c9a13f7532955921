import { Card, Section } from '../../components/index.ts';
import { Browser } from './browser.tsx';
import { Permissions } from './permissions.tsx';

export const Access = () => (
  <>
    <Section title="Chrome">
      <Card>
        <Browser />
      </Card>
    </Section>
    <Section title="Permissions">
      <Card>
        <Permissions />
      </Card>
    </Section>
  </>
);
