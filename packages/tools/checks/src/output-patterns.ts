// What bugs look like in a program's output.
import { listSome, shorten, showInvisible } from '#values';

/** Those of Node and Java, Python, Go, Rust and Ruby. */
const STACK_TRACE =
  /^ +at .*(?:[^\d\s]:\d+:\d+\)?|\.(?:java|kt):\d+\))(?: \{)?$|Traceback \(most recent call last\)|^Exception ignored |^goroutine \d+ \[|^thread '.*panicked at|^\s+from .+:\d+:in /m;
/** Moves, erasures, scrolling, a hidden cursor and the alternate screen. */
const CURSOR_CONTROL = /\x1b(?:\[\d*(?:;\d*)?[@A-HJ-MPSTXdfrsu]|\[\?(?:25|47|1047|1049)[hl]|[78DMc])/;
const SEQUENCE = /\x1b(?:\[[ -?]*[@-~]|\][^\x07\x1b]{0,20}|[ -/]*[0-~])/;

/** Its first line, and what it says went wrong. */
export function stackTraceIn(text: string): string | undefined {
  const [line] = STACK_TRACE.exec(text) ?? [];
  const [cause] = /^\w*(?:Error|Exception|Interrupt)\b(?! ignored).*/m.exec(text) ?? [];
  return line && listSome([...(cause ? [cause] : []), line.trim()], 2, (each) => shorten(each, 120));
}

const readable = (sequence: string | undefined): string | undefined =>
  sequence && showInvisible(sequence.replace('\x1b', 'ESC'));

export const cursorControlIn = (output: string): string | undefined => readable(CURSOR_CONTROL.exec(output)?.[0]);
export const sequenceIn = (output: string): string | undefined => readable(SEQUENCE.exec(output)?.[0]);
