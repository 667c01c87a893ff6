import { findBoxes, TextPattern, textOf, wholeScreen } from '#screen';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

for (const [name, rows, title, insides] of [
  ['light lines', ['┌──┐', '│ab│', '└──┘'], undefined, ['ab']],
  ['round corners', ['╭──╮', '│ab│', '╰──╯'], undefined, ['ab']],
  ['double lines', ['╔══╗', '║ab║', '╚══╝'], undefined, ['ab']],
  ['ASCII', ['+--+', '|ab|', '+--+'], undefined, ['ab']],
  ['a title on top', ['┌─A─┐┌─B─┐', '│one││two│', '└───┘└───┘'], 'B', ['two']],
  ['a title below', ['┌───┐', '│one│', '└─A─┘'], 'A', ['one']],
  ['a title in the first line', ['┌───┐', '│ A │', '│one│', '└───┘'], 'A', [' A\none']],
  ['a shared edge', ['┌─A─┬─B─┐', '│one│two│', '└───┴───┘'], 'A', ['one']],
  ['a box in a box', ['┌─A───┐', '│┌─B─┐│', '││one││', '│└───┘│', '└─────┘'], 'B', ['one']],
  ['a symbol for a corner', ['◇ A ─╮', '│ one│', '├────╯'], 'A', [' one']],
  ['a scroll bar', ['┌───┐', '│one█', '│two│', '└───┘'], undefined, ['one\ntwo']],
  ['wide characters', ['┌────┐', '│日本│', '└────┘'], undefined, ['日本']],
  ['blocks', ['▊▔ A ▔▎', '▊ one ▎', '▊▁▁▁▁▁▎'], 'A', [' one']],
  ['half blocks', ['▗▄ A ▄▖', '▐ one ▌', '▝▀▀▀▀▀▘'], 'A', [' one']],
  ['thick blocks', ['█▀ A ▀█', '█ one █', '█▄▄▄▄▄█'], 'A', [' one']],
  [
    'a divider that has a value',
    ['┌─A───────┐', '│one      │', '├─Used: 1─┤', '│two      │', '└─────────┘'],
    'A',
    ['one\n─Used: 1─\ntwo'],
  ],
  ['a divider that has a title', ['┌─A─┐', '│one│', '├─B─┤', '│two│', '└───┘'], 'A', ['one']],
  [
    'a dialog across a side',
    ['┌─A──────┐', '│one  ┌─B──┐', '│     │ hi │', '│two  └────┘', '└────────┘'],
    'A',
    ['one\n\ntwo'],
  ],
  ['another title', ['┌─A─┐', '│one│', '└───┘'], 'B', []],
  ['no bottom', ['┌───┐', '│one│'], undefined, []],
  ['no inside', ['┌───┐', '└───┘'], undefined, []],
]) {
  test(`boxes with ${name}`, () => {
    const screen = screenOf(rows.join('\n'));
    const boxes = findBoxes(screen, wholeScreen(screen), title && new TextPattern(title));
    expect(boxes.map((box) => textOf(screen, box))).toEqual(insides);
  });
}
