import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The content of `fonts.json`, which the build writes. `range` has the syntax of CSS's `unicode-range`. */
type Faces = readonly { readonly file: string; readonly range: string; readonly licence: string }[];

/**
 * Matches the characters that may need an extra font: CJK, and emoji that are drawn as pictures. A symbol drawn as
 * text, such as ✔, does not match.
 */
const NEEDS_FONT =
  /[\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]|\p{Emoji_Presentation}|\p{Emoji}(?=\ufe0f)|\u20e3/gu;

function covers(range: string, code: number): boolean {
  return range.split(',').some((part) => {
    const [first = 0, last = first] = part
      .trim()
      .slice(2)
      .split('-')
      .map((hex) => Number.parseInt(hex, 16));
    return code >= first && code <= last;
  });
}

/** Copies the CJK and emoji fonts into a report, but only those that its text needs. */
export class OptionalFonts {
  readonly #codePoints = new Set<number>();

  note(text: string): void {
    for (const [character] of text.matchAll(NEEDS_FONT)) this.#codePoints.add(character.codePointAt(0) ?? 0);
  }

  copyTo(folder: string): void {
    if (this.#codePoints.size === 0) return;
    const faces: Faces = JSON.parse(readFileSync(new URL('../viewer/fonts.json', import.meta.url), 'utf8'));
    const needed = faces.filter(({ range }) => [...this.#codePoints].some((code) => covers(range, code)));
    for (const file of new Set(needed.flatMap(({ file, licence }) => [file, `LICENSE-${licence}.txt`])))
      copyFileSync(new URL(`../fonts/${file}`, import.meta.url), join(folder, file));
  }
}
