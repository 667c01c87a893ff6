// Finds stack traces and escape sequences in a program's output.
import { listSome, shorten, showInvisible } from '#values';

/** Matches a line of a stack trace from Node, Java, Python, Go, Rust or Ruby. */
const STACK_TRACE =
  /^ +at .*(?:[^\d\s]:\d+:\d+\)?|\.(?:java|kt):\d+\))(?: \{)?$|Traceback \(most recent call last\)|^Exception ignored |^goroutine \d+ \[|^thread '.*panicked at|^\s+from .+:\d+:in /m;
/** Matches a sequence that moves, hides or shows the cursor, erases, scrolls or switches screens. */
const CURSOR_CONTROL = /\x1b(?:\[\d*(?:;\d*)?[@A-HJ-MPSTXdfrsu]|\[\?(?:25|47|1047|1049)[hl]|[78DMc])/;
const SEQUENCE = /\x1b(?:\[[ -?]*[@-~]|\][^\x07\x1b]{0,20}|[ -/]*[0-~])/;

/** If the text has a stack trace, returns the line that names the error and the first line of the trace. */
export function stackTraceIn(text: string): string | undefined {
  const [line] = STACK_TRACE.exec(text) ?? [];
  const [cause] = /^\w*(?:Error|Exception|Interrupt)\b(?! ignored).*/m.exec(text) ?? [];
  return line && listSome([...(cause ? [cause] : []), line.trim()], 2, (each) => shorten(each, 120));
}

const readable = (sequence: string | undefined): string | undefined =>
  sequence && showInvisible(sequence.replace('\x1b', 'ESC'));

/** Returns the first sequence in the output that controls the cursor, in a readable form such as `ESC[2K`. */
export const cursorControlIn = (output: string): string | undefined => readable(CURSOR_CONTROL.exec(output)?.[0]);
/** Returns the first escape sequence of any kind in the output, in a readable form. */
export const sequenceIn = (output: string): string | undefined => readable(SEQUENCE.exec(output)?.[0]);
