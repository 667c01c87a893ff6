import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const NAME = /^vitest-([1-9]\d*)$/;

/**
 * Returns the output folder of a run. Vitest has no folder that a run's workers share, so this one is named after the
 * pid of its main process.
 */
export const outputFolder = (root: string, mainPid: number): string => join(root, 'test-results', `vitest-${mainPid}`);

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only checks that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes the output folders of the runs whose main process has ended. */
export function removeEndedRuns(root: string): void {
  const parent = join(root, 'test-results');
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const pid = NAME.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(parent, name), { recursive: true, force: true });
  }
}
