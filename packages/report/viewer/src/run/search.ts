import type { TestSummary } from '#recording';

/** Matches a phrase in double quotes, whose end may not have been typed yet, or a word. */
const TERM = /"([^"]*)"?|\S+/g;

const normalize = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

/** True if `term` is in `text` and is not just the start of a longer tag or line number. */
function includesWhole(text: string, term: string): boolean {
  return text.split(term).some((after, index) => index > 0 && !/^[\w-]/.test(after));
}

/**
 * Returns a function that tells whether a test matches a search. Every term must be found in the test's title, tags,
 * project, place or `errorText`. A term is a word, a "phrase", a @tag or a file:line.
 */
export function searchFor(search: string): (test: TestSummary, errorText: string) => boolean {
  const terms = [...search.matchAll(TERM)].map(([word, phrase]) => ({
    text: normalize(phrase ?? word),
    isWhole: phrase === undefined && /^@\w|:\d+$/.test(word),
  }));
  return ({ title, tags, file, line, project }, errorText) => {
    const fields = [title, ...tags, `${file}:${line}`, project, errorText].map(normalize);
    return terms.every(({ text, isWhole }) =>
      fields.some((field) => (isWhole ? includesWhole(field, text) : field.includes(text))),
    );
  };
}
