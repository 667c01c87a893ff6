// The named pipes through which a real terminal is given output, and hands back its replies.
import { execFileSync } from 'node:child_process';
import { on } from 'node:events';
import { mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The command that runs inside the terminal. */
export const RELAY = ['sh', '-c', 'stty raw -echo; cat input & exec cat > replies'];
export const UTF8 = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', TERM: 'xterm' };

/** Returns a function that reads from a stream up to the next match of a pattern, and resolves to that match. */
export function reader(stream, name) {
  const chunks = on(stream.setEncoding('utf8'), 'data', { close: ['end'] });
  let text = '';
  return async (pattern) => {
    const silent = () => new Error(`${name} fell silent after ${JSON.stringify(text)}`);
    const timer = setTimeout(() => stream.destroy(silent()), 30_000);
    try {
      while (!pattern.test(text)) {
        const { value, done } = await chunks.next();
        if (done) throw silent();
        text += value[0];
      }
    } finally {
      clearTimeout(timer);
    }
    const match = pattern.exec(text);
    text = text.slice(match.index + match[0].length);
    return match;
  };
}

export function openPipes(name) {
  const folder = mkdtempSync(join(tmpdir(), 'referee-'));
  const open = (file) => {
    execFileSync('mkfifo', [join(folder, file)]);
    return openSync(join(folder, file), 'r+');
  };
  const readerOf = (file) => reader(new Socket({ fd: open(file), readable: true, writable: false }).unref(), name);
  const input = open('input');
  const readReply = readerOf('replies');
  return {
    folder,
    readerOf,
    /** Plays output, and resolves to the terminal's replies once it has handled all of it. */
    async play(output) {
      writeSync(input, `${output}\x1b[5n`);
      return (await readReply(/^(.*?)\x1b\[0n/s))[1];
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** Reads the cursor's cell from a terminal's reply to `ESC[6n`. */
export function cursorOf(reply, { cols }) {
  const [, row, col] = /\x1b\[(\d+);(\d+)R$/.exec(reply);
  return [row - 1, Math.min(col, cols) - 1];
}
