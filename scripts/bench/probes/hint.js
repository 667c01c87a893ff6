import { writeFileSync } from 'node:fs';
import { createTerminal } from 'stagelight/driver';
import { DRAWINGS } from './drawings.js';
import { megabytesInUse, report, time } from './timing.js';

const { cols, rows, redraws } = DRAWINGS.dashboard;
writeFileSync('dashboard.log', [...redraws(3600)].join(''));
const terminal = createTerminal({ cols, rows });
await terminal.spawn('cat', ['dashboard.log']);
await terminal.waitForExit();
let hint;
const fail = () => terminal.getByText('Absent').waitFor();
const took = await time(() =>
  fail().catch(({ message }) => {
    hint = /History: +(.*)/.exec(message)[1];
  }),
);
report({ took, hint, budget: 2000, megabytes: megabytesInUse() });
await terminal.close();
