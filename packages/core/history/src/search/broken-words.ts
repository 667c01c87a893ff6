// A program that erases from the wrong column sends the same kind of bytes as one that redraws only what changed:
// "Uploading" becomes "UpDone" just as it becomes "Updated". Only the spelling of the result can tell them apart. These
// rules name the spellings that are faults, and whatever they leave in doubt counts as erased.

/** A word whose start is still on the screen, and whose end is not. */
export interface WordCut {
  /** The letters that are still there: "Up" of "Uploading". */
  readonly kept: string;
  /** The letters that have gone: "loading". */
  readonly lost: string;
  /** The rest of the row after the kept letters, as it is now. */
  readonly following: string;
  /** True on the alternate screen. Nearly all programs there redraw only what changed, so fewer spellings count. */
  readonly fullScreen: boolean;
}

/** An emoji, a dingbat such as ✔, or a braille spinner. Borders and drawn cursors can stand next to any letter. */
const STATUS_ICON = /^[\p{Emoji_Presentation}\u2700-\u27bf\u2800-\u28ff]/u;
/** Matches a word that is spelled like the first of a sentence, and not like a name such as "eth0" or "getUser". */
const CAPITALIZED = /^\p{Lu}\p{Ll}+$/u;

/** Returns whether the start of a word stands alone at the end of its row, as "Up" of "Uploading". */
export function isBrokenWord({ lost, following, fullScreen }: WordCut): boolean {
  // Losing one letter is an ordinary update: "2 items" to "1 item", or a field that echoes a backspace.
  return !fullScreen && following.trim() === '' && [...lost].length > 1;
}

/** Returns whether the start of a word runs straight into a text that cannot be the rest of a word. */
export function isGluedToOtherText({ kept, lost, following, fullScreen }: WordCut): boolean {
  // The rest of the word was printed again.
  if (following.startsWith(lost)) return false;
  // A name in camel case was cut between two of its words, as "getUser" is on its way to "getName".
  if (/\p{Ll}$/u.test(kept) && /^\p{Lu}/u.test(lost)) return false;
  // This finds "Up✔".
  if (STATUS_ICON.test(following)) return true;
  // A lower-case letter runs into a capital, as when "Up", left from "Uploading", is followed by "Done" or "OK".
  if (/\p{Ll}$/u.test(kept) && /^\p{Lu}/u.test(following)) return true;
  if (fullScreen) return false;
  // This finds "UDone", but not "UDP" or "IDs".
  if (/\p{Lu}$/u.test(kept) && /^\p{Lu}\p{Ll}{2}/u.test(following)) return true;
  if (!CAPITALIZED.test(kept + lost)) return false;
  // This finds "U[ok]", "Up3 files" and "Up完成", but not "S3".
  return following.startsWith('[') || (kept.length > 1 && /^[\d\p{Lo}]/u.test(following));
}
