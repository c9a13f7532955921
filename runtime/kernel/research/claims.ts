import type { Assertion, Claim, Evidence } from '#vocabulary';
import { termsOf } from '../../../actors/library/text/terms.ts';
import { sentencesOf } from '../../../actors/library/text/sentences.ts';

const NEGATION = /\b(no|not|never|neither|nor|none|without|cannot|unless)\b|n['’]t\b/i;

/** A model's assertions, checked. A topic with none that is supported gets its quotations instead. */
export function claimsOf(topics: string[], evidence: Evidence[], draft: Assertion[]): Claim[] {
  return [...topics.keys()].flatMap((topic) => {
    const checked = draft.filter((it) => it.topic === topic).map((it) => check(it, evidence));
    if (checked.some(({ supported }) => supported)) return checked;
    const quoted = evidence.flatMap((item, at) =>
      item.topic === topic ? [{ topic, text: item.quote, cites: [at], supported: true }] : [],
    );
    return [...quoted, ...checked];
  });
}

function check(assertion: Assertion, evidence: Evidence[]): Claim {
  const cites = assertion.cites.filter(
    (at) => evidence[at] && supports(evidence[at], assertion.text),
  );
  return { ...assertion, cites, supported: cites.length > 0 };
}

/**
 * Every word of substance in the claim is in the quotation, or names its source; and the claim
 * denies something only if the sentence nearest to it does. A true paraphrase may fail this.
 */
function supports({ title, quote }: Evidence, claim: string): boolean {
  const claimed = new Set(termsOf(claim));
  if (claimed.size === 0 || !claimed.isSubsetOf(new Set(termsOf(`${title}\n${quote}`))))
    return false;
  const shared = (sentence: string): number =>
    claimed.intersection(new Set(termsOf(sentence))).size;
  const [nearest = ''] = sentencesOf(quote)
    .map(({ start, end }) => quote.slice(start, end))
    .sort((a, b) => shared(b) - shared(a));
  return shared(nearest) > 0 && NEGATION.test(nearest) === NEGATION.test(claim);
}
