// Decides how well the text of a menu's entry fits the label that a test asks for.

/** The text of an entry, without its pointer. */
export interface EntryText {
  readonly text: string;
  /** The rows below the first that belong to the entry, or are not yet known not to. */
  readonly moreRows?: readonly string[];
}

/**
 * How much of an entry the label is, from least to most. `column` is a later column of the row, and `beforeHint` is all
 * but a trailing hint.
 */
export const Tier = { none: 0, part: 1, words: 2, column: 3, beforeHint: 4, whole: 5 } as const;

/** The parts of an entry that may or may not belong to its label, as bits. `widget` is a check box or a button's brackets. */
export const Extra = { widget: 1, decoration: 2, otherColumns: 4, moreRows: 8 } as const;

export interface Fit {
  readonly tier: number;
  /** The `Extra` parts that had to be left out for the label to reach that tier. */
  readonly leftOut: number;
}

export const EXACT: Fit = { tier: Tier.whole, leftOut: 0 };

const CHECK_BOX = /^(?:[[(][ xX*✓✔•][\])]|[○◯●◉◻◼□■☐☑☒⬡⬢])\s+/u;
/** Matches a button, and captures the text between its brackets. */
const BUTTON = /^(?:< +(.*?) +>|\[ +(.*?) +\])$/;
/** Matches a decoration at the start of an entry: an icon or a number. */
const DECORATION = /^(?:[^\p{L}\p{N}\s]+|\d+[.)]|\d+(?= {2}))\s+/u;
const SCROLL_BAR = /\s+[\u2580-\u259f▲▼↑↓<]+$/;
/** Matches what separates two columns of a row. */
export const GAP = / {2,}(?:\|(?: +|$))?| \|(?: +|$)/g;
const HINT = /\s+[([]| [-–—·] |: /g;

/** Returns each start of a text that ends at a match of a global RegExp, shortest first. */
const startsOf = (text: string, end: RegExp): string[] =>
  Array.from(text.matchAll(end), ({ index }) => text.slice(0, index));

/** Returns a row's text up to its second column. */
export const firstColumn = (text: string): string => startsOf(text, GAP)[0] ?? text;

/** True if `text` is `plain` followed by a hint or by another column. */
export const addsHint = (text: string, plain: string): boolean =>
  plain !== '' && [...startsOf(text, GAP), ...startsOf(text, HINT)].includes(plain);

/** Returns the text with none, one, and then each further one of its leading decorations removed. */
function undecorated(text: string): { text: string; leftOut: number }[] {
  const forms = [{ text: text.replace(SCROLL_BAR, ''), leftOut: 0 }];
  if (BUTTON.test(text) && !CHECK_BOX.test(text))
    return [...forms, { text: text.replace(BUTTON, '$1$2'), leftOut: Extra.widget }];
  for (const form of forms) {
    const pattern = [CHECK_BOX, DECORATION].find((each) => each.test(form.text));
    const extra = pattern === CHECK_BOX ? Extra.widget : Extra.decoration;
    if (pattern) forms.push({ text: form.text.replace(pattern, ''), leftOut: form.leftOut | extra });
  }
  return forms;
}

/** Returns the `Extra` parts that an entry starts or ends with. */
export const extrasOf = ({ text, moreRows = [] }: EntryText): number =>
  (undecorated(text).at(-1)?.leftOut ?? 0) | (moreRows.length > 0 ? Extra.moreRows : 0);

/** Returns an entry's text without its leading decorations and its trailing hint, such as "(recommended)". */
export function labelOf(text: string): string {
  const label = firstColumn(undecorated(text).at(-1)?.text ?? text);
  return startsOf(label, HINT)[0] ?? label;
}

export function fitOf({ text, moreRows = [] }: EntryText, wanted: string | RegExp): Fit {
  const label = typeof wanted === 'string' ? wanted.replace(/\s*\n\s*/g, ' ') : wanted;
  const is = (form: string): boolean => (typeof label === 'string' ? form === label : form.match(label)?.[0] === form);
  const joined = [text, ...moreRows].join(' ');
  const forms = undecorated(joined);
  if (moreRows.length > 0)
    forms.push(...undecorated(text).map((form) => ({ ...form, leftOut: form.leftOut | Extra.moreRows })));
  const firstColumns = forms.flatMap((form) =>
    startsOf(form.text, GAP).map((start) => ({ text: start, leftOut: form.leftOut | Extra.otherColumns })),
  );
  if (moreRows.length > 0)
    firstColumns.push({ text: [text, ...moreRows].map(firstColumn).join(' '), leftOut: Extra.otherColumns });
  const whole = [...forms, ...firstColumns].find((form) => is(form.text));
  if (whole) return { tier: Tier.whole, leftOut: whole.leftOut };
  const tierBelowWhole = (): number => {
    if (forms.some((form) => startsOf(form.text, HINT).some(is))) return Tier.beforeHint;
    if (text.split(GAP).slice(1).some(is)) return Tier.column;
    if (typeof label !== 'string')
      return undecorated(text).some((form) => form.text.search(label) >= 0) ? Tier.words : Tier.none;
    if (` ${text} `.includes(` ${label} `)) return Tier.words;
    return text.includes(label) ? Tier.part : Tier.none;
  };
  return { tier: tierBelowWhole(), leftOut: 0 };
}

/** True if `a` is at least as good as `b`. If each of two fits leaves out something else, neither is as good. */
export const isAsGood = (a: Fit, b: Fit): boolean =>
  a.tier > b.tier || (a.tier === b.tier && (a.leftOut & ~b.leftOut) === 0);
