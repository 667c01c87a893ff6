import { createTerminal } from 'stagelight/driver';
import { report, timeInTurns } from './timing.js';

async function counting(bytes) {
  const terminal = createTerminal({ scrollback: 30_000 });
  await terminal.spawn('bash', ['-c', `yes 'took 12ms ' | tr -d '\\n' | head -c ${bytes}`]);
  await terminal.waitForExit();
  return async () => {
    const count = await terminal.getByText('took', { scrollback: true }).count();
    if (count !== bytes / 10) throw new Error(`Counted ${count} in ${bytes} bytes.`);
  };
}

report(await timeInTurns(5, { short: await counting(500_000), long: await counting(2_000_000) }));
process.exit();
