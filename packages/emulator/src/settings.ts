import type { Termios } from '#log';
import { type Cursor, describeStyle, type Modes, PLAIN, sameStyle } from '#screen';
import { MOUSE_ENCODINGS } from './xterm/input-modes.js';
import type { Xterm } from './xterm/terminal.js';

/** Something about the terminal that a program can change and should put back. */
export type SettingName =
  | 'cursorVisibility'
  | 'cursorShape'
  | 'alternateScreen'
  | 'mouseTracking'
  | 'mouseEncoding'
  | 'focusReporting'
  | 'bracketedPaste'
  | 'applicationCursorKeys'
  | 'applicationKeypad'
  | 'kittyKeyboard'
  | 'modifyOtherKeys'
  | 'autoWrap'
  | 'insert'
  | 'origin'
  | 'scrollRegion'
  | 'characterSet'
  | 'synchronizedOutput'
  | 'hyperlink'
  | 'style'
  | 'echo'
  | 'canonical'
  | 'signals'
  | 'outputProcessing';

/** A setting that differs from that of a new terminal. */
export interface Deviation {
  readonly state: string;
  /** The escape sequence or command that puts it back. */
  readonly undo: string;
}

interface Source {
  readonly cursor: Cursor;
  readonly modes: Modes;
  readonly termios: Termios | null;
  readonly xterm: Xterm;
}

type Reader = (source: Source) => Deviation | false;

const mode =
  (name: keyof Modes, state: string, undo: string): Reader =>
  ({ modes }) =>
    Boolean(modes[name]) && { state, undo };

const kernel =
  (name: keyof Termios, state: string, undo: string): Reader =>
  ({ termios }) =>
    termios?.[name] === false && { state, undo };

const TRACKING_MODES = { x10: 9, click: 1000, drag: 1002, any: 1003 };

const READERS: Readonly<Record<SettingName, Reader>> = {
  cursorVisibility: ({ cursor }) => !cursor.visible && { state: 'cursor hidden', undo: 'ESC[?25h' },
  cursorShape: ({ cursor }) => cursor.style !== 'block' && { state: `cursor shape ${cursor.style}`, undo: 'ESC[0 q' },
  alternateScreen: mode('alternateScreen', 'alternate screen on', 'ESC[?1049l'),
  mouseTracking: ({ modes: { mouseTracking } }) =>
    mouseTracking !== 'none' && {
      state: `mouse tracking on (${mouseTracking})`,
      undo: `ESC[?${TRACKING_MODES[mouseTracking]}l`,
    },
  mouseEncoding: ({ modes: { mouseEncoding } }) => {
    const [number] = Object.entries(MOUSE_ENCODINGS).find(([, name]) => name === mouseEncoding) ?? [];
    return number !== undefined && { state: `mouse encoding ${mouseEncoding}`, undo: `ESC[?${number}l` };
  },
  focusReporting: mode('focusReporting', 'focus reporting on', 'ESC[?1004l'),
  bracketedPaste: mode('bracketedPaste', 'bracketed paste on', 'ESC[?2004l'),
  applicationCursorKeys: mode('applicationCursorKeys', 'application cursor keys on', 'ESC[?1l'),
  applicationKeypad: mode('applicationKeypad', 'application keypad on', 'ESC>'),
  kittyKeyboard: mode('kittyKeyboard', 'kitty keyboard flags set', 'ESC[<u'),
  modifyOtherKeys: mode('modifyOtherKeys', 'modifyOtherKeys on', 'ESC[>4m'),
  autoWrap: ({ modes }) => !modes.autoWrap && { state: 'auto-wrap off', undo: 'ESC[?7h' },
  insert: mode('insert', 'insert mode on', 'ESC[4l'),
  origin: mode('origin', 'origin mode on', 'ESC[?6l'),
  scrollRegion: ({ xterm: { position, rows } }) =>
    (position.scrollTop > 0 || position.scrollBottom < rows - 1) && {
      state: `scroll region limited to rows ${position.scrollTop}-${position.scrollBottom}`,
      undo: 'ESC[r',
    },
  characterSet: ({ xterm }) => !xterm.charsetIsDefault && { state: 'other character set on', undo: 'ESC(B and SI' },
  synchronizedOutput: mode('synchronizedOutput', 'synchronized update open', 'ESC[?2026l'),
  hyperlink: ({ xterm }) => xterm.pen.link !== null && { state: 'hyperlink open', undo: 'ESC]8;;ESC\\' },
  style: ({ xterm }) => {
    const style = { ...xterm.pen, link: null };
    return !sameStyle(style, PLAIN) && { state: `style left on (${describeStyle(style)})`, undo: 'ESC[0m' };
  },
  echo: kernel('echo', 'echo off', 'stty echo'),
  canonical: kernel('canonical', 'canonical mode off', 'stty icanon'),
  signals: kernel('signals', 'signal keys off', 'stty isig'),
  outputProcessing: kernel('outputProcessing', 'output processing off', 'stty opost onlcr'),
};

export type Settings = Partial<Record<SettingName, Deviation>>;

export const SETTING_NAMES = Object.keys(READERS) as readonly SettingName[];
export const TERMIOS_SETTINGS: readonly SettingName[] = ['echo', 'canonical', 'signals', 'outputProcessing'];

export function readSettings(source: Source, names = SETTING_NAMES): Settings {
  const settings: Settings = {};
  for (const name of names) {
    const deviation = READERS[name](source);
    if (deviation) settings[name] = deviation;
  }
  return settings;
}
