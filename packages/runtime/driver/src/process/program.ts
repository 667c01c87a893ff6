import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import type { Leftover, OutputName, ProcessTree, Shutdown } from '#platform';
import type { ExitStatus } from '#recording';
import type { Capture } from './capture.js';

/** The program that one call of `spawn` started. */
export interface Program {
  readonly pid: number;
  /** The command line, for messages. */
  readonly label: string;
  readonly captures: Readonly<Partial<Record<OutputName, Capture>>>;
  readonly isShell: boolean;
  /** If the screen shows the Windows console's repaint, and not the program's own output, this says why. */
  readonly whyRepainted: string | undefined;
  readonly hasOutput: boolean;
  /** True once the test has called `hangUp()`. */
  readonly hungUp: boolean;
  readonly exit?: ExitStatus;
  readonly leftovers?: Promise<Leftovers>;
}

export interface Leftovers {
  readonly certain: readonly Leftover[];
  /** The processes of which the system hides whether the program started them. */
  readonly possible: readonly Leftover[];
}

/** Returns the status that a shell would put in `$?`. */
export function shellStatus({ exitCode, signal }: ExitStatus): number {
  // A real-time signal has only a number, as in `SIG34`.
  return exitCode ?? 128 + (constants.signals[signal as NodeJS.Signals] ?? Number(signal?.slice(3)));
}

/** How long descendants have to exit after the program before they count as leftovers, in milliseconds. */
const EXIT_GRACE = 500;

/**
 * Returns the processes that outlive the program. Call this as soon as the program exits, because a leaked `sleep 2`
 * would be gone by the time a slow test asks.
 */
export async function findLeftovers(processTrees: readonly ProcessTree[]): Promise<Leftovers> {
  // The trees of earlier programs are included. If `app start` left a daemon, it is a leftover of a later `app stop`.
  const look = (): Leftovers => ({
    certain: processTrees.flatMap((processTree) => processTree.leftovers()),
    possible: processTrees.flatMap((processTree) => processTree.possibleLeftovers()),
  });
  const deadline = performance.now() + EXIT_GRACE;
  let leftovers = look();
  while (leftovers.certain.length + leftovers.possible.length > 0 && performance.now() < deadline) {
    await delay(10);
    leftovers = look();
  }
  return leftovers;
}

export function describeLeftover({ pid, command }: Leftover): string {
  return `pid ${pid}: ${command}`;
}

export async function stopProcessTrees(
  processTrees: readonly ProcessTree[],
  shutdown: Shutdown | undefined,
  shell?: ProcessTree,
): Promise<void> {
  if (shutdown) await Promise.all(processTrees.map((processTree) => processTree.stop(shutdown, processTree === shell)));
}

const KILL_TIMEOUT = 10_000;

export async function killProcessTrees(processTrees: readonly ProcessTree[]): Promise<void> {
  const survivors = (await Promise.all(processTrees.map((processTree) => processTree.kill(KILL_TIMEOUT)))).flat();
  if (survivors.length > 0)
    throw new Error(`These processes could not be killed:\n${survivors.map(describeLeftover).join('\n')}`);
}
