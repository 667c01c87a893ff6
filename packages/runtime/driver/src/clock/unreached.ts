// Says why the clock has no effect on a program that is not running our preload.
import { basename } from 'node:path';
import { type ExecutableKind, isNode, kindOfExecutable } from '#platform/executables';

/** What a test needs the clock to control. */
export type ClockNeed = 'date' | 'timers';

const OWN_WAY = 'Give it a flag or a variable for the time, or mask the time in snapshots.';

const IGNORES_LIBFAKETIME: Partial<Record<ExecutableKind, string>> = {
  go: 'it is a Go program, and Go asks the kernel for the time',
  static: 'it is a static binary, into which no library can be loaded',
  musl: 'it is linked with musl, which cannot load libfaketime',
  setuid: 'it is a setuid program, into which no library can be loaded',
};

/** Returns the cause and the way out, or undefined if libfaketime gives the binary all that is needed. */
export function whyUnreached(binary: string, need: ClockNeed, hasLibfaketime: boolean): string | undefined {
  if (isNode(binary))
    return 'this Node process did not load our preload. Whatever starts it must pass on NODE_OPTIONS and STAGELIGHT_PRELOAD.';
  const cause = IGNORES_LIBFAKETIME[kindOfExecutable(binary)];
  if (cause) return `${cause}. ${OWN_WAY}`;
  if (need === 'timers')
    return 'only the timers of Node programs can be paused and moved. For the date alone, use setFixedTime or setSystemTime.';
  if (hasLibfaketime) return undefined;
  return process.platform === 'linux'
    ? 'it is not a Node program, and libfaketime is not installed. Install it, as with: apt-get install libfaketime'
    : `it is not a Node program, and the date of others can be set only on Linux. ${OWN_WAY}`;
}

export const unreachedMessage = (binary: string, why: string): string =>
  `The clock did not reach ${basename(binary)}: ${why}`;

/** Returns the words that are in the place of a command in a line of shell. */
export function commandsIn(line: string): string[] {
  const commands = line.split(/[;&|()`\n]/).map((part) => part.trim().split(/\s+/));
  return commands.flatMap((words) => words.find((word) => !/^(exec|env|time|then|do|\w+=.*)$/.test(word)) || []);
}
