import { type Cursor, describeStyle, type Modes, PLAIN, sameStyle } from '#screen';
import type { DesktopEffects } from '../desktop-effects.js';
import type { Colors } from '../xterm/colors.js';
import { MOUSE_ENCODINGS } from '../xterm/input-modes.js';
import type { MarginsAndTabs } from '../xterm/margins-and-tabs.js';
import type { MiscSettings } from '../xterm/misc-settings.js';
import type { ModeTable } from '../xterm/mode-table.js';
import type { Xterm } from '../xterm/terminal.js';
import type { VendorSettings } from '../xterm/vendor-settings.js';
import type { ChangedSetting, TerminalSettingName } from './names.js';

/** All the state that escape sequences can change, apart from the cells. */
export interface SettingsSource {
  readonly cursor: Cursor;
  readonly modes: Modes;
  readonly xterm: Xterm;
  readonly modeTable: ModeTable;
  readonly marginsAndTabs: MarginsAndTabs;
  readonly colors: Colors;
  readonly misc: MiscSettings;
  readonly vendor: VendorSettings;
  readonly desktopEffects: DesktopEffects;
}

/** Reads one setting. Returns its state and how to undo it, but only if it differs from a new terminal's. */
type SettingReader = (source: SettingsSource) => Omit<ChangedSetting, 'effect'> | false | undefined;

const mode =
  (name: keyof Modes, state: string, undo: string): SettingReader =>
  ({ modes }) =>
    Boolean(modes[name]) && { state, undo };

const color =
  (command: number, what: string): SettingReader =>
  ({ colors }) =>
    colors.dynamic.has(command) && {
      state: `${what} colour set to ${colors.dynamic.get(command)}`,
      undo: `ESC]${command + 100}ESC\\`,
    };

const listed = (numbers: readonly number[]): string =>
  numbers.length > 8 ? `${numbers.slice(0, 8).join(', ')} and ${numbers.length - 8} more` : numbers.join(', ');

const TRACKING_MODES = { x10: 9, click: 1000, drag: 1002, any: 1003 };
const CURSOR_BLINK = 12;

export const READERS: Readonly<Record<TerminalSettingName, readonly [read: SettingReader, effect: string]>> = {
  cursorVisibility: [
    ({ cursor }) => !cursor.visible && { state: 'cursor hidden', undo: 'ESC[?25h' },
    'the user cannot see where they type',
  ],
  cursorShape: [
    ({ cursor, vendor: { cursorShape = cursor.style } }) =>
      cursorShape !== 'block' && { state: `cursor shape ${cursorShape}`, undo: 'ESC[0 q' },
    'the shell gets a cursor that the user did not choose',
  ],
  cursorBlink: [
    // Blinking is reported only for a block cursor, because resetting any other shape stops the blinking too.
    ({ cursor, modeTable }) =>
      cursor.style === 'block' && modeTable.isOn(CURSOR_BLINK) && { state: 'cursor blinking', undo: 'ESC[?12l' },
    'the cursor goes on blinking in the shell',
  ],
  alternateScreen: [
    mode('alternateScreen', 'alternate screen on', 'ESC[?1049l'),
    'the earlier output is out of sight, and nothing can be scrolled back to',
  ],
  mouseTracking: [
    ({ modes: { mouseTracking } }) =>
      mouseTracking !== 'none' && {
        state: `mouse tracking on (${mouseTracking})`,
        undo: `ESC[?${TRACKING_MODES[mouseTracking]}l`,
      },
    'a click types garbage, and text cannot be selected',
  ],
  mouseEncoding: [
    ({ modes: { mouseEncoding } }) => {
      const [number] = Object.entries(MOUSE_ENCODINGS).find(([, name]) => name === mouseEncoding) ?? [];
      return number !== undefined && { state: `mouse encoding ${mouseEncoding}`, undo: `ESC[?${number}l` };
    },
    'the next program that uses the mouse may misread it',
  ],
  focusReporting: [mode('focusReporting', 'focus reporting on', 'ESC[?1004l'), 'switching windows types ^[[I and ^[[O'],
  bracketedPaste: [mode('bracketedPaste', 'bracketed paste on', 'ESC[?2004l'), 'pasted text arrives inside ^[[200~'],
  applicationCursorKeys: [
    mode('applicationCursorKeys', 'application cursor keys on', 'ESC[?1l'),
    'the arrow keys send codes that the next program may not know',
  ],
  applicationKeypad: [
    mode('applicationKeypad', 'application keypad on', 'ESC>'),
    'the keypad sends escape sequences instead of digits',
  ],
  kittyKeyboard: [
    mode('kittyKeyboard', 'kitty keyboard flags set', 'ESC[<u'),
    'Ctrl-C and other keys type garbage instead of acting',
  ],
  modifyOtherKeys: [mode('modifyOtherKeys', 'modifyOtherKeys on', 'ESC[>4m'), 'keys with a modifier type garbage'],
  autoWrap: [
    ({ modes }) => !modes.autoWrap && { state: 'auto-wrap off', undo: 'ESC[?7h' },
    'long lines are cut off at the right edge',
  ],
  insert: [mode('insert', 'insert mode on', 'ESC[4l'), 'a redrawn line pushes the old one along'],
  origin: [
    mode('origin', 'origin mode on', 'ESC[?6l'),
    'the next program with a scroll region draws in the wrong place',
  ],
  scrollRegion: [
    ({ marginsAndTabs: { margins } }) =>
      margins && { state: `scroll region limited to rows ${margins.top}-${margins.bottom}`, undo: 'ESC[r' },
    'only a part of the window scrolls',
  ],
  tabStops: [
    ({ marginsAndTabs: { changedTabStops: stops } }) =>
      stops && { state: stops.length > 0 ? `tab stops at columns ${listed(stops)}` : 'no tab stops', undo: 'tabs -8' },
    'output with tabs no longer lines up',
  ],
  characterSet: [
    ({ xterm }) => !xterm.charsetIsDefault && { state: 'other character set on', undo: 'ESC(B and SI' },
    'letters show as line-drawing signs',
  ],
  encoding: [({ misc }) => !misc.utf8 && { state: 'UTF-8 off', undo: 'ESC%G' }, 'all text beyond ASCII is garbled'],
  eightBitControls: [
    ({ misc }) => misc.eightBitControls && { state: '8-bit controls on', undo: 'ESC F' },
    'keys and replies arrive as bytes that are not UTF-8',
  ],
  synchronizedOutput: [
    mode('synchronizedOutput', 'synchronized update open', 'ESC[?2026l'),
    'the window freezes until the terminal gives up waiting',
  ],
  hyperlink: [
    ({ xterm }) => xterm.pen.link !== null && { state: 'hyperlink open', undo: 'ESC]8;;ESC\\' },
    'all later text is part of the link',
  ],
  style: [
    ({ xterm }) => {
      const style = { ...xterm.pen, link: null };
      return !sameStyle(style, PLAIN) && { state: `style left on (${describeStyle(style)})`, undo: 'ESC[0m' };
    },
    'the prompt and all after it take that style',
  ],
  protectedText: [
    ({ misc }) => misc.protectsText && { state: 'text protection on', undo: 'ESC[0"q' },
    'later text survives a selective erasure',
  ],
  palette: [
    ({ colors: { palette } }) =>
      palette.size > 0 && { state: `palette changed at ${listed([...palette.keys()])}`, undo: 'ESC]104ESC\\' },
    "later programs show in colours that are not the user's",
  ],
  foregroundColor: [color(10, 'text'), "the window keeps a text colour that is not the user's"],
  backgroundColor: [color(11, 'background'), "the window keeps a background that is not the user's"],
  cursorColor: [color(12, 'cursor'), "the cursor keeps a colour that is not the user's"],
  otherColors: [
    ({ colors }) => {
      const commands = [...colors.dynamic.keys()].filter((command) => command > 12 || command < 10);
      const undo = commands.map((command) => `ESC]${command + 100}ESC\\`).join('');
      return commands.length > 0 && { state: `colours set by OSC ${listed(commands)}`, undo };
    },
    "the selection, the pointer or bold text keeps a colour that is not the user's",
  ],
  pointerShape: [
    ({ misc: { hasPointerShape } }) => hasPointerShape && { state: 'mouse pointer changed', undo: 'ESC]22;ESC\\' },
    'the pointer keeps that shape over the window',
  ],
  progress: [
    ({ desktopEffects }) =>
      desktopEffects.progress.state !== 'none' && { state: 'progress indicator on', undo: 'ESC]9;4;0ESC\\' },
    'the tab or the taskbar goes on showing work in progress',
  ],
  vendorSettings: [
    ({ vendor: { changed } }) =>
      changed.size > 0 && { state: `${[...changed.keys()].join(', ')} set`, undo: [...changed.values()].join('') },
    'the window of iTerm2, WezTerm or kitty keeps a setting that the user did not choose',
  ],
  unfinishedSequence: [
    ({ xterm }) => xterm.isInSequence && { state: 'an escape sequence left unfinished', undo: 'ESC\\' },
    'it swallows the start of the next output, or all of it',
  ],
};
