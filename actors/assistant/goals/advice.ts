import type { Ballot, Meaning, Vote } from '#contract';
import type { Control, Observation, TaskEvent } from '#vocabulary';

export interface Advisers {
  meaning: Meaning;
  choose(ballot: Ballot): Promise<Vote>;
  /** Grounding's reading of a screen, which knows each control's captions. */
  sceneOf(observation: Observation): { labelsOf(control: Control): { text: string }[] };
}

/** `worth` is how well it fits the goal's words, in natural log odds. */
export interface Candidate {
  text: string;
  worth: number;
}

export interface Advice {
  meaning: Meaning;
  pick<Each extends Candidate>(
    situation: string,
    question: string,
    candidates: Each[],
  ): Promise<Each>;
  /** All that the models have said, for the journal. */
  outputs: TaskEvent[];
}

/** A model that is this sure has the last word. */
const CERTAIN = 0.85;

const rounded = (value: number): number => Number(value.toFixed(3));

export function adviceOf(advisers: Advisers): Advice {
  const outputs: TaskEvent[] = [];
  return {
    outputs,
    meaning: {
      async compare(query, phrases) {
        const scores = (await advisers.meaning.compare(query, phrases)).map(rounded);
        outputs.push({ type: 'meaning.compared', query, phrases, scores });
        return scores;
      },
    },

    async pick(situation, question, candidates) {
      const options = candidates.map(({ text }) => text);
      if (options.length === 1) return candidates[0]!;
      const vote = await advisers.choose({ situation, question, options });
      const [{ index }, chances] = [vote, vote.chances?.map(rounded)];
      const picked = candidates[index];
      if (!picked) throw new Error('The model chose something that was not offered.');
      outputs.push({ type: 'model.voted', question, options, index, chances });
      if (!chances || chances[index]! >= CERTAIN) return picked;

      // A small model is often near to guessing, so its odds count half as much as those of the words.
      const odds = candidates.map(({ worth }, at) => Math.sqrt(chances[at]!) * Math.exp(worth));
      return candidates[odds.indexOf(Math.max(...odds))]!;
    },
  };
}
