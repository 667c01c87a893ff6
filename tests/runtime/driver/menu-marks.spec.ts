import { Highlight } from '../../../dist/driver/menus/highlight.js';
import { Fit, fitOf } from '../../../dist/driver/menus/labels.js';
import { findMove } from '../../../dist/driver/menus/marks.js';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

const ALL = { row: 0, col: 0, rows: 8, cols: 40 };
const paint = (code) => (text) => `\x1b[${code}m${text}\x1b[m`;
const [inverse, cyan, red, dim] = [7, 36, 31, 2].map(paint);

for (const [name, before, after, entry] of [
  ['a pointer', ['> one', '  two'], ['  one', '> two'], 'two'],
  ['a pointer that wraps round', ['  one', '> two'], ['> one', '  two'], 'one'],
  ['a prompt that looks like the pointer', ['> ask', '> one', '  two'], ['> ask', '  one', '> two'], 'two'],
  ['radio buttons that wrap round', ['○ one', '● two'], ['● one', '○ two'], 'one'],
  ['inverse video', [inverse('one'), 'two'], ['one', inverse('two')], 'two'],
  ['a colour', [cyan('one'), 'two'], ['one', cyan('two')], 'two'],
  ['a heading in that colour', [cyan('Head'), cyan('one'), 'two'], [cyan('Head'), 'one', cyan('two')], 'two'],
  ['one colour among another', [cyan('one'), red('two'), red('six')], [red('one'), cyan('two'), red('six')], 'two'],
  ['two colours, of which either could be it', [cyan('one'), red('two')], [red('one'), cyan('two')], undefined],
  ['a row of buttons', [`< ${inverse('Yes')} >  < No >`], [`< Yes >  < ${inverse('No')} >`], 'No'],
  ['a row of radio buttons', ['● Yes / ○ No'], ['○ Yes / ● No'], 'No'],
  ['a list that scrolls under it', ['  one', '> two', '  six', '  ten'], ['  two', '> six', '  ten', '  end'], 'six'],
  ['a preview', ['> one │ about one', '  two │'], ['  one │ about two', '> two │'], 'two'],
  ['a spinner alone', ['⠋ one', '  two'], ['⠙ one', '  two'], undefined],
  ['a scroll bar alone', ['one █', 'two │'], ['one │', 'two █'], undefined],
  ['the cursor', ['one', 'two\x1b[H'], ['one', 'two\x1b[2H'], 'two'],
  ['dim neighbours', ['one', dim('two'), dim('six')], [dim('one'), 'two', dim('six')], 'two'],
]) {
  test(`the highlight with ${name}`, () => {
    const [a, b] = [before, after].map((rows) =>
      screenOf(rows.join('\n') + (name === 'the cursor' ? '' : '\x1b[?25l'), { cols: 40 }),
    );
    const move = findMove(a, b, ALL, 1);
    expect(move && new Highlight(move, b, ALL).on(b)?.text).toBe(entry);
  });
}

for (const [text, label, fit] of [
  ['Svelte', 'Svelte', 'whole'],
  ['◯ Svelte', 'Svelte', 'whole'],
  ['[x] 2. Svelte  █', 'Svelte', 'whole'],
  ['Svelte (popular)', 'Svelte', 'beforeHint'],
  ['Svelte    A compiler', 'Svelte', 'beforeHint'],
  ['React Native', 'React', 'words'],
  ['SvelteKit', 'Svelte', 'part'],
  ['C++', 'C', 'part'],
  ['.env', 'env', 'part'],
  ['svelte', 'Svelte', 'none'],
  ['◯ Svelte', /^svelte$/i, 'whole'],
  ['SvelteKit', /Kit/, 'words'],
]) {
  test(`${label} fits ${text}: ${fit}`, () => expect(fitOf(text, label)).toBe(Fit[fit]));
}
