export interface Words {
  text: string;
  /** They are carried out only after "confirm". */
  guessed: boolean;
  /** They start a search, so only carrying them out shows whether they lead anywhere. */
  unproven?: boolean;
}

/** What to submit, unless two opposites fit the sound alike. */
export type Understood = Words | { refusal: string };
