/** Returns the visible Unicode symbol for a C0 control character or DEL, such as ␛ for Escape. */
export function controlPicture(character: string): string {
  return character === '\x7f' ? '␡' : String.fromCharCode(0x2400 + character.charCodeAt(0));
}

/** Replaces control characters, unusual spaces, zero-width characters and trailing spaces with visible symbols. */
export function showInvisible(line: string): string {
  const kept = line.trimEnd().length;
  return (line.slice(0, kept) + line.slice(kept).replaceAll(' ', '·'))
    .replace(/[\0-\x1f\x7f]/g, controlPicture)
    .replace(/(?! )[\p{Z}\p{Cc}\p{Cf}\p{Variation_Selector}]/gu, (character) => `‹${codePointName(character)}›`);
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Puts text in double quotes, escaped so that it is safe to print on a terminal. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /(?! )[\p{Z}\p{Cc}]|[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Like `quote`, but with single quotes, as the string would be written in a test's source. */
export function singleQuote(text: string): string {
  return `'${quote(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
