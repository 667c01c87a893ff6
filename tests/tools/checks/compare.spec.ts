// The rules by which two screens are compared, and by which repeated runs add up to a verdict.
import fc from 'fast-check';
import { screenOf } from 'stagelight/renderer';
import { findingsByHarm } from '#checks';
import { exactDifference } from '../../../dist/checks/compare/difference.js';
import { drawDifference } from '../../../dist/checks/compare/draw-difference.js';
import { profileFault } from '../../../dist/checks/compare/profile-faults.js';
import { fullScreenFault, inlineFault } from '../../../dist/checks/compare/resize-faults.js';
import { resumeFault } from '../../../dist/checks/compare/resume-faults.js';
import { wordsOf } from '../../../dist/checks/compare/words.js';
import { confirmed } from '../../../dist/checks/confirm.js';
import { expect, test } from '../../support/index.ts';

const LABELS = ['Old', 'New'];
const inline = (text, cols = 20, rows = 8) => screenOf(text, { cols, rows });
const full = (text, cols = 20, rows = 8) => screenOf(`\x1b[?1049h${text}`, { cols, rows });
const at = (row, text) => `\x1b[${row}H${text}`;
const differenceBetween = (one, other) => exactDifference(inline(`\x1b[?25l${one}`), inline(other), LABELS);

for (const [title, screen, words] of [
  ['a border is one word', inline('╭────╮ a-b'), '╭ ─ ╮ a - b'],
  ['a wrapped word is whole', inline('abcdefgh', 5), 'abcdefgh'],
  ['rows of the alternate screen are apart', full('abcdefgh', 5), 'abcde fgh'],
  ['times and spinners are left out', inline('⠋ Sent 12:30:01 1.5s'), 'Sent'],
]) {
  test(`words: ${title}`, () =>
    expect(
      wordsOf(screen)
        .map(({ text }) => text)
        .join(' '),
    ).toBe(words));
}

test('a difference is drawn with carets, and names a style that text cannot show', () => {
  const drawn = drawDifference(differenceBetween('日本 one\n\x1b[7mtwo', '日本 une\ntwo'), () => []);
  expect(drawn.split('\n').filter((line) => /^[│!]/.test(line))).toEqual([
    ...['│ 日本 one', '!      ^^^', '│ two', '! ^^^ inverse'],
    ...['│ 日本 une', '!      ^^^', '│ two', expect.stringMatching(/^! \^\^\^ \w/)],
  ]);
});

test('cursors that differ are a difference, if both are shown', () => {
  expect(exactDifference(inline('ab'), inline('ab\b'), LABELS)).toBeDefined();
  expect(differenceBetween('ab', 'ab\b')).toBeUndefined();
});

for (const [kind, before, after] of [
  [undefined, full('Title\nBody'), full('Title\nBody')],
  [undefined, full(`Title${at(8, 'Loaded')}`), full('Title')],
  ['blank', full('Title\nBody'), full('')],
  ['blank', full('Title\nBody'), full('Title')],
  ['changed', full('Title\nBody'), full('Title\nOther')],
  ['not redrawn', inline('Name?'), inline('Name?\n$ fg')],
  [undefined, inline('Name?'), inline('Name?\n$ fg\nName?')],
]) {
  test(`${JSON.stringify(before.text())} resumed as ${JSON.stringify(after.text())} is ${kind ?? 'sound'}`, () =>
    expect(resumeFault(before, after, false, '$ fg')?.kind).toBe(kind));
}

for (const [kind, expected, received] of [
  [undefined, 'one two', 'one\ntwo'],
  ['debris', 'two', 'one\ntwo'],
  ['lost text', 'one\ntwo', 'two'],
  ['ragged', '┌──┐\n│ab│\n└──┘', '┌──┐\n│ab │\n└──┘'],
]) {
  test(`${JSON.stringify(expected)} shown as ${JSON.stringify(received)} is ${kind ?? 'sound'}`, () =>
    expect(profileFault(inline(expected), inline(received), LABELS)?.kind).toBe(kind));
}

const bar = (cols, rows) => `Title${at(rows, `${'Left'.padEnd(cols - 6)}Right`)}`;
for (const [title, kind, fresh, now] of [
  ['a fresh drawing', undefined, bar(30, 12), bar(30, 12)],
  [
    'a message that has gone',
    undefined,
    `${bar(30, 11)}${at(12, 'a.txt 1,1')}`,
    `${bar(30, 11)}${at(12, ':     1,1')}`,
  ],
  ['a bar of the old width', 'old layout', bar(30, 12), bar(20, 12)],
  ['a dialog that is not centred again', 'other layout', at(6, '          Pick'), at(4, '     Pick')],
  ['nothing', 'blank', bar(30, 12), ''],
]) {
  test(`widened to ${title}, a full screen is ${kind ?? 'sound'}`, () => {
    const [original, resized] = [full(bar(20, 8)), full(now, 30, 12)];
    const resize = { fresh: full(fresh, 30, 12), original, untouched: original, redrawn: resized, now: resized };
    expect(fullScreenFault(resize, { isLively: false, hasState: false })?.kind).toBe(kind);
  });
}

test('an inline program is sound only if it erases exactly its own rows', () => {
  const lines = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index} ${prefix}x${index}`);
  const sizes = fc.record({ history: fc.integer({ min: 3, max: 12 }), own: fc.integer({ min: 3, max: 7 }) });
  fc.assert(
    fc.property(sizes, fc.integer({ min: -2, max: 2 }), ({ history, own }, error) => {
      const drawing = `${lines('own', own).join('\n')}\n`;
      const before = `${lines('old', history).join('\n')}\n${drawing}`;
      const [fresh, now] = [before, `${before}\x1b[${own + error}A\x1b[J${drawing}`].map((text) =>
        inline(text, 20, 30),
      );
      const fault = inlineFault({ fresh, original: fresh, untouched: fresh, redrawn: inline(drawing), now });
      expect(fault?.kind).toBe(['old copy', undefined, 'lost lines'][Math.sign(error) + 1]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

const PASS = { status: 'passed', message: '' };
const FAULT = { status: 'failed', message: 'A fault.' };
const shows = (word) => ({ ...FAULT, difference: differenceBetween('', word) });
for (const [title, status, verdicts, wasHurried] of [
  ['a pass', 'passed', [PASS]],
  ['a fault twice', 'failed', [FAULT, FAULT]],
  ['a fault once', 'skipped', [FAULT, PASS]],
  ['a fault only in a hurry', 'passed', [FAULT, PASS, PASS], true],
  ['a fault in two runs of three', 'skipped', [FAULT, PASS, FAULT], true],
  ['the same difference three times', 'failed', [shows('a'), shows('a'), shows('a')]],
  ['another difference each time', 'passed', [shows('a'), shows('b')]],
  ['the same difference twice by chance', 'passed', [shows('a'), shows('a'), shows('b')]],
  ['two differences around a pass', 'passed', [shows('a'), PASS, shows('b')]],
  ['the same difference around a pass', 'skipped', [shows('a'), PASS, shows('a')]],
]) {
  test(`${title} is ${status}, after ${verdicts.length} runs`, async () => {
    const left = [...verdicts];
    const verdict = await confirmed(async () => ({ verdict: left.shift(), wasHurried }));
    expect([verdict.status, left]).toEqual([status, []]);
  });
}

test('findings are ordered by harm, with the failures first', () => {
  const results = Object.entries({ dumb: 'failed', restores: 'warned', pipe: 'passed', tiny: 'failed', own: 'failed' });
  const ordered = findingsByHarm(results.map(([name, status]) => ({ name, status })));
  expect(ordered.map(({ name }) => name)).toEqual(['own', 'tiny', 'dumb', 'restores']);
});
