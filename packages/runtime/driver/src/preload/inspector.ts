import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { InspectorSettings } from './protocol.js';

/** Programs that only start the one that is to be debugged. */
const LAUNCHER = /^(npm|npx|pnpm|pnpx|yarn|corepack|tsx|nodemon)\b/;

/** True for only the first process that asks. */
function claim(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

/** Opens the inspector in the program's first real process, and waits until a debugger lets it run. */
export function waitForDebugger({ port, claimFile }: InspectorSettings): void {
  if (!isMainThread || LAUNCHER.test(basename(process.argv[1] ?? '')) || !claim(claimFile)) return;
  const inspector: typeof import('node:inspector') = createRequire(process.execPath)('node:inspector');
  // Port 0 is any free one, in case the first is taken.
  for (const each of [port, 0]) if (!inspector.url()) inspector.open(each, '127.0.0.1');
  inspector.waitForDebugger();
}
