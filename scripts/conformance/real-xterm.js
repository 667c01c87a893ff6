// Runs the real xterm under Xvfb. It reads output from one pipe, sends replies to a second, and prints its screen to a
// third.
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Resets xterm between streams. A full reset (`ESC c`) alone would keep the saved cursors and the alternate screen's
 * cells.
 */
const RESET = '\x1bc\x1b[?47h\x1b[2J\x1b7\x1b[?47l\x1b7';
const PRINT_WHOLE_SCREEN = '\x1b[?19h\x1b[?18h\x1b[0i';

/** Returns a function that reads from `fd` up to the next occurrence of `end`. */
function reader(fd, end) {
  const socket = new Socket({ fd, readable: true, writable: false }).setEncoding('utf8').unref();
  const chunks = on(socket, 'data');
  let text = '';
  return async () => {
    const timer = setTimeout(
      () => socket.destroy(new Error(`xterm fell silent after ${JSON.stringify(text)}`)),
      10_000,
    );
    while (!text.includes(end)) text += (await chunks.next()).value[0];
    clearTimeout(timer);
    const [message] = text.split(end, 1);
    text = text.slice(message.length + end.length);
    return message;
  };
}

export async function startRealXterm({ cols, rows }) {
  const folder = mkdtempSync(join(tmpdir(), 'real-xterm-'));
  const [input, replies, printer] = ['input', 'replies', 'printer'].map((name) => {
    execFileSync('mkfifo', [join(folder, name)]);
    return openSync(join(folder, name), 'r+');
  });
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
  const resources = [
    'printerCommand: cat > printer',
    'printAttributes: 1',
    'boldColors: false',
    'precompose: false',
    'combiningChars: 5',
  ];
  const xterm = spawn(
    'xterm',
    [
      ...['-u8', '-geometry', `${cols}x${rows}`, ...resources.flatMap((resource) => ['-xrm', `XTerm*${resource}`])],
      ...['-e', 'sh', '-c', 'stty raw -echo; cat input & exec cat > replies'],
    ],
    { cwd: folder, env: { ...process.env, DISPLAY: display, LC_ALL: 'C.UTF-8' }, stdio: 'ignore' },
  );
  const readReply = reader(replies, 'R');
  const readPage = reader(printer, '\f');
  return {
    /**
     * Plays output. Returns the screen's text, the sequence that would set the current style, and the cursor position
     * report.
     */
    async play(output) {
      writeSync(input, `${RESET}${output}\x1bP$qm\x1b\\\x1b[6n${PRINT_WHOLE_SCREEN}`);
      const [, pen, report] = /\$r(.*m)\x1b\\(.*)/.exec(await readReply());
      return { page: await readPage(), pen: `\x1b[${pen}`, report: `${report}R` };
    },
    stop() {
      xterm.kill();
      server.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
