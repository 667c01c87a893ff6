import { ALT, CONTROL, META, nameOfKey, nameOfKeypadKey, SHIFT } from './key-names.js';

export interface MouseGesture {
  readonly type: 'mouse';
  readonly action: 'press' | 'release' | 'move' | 'wheelUp' | 'wheelDown';
  readonly button: 'left' | 'middle' | 'right';
  readonly row: number;
  readonly col: number;
}

/**
 * One action of a person, decoded from the bytes that their terminal sent. The type `other` covers terminal replies,
 * focus changes and key releases.
 */
export type Gesture = (
  | { readonly type: 'text' | 'paste'; readonly text: string }
  | { readonly type: 'key'; readonly key: string }
  | MouseGesture
  | { readonly type: 'other' }
) & { readonly bytes: string };

const TOKEN =
  /\x1b\[200~.*?(?:\x1b\[201~|$)|\x1b\[M.{3}|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[A-Za-z]|\x1b[\]P_][^\x07\x1b]+(?:\x07|\x1b\\)|\x1b[^\x1b]|./gsu;
const MODIFIERS = Object.entries({ Control: CONTROL, Alt: ALT, Shift: SHIFT, Meta: META });
const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'Enter',
  '\t': 'Tab',
  '\x7f': 'Backspace',
  '\x1b': 'Escape',
  '\0': 'Control+Space',
};
/** The numbers that the Linux console, tmux and rxvt send for Home and End, and xterm's for the menu key. */
const OTHER_NUMBERS: Readonly<Record<number, string>> = { 1: 'Home', 4: 'End', 7: 'Home', 8: 'End', 29: 'ContextMenu' };

function chord(name: string, modifiers: number): string {
  const shown = modifiers & CONTROL && name.length === 1 ? name.toUpperCase() : name;
  return [...MODIFIERS.filter(([, bit]) => modifiers & bit).map(([modifier]) => modifier), shown].join('+');
}

function nameOfCharacter(character: string): string {
  if (character === ' ') return 'Space';
  return (
    CONTROLS[character] ??
    (character < ' ' ? `Control+${String.fromCharCode(character.charCodeAt(0) + 64)}` : character)
  );
}

function mouse(code: number, col: number, row: number, isRelease: boolean): MouseGesture {
  const button = (['left', 'middle', 'right'] as const)[code & 3] ?? 'left';
  const wheel = code & 1 ? 'wheelDown' : 'wheelUp';
  const action = code & 64 ? wheel : code & 32 ? 'move' : isRelease ? 'release' : 'press';
  return { type: 'mouse', action, button, row: row - 1, col: col - 1 };
}

function keyOfSequence(bytes: string): string | undefined {
  const final = bytes.slice(-1);
  if (bytes[1] === 'O') return nameOfKey(1, final) ?? nameOfKeypadKey(final);
  if (bytes === '\x1b[Z') return 'Shift+Tab';
  if (!/^[\d;:]*$/.test(bytes.slice(2, -1))) return undefined;
  const [[number = 0] = [], [state = 1, eventType] = [], [other] = []] = bytes
    .slice(2, -1)
    .split(';')
    .map((field) => field.split(':').map((part) => Number(part) || 1));
  const byNumber = nameOfKey(number, final) ?? (final === '~' ? OTHER_NUMBERS[number] : undefined);
  const name = number === 27 && final === '~' ? nameOfKey(other ?? 0, 'u') : byNumber;
  return name === undefined || eventType === 3 ? undefined : chord(name, state - 1);
}

function decodeToken(bytes: string): Gesture {
  if (!/^\p{Cc}/u.test(bytes)) return { type: 'text', text: bytes, bytes };
  if (bytes.length === 1) return { type: 'key', key: nameOfCharacter(bytes), bytes };
  if ([...bytes].length === 2) return { type: 'key', key: `Alt+${nameOfCharacter(bytes.slice(1))}`, bytes };
  if (bytes.startsWith('\x1b[200~')) return { type: 'paste', text: bytes.slice(6).replace('\x1b[201~', ''), bytes };
  const numbers = /^\x1b\[<(\d+);(\d+);(\d+)[Mm]$/.exec(bytes)?.slice(1).map(Number);
  const oldNumbers = bytes.startsWith('\x1b[M')
    ? [...bytes.slice(3)].map((each) => each.charCodeAt(0) - 32)
    : undefined;
  const [code, col = 1, row = 1] = numbers ?? oldNumbers ?? [];
  if (code !== undefined) return { ...mouse(code, col, row, numbers ? bytes.endsWith('m') : (code & 3) === 3), bytes };
  const key = '[O'.includes(bytes.charAt(1)) ? keyOfSequence(bytes) : undefined;
  return key === undefined ? { type: 'other', bytes } : { type: 'key', key, bytes };
}

/** Splits one read of terminal input into gestures: one for each character, key, paste or mouse event. */
export function decodeInput(text: string): Gesture[] {
  return (text.match(TOKEN) ?? []).map(decodeToken);
}
