import { decodeInput } from '#driver';
import { encodeKey } from '../../../dist/driver/input/encode.js';
import { expect, test } from '../../support/index.ts';

const MODES = { kittyKeyboard: 0, modifyOtherKeys: 0 };
const NAMES =
  'Enter Tab Shift+Tab Backspace Escape ArrowUp Control+ArrowLeft Home End PageDown Delete F1 F5 Shift+F12 Control+C Control+Space Alt+b Alt+Enter';

for (const modes of [
  {},
  { applicationCursorKeys: true },
  { modifyOtherKeys: 2 },
  { kittyKeyboard: 1 },
  { kittyKeyboard: 15 },
]) {
  test(`keys are read back as they were sent with ${JSON.stringify(modes)}`, () => {
    const read = (name) => decodeInput(encodeKey(name, { ...MODES, ...modes })).flatMap(({ key }) => key ?? []);
    expect(NAMES.split(' ').flatMap(read)).toEqual(NAMES.split(' '));
  });
}

test('text, pastes, the mouse and replies are told apart', () => {
  const input =
    'a日\x1b[200~x\ry\x1b[201~\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<65;1;1M\x1b[M"!#\x1b[?62c\x1b]11;rgb:0/0/0\x07\x1b[I\x1b[12;40R\x1b[4~';
  const gestures = decodeInput(input);
  expect(gestures).toMatchObject([
    { type: 'text', text: 'a' },
    { type: 'text', text: '日' },
    { type: 'paste', text: 'x\ry' },
    { action: 'press', button: 'left', row: 1, col: 2 },
    { action: 'release' },
    { action: 'wheelDown' },
    { action: 'press', button: 'right', row: 2, col: 0 },
    ...Array(4).fill({ type: 'other' }),
    { key: 'End' },
  ]);
  expect(gestures.map(({ bytes }) => bytes).join('')).toBe(input);
});
