import { type History, type Moment, shownMoments } from '#history';
import { changedSpans, describeCursor, type ScreenContent, type Span } from '#screen';

/** The most columns in which Vim shows a key in its last row. */
const KEY_ECHO_WIDTH = 10;
/** Matches Left, Right, Home and End, which usually do nothing but move the cursor. */
const CURSOR_KEY = /^\x1b[[O][\d;]*[CDHF]$/;

/** True for a small change that may only be Vim's display of a key which it is still decoding. */
function mayBeKeyEcho([change, another]: readonly Span[], { lines }: ScreenContent): boolean {
  return (
    change !== undefined &&
    !another &&
    change.end - change.start <= (change.row === lines.length - 1 ? KEY_ECHO_WIDTH : 1)
  );
}

const overlap = (a: Span, b: Span): boolean => a.row === b.row && a.start < b.end && b.start < a.end;

/** Returns the program's answer to an event: the first screen after it with other cells, or with the cursor elsewhere. */
export function firstAnswer(history: History, action: number): Moment | undefined {
  const event = history.recording.events[action];
  const isCursorKey = event?.type === 'input' && CURSOR_KEY.test(event.text);
  const sent = history.screenAt(history.momentAfter(action + 1));
  let doubtful: { moment: Moment; changes: Span[]; screen: ScreenContent } | undefined;
  for (const moment of shownMoments(history, action)) {
    const screen = history.screenAt(moment);
    if (doubtful && changedSpans(doubtful.screen, screen).length === 0) continue;
    const changes = changedSpans(sent, screen);
    const hasStayed = doubtful?.changes.some((earlier) => changes.some((change) => overlap(earlier, change)));
    if (hasStayed) return doubtful?.moment;
    doubtful = mayBeKeyEcho(changes, screen) ? { moment, changes, screen } : undefined;
    if (changes.length > 0 && !doubtful) return moment;
    // Within one read, a move of the cursor is more often the start of a redraw than an answer.
    const isAtRest = moment.kind === 'read' || isCursorKey;
    const hasMoved = screen.cursor.visible && describeCursor(screen) !== describeCursor(sent);
    if (!doubtful && isAtRest && hasMoved) return moment;
  }
  return doubtful?.moment;
}
