// A wrapper that runs the real program with `spawnSync` cannot answer the test until that program ends. Nor can a worker
// that sleeps in `Atomics.wait`. Such calls are announced with a file, so that the test does not wait for the answer.
import childProcess, { type SpawnSyncOptions } from 'node:child_process';
import { closeSync, openSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread, threadId } from 'node:worker_threads';
import { ignoringErrors } from './ignoring-errors.js';
import { blockedFile } from './protocol.js';

function handsOverTerminal(args: readonly unknown[]): boolean {
  const { stdio = 'pipe' } = (args.findLast((arg) => arg && typeof arg === 'object') ?? {}) as SpawnSyncOptions;
  const stdout = Array.isArray(stdio) ? stdio[1] : stdio;
  return stdout !== 'pipe' && stdout !== 'ignore' && stdout !== undefined && stdout !== null;
}

export function announceBlockingCalls(folder: string, afterEach: () => void): void {
  const file = join(folder, blockedFile(process.pid, threadId));
  const wrap = <Owner extends object>(owner: Owner, name: keyof Owner, isLong: (args: unknown[]) => boolean): void => {
    owner[name] = new Proxy(owner[name] as (...args: unknown[]) => unknown, {
      apply(call, self, args) {
        if (!isLong(args)) return Reflect.apply(call, self, args);
        ignoringErrors(() => closeSync(openSync(file, 'w')));
        try {
          return Reflect.apply(call, self, args);
        } finally {
          ignoringErrors(() => unlinkSync(file));
          ignoringErrors(afterEach);
        }
      },
    }) as Owner[keyof Owner];
  };
  for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) wrap(childProcess, name, handsOverTerminal);
  if (!isMainThread) wrap(Atomics, 'wait', () => true);
}
