import { CircleCheck, CircleX, Stethoscope, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { Badge, Button, Item, List, type Look, Progress, Section } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';
import { useCall } from '../../connection/hooks.ts';

type Finding = Output<'doctor'>[number];

/** The worst first. */
const VERDICTS: Record<Finding['verdict'], Look> = {
  failed: { label: 'Failed', tone: 'bad', icon: CircleX },
  warning: { label: 'Warning', tone: 'warn', icon: TriangleAlert },
  ok: { label: 'Passed', tone: 'good', icon: CircleCheck },
};

/** It reads every model and the whole journal, so it runs only when asked. */
export function Doctor() {
  const call = useCall();
  const [findings, setFindings] = useState<Finding[]>();
  const [isRunning, setRunning] = useState(false);
  const rank = ({ verdict }: Finding): number => Object.keys(VERDICTS).indexOf(verdict);

  async function run(): Promise<void> {
    setRunning(true);
    setFindings(await call('doctor').finally(() => setRunning(false)));
  }

  const actions = (
    <>
      {isRunning && <Progress label="Checking" />}
      <Button icon={Stethoscope} onClick={run}>
        Run checks
      </Button>
    </>
  );
  return (
    <Section
      title="Doctor"
      detail="Checks the installation and permissions, and gives the remedy for each fault."
      actions={actions}
    >
      {findings && (
        <List label="Findings">
          {findings
            .toSorted((a, b) => rank(a) - rank(b))
            .map((finding, index) => {
              const { label, ...look } = VERDICTS[finding.verdict];
              const detail =
                'remedy' in finding ? `${finding.detail}\n${finding.remedy}` : finding.detail;
              return (
                <Item
                  key={index}
                  {...look}
                  title={<span className="sentence">{finding.check}</span>}
                  detail={detail}
                >
                  <Badge tone={look.tone}>{label}</Badge>
                </Item>
              );
            })}
        </List>
      )}
    </Section>
  );
}
