import { codePointName, controlPicture } from '#values';
import { trimBlanks } from '../row.js';

const END = '␄';

/**
 * Returns a lone surrogate that stands for a byte that is not valid UTF-8. Decoded text never has a lone surrogate, so
 * it cannot be mistaken for real text.
 */
export function invalidByte(byte: number): string {
  return String.fromCharCode(0xdc00 + byte);
}

/**
 * Formats a stream's text for a snapshot file. The result is exact, yet has nothing that Git or an editor would change:
 * carriage returns, BOMs and trailing blanks are escaped, and an end mark is added unless there is exactly one final
 * newline.
 */
export function formatStream(text: string): string {
  const escaped = text
    .replace(/[\u2400-\u2421\ufeff\x80-\x9f\u2028\u2029]|‹(?=x|U\+)/g, (character) => `‹${codePointName(character)}›`)
    .replace(/\p{Surrogate}/gu, (byte) => `‹x${(byte.charCodeAt(0) - 0xdc00).toString(16).toUpperCase()}›`)
    .replace(/\x04/g, '‹x04›')
    .replace(/[\0-\x08\x0b-\x1f\x7f]|[ \t](?=\n)/g, controlPicture);
  return /[^\n]\n$/.test(escaped) ? escaped : `${escaped}${END}\n`;
}

export function normalizeStream(stored: string): string {
  const text = stored
    .split(/\r*\n|\r/)
    .map(trimBlanks)
    .join('\n');
  if (text.trimEnd().endsWith(END)) return `${text.trimEnd()}\n`;
  if (/[^\n]$/.test(text)) return `${text}\n`;
  return /[^\n]\n$/.test(text) ? text : `${text}${END}\n`;
}

/**
 * Returns the index at which the next match in a stream's text ends, or -1. A blank match of `^` is skipped after the
 * final line feed or inside a CRLF, since no line starts there.
 */
export function matchInStream(text: string, regExp: RegExp, from = 0): number {
  regExp.lastIndex = from;
  for (let match = regExp.exec(text); match; match = regExp.exec(text)) {
    const { index } = match;
    const isNoLine = index === text.length ? text.endsWith('\n') : text[index - 1] === '\r' && text[index] === '\n';
    if (!isNoLine || match[0].trim() !== '' || !regExp.source.includes('^')) return regExp.lastIndex;
    regExp.lastIndex = index + 1;
  }
  return -1;
}
