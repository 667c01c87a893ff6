import { COLOR_NAMES } from '#screen';

export interface Sequence {
  readonly bytes: string;
  readonly meaning: string;
}

const TOKEN = /\x1b\[[ -?]*[@-~]|\x1b[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b[ -/]*[0-~]|\r\n|[\0-\x1f]|[^\0-\x1f]+/g;

const EXACT_MEANINGS = new Map(
  Object.entries({
    '\r\n': 'new line',
    '\r': 'move to the start of the row',
    '\n': 'move down a row',
    '\b': 'move left',
    '\t': 'tab',
    '\x07': 'bell',
    '\x0e': 'use the other character set',
    '\x0f': 'use the usual character set',
    '\x1b7': 'save the cursor',
    '\x1b8': 'restore the cursor',
    '\x1b[s': 'save the cursor',
    '\x1b[u': 'restore the cursor',
    '\x1bc': 'reset the terminal',
    '\x1b[!p': 'reset the modes',
    '\x1bM': 'move up a row, scrolling at the top',
    '\x1bD': 'move down a row',
    '\x1b=': 'application keypad on',
    '\x1b>': 'application keypad off',
    '\x1b(0': 'use line-drawing characters',
    '\x1b(B': 'use ASCII characters',
    '\x1b[4h': 'insert mode on',
    '\x1b[4l': 'insert mode off',
    '\x1b[6n': 'ask where the cursor is',
    '\x1b[r': 'scroll the whole screen',
    '\x1b[?25h': 'show the cursor',
    '\x1b[?25l': 'hide the cursor',
  }),
);
const PRIVATE_MODES: Readonly<Record<string, string>> = {
  1: 'application cursor keys',
  6: 'origin mode',
  7: 'auto-wrap',
  9: 'mouse presses',
  12: 'cursor blinking',
  25: 'cursor',
  47: 'alternate screen',
  1000: 'mouse clicks',
  1002: 'mouse drags',
  1003: 'all mouse moves',
  1004: 'focus reporting',
  1006: 'SGR mouse encoding',
  1047: 'alternate screen',
  1049: 'alternate screen',
  2004: 'bracketed paste',
  2026: 'synchronized update',
};
/**
 * Descriptions of CSI sequences. `#` is replaced by the first parameter, which is 1 by default, and `%` by that
 * parameter minus one.
 */
const CSI_MEANINGS: Readonly<Record<string, string>> = {
  A: 'move up #',
  B: 'move down #',
  C: 'move right #',
  D: 'move left #',
  E: 'move down #, to the start of the row',
  F: 'move up #, to the start of the row',
  G: 'move to column %',
  d: 'move to row %',
  L: 'insert # rows',
  M: 'delete # rows',
  P: 'delete # cells',
  X: 'erase # cells',
  '@': 'insert # blanks',
  S: 'scroll up #',
  T: 'scroll down #',
  b: 'repeat the last character # times',
  c: 'ask what terminal this is',
  '>c': 'ask what terminal this is',
  '>q': "ask for the terminal's name",
  ' q': 'set the shape of the cursor',
  t: 'save, restore or ask about the window',
  '>m': 'set modifyOtherKeys',
  '>u': 'push kitty keyboard flags',
  '<u': 'pop kitty keyboard flags',
  '?u': 'ask for the kitty keyboard flags',
  '?$p': 'ask whether mode # is on',
};
const ERASURES: Readonly<Record<string, readonly string[]>> = {
  J: [
    'erase to the end of the screen',
    'erase from the start of the screen',
    'erase the screen',
    'wipe the scrollback',
  ],
  K: ['erase to the end of the row', 'erase from the start of the row', 'erase the row'],
};
const ATTRIBUTES: Readonly<Record<string, string>> = {
  0: 'reset',
  1: 'bold',
  2: 'dim',
  3: 'italic',
  4: 'underline',
  5: 'blink',
  7: 'inverse',
  8: 'hidden',
  9: 'strike',
  21: 'double underline',
  22: 'normal weight',
  23: 'no italic',
  24: 'no underline',
  25: 'no blink',
  27: 'no inverse',
  28: 'not hidden',
  29: 'no strike',
  39: 'default fg',
  49: 'default bg',
  53: 'overline',
  55: 'no overline',
  59: 'default underline colour',
};
const OSC_MEANINGS: Readonly<Record<string, string>> = {
  0: 'set the title',
  2: 'set the title',
  4: 'set or ask for a palette colour',
  7: 'report the working folder',
  8: 'start or end a link',
  9: 'notify, or show progress',
  10: 'set or ask for the foreground',
  11: 'set or ask for the background',
  52: 'use the clipboard',
  99: 'notify',
  133: 'mark the prompt',
  777: 'notify',
  1337: 'an iTerm2 image or command',
  7717: "the shell's report to Stagelight",
};

function describeSgr(params: string): string {
  const words = (params.match(/[345]8;5;\d+|[345]8;2(?:;\d+){3}|[\d:]+/g) ?? ['0']).map((part) => {
    const [first = 0, , ...values] = part.split(/[;:]+/).map(Number);
    const layer = { 38: 'fg', 48: 'bg', 58: 'underline colour' }[first];
    if (layer) return `${layer} ${values.join(',')}`;
    const group = { 3: ['fg', 0], 4: ['bg', 0], 9: ['fg', 8], 10: ['bg', 8] }[Math.floor(first / 10)];
    return (
      ATTRIBUTES[part === '4:0' ? 24 : first] ??
      (group ? `${group[0]} ${COLOR_NAMES[Number(group[1]) + (first % 10)]}` : part)
    );
  });
  return `style: ${words.join(', ')}`;
}

function describe(bytes: string): string | undefined {
  if (bytes.charCodeAt(0) >= 32) return 'text';
  if (bytes.startsWith('\x1b_G')) return 'kitty graphics';
  if (/^\x1bP[\d;]*q/.test(bytes)) return 'a sixel image';
  if (bytes.startsWith('\x1b]')) return OSC_MEANINGS[Number.parseInt(bytes.slice(2), 10)];
  const [, prefix = '', params = '', final = ''] = /^\x1b\[([<-?]?)([\d;:]*)(.+)$/.exec(bytes) ?? [];
  const name = prefix + final;
  const [first = 0, second = 0] = params.split(';').map(Number);
  if (name === 'm') return describeSgr(params);
  if (name === 'H' || name === 'f') return `move to row ${(first || 1) - 1}, column ${(second || 1) - 1}`;
  if (name === 'r') return `scroll only rows ${(first || 1) - 1} to ${second ? second - 1 : 'the last'}`;
  if (name === '?h' || name === '?l') {
    return `${params
      .split(';')
      .map((mode) => PRIVATE_MODES[mode] ?? `mode ${mode}`)
      .join(', ')} ${final === 'h' ? 'on' : 'off'}`;
  }
  return (
    ERASURES[name]?.[first] ??
    CSI_MEANINGS[name]?.replace('#', String(first || 1)).replace('%', String((first || 1) - 1))
  );
}

export function describeSequences(output: string): Sequence[] {
  return (output.match(TOKEN) ?? []).map((bytes) => ({
    bytes,
    meaning: EXACT_MEANINGS.get(bytes) ?? describe(bytes) ?? 'another control sequence',
  }));
}
