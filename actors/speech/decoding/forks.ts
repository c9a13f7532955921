import { wordsOf } from '#contract';
import type { Clip, Reading } from './decode.ts';

/** For each token of a reading, and then its end: the cost of writing other letters there. */
export function forkCosts({ model }: Clip, { steps }: Reading): number[] {
  const letters = (token: number): string =>
    token === model.end ? '' : wordsOf(model.pieceOf(token)).join('');
  return steps.map(({ taken, choices }) => {
    const rival = choices.find(({ token }) => letters(token) !== letters(taken.token));
    return (rival?.cost ?? Infinity) - taken.cost;
  });
}

/** Another text, with the capital that the model would give it where it leaves the reading. */
export interface Departure {
  text: string;
  /** Of its first token that is not the reading's. The whole text seldom costs less. */
  cost: number;
}

/** No token is longer. */
const LONGEST_PIECE = 16;

/** Prices other texts from the choices that the reading passed over, without running the model. */
export function departuresFrom({ model }: Clip, { steps }: Reading): (text: string) => Departure {
  const places = steps.map(({ taken, choices }) => {
    const priced = choices.map(({ token, cost }) => ({
      piece: model.pieceOf(token),
      cost: cost - taken.cost,
    }));
    // Of two spellings the later, and so here the likelier, is kept.
    const passed = new Map(priced.toReversed().map((each) => [each.piece.toLowerCase(), each]));
    const piece = model.pieceOf(taken.token);
    passed.delete(piece.toLowerCase());
    return { piece, passed };
  });

  return (text) => {
    let best: Departure = { text, cost: Infinity };
    let [before, rest] = ['', ` ${text}`];
    for (const { piece, passed } of places) {
      const ahead = rest.slice(0, LONGEST_PIECE).toLowerCase();
      const goesOn = ahead.startsWith(piece.toLowerCase());
      // Where the reading's own token fits, a shorter one only spells the same letters anew.
      for (let length = goesOn ? piece.length + 1 : 1; length <= ahead.length; length++) {
        const other = passed.get(ahead.slice(0, length));
        if (other && other.cost < best.cost) {
          best = { text: `${before}${other.piece}${rest.slice(length)}`.trim(), cost: other.cost };
        }
      }
      if (!goesOn) break;
      [before, rest] = [before + piece, rest.slice(piece.length)];
    }
    return best;
  };
}
