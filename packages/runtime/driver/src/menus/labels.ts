/**
 * How well an entry's text matches a label, from worst to best. `beforeHint` means that the label is all of the entry
 * except its trailing hint.
 */
export const Fit = { none: 0, part: 1, words: 2, beforeHint: 3, whole: 4 } as const;

/** Matches a decoration at the start of an entry: a pointer, a check box, an icon or a number. */
const DECORATION = /^(?:[[(][ xX*✓✔•][\])]|[^\p{L}\p{N}\s]+|\d+[.)]|\d+(?= {2}))\s+/u;
const SCROLL_BAR = /\s+[\u2580-\u259f▲▼↑↓<]+$/;
const HINT = / {2,}|\s+[([]| [-–—·] |: /;

/** Returns an entry's text without its leading decorations and its trailing hint, such as "(recommended)". */
export function labelOf(text: string): string {
  let label = text.replace(SCROLL_BAR, '');
  while (DECORATION.test(label)) label = label.replace(DECORATION, '');
  return label.split(HINT)[0] ?? label;
}

export function fitOf(text: string, label: string | RegExp): number {
  const forms = [text.replace(SCROLL_BAR, '')];
  for (let form = forms[0] ?? ''; DECORATION.test(form); forms.push(form)) form = form.replace(DECORATION, '');
  const is = (form: string): boolean => (typeof label === 'string' ? form === label : form.match(label)?.[0] === form);
  if (forms.some(is)) return Fit.whole;
  if (forms.some((form) => is(form.split(HINT)[0] ?? ''))) return Fit.beforeHint;
  if (typeof label !== 'string') return forms.some((form) => form.search(label) >= 0) ? Fit.words : Fit.none;
  if (` ${text} `.includes(` ${label} `)) return Fit.words;
  return text.includes(label) ? Fit.part : Fit.none;
}
