// Run by the watchdog with the tags of the families whose owner has died.
import { setTimeout as delay } from 'node:timers/promises';
import { systemTable } from './family.js';
import { signalProcess, withDescendants } from './process-table.js';

const tags = process.argv.slice(2);
const MAX_ROUNDS = 500;

for (let round = 0; round < MAX_ROUNDS; round++) {
  const members = withDescendants(systemTable.all(), (info) => tags.some((tag) => info.hasTag(tag)));
  const living = members.filter((info) => info.zombieStatus === undefined);
  if (living.length === 0) break;
  for (const { pid } of living) signalProcess(pid, 'SIGKILL');
  await delay(10);
}
