// The program's end of its connection to the test.
import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { takeCoverage } from 'node:v8';
import { isMainThread, threadId } from 'node:worker_threads';
import { receive, send } from '#platform/json-lines';
import type { FakeTime } from './fake-time.js';
import { ignoringErrors } from './ignoring-errors.js';
import {
  exitingFile,
  type PreloadCommand,
  type PreloadReply,
  type PreloadSettings,
  SETTINGS_VARIABLE,
} from './protocol.js';

/** Tells the test that this process exists. Returns false if the test is over, or cannot be told. */
export function register(folder: string, settings: PreloadSettings): boolean {
  if (!existsSync(folder)) return false;
  if (!isMainThread) return true;
  const { ancestors = [] } = settings;
  if (!ignoringErrors(() => writeFileSync(join(folder, String(process.pid)), ancestors.join(' ')))) return false;
  process.on('exit', () => ignoringErrors(() => writeFileSync(join(folder, exitingFile(process.pid)), '')));
  process.env[SETTINGS_VARIABLE] = JSON.stringify({ ...settings, ancestors: [...ancestors, process.pid] });
  return true;
}

/** Carries out the test's commands in order. The connection does not keep the process alive. */
export function obeyTest(address: string, time: FakeTime | undefined): void {
  const socket = connect(address).unref();
  const reply = (id: number, hadTimers: boolean): void =>
    send<PreloadReply>(socket, { id, pid: process.pid, thread: threadId, hadTimers });
  let queue = Promise.resolve();
  reply(0, false);
  receive<PreloadCommand>(socket, ({ id, order }) => {
    queue = queue.then(async () => {
      const hadTimers = time?.hasReferencedTimers ?? false;
      if (order.kind === 'follow') await time?.follow(order.timeline);
      if (order.kind === 'writeCoverage') takeCoverage();
      reply(id, hadTimers);
    });
  });
}
