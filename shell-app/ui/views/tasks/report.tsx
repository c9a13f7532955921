import { TriangleAlert } from 'lucide-react';
import { useId } from 'react';
import { Badge, Card, Section } from '../../components/index.ts';
import { Quotations } from '../../components/quotations.tsx';
import type { View } from './standing.tsx';

/** The claims under their questions, each linked to the quotations that support it. */
export function Report({ topics, claims, evidence }: View) {
  const prefix = useId();
  return (
    <>
      {claims.length > 0 && (
        <Section title="Report">
          <Card padded>
            {topics.map((question, topic) => (
              <div key={topic} className="stack">
                {topics.length > 1 && <h3>{question}</h3>}
                {!claims.some((claim) => claim.topic === topic) && (
                  <p className="muted">No source answers this.</p>
                )}
                {claims.map(
                  (claim, at) =>
                    claim.topic === topic && <Claim key={at} prefix={prefix} {...claim} />,
                )}
              </div>
            ))}
          </Card>
        </Section>
      )}
      {evidence.length > 0 && (
        <Section title="Evidence" detail="Each quotation was checked to be in its source.">
          <Quotations label="Evidence" sources={evidence} numberedAs={prefix} />
        </Section>
      )}
    </>
  );
}

const Claim = ({ text, cites, supported, prefix }: View['claims'][number] & { prefix: string }) => (
  <p>
    {text}{' '}
    {cites.map((at) => (
      <button
        key={at}
        className="citation"
        aria-label={`Quotation ${at + 1}`}
        onClick={() => document.getElementById(`${prefix}${at}`)?.focus()}
      >
        [{at + 1}]
      </button>
    ))}
    {!supported && (
      <Badge tone="warn" icon={TriangleAlert}>
        Unsupported
      </Badge>
    )}
  </p>
);
