import type { ModeTable } from '../xterm/mode-table.js';
import type { Settings } from './names.js';

/**
 * The modes that this file skips: each is reported under a name of its own or, like 1048, is an action and not a state.
 */
const REPORTED_ELSEWHERE = new Set(
  '4 ?1 ?6 ?7 ?9 ?12 ?25 ?47 ?66 ?1000 ?1002 ?1003 ?1004 ?1005 ?1006 ?1015 ?1016 ?1047 ?1048 ?1049 ?2004 ?2026'.split(
    ' ',
  ),
);

/** For each well-known mode: what it is, and what the user suffers if it is left changed. */
const KNOWN: Readonly<Record<string, readonly [what: string, effect: string]>> = {
  '2': ['keyboard lock', 'no key does anything'],
  '12': ['send/receive mode', 'each typed character shows twice'],
  '20': ['new-line mode', 'Enter sends two line breaks'],
  '?2': ['ANSI mode', 'the terminal acts as a VT52, and shows escape sequences as garbage'],
  '?3': ['132-column mode', 'the window keeps a width that the user did not choose'],
  '?4': ['smooth scrolling', 'output scrolls slowly'],
  '?5': ['reverse video', 'the whole window stays inverted'],
  '?8': ['key repeat', 'a held key does not repeat'],
  '?45': ['reverse wrap', 'a backspace at the left edge goes up a row'],
  '?67': ['Backspace sending ^H', 'Backspace may stop deleting'],
  '?69': ['left and right margins', 'text may keep to a part of the width, and ESC[s no longer saves the cursor'],
  '?1001': ['highlight mouse tracking', 'a click can hang the terminal'],
  '?1007': ['alternate scrolling', 'the wheel sends arrow keys to full-screen programs'],
  '?2027': ['grapheme clustering', 'later programs misjudge the width of emoji'],
  '?2031': ['theme reporting', 'a change between dark and light types garbage'],
  '?2048': ['size reporting', 'resizing the window types garbage'],
  '?9001': ['win32 input', 'every key types garbage'],
};

/** Returns the changed modes that have no setting name of their own, whether or not the emulator implements them. */
export function readOtherModes({ changed }: ModeTable): Settings {
  const settings: Settings = {};
  for (const [mode, on] of changed) {
    if (REPORTED_ELSEWHERE.has(mode)) continue;
    const number = Number(mode.replace('?', ''));
    const isPrivate = mode.startsWith('?');
    const [what, effect] = KNOWN[mode] ?? [
      `${isPrivate ? 'private' : 'ANSI'} mode ${number}`,
      'a terminal that has this mode applies it to every later program',
    ];
    const state = `${what} ${on ? 'on' : 'off'}`;
    const name = `${isPrivate ? 'privateMode' : 'mode'}${number}` as const;
    settings[name] = { state, effect, undo: `ESC[${mode}${on ? 'l' : 'h'}` };
  }
  return settings;
}
