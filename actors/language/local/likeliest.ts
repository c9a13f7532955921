import type { Vote } from '#contract';

/** The options that begin with `tokens`, and how likely it is that the reply does. */
interface Branch {
  tokens: number[];
  options: number[];
  chance: number;
}

/**
 * The option that the model is likeliest to reply with, if it may reply with nothing else. The
 * model is run only where options part, and the likeliest branch first. No option may be the start
 * of a longer one, which an end token ensures.
 */
export async function likeliest(
  options: number[][],
  logitsAfter: (tokens: number[]) => Promise<Float32Array>,
): Promise<Vote> {
  const open: Branch[] = [{ tokens: [], options: [...options.keys()], chance: 1 }];
  for (;;) {
    const branch = open.sort((a, b) => a.chance - b.chance).pop()!;
    const next = Map.groupBy(branch.options, (index) => options[index]![branch.tokens.length]);
    if (next.has(undefined)) return { index: branch.options[0]!, confidence: branch.chance };

    const tokens = [...next.keys()] as number[];
    const logits = tokens.length > 1 ? await logitsAfter(branch.tokens) : undefined;
    const shares = softmax(tokens.map((token) => logits?.[token] ?? 0));
    open.push(
      ...tokens.map((token, at) => ({
        tokens: [...branch.tokens, token],
        options: next.get(token)!,
        chance: branch.chance * shares[at]!,
      })),
    );
  }
}

function softmax(logits: number[]): number[] {
  const odds = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  const sum = odds.reduce((total, each) => total + each);
  return odds.map((each) => each / sum);
}
