// The watchdog runs this script to kill the process trees of a process that has died. Each argument names one tree as
// `tag:session`, where the session may be empty.
import { setTimeout as delay } from 'node:timers/promises';
import { type ProcessInfo, signalProcess, withDescendants } from './process-table.js';
import { systemTable } from './system-table.js';

const families = process.argv.slice(2).map((word) => word.split(':'));
const isRoot = (info: ProcessInfo): boolean =>
  families.some(([tag = '', session]) => String(info.session) === session || info.hasTag(tag));
const MAX_ROUNDS = 500;

for (let round = 0; round < MAX_ROUNDS; round++) {
  const members = withDescendants(systemTable.all(), isRoot);
  const living = members.filter((info) => !info.isZombie);
  if (living.length === 0) break;
  for (const { pid } of living) signalProcess(pid, 'SIGKILL');
  await delay(10);
}
