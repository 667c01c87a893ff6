import type { Gesture } from '#driver';
import { labelColumns } from '#emulator';
import { type Column, type Grid, Row } from '#screen';

const BUTTONS = ['#ff5f57', '#febc2e', '#28c840'] as const;
const SHORT_NAMES = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Control: 'Ctrl', Escape: 'Esc' };
const MOUSE = { press: 'Click', wheelUp: 'Wheel ↑', wheelDown: 'Wheel ↓', release: '', move: '' };
/** The number of key labels to keep, which is more than the widest bar can show. */
const MAX_LABELS = 300;

const barOf = (cols: number, columns: Column[]): Grid => ({
  cols,
  lines: [Row.from(columns.slice(0, cols))],
  cursor: null,
});

export function titleBar(title: string, cols: number): Grid {
  const buttons = BUTTONS.flatMap((fg) => labelColumns('● ', { fg }));
  const text = labelColumns(title, { dim: true });
  const gap = Math.max(0, Math.floor((cols - text.length) / 2) - buttons.length);
  return barOf(cols, [...buttons, ...labelColumns(' '.repeat(gap)), ...text]);
}

/** One entry of the key bar: a run of typed text, or the name of a key. */
export interface KeyLabel {
  readonly text: string;
  readonly isTyped: boolean;
}

/** Returns the labels with a gesture's label added. Returns the same array if the gesture has no label. */
export function withGesture(labels: readonly KeyLabel[], gesture: Gesture): readonly KeyLabel[] {
  const last = labels.at(-1);
  if (gesture.type === 'text' && last?.isTyped) return labels.with(-1, { ...last, text: last.text + gesture.text });
  const text = labelOf(gesture);
  return text ? [...labels.slice(-MAX_LABELS), { text, isTyped: gesture.type === 'text' }] : labels;
}

function labelOf(gesture: Gesture): string {
  if (gesture.type === 'text') return gesture.text;
  if (gesture.type === 'mouse') return MOUSE[gesture.action];
  if (gesture.type !== 'key') return gesture.type === 'paste' ? 'Paste' : '';
  return Object.entries(SHORT_NAMES).reduce((name, [long, short]) => name.replace(long, short), gesture.key);
}

/** Draws the bar under the screen, with as many of the latest labels as fit. The last label is bold. */
export function keyBar(labels: readonly KeyLabel[], cols: number): Grid {
  const all = labels.map(({ text, isTyped }, index) => {
    const style = index === labels.length - 1 ? { bold: true } : { dim: true };
    return [...labelColumns(isTyped ? text : ` ${text} `, { ...style, inverse: !isTyped }), ...labelColumns(' ')];
  });
  const shown: Column[] = all.pop()?.slice(-cols) ?? [];
  for (let earlier = all.pop(); earlier && earlier.length + shown.length <= cols; earlier = all.pop())
    shown.unshift(...earlier);
  return barOf(cols, shown);
}
