// Remakes docs/images/record.svg: `stagelight record` on a clack flow, drawn by `stagelight export`.
import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createTerminal, expect } from 'stagelight/driver';
import { cli, scratchProject } from '../tests/support/scratch-project.js';
import { root } from './paths.js';

const PROGRAM = `import { intro, outro, select, text } from '@clack/prompts';
intro('create-app');
const name = await text({ message: 'Project name?' });
const options = ['TypeScript', 'JavaScript', 'Python'].map((value) => ({ value }));
outro(\`\${name} is ready, in \${await select({ message: 'Language?', options })}\`);`;

const folder = scratchProject();
symlinkSync(join(root, 'examples/node_modules/@clack'), join(folder, 'node_modules/@clack'));
writeFileSync(join(folder, 'cli.js'), PROGRAM);
const terminal = createTerminal({ cwd: folder, rows: 32 });
const command = 'stagelight record -o flow.spec.ts -- node cli.js';
await terminal.spawn('bash', ['-c', `echo '$ npx ${command}'; sleep 1; node "$0" ${command.slice(11)}`, cli]);
// The pauses only make the animation easy to follow.
for (const [text, act] of [
  ['Project name?', () => terminal.submit('shop', { delay: 120 })],
  ['Language?', () => terminal.press('ArrowDown')],
  ['● JavaScript', () => terminal.press('Enter')],
  ['Replay it now', () => delay(2000).then(() => terminal.press('y'))],
]) {
  await expect(terminal).toContainText(text);
  await delay(700);
  await act();
}
await expect(terminal).toHaveExited({ exitCode: 0 });
const cast = join(folder, 'record.cast');
writeFileSync(cast, terminal.asciicast());
await terminal.close();
const flags = ['--window', '--title', 'stagelight record', '--keys', '--max-idle', '3'];
spawnSync(process.execPath, [cli, 'export', cast, join(root, 'docs/images/record.svg'), ...flags], {
  stdio: 'inherit',
});
