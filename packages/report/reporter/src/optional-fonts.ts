import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Written by the build. `range` is as in CSS. */
type Faces = readonly { readonly file: string; readonly range: string; readonly licence: string }[];

/** What may be CJK, or an emoji that is drawn as one. A test's ✔ is not. */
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

/** The fonts for CJK and emoji, which a report gets only if it has such text. */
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
