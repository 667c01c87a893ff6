import { type Cursor, Frame, type Modes, Row } from '#screen';

/**
 * `complete` and `partial` are the frames, and with `still` (a spawn, a mark, a pause in long scrolling) depend on the
 * bytes alone. `read` is the state after each read: it serves timing and playback, never a verdict.
 */
export type MomentKind = 'complete' | 'partial' | 'still' | 'read';

/** A state of the screen. Moments share the rows that did not change. */
export interface Moment {
  readonly kind: MomentKind;
  readonly cols: number;
  readonly lines: readonly Row[];
  /** How many rows had scrolled away, so that `top + row` names a line for good. */
  readonly top: number;
  readonly cursor: Cursor;
  readonly title: string;
  readonly modes: Modes;
  /** When the screen last changed before it. */
  readonly time: number;
  /** Its place among the history's moments. */
  readonly index: number;
  /** The index of the event in which it was taken, and, if the history tracks offsets, how far into its data. */
  readonly event: number;
  readonly offset: number;
  /** The lines erased or overwritten since the last moment that was not a `read`; empty if `from > to`. */
  readonly damagedFrom: number;
  readonly damagedTo: number;
  /** What ended it, and when. */
  cause: string;
  until: number;
}

export function isFrame({ kind }: Moment): boolean {
  return kind === 'complete' || kind === 'partial';
}

export function lineAt(moment: Moment, scrolled: readonly Row[], line: number): Row {
  return (line < moment.top ? scrolled[line] : moment.lines[line - moment.top]) ?? Row.BLANK;
}

export function sameLines(a: Pick<Moment, 'cols' | 'lines'>, b: Pick<Moment, 'cols' | 'lines'>): boolean {
  if (a.cols !== b.cols || a.lines.length !== b.lines.length) return false;
  return a.lines === b.lines || a.lines.every((line, row) => line.looksLike(b.lines[row] ?? Row.BLANK));
}

export function toFrame(moment: Moment, scrollback: readonly Row[] = []): Frame {
  const { cols, lines, cursor, title, modes } = moment;
  return new Frame({ cols, lines, cursor, title, modes, scrollback }, moment.time, moment.kind === 'partial');
}

/** The frames among moments, each once; a state that was ever complete counts as complete. */
export function distinctFrames(moments: readonly Moment[]): Moment[] {
  const frames: Moment[] = [];
  for (const moment of moments) {
    if (!isFrame(moment)) continue;
    const last = frames.at(-1);
    if (!last || last.top !== moment.top || !sameLines(last, moment)) frames.push(moment);
    else if (last.kind !== moment.kind) frames[frames.length - 1] = { ...last, kind: 'complete' };
  }
  return frames;
}
