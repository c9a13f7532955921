import { wordsOf } from './words.ts';

export const RESEARCH_ORDERS = ['authorise', 'deny', 'pause', 'resume', 'stop'] as const;
export type ResearchOrder = (typeof RESEARCH_ORDERS)[number];

const IT = '(the |my |that |this )?research( task| plan)?';

const PHRASES: Record<ResearchOrder | 'show', string> = {
  authorise: `(authori[sz]e|approve|allow) ${IT}`,
  deny: `(deny|decline|reject) ${IT}`,
  pause: `pause ${IT}`,
  resume: `(resume|continue) ${IT}`,
  stop: `(stop|cancel) ${IT}`,
  show: `(hows|how is) ${IT}( going)?|${IT} (status|report)|(read|show)( me)? ${IT} report|what did ${IT} find`,
};

/** What the words ask of a research task that exists, if that is all that they say. */
export function researchOrderIn(text: string): ResearchOrder | 'show' | undefined {
  const words = wordsOf(text).join(' ');
  const orders = [...RESEARCH_ORDERS, 'show'] as const;
  return orders.find((order) => new RegExp(`^(${PHRASES[order]})$`).test(words));
}
