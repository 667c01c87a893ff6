import { fitOf, Tier } from '../../../dist/driver/menus/labels.js';
import { recognizeMenu } from '../../../dist/driver/menus/recognize.js';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

const paint = (code) => (text) => `\x1b[${code}m${text}\x1b[m`;
const [inverse, cyan, red, dim, bold] = [7, 36, 31, 2, 1].map(paint);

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
  ['the cursor alone', ['one', 'two\x1b[H'], ['one', 'two\x1b[2H'], undefined],
  ['a letter in brackets', ['(x) one', '( ) two'], ['( ) one', '(x) two'], 'two'],
  ['a row of letters in brackets', ['(x) Yes ( ) No'], ['( ) Yes (x) No'], 'No'],
  ['dots in one column', [cyan('> a.ts'), '  b.ts'], ['  a.ts', cyan('> b.ts')], 'b.ts'],
  ['a plus or a bar in the label', ['> C', '  C++ | less'], ['  C', '> C++ | less'], 'C++ | less'],
  ['bold on entries of several colours', [bold(red('one')), cyan('two')], [red('one'), bold(cyan('two'))], 'two'],
  ['brackets round it', ['[ one ]', '  two'], ['  one', '[ two ]'], 'two'],
  ['a pointer that pushes the text aside', ['> one', 'two'], ['one', '> two'], undefined],
  [
    'a list that repeats itself and stands still',
    ['  a', '  b', '> a', '  b', '  a'],
    ['  a', '  b', '> a', '  b', '  a'],
    undefined,
  ],
  ['dim neighbours', ['one', dim('two'), dim('six')], [dim('one'), 'two', dim('six')], 'two'],
]) {
  test(`the highlight with ${name}`, () => {
    const [a, b] = [before, after].map((rows) =>
      screenOf(rows.join('\n') + (name === 'the cursor alone' ? '' : '\x1b[?25l'), { cols: 40 }),
    );
    expect(recognizeMenu([a, b], [1])?.entry).toBe(entry);
  });
}

for (const [text, label, fit] of [
  ['Svelte', 'Svelte', 'whole'],
  ['◯ Svelte', 'Svelte', 'whole'],
  ['[x] 2. Svelte  █', 'Svelte', 'whole'],
  ['Svelte (popular)', 'Svelte', 'beforeHint'],
  ['Svelte    A compiler', 'Svelte', 'whole'],
  ['s    Svelte', 'Svelte', 'column'],
  ['React Native', 'React', 'words'],
  ['SvelteKit', 'Svelte', 'part'],
  ['C++', 'C', 'part'],
  ['.env', 'env', 'part'],
  ['svelte', 'Svelte', 'none'],
  ['◯ Svelte', /^svelte$/i, 'whole'],
  ['SvelteKit', /Kit/, 'words'],
]) {
  test(`${label} fits ${text}: ${fit}`, () => expect(fitOf({ text }, label).tier).toBe(Tier[fit]));
}
