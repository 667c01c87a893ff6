import { intercept, type SequenceMethod } from '../internals.js';
import type { Columns, MarginState } from './margins.js';

/** Returns the column in which a move ends, given where it started and where it would end with no margins. */
type Rule = (from: number, to: number, columns: Columns, isOriginMode: boolean) => number;

const stopAtLeft: Rule = (from, to, { left }) => (from >= left ? Math.max(to, left) : to);
const stopAtRight: Rule = (from, to, { right }) => (from <= right ? Math.min(to, right) : to);
const toLineStart: Rule = (from, _, { left }, isOriginMode) => (isOriginMode || from >= left ? left : 0);
const fromOrigin: Rule = (_, to, { left, right }, isOriginMode) => (isOriginMode ? Math.min(left + to, right) : to);
const withinOrigin: Rule = (_, to, { left, right }, isOriginMode) =>
  isOriginMode ? Math.max(left, Math.min(to, right)) : to;
const tabToRight: Rule = (_, to, { right }) => Math.min(to, right);
const unchanged: Rule = (_, to) => to;

const RULES: Partial<Record<SequenceMethod, Rule>> = {
  backspace: stopAtLeft,
  cursorBackward: stopAtLeft,
  cursorForward: stopAtRight,
  tab: tabToRight,
  cursorForwardTab: tabToRight,
  cursorBackwardTab: withinOrigin,
  carriageReturn: toLineStart,
  cursorNextLine: toLineStart,
  cursorPrecedingLine: toLineStart,
  cursorPosition: fromOrigin,
  cursorCharAbsolute: fromOrigin,
  charPosAbsolute: fromOrigin,
  setScrollRegion: withinOrigin,
  setModePrivate: withinOrigin,
  hPositionRelative: withinOrigin,
  restoreCursor: withinOrigin,
  cursorUp: unchanged,
  cursorDown: unchanged,
  linePosAbsolute: unchanged,
  vPositionRelative: unchanged,
  eraseInLine: unchanged,
  eraseInDisplay: unchanged,
  eraseChars: unchanged,
};

/** Makes the cursor's moves respect the side margins. */
export function limitCursor(state: MarginState): void {
  const { _bufferService: service, coreService } = state.core;
  for (const [method, rule] of Object.entries(RULES)) {
    intercept(state.core, method as SequenceMethod, (original, list, protect) => {
      const from = Math.min(service.buffer.x, service.cols - 1);
      original(list, protect);
      if (!state.columns) return true;
      if (method !== 'setModePrivate' && rule !== tabToRight) state.isWrapPending = false;
      service.buffer.x = rule(from, service.buffer.x, state.columns, coreService.decPrivateModes.origin);
      return true;
    });
  }
}
