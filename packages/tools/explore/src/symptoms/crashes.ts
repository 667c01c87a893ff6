// Recognises a crash in a program's output. The screen will not do, since it may have wrapped or cleared the trace.
import { constants } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { stackTraceIn } from '#checks';
import { describeExit, type ExitStatus } from '#recording';
import { shorten } from '#values';
import type { Symptom } from './symptom.js';

/** This cheap test comes first, because it runs on the output of every action. */
const MAY_BE_TRACE = / at |Traceback|panic|goroutine |:in |: line \d|Node\.js v|ERROR/;
/** These match Node's last line after any uncaught value, Ink's error screen, and an error in a shell script. */
const OTHER_TRACES =
  /^Node\.js v\d+\.\d+\.\d+$|^ *ERROR .*\n\s*\S+:\d+:\d+$|^\S+: line \d+: .*(?:unbound variable|command not found|division by 0|bad (?:substitution|array subscript)|syntax error(?::| in| near)|(?:operator|expression) expected).*/m;
const CURSOR_JUMP = /\x1b\[[\d;]*[HfdE]|\x1b\[\?1049l|\r+\n?/g;
const ERROR_LINE =
  /^[ │]*(?:Uncaught )?((?:[\w.$]*(?:Error|Exception|Interrupt|\w\.error))\b(?! ignored|\()|panic(?=:)|ERROR(?= )|thread '.*panicked).*/gm;
const CRASH_SIGNALS = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGILL', 'SIGFPE', 'SIGTRAP'] as const;
const REFUSAL = /\bE(?:ACCES|PERM|AI_AGAIN)\b|permission denied|operation not permitted|failure in name resolution/i;
const PLACE = /(?<![\w.@[\]/-])((?:node:)?[\w.@[\]/-]+)(?::|: line )(\d+)/g;
const RUNTIME_PATH = /^node:|\/src\/runtime\/|^\/rustc\//;
const MAX_LINE = 200;

/** Returns the file's name and the line of the innermost frame, and prefers one that is not the runtime's own. */
function topFrameIn(text: string): string {
  // Python puts that frame last. Rich draws it in a box, in which a path may wrap.
  if (text.includes('Traceback (most recent')) {
    const frames = text.replace(/[\s│]/g, '').matchAll(/([\w-]+\.py|<\w+>)(?:",line|:)(\d+),?in/g);
    return [...frames].map(([, file, line]) => `${file}:${line}`).at(-1) ?? '';
  }
  const stack = text.match(/^ +at .*/gm)?.join('\n') ?? text;
  const frames = [...stack.matchAll(PLACE)].filter(([, path]) => /\.[a-z]\w*$|^node:|\]$/.test(path as string));
  const [, path = '', line] = frames.find(([, file]) => !RUNTIME_PATH.test(file as string)) ?? frames[0] ?? [];
  return line ? `${path.split('/').at(-1)}:${line}` : '';
}

/** Returns the crash that some output shows. `isConfined` tells whether a refusal may be our own doing. */
export function crashInOutput(output: string, isConfined: boolean): Symptom | undefined {
  if (!MAY_BE_TRACE.test(output)) return undefined;
  const text = stripVTControlCharacters(output.replace(CURSOR_JUMP, '\n'));
  const sign = stackTraceIn(text)?.split('\n').at(-1) ?? OTHER_TRACES.exec(text)?.[0];
  if (sign === undefined) return undefined;
  const errors = [...text.matchAll(ERROR_LINE)];
  const [line = sign, name = ''] = (text.includes('Traceback (most recent') ? errors.at(-1) : errors[0]) ?? [];
  const type = name.replace(/^thread .*/, 'panicked');
  // The top frame of an endless recursion is any of the functions in its cycle.
  const frame = /call stack size|recursion depth/.test(line)
    ? ''
    : topFrameIn(text.slice(Math.max(0, text.indexOf(errors[0]?.[0] ?? '') - 2000)));
  // What the program printed before its error may be anything, such as a log that it was showing.
  const kind = isConfined && REFUSAL.test(text.slice(text.indexOf(errors[0]?.[0] ?? sign))) ? 'refused' : 'crash';
  const lead = kind === 'crash' ? 'It shows a stack trace' : 'It fails, perhaps only because it is confined';
  const shown = type || /Traceback|Node\.js v|: line /.exec(sign)?.[0] || sign.trim();
  return {
    kind,
    signature: `crash ${type} ${frame}`,
    expectation: `does not crash${type && ` with ${type}`}${frame && ` at ${frame}`}`,
    summary: `${lead}: ${shorten(line.replace(/^[ │]+|[ │]+$/g, '').split('\n', 1)[0] as string, MAX_LINE)}${frame && ` (${frame})`}`,
    proof: [{ kind: 'waitForStable' }, { kind: 'history', text: shown, absent: true }],
  };
}

/** A launcher script passes such a death on as 128 plus the signal's number. */
export function crashBySignal(exit: ExitStatus): Symptom | undefined {
  const signal = CRASH_SIGNALS.find((name) => name === exit.signal || exit.exitCode === 128 + constants.signals[name]);
  if (!signal) return undefined;
  const status = exit.signal ? { signal: exit.signal } : { exitCode: exit.exitCode };
  return {
    kind: 'crash',
    signature: `crash ${signal}`,
    expectation: `does not crash with ${signal}`,
    summary: `It crashes: it ${describeExit(exit)}${exit.signal ? '' : `, which stands for ${signal}`}.`,
    // A mended program may run on or exit, and this ends it either way.
    proof: [{ kind: 'waitForStable' }, { kind: 'kill' }, { kind: 'expectOtherExit', status }],
  };
}
