import type { CursorStyle } from '#screen';
import type { Colors } from './colors.js';
import type { Xterm } from './terminal.js';

const KITTY_COLORS = 21;
const KONSOLE = 50;
const ITERM = 1337;
/**
 * A limit on the settings remembered, so that a program that invents names cannot fill our memory. Real terminals have
 * fewer.
 */
const MAX_CHANGED = 32;
const SHAPES: readonly CursorStyle[] = ['block', 'bar', 'underline'];

/** Maps kitty's and iTerm2's colour names to the number of the OSC that sets the same colour in xterm. */
const XTERM_COLORS = new Map(
  Object.entries({
    ...{ foreground: 10, background: 11, cursor: 12, selection_background: 17, selection_foreground: 19 },
    ...{ fg: 10, bg: 11, curbg: 12, selbg: 17, selfg: 19 },
  }),
);
const ITERM_PALETTE = ['', 'br_'].flatMap((prefix) =>
  'black red green yellow blue magenta cyan white'.split(' ').map((name) => prefix + name),
);

/** The other persistent settings of iTerm2, each with the values that turn it off. Messages suggest the first value. */
const ITERM_SETTINGS = new Map([
  ['SetProfile', ['', 'Default']],
  ['SetBadgeFormat', ['']],
  ['SetBackgroundImageFile', ['']],
  ['HighlightCursorLine', ['no']],
]);

/** Records what programs set through the sequences of kitty, iTerm2 and Konsole. The emulator draws none of it. */
export class VendorSettings {
  /** The cursor shape that a vendor's sequence set. It is cleared when the standard sequence sets a shape. */
  cursorShape: CursorStyle | undefined;
  /** Maps each changed setting that has no xterm equivalent to the sequence that undoes it. */
  readonly changed = new Map<string, string>();
  readonly #colors: Colors;

  constructor(xterm: Xterm, colors: Colors) {
    this.#colors = colors;
    xterm.onOsc(KITTY_COLORS, (data) => {
      for (const pair of data.split(';')) this.#setKittyColor(...splitAtEquals(pair.trim()));
    });
    xterm.onOsc(KONSOLE, (data) => this.#setShape(data));
    // Only the start is read, because images come through the same OSC and can be megabytes long.
    xterm.strings.onLongOsc(ITERM, (data = '') => this.#handleIterm(data.slice(0, 200)));
    xterm.onCsi({ intermediates: ' ', final: 'q' }, () => {
      this.cursorShape = undefined;
    });
    xterm.onEsc({ final: 'c' }, () => {
      this.cursorShape = undefined;
    });
  }

  /**
   * Applies one `key=value` of OSC 21. A bare key resets the colour, and an empty value makes it follow the text under
   * it.
   */
  #setKittyColor(key: string, value: string | undefined): void {
    if (value === '?' || key === '') return;
    const spec = value === '' ? 'dynamic' : value;
    const number = XTERM_COLORS.get(key);
    if (number) this.#colors.setUndrawn('dynamic', number, spec);
    else if (/^\d{1,3}$/.test(key)) this.#colors.setUndrawn('palette', Number(key), spec);
    else if (/^\w{1,40}$/.test(key)) this.#record(`the colour ${key}`, spec !== undefined, `ESC]21;${key}ESC\\`);
  }

  #handleIterm(data: string): void {
    const [command, value = ''] = splitAtEquals(data);
    const offValues = ITERM_SETTINGS.get(command);
    this.#setShape(data);
    if (offValues) this.#record(command, !offValues.includes(value), `ESC]1337;${command}=${offValues[0]}ESC\\`);
    if (command === 'SetColors') this.#setItermColor(...splitAtEquals(value));
    if (command === 'CopyToClipboard' || command === 'EndCopy')
      this.#record('CopyToClipboard', command !== 'EndCopy', 'ESC]1337;EndCopyESC\\');
  }

  #setItermColor(key: string, value = ''): void {
    const spec = value === 'default' ? undefined : value.replace(/^(?:\w+:)?(?=[\da-f]+$)/i, '#');
    const number = XTERM_COLORS.get(key);
    if (number) this.#colors.setUndrawn('dynamic', number, spec);
    else if (ITERM_PALETTE.includes(key)) this.#colors.setUndrawn('palette', ITERM_PALETTE.indexOf(key), spec);
    else if (/^\w{1,40}$/.test(key))
      this.#record(`the colour ${key}`, spec !== undefined, `ESC]1337;SetColors=${key}=defaultESC\\`);
  }

  #setShape(data: string): void {
    const [, number] = /^CursorShape=([012])\b/.exec(data) ?? [];
    if (number) this.cursorShape = SHAPES[Number(number)];
  }

  #record(name: string, isChanged: boolean, undo: string): void {
    if (!isChanged) this.changed.delete(name);
    else if (this.changed.size < MAX_CHANGED) this.changed.set(name, undo);
  }
}

function splitAtEquals(text: string): [key: string, value: string | undefined] {
  const at = text.indexOf('=');
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}
