// Runs a real tmux server of our own, and drives it in control mode.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cursorOf, openPipes, RELAY, reader, UTF8 } from './pipes.js';

export const tmuxVersion = (file) => execFileSync(file, ['-V'], { encoding: 'utf8' }).trim();

export function startTmux(file) {
  const pipes = openPipes('tmux');
  const tmux = spawn(
    file,
    ['-S', 'socket', '-f', '/dev/null', '-u', '-C', 'new-session', '-f', 'no-output', ...RELAY],
    {
      cwd: pipes.folder,
      env: UTF8,
    },
  );
  const read = reader(tmux.stdout, 'tmux');
  const command = async (line) => {
    tmux.stdin.write(`${line}\n`);
    return (await read(/^%begin \d+ \d+ 1\n(.*?)^%end .*?\n/ms))[1];
  };
  let size;
  const resize = (to) => {
    size = to;
    return command(`resize-window -x ${to.cols} -y ${to.rows}`);
  };
  return {
    name: tmuxVersion(file),
    write: pipes.play,
    resize,
    async reset(to) {
      // Clearing the history is a command, so the output before it must have been handled.
      await pipes.play('\x1b[?1049l');
      await resize(to);
      await pipes.play('\x1bc\x1b[?1049h\x1b[?1049l\x1bc');
      await command('clear-history');
    },
    async read() {
      const cursor = cursorOf(await pipes.play('\x1b[6n'), size);
      const isAlternate = (await command('display-message -p "#{alternate_on}"')).trim() === '1';
      const page = await command(`capture-pane -p ${isAlternate ? '' : '-S -'}`);
      return { lines: page.split('\n').slice(0, -1), cursor };
    },
    /** `capture-pane` prints nothing for a wide character's second cell, even if that starts a row. */
    skipsSecondHalves: true,
    async stop() {
      tmux.stdin.end('kill-server\n');
      await once(tmux, 'exit');
      pipes.remove();
    },
  };
}
