/** A token that could come next. Its cost is the negative natural log of its chance. */
export interface Choice {
  token: number;
  cost: number;
}

/** Tokens this much less likely than the best add nothing to the sum, and are never wanted. */
const NEGLIGIBLE = 10;

/** The tokens that have any real chance, likeliest first. */
export function choicesOf(logits: Float32Array): Choice[] {
  let best = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token]! > best) best = logits[token]!;
  }
  const choices: Choice[] = [];
  for (let token = 0; token < logits.length; token++) {
    const cost = best - logits[token]!;
    if (cost < NEGLIGIBLE) choices.push({ token, cost });
  }
  const shared = Math.log(choices.reduce((sum, { cost }) => sum + Math.exp(-cost), 0));
  for (const choice of choices) choice.cost += shared;
  return choices.sort((a, b) => a.cost - b.cost);
}
