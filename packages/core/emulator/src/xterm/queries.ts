import {
  COLOR_NAMES,
  type Color,
  cellMetrics,
  DEFAULT_FONT_SIZE,
  fromUtf8,
  MAX_IMAGE_SIDE,
  SIXEL_COLORS,
  type Style,
  type Theme,
  toRgb,
  toUtf8,
  UNDERLINE_STYLES,
} from '#screen';
import { Mode, type Profile } from '../profiles.js';
import type { Colors } from './colors.js';
import { type InputModes, MOUSE_ENCODINGS } from './input-modes.js';
import type { ModeTable } from './mode-table.js';
import type { Xterm } from './terminal.js';

/** The cell size reported to programs, in pixels. It is the cell size of a default screenshot. */
export const REPORTED_CELL = cellMetrics(DEFAULT_FONT_SIZE);

const ST = '\x1b\\';
const ModeState = { unknown: 0, set: 1, reset: 2, alwaysSet: 3 } as const;
const BLINKING_CURSOR = 12;
const CURSOR_SHAPES = { block: 2, underline: 4, bar: 6 };

function colorParameter(color: Color, base: 30 | 40 | 50): string {
  if (color === 'default') return '';
  const index = typeof color === 'number' ? color : COLOR_NAMES.indexOf(color as never);
  if (index >= 16 || (index >= 0 && base === 50)) return `${base + 8}:5:${index}`;
  if (index >= 0) return String(base + (index < 8 ? index : index + 52));
  const rgb = toRgb(color as string);
  return `${base + 8}:2::${rgb >> 16}:${(rgb >> 8) & 255}:${rgb & 255}`;
}

/** Returns the parameters of the SGR sequence (`ESC[…m`) that sets a style. */
function parametersOf(style: Style): string {
  const { underline } = style;
  const kind = underline && UNDERLINE_STYLES.indexOf(underline) + 1;
  const flags = [
    style.bold && 1,
    style.dim && 2,
    style.italic && 3,
    kind && (kind > 1 ? `4:${kind}` : 4),
    style.blink && 5,
  ];
  const more = [style.inverse && 7, style.hidden && 8, style.strike && 9, style.overline && 53];
  const colors = [colorParameter(style.fg, 30), colorParameter(style.bg, 40), colorParameter(style.underlineColor, 50)];
  return ['0', ...flags, ...more, ...colors].filter(Boolean).join(';');
}

const toHexText = (text: string): string =>
  Array.from(toUtf8(text), (byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
const fromHexText = (hex: string): string =>
  fromUtf8(Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)));

function isDark({ background }: Theme): boolean {
  const rgb = toRgb(background);
  return 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255) < 128;
}

interface QueriedState {
  readonly modeTable: ModeTable;
  readonly colors: Colors;
  readonly inputModes: InputModes;
}

/** Answers the queries that xterm.js ignores or would answer differently, as far as the profile supports them. */
export class Queries {
  readonly #xterm: Xterm;
  readonly #profile: Profile;
  readonly #state: QueriedState;
  /** The mode table does not count this cursor style as blinking, because programs use it to restore the cursor. */
  #hasBlinkingBlock = false;

  constructor(xterm: Xterm, profile: Profile, state: QueriedState) {
    this.#xterm = xterm;
    this.#profile = profile;
    this.#state = state;
    this.#answerIdentity();
    this.#answerSizes();
    this.#answerModes();
    xterm.handleDcs({ intermediates: '$', final: 'q' }, (setting) => this.#reportSetting(setting));
    xterm.onCsi({ intermediates: ' ', final: 'q' }, ([style]) => {
      this.#hasBlinkingBlock = style === 1;
    });
    if (profile.keyProtocols === 'offers')
      xterm.onCsi({ prefix: '?', final: 'u' }, () => xterm.reply(`\x1b[?${state.inputModes.kittyKeyboard}u`));
  }

  /** Reports a new size or theme to the program, if it has turned on the mode that asks for such reports. */
  changed(what: 'size' | 'theme'): void {
    const mode = what === 'size' ? Mode.sizeReports : Mode.themeReports;
    if (!this.#profile.modes.includes(mode) || !this.#state.modeTable.isOn(mode)) return;
    if (what === 'size') this.#reportSize();
    else this.#reportTheme();
  }

  get #pixels(): readonly [height: number, width: number] {
    return [this.#xterm.rows * REPORTED_CELL.height, this.#xterm.cols * REPORTED_CELL.width];
  }

  #answerIdentity(): void {
    const xterm = this.#xterm;
    const { identity, capabilities } = this.#profile;
    xterm.onCsi({ prefix: '>', final: 'q' }, () => xterm.reply(`\x1bP>|${identity.name}${ST}`));
    xterm.handleCsi({ final: 'c' }, ([which]) => {
      if (!which) xterm.reply(`\x1b[?${identity.attributes}c`);
      return true;
    });
    xterm.handleCsi({ prefix: '>', final: 'c' }, ([which]) => {
      if (!which) xterm.reply(`\x1b[>${identity.version}c`);
      return true;
    });
    if (!capabilities) return;
    xterm.handleDcs({ intermediates: '+', final: 'q' }, (names) => {
      // A name is echoed only if it is hex digits. Otherwise a program could make the terminal type any text.
      for (const hex of names.split(';').filter((name) => /^(?:[\da-f]{2})+$/i.test(name))) {
        const name = fromHexText(hex);
        const value = Object.hasOwn(capabilities, name) ? capabilities[name] : undefined;
        xterm.reply(`\x1bP${value ? 1 : 0}+r${hex}${typeof value === 'string' ? `=${toHexText(value)}` : ''}${ST}`);
      }
      return true;
    });
  }

  #answerSizes(): void {
    const xterm = this.#xterm;
    xterm.onCsi({ final: 't' }, ([report]) => {
      if (report === 14) xterm.reply(`\x1b[4;${this.#pixels.join(';')}t`);
      if (report === 16) xterm.reply(`\x1b[6;${REPORTED_CELL.height};${REPORTED_CELL.width}t`);
      if (report === 19) xterm.reply(`\x1b[9;${xterm.rows};${xterm.cols}t`);
    });
    if (!this.#profile.drawsImages) return;
    xterm.onCsi({ prefix: '?', final: 'S' }, ([item, action]) => {
      const READ_MOST = 4;
      const COLORS = 1;
      const GEOMETRY = 2;
      const size = action === READ_MOST ? [MAX_IMAGE_SIDE / 2, MAX_IMAGE_SIDE / 2] : this.#pixels.toReversed();
      const answer = item === COLORS ? `0;${SIXEL_COLORS}` : item === GEOMETRY ? `0;${size.join(';')}` : '1;0';
      xterm.reply(`\x1b[?${item};${answer}S`);
    });
  }

  #answerModes(): void {
    const xterm = this.#xterm;
    xterm.handleCsi({ prefix: '?', intermediates: '$', final: 'p' }, ([mode = 0]) => {
      const state = this.#stateOf(mode);
      if (state !== undefined) xterm.reply(`\x1b[?${mode};${state}$y`);
      return state !== undefined;
    });
    if (this.#profile.modes.includes(Mode.themeReports))
      xterm.onCsi({ prefix: '?', final: 'n' }, ([report]) => report === 996 && this.#reportTheme());
    this.#state.modeTable.onPrivateMode((mode) => mode === Mode.sizeReports && this.changed('size'));
  }

  /** Returns the state to report for a private mode, or undefined if xterm.js knows it. */
  #stateOf(mode: number): number | undefined {
    const { modeTable, inputModes } = this.#state;
    const { modes, missingModes, scrollsWithKeys, widths } = this.#profile;
    const stateIf = (isOn: boolean): number => (isOn ? ModeState.set : ModeState.reset);
    if (missingModes.includes(mode)) return ModeState.unknown;
    if (mode === BLINKING_CURSOR) return stateIf(this.#cursorBlinks);
    if (mode in MOUSE_ENCODINGS) return stateIf(MOUSE_ENCODINGS[mode] === inputModes.mouseEncoding);
    if (!modes.includes(mode)) return undefined;
    if (mode === Mode.graphemes) return widths === 'graphemes' ? ModeState.alwaysSet : ModeState.unknown;
    return mode === Mode.alternateScroll && scrollsWithKeys ? ModeState.alwaysSet : stateIf(modeTable.isOn(mode));
  }

  get #cursorBlinks(): boolean {
    return this.#hasBlinkingBlock || this.#state.modeTable.isOn(BLINKING_CURSOR);
  }

  #reportSetting(setting: string): boolean {
    const value = this.#valueOf(setting);
    if (value !== undefined) this.#xterm.reply(`\x1bP1$r${value}${setting}${ST}`);
    return value !== undefined;
  }

  /** Returns the parameters that would make a setting what it is now, or undefined to let xterm.js answer. */
  #valueOf(setting: string): string | number | undefined {
    const { pen, cursorStyle, cols, sideMargins = { left: 0, right: cols - 1 } } = this.#xterm;
    if (setting === 'm') return parametersOf(pen);
    if (setting === ' q') return CURSOR_SHAPES[cursorStyle] - Number(this.#cursorBlinks);
    if (setting !== 's' || !this.#profile.modes.includes(Mode.sideMargins)) return undefined;
    return `${sideMargins.left + 1};${sideMargins.right + 1}`;
  }

  #reportSize(): void {
    const { rows, cols } = this.#xterm;
    this.#xterm.reply(`\x1b[48;${rows};${cols};${this.#pixels.join(';')}t`);
  }

  #reportTheme(): void {
    this.#xterm.reply(`\x1b[?997;${isDark(this.#state.colors.theme) ? 1 : 2}n`);
  }
}
