import { deepStrictEqual as same } from 'node:assert';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { check } from '../../support/history.ts';
import { test } from '../../support/index.ts';

const wordsOfPen = ({ _core: { _inputHandler: input } }) => [input._curAttrData.fg, input._curAttrData.bg];

test('the fast path for true colour leaves the pen as xterm.js itself does', () => {
  const channel = fc.oneof(fc.nat(255), fc.constantFrom('', 256, 70_000));
  const trueColor = fc
    .tuple(fc.constantFrom(38, 48, 58), fc.array(channel, { maxLength: 3, size: 'max' }))
    .map(([target, channels]) => [target, 2, ...channels].join(';'));
  const other = fc.constantFrom('0', '1', '2', '7', '9', '31', '42', '38;5;9', '4:3', '38:2::1:2:3', '38;2:1:2:3');
  const sequence = fc.array(fc.oneof(trueColor, other), { maxLength: 4 }).map((parts) => `\x1b[${parts.join(';')}m`);
  const ours = new Emulator({ cols: 10, rows: 3, scrollback: 0 });
  const plain = new xterm.Terminal();
  const property = fc.property(sequence, (text) => {
    ours.write(text);
    plain._core._inputHandler.parse(text);
    same(wordsOfPen(ours.cells.terminal), wordsOfPen(plain));
  });
  check(property, 1, 3000);
});
