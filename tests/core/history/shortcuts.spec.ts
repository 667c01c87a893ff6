// A search that skips ahead through the index has to give what one that replays everything gives.
import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { OrderedSearch } from '#history';
import { TextPattern } from '#screen';
import { ansi, CONTROLS, check, lifeOf, MARK, RESIZES, region, SWITCHES, UPDATES } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const FILLER = ansi('filler\n'.repeat(150));
const WORDS = ['one', 'two', 'wider than one row', '日本', 'ONE\r\ntwo'];
const QUESTIONS = [
  ['one'],
  ['two', 'one'],
  ['than one'],
  [/t[wv]o$/],
  [/one/i],
  ['ONE\ntwo'],
  ['日本', 'two'],
  ['none'],
];
const TOP = region({ row: 0, col: 0, rows: 2, cols: 10 });

function warmUp(life) {
  for (const text of ['x', 'y']) life.chain([text]);
  return life;
}

test('the index changes no sighting and no erasure', () => {
  const part = fc.oneof(
    fc.constant(FILLER),
    fc.constantFrom(...WORDS),
    fc.constantFrom(...CONTROLS, ...SWITCHES, ...UPDATES, ...RESIZES, MARK),
  );
  const answers = (life, texts, query) => [
    life()
      .chain(texts, query)
      .sightings.map(({ text, event, firstLine }) => [text, event, firstLine]),
    life().erasure(texts[0], query),
  ];
  const parts = fc.array(part, { minLength: 10, maxLength: 25 });
  const property = fc.property(
    parts,
    fc.constantFrom(...QUESTIONS),
    fc.constantFrom(undefined, TOP),
    (all, ...question) => {
      const indexed = warmUp(lifeOf(all));
      same(
        answers(() => indexed, ...question),
        answers(() => lifeOf(all), ...question),
      );
    },
  );
  check(property, 3, 60);
});

test('a search for the latest of many steps reads a few lines, however many came before', () => {
  const linesRead = (steps) => {
    const { history } = warmUp(lifeOf(Array.from({ length: steps }, (_, step) => ansi(`busy\r^Kdone ${step}.\n`))));
    let count = 0;
    class Counting extends TextPattern {
      find(lines) {
        count += lines.length;
        return super.find(lines);
      }
    }
    const patterns = ['busy', `done ${steps - 1}.`].map((text) => new Counting(text));
    expect(new OrderedSearch(history, patterns, 0).chain().sightings).toHaveLength(2);
    return count;
  };
  expect(Math.max(linesRead(300), linesRead(3000))).toBeLessThan(300);
});
