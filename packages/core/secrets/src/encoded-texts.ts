import { textOfBase64 } from '#screen';
import type { Range } from './blank.js';

/** A parameter of an escape sequence that holds a user's text in an encoded form. */
export interface EncodedText {
  readonly range: Range;
  readonly raw: string;
  readonly decoded: string;
}

const fromBase64 = (raw: string): string => textOfBase64(raw) ?? '';
const withoutBackslashes = (raw: string): string => raw.replace(/\\(.)/gs, '$1');

function fromPercentEncoding(raw: string): string {
  return raw.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      // The bytes are not UTF-8, so they are no part of a secret.
      return escapes;
    }
  });
}

/** In each pattern, the first group is the start of the sequence and the second is the encoded text. */
const ENCODINGS: readonly [pattern: RegExp, decode: (raw: string) => string][] = [
  // The clipboard, and kitty's notifications.
  [/(\x1b\](?:52|99);[^;\x07\x1b]*;)([A-Za-z\d+/]+=*)/g, fromBase64],
  // iTerm2's clipboard, badge and user variables. WezTerm's shell integration puts the command line in a variable.
  [/(\x1b\]1337;(?:Copy=:|SetBadgeFormat=|SetUserVar=[^=\x07\x1b]*=))([A-Za-z\d+/]+=*)/g, fromBase64],
  // The name of a file that is sent in iTerm2's protocol.
  [/(\x1b\]1337;(?:Multipart)?File=(?:[^:\x07\x1b]*;)?name=)([A-Za-z\d+/]+=*)/g, fromBase64],
  // The command line as fish reports it, the working directory and the target of a link.
  [/(\x1b\](?:133;C;cmdline_url=|7;|8;[^;\x07\x1b]*;))([^\x07\x1b]+)/g, fromPercentEncoding],
  // The command line as kitty's shell integration reports it, quoted for a shell.
  [/(\x1b\]133;C;cmdline=)([^\x07\x1b]+)/g, withoutBackslashes],
];

/** Finds the encoded texts in a program's output, and decodes them. */
export function encodedTexts(output: string): EncodedText[] {
  return ENCODINGS.flatMap(([pattern, decode]) =>
    [...output.matchAll(pattern)].map(({ 1: start = '', 2: raw = '', index }): EncodedText => {
      const from = index + start.length;
      return { range: [from, from + raw.length], raw, decoded: decode(raw) };
    }),
  );
}

/** Finds the words of a file that may be base64 or percent-encoded, and decodes them. */
export function encodedWords(text: string): EncodedText[] {
  const kinds: readonly [RegExp, (raw: string) => string][] = [
    [/[\w+/-]{6,}={0,2}/g, (raw) => fromBase64(raw.replaceAll('-', '+').replaceAll('_', '/'))],
    [/[\w.~!*'()%+-]+/g, (raw) => (raw.includes('%') ? fromPercentEncoding(raw) : '')],
  ];
  return kinds.flatMap(([pattern, decode]) =>
    [...text.matchAll(pattern)].map(
      ({ 0: raw, index }): EncodedText => ({ range: [index, index + raw.length], raw, decoded: decode(raw) }),
    ),
  );
}
