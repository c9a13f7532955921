import { withoutCourtesy } from '../habits/courtesy.ts';
import { labelsOn } from '../parsing/labels.ts';
import { textOf, tokenise, withoutEnding } from '../parsing/tokens.ts';

/** Words without their courtesy, or the mark that ends them. */
export const plainly = (text: string): string =>
  textOf(withoutCourtesy(tokenise(withoutEnding({ text, spoken: true })), labelsOn(undefined)));
