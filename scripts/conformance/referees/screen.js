// Runs a real GNU screen of our own, with no display. Escape sequences resize its window and ask for a copy of it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cursorOf, openPipes, RELAY, UTF8 } from './pipes.js';

const SETTINGS = 'altscreen on\ndefscrollback 100\ndefutf8 on\nacladd :window:\n';
const command = (line) => `\x1b]83;${line}\x07`;

export function startScreen() {
  const pipes = openPipes('screen');
  writeFileSync(join(pipes.folder, 'settings'), SETTINGS);
  const screen = spawn('screen', ['-U', '-c', 'settings', '-D', '-m', ...RELAY], {
    cwd: pipes.folder,
    env: { ...UTF8, SCREENDIR: pipes.folder, SYSSCREENRC: '/dev/null' },
    stdio: 'ignore',
  });
  let size;
  const resize = (to) => {
    size = to;
    return pipes.play(`\x1b[8;${to.rows};${to.cols}t`);
  };
  return {
    name: `GNU screen ${/version (\S+)/.exec(execFileSync('sh', ['-c', 'screen -v || true']))[1]}`,
    write: pipes.play,
    resize,
    async reset(to) {
      await pipes.play('\x1b[?1049l');
      await resize(to);
      await pipes.play(`\x1bc\x1b7${command('scrollback 0')}${command('scrollback 100')}`);
    },
    async read() {
      const cursor = cursorOf(await pipes.play(`${command('hardcopy -h page')}\x1b[6n`), size);
      return { lines: readFileSync(join(pipes.folder, 'page'), 'latin1').split('\n').slice(0, -1), cursor };
    },
    /** A hardcopy has one byte for each cell: the lowest of its code point, or 0xff for a wide character's second cell. */
    hasOneBytePerCell: true,
    async stop() {
      screen.kill();
      await once(screen, 'exit');
      pipes.remove();
    },
  };
}
