import type { Consultant, Excerpt } from '#contract';

interface Library {
  search(question: string): Promise<Excerpt[]>;
  hasDocuments(): Promise<boolean>;
}

/** Answers in the documents' own words, so it needs no language model and can invent nothing. */
export const libraryConsultant =
  (library: Library): Consultant =>
  async ({ question }) => {
    const excerpts = await library.search(question);
    const sources = excerpts.map(({ title, location, quote }) => ({ title, location, quote }));
    const [first] = sources;
    if (first) {
      const message = `“${first.quote.replace(/\s+/g, ' ')}” (${first.title})`;
      return [{ type: 'answer.given', message, sources }];
    }
    const reason = (await library.hasDocuments())
      ? 'Your documents have no answer to that.'
      : 'Your library has no documents: add some with `sayso library add`.';
    return [{ type: 'answer.withheld', reason }];
  };
