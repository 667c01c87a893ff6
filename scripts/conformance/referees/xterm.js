// Runs the real xterm under Xvfb. It prints its screen into a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openPipes, RELAY } from './pipes.js';

/**
 * Resets xterm between streams. A full reset (`ESC c`) alone would keep the saved cursors and the alternate screen's
 * cells.
 */
const RESET = '\x1bc\x1b[?47h\x1b[2J\x1b7\x1b[?47l\x1b7';
const PRINT_WHOLE_SCREEN = '\x1b[?19h\x1b[?18h\x1b[0i';

export async function startRealXterm({ cols, rows }) {
  const pipes = openPipes('xterm');
  const readPage = pipes.readerOf('printer');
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
      ...['-e', ...RELAY],
    ],
    { cwd: pipes.folder, env: { ...process.env, DISPLAY: display, LC_ALL: 'C.UTF-8' }, stdio: 'ignore' },
  );
  return {
    /**
     * Plays output. Returns the screen's text, the sequence that would set the current style, and the cursor position
     * report.
     */
    async play(output) {
      const replies = await pipes.play(`${RESET}${output}\x1bP$qm\x1b\\\x1b[6n${PRINT_WHOLE_SCREEN}`);
      const [, pen, report] = /\$r(.*m)\x1b\\(.*)/.exec(replies);
      return { page: (await readPage(/^([^\f]*)\f/))[1], pen: `\x1b[${pen}`, report };
    },
    stop() {
      xterm.kill();
      server.kill();
      pipes.remove();
    },
  };
}
