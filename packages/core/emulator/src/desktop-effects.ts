import { fromBase64, fromUtf8, joinBytes, textOfBase64, toBase64, toUtf8 } from '#screen';
import type { Xterm } from './xterm/terminal.js';

export const PROGRESS_STATES = ['none', 'normal', 'error', 'indeterminate', 'paused'] as const;
const KEPT_NOTIFICATIONS = 10_000;
const MAX_NOTIFICATION = 10_000;
const MAX_UNFINISHED = 100;

/** The progress indicator that a program has asked the terminal to show in its tab or the taskbar. */
export interface Progress {
  readonly state: 'none' | 'normal' | 'error' | 'indeterminate' | 'paused';
  readonly percent: number;
}

export interface Notification {
  readonly title: string;
  readonly body: string;
}

export const describeNotification = ({ title, body }: Notification): string => [title, body].filter(Boolean).join(': ');

/** One thing that a program did outside the screen, such as ringing the bell or copying to the clipboard. */
export interface DesktopEffect {
  readonly kind: 'bell' | 'copy' | 'paste' | 'notification' | 'progress';
  readonly text: string;
}

/** A text that comes in chunks. Those in base64 may be cut anywhere: before the encoding, or after it. */
class ChunkedText {
  #decoded = '';
  #base64 = '';

  get text(): string {
    // Padding ends a piece that was encoded by itself. The bytes are joined first, since a piece may end in a character.
    const pieces = this.#base64.split(/(?<==)(?!=)/).map((piece) => fromBase64(piece) ?? new Uint8Array());
    return this.#decoded + fromUtf8(joinBytes(pieces));
  }

  add(chunk: string, isBase64: boolean): void {
    if (isBase64) this.#base64 = (this.#base64 + chunk).slice(0, 8 * MAX_NOTIFICATION);
    else {
      this.#decoded = (this.text + chunk).slice(0, MAX_NOTIFICATION);
      this.#base64 = '';
    }
  }
}

/** Tracks what programs do outside the screen: the bell, the clipboard, notifications and the progress indicator. */
export class DesktopEffects {
  bells = 0;
  /** The number of notifications so far. `latestNotifications` keeps only the most recent ones. */
  notificationCount = 0;
  latestNotifications: Notification[] = [];
  clipboard = '';
  progress: Progress = { state: 'none', percent: 0 };
  listener: ((effect: DesktopEffect) => void) | undefined;
  readonly #xterm: Xterm;
  /** The text of X11's primary selection, which is a second clipboard. */
  #selection = '';
  readonly #unfinished = new Map<string, Record<keyof Notification, ChunkedText>>();

  constructor(xterm: Xterm) {
    this.#xterm = xterm;
    xterm.terminal.onBell(() => {
      this.bells++;
      this.listener?.({ kind: 'bell', text: '' });
    });
    xterm.strings.onLongOsc(52, (data) => this.#handleClipboard(data ?? ''));
    xterm.onOsc(9, (data) => {
      // OSC 9 is a notification, unless it starts with the number of a ConEmu command. Command 4 sets the progress.
      if (data.startsWith('4;') || data === '4') this.#setProgress(data.split(';', 3));
      else if (!/^(?:[1-9]|1[0-2])(?:;|$)/.test(data)) this.#notify({ title: '', body: data });
    });
    xterm.onOsc(777, (data) => {
      const [, title, body = ''] = /^notify;([^;]*)(?:;(.*))?$/s.exec(data) ?? [];
      if (title !== undefined) this.#notify({ title, body });
    });
    xterm.onOsc(99, (data) => this.#handleKittyNotification(data));
  }

  #handleClipboard(data: string): void {
    const [, targets, payload] = /^([cpqs0-7]*);(.*)$/s.exec(data) ?? [];
    if (targets === undefined || payload === undefined) return;
    const isSelection = targets.includes('p') && !targets.includes('c');
    if (payload === '?') {
      const text = isSelection ? this.#selection : this.clipboard;
      this.#xterm.reply(`\x1b]52;${targets};${toBase64(toUtf8(text))}${this.#xterm.strings.terminator}`);
      this.listener?.({ kind: 'paste', text: '' });
      return;
    }
    // A payload that is not base64 empties the clipboard.
    const text = textOfBase64(payload) ?? '';
    if (targets.includes('p')) this.#selection = text;
    if (!isSelection) this.clipboard = text;
    this.listener?.({ kind: 'copy', text });
  }

  #setProgress([, code = '', given = '']: readonly string[]): void {
    const state = PROGRESS_STATES[Number(code)];
    if (!state) return;
    const keepsPercent = state === 'indeterminate' || (state !== 'normal' && given === '');
    const percent = keepsPercent ? this.progress.percent : Math.max(0, Math.min(100, Math.trunc(Number(given)) || 0));
    this.progress = { state, percent: state === 'none' ? 0 : percent };
    this.listener?.({
      kind: 'progress',
      text: ['none', 'indeterminate'].includes(state) ? state : `${state}, ${percent}%`,
    });
  }

  /** Handles kitty's notifications, which may come in parts: https://sw.kovidgoyal.net/kitty/desktop-notifications/ */
  #handleKittyNotification(data: string): void {
    const [, metadata = '', payload = ''] = /^([^;]*);?(.*)$/s.exec(data) ?? [];
    const {
      i: given = '',
      p: part = 'title',
      d: done,
      e: encoded,
    } = Object.fromEntries(metadata.split(':').map((pair) => pair.split('=')));
    const id = given.replace(/[^\w+.-]/g, '');
    if (part === '?')
      this.#xterm.reply(`\x1b]99;i=${id || 0}:p=?;p=title,body:o=always${this.#xterm.strings.terminator}`);
    if (['?', 'close', 'alive'].includes(part)) return;
    const parts = this.#unfinished.get(id) ?? { title: new ChunkedText(), body: new ChunkedText() };
    if (part === 'title' || part === 'body') parts[part as 'title' | 'body'].add(payload, encoded === '1');
    this.#unfinished.delete(id);
    if (done !== '0') this.#notify({ title: parts.title.text, body: parts.body.text });
    else if (this.#unfinished.size < MAX_UNFINISHED) this.#unfinished.set(id, parts);
  }

  #notify({ title, body }: Notification): void {
    if (!title && !body) return;
    const notification = { title: title.slice(0, MAX_NOTIFICATION), body: body.slice(0, MAX_NOTIFICATION) };
    this.notificationCount++;
    if (this.latestNotifications.push(notification) >= 2 * KEPT_NOTIFICATIONS)
      this.latestNotifications = this.latestNotifications.slice(-KEPT_NOTIFICATIONS);
    this.listener?.({ kind: 'notification', text: describeNotification(notification) });
  }
}
