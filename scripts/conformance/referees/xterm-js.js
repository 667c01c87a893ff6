// Runs xterm.js with none of our changes, and with the character widths that VS Code gives it.
import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { require } from '../../paths.js';

export function startXtermJs() {
  let terminal;
  let replies = '';
  return {
    name: `xterm.js ${require('@xterm/headless/package.json').version}`,
    async write(output) {
      replies = '';
      await new Promise((done) => terminal.write(output, done));
      return replies;
    },
    resize: ({ cols, rows }) => terminal.resize(cols, rows),
    reset(size) {
      terminal?.dispose();
      terminal = new xterm.Terminal({ ...size, allowProposedApi: true, logLevel: 'off' });
      terminal.loadAddon(new unicode11.Unicode11Addon());
      terminal.unicode.activeVersion = '11';
      terminal.onData((text) => {
        replies += text;
      });
    },
    read() {
      const { cols, rows, buffer } = terminal;
      const { baseY, cursorX, cursorY } = buffer.active;
      const text = (_, y) => buffer.active.getLine(y)?.translateToString(true, 0, cols) ?? '';
      return { lines: Array.from({ length: baseY + rows }, text), cursor: [cursorY, Math.min(cursorX, cols - 1)] };
    },
    stop: () => terminal?.dispose(),
  };
}
