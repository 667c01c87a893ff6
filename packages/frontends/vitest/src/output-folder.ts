import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const NAME = /^vitest-([1-9]\d*)$/;

/** Vitest has no folder that the workers of a run share, so its main process gives one its name. */
export const outputFolder = (root: string, mainPid: number): string => join(root, 'test-results', `vitest-${mainPid}`);

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

export function removeEndedRuns(root: string): void {
  const parent = join(root, 'test-results');
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const pid = NAME.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(parent, name), { recursive: true, force: true });
  }
}
