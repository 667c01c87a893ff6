// Finds the parts of a secret in a text that is going into a spec. A program may print one field of a secret, or only
// its last digits, and an assertion may then quote that.
import { escapeRegExp } from '#screen';
import { linesOfSecret } from '#secrets';

export interface Secret {
  /** The name of the constant that holds the secret in the spec. */
  readonly name: string;
  readonly value: string;
  /**
   * All that the screen showed before the secret was typed, in lower case. A part that is found here did not come from
   * the secret. For example, the prompt `Password:` gives away nothing of `password123`.
   */
  readonly publicText: string;
}

/** A range of a text that holds a secret or a part of one. */
export interface SecretPart {
  readonly from: number;
  readonly to: number;
  /** The expression that gives the same characters from the secret's constant. */
  readonly code: string;
}

/** Which parts count, beside a whole secret and its lines: only its whitespace-separated words, or any substring. */
export type PartKinds = 'words' | 'substrings';

/** A substring shorter than this is too common to be taken for a part of a secret. */
const MIN_LENGTH = 4;
/** A substring of this length counts even in the middle of a longer word. */
const MIN_LENGTH_INSIDE_WORD = 8;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
/** Stands in for a character that can be no part of a secret. */
const NOTHING = '\0';
/** One character of a RegExp's source, or one escape. */
const PATTERN_TOKEN = /\\(?:x[\da-f]{2}|u[\da-f]{4}|.)|./gis;
const SPECIAL = /^[\^$.*+?()[\]{}|]$/;

/** Returns code that escapes the result of other code, for use in a RegExp. */
const escaping = (code: string): string => `${code}.replace(/[^\\w\\s]/g, '\\\\$&')`;

/** Maps each secret, and each of its lines that has a letter or a digit, to the code that gives it. */
function wholesAndLines(secrets: readonly Secret[]): Map<string, string> {
  const codes = new Map<string, string>();
  for (const { name, value } of secrets) {
    const lines = value.split('\n');
    for (const line of linesOfSecret(value).filter((each) => ALPHANUMERIC.test(each))) {
      const index = lines.findIndex((each) => each.trim() === line.trim());
      const code = lines.length === 1 ? name : `${name}.split('\\n')[${index}]`;
      if (index >= 0) codes.set(line.trim(), lines[index] === line.trim() ? code : `${code}.trim()`);
    }
  }
  for (const { name, value } of secrets) codes.set(value, name);
  return codes;
}

function findWholesAndLines(source: string, isPattern: boolean, secrets: readonly Secret[]): SecretPart[] {
  const codes = wholesAndLines(secrets);
  // A pattern may spell a secret with or without escapes.
  for (const [text, code] of isPattern ? [...codes] : []) codes.set(escapeRegExp(text), escaping(code));
  const longestFirst = [...codes.keys()].sort((a, b) => b.length - a.length);
  return [...source.matchAll(new RegExp(longestFirst.map(escapeRegExp).join('|'), 'g'))].map(({ 0: text, index }) => ({
    from: index,
    to: index + text.length,
    code: codes.get(text) as string,
  }));
}

/** Returns the longest part of the secret that starts at an index of the text, if there is one that counts. */
function partAt(
  text: string,
  from: number,
  secret: Secret & { words: string[] },
  kinds: PartKinds,
): SecretPart | undefined {
  const { name, value, publicText, words } = secret;
  const splitsWord = (index: number): boolean =>
    ALPHANUMERIC.test(text[index - 1] ?? '') && ALPHANUMERIC.test(text[index] ?? '');
  // A short word of the secret counts if the text has another of its words too, or has nothing else.
  const shortWordsCount = (): boolean => {
    const own = new Set(text.match(/[\p{L}\p{N}]+/gu));
    const shared = [...own].filter((word) => words.includes(word)).length;
    return shared > 1 || shared === own.size;
  };
  let to = from;
  while (to < text.length && value.includes(text.slice(from, to + 1))) to++;
  for (; to > from; to--) {
    const part = text.slice(from, to);
    if (part !== part.trim() || !ALPHANUMERIC.test(part) || /\p{Surrogate}/u.test(part)) continue;
    const word = words.indexOf(part);
    const standsAlone = !splitsWord(from) && !splitsWord(to);
    const counts =
      word >= 0
        ? part.length >= MIN_LENGTH || (standsAlone && shortWordsCount())
        : kinds === 'substrings' && part.length >= (standsAlone ? MIN_LENGTH : MIN_LENGTH_INSIDE_WORD);
    if (!counts || publicText.includes(part.toLowerCase())) continue;
    const start = value.indexOf(part);
    const code = word >= 0 ? `${name}.split(/\\s+/)[${word}]` : `${name}.slice(${start}, ${start + part.length})`;
    return { from, to, code };
  }
  return undefined;
}

/** Returns the character that a token of a RegExp's source spells. A class such as `\d` spells none. */
function characterOf(token: string): string {
  if (token.length === 1) return token;
  if (token.length > 2) return String.fromCharCode(Number.parseInt(token.slice(2), 16));
  return { '\\t': '\t', '\\n': '\n' }[token] ?? (/\w/.test(token) ? NOTHING : token.charAt(1));
}

/** Returns the parts of secrets in a text, or in the source of a pattern. They are in order, and do not overlap. */
export function findSecretParts(text: string | RegExp, secrets: readonly Secret[], kinds: PartKinds): SecretPart[] {
  if (secrets.length === 0) return [];
  const isPattern = text instanceof RegExp;
  const source = isPattern ? text.source : text;
  const parts = findWholesAndLines(source, isPattern, secrets);
  const tokens = [...source.matchAll(isPattern ? PATTERN_TOKEN : /./gs)];
  const offsetOf = (index: number): number => tokens[index]?.index ?? source.length;
  const isTaken = (index: number): boolean =>
    parts.some(({ from, to }) => from < offsetOf(index + 1) && offsetOf(index) < to);
  const rest = tokens.map(([token], index) => (isTaken(index) ? NOTHING : characterOf(token))).join('');
  const withWords = secrets.map((secret) => ({ ...secret, words: secret.value.split(/\s+/) }));
  for (let index = 0; index < rest.length; index++) {
    const [part] = withWords.flatMap((secret) => partAt(rest, index, secret, kinds) ?? []).sort((a, b) => b.to - a.to);
    if (!part) continue;
    const spelling = tokens.slice(part.from, part.to).map(([token]) => token);
    // A part whose special characters were left unescaped must keep their meaning in the pattern.
    const isUnescaped =
      spelling.some((token) => SPECIAL.test(token)) && !spelling.some((token) => SPECIAL.test(token.slice(1)));
    const code = isPattern && !isUnescaped ? escaping(part.code) : part.code;
    parts.push({ from: offsetOf(part.from), to: offsetOf(part.to), code });
    index = part.to - 1;
  }
  return parts.sort((a, b) => a.from - b.from);
}
