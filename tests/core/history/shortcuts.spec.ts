// A search that skips ahead through the index has to give what one that replays everything gives.
import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { AllSightings, OrderedSearch } from '#history';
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
  ['filler\nfiller\nfiller\nfiller\nfiller\none'],
  ['two\nfiller', 'filler\n日本'],
  [/filler\n[\s\S]*two/],
  [/^filler\none/i],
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

test('a text that is taller than the screen is found wherever a jump ends', () => {
  // Much is redrawn between the lines, so that a search can jump to a point between any two of them.
  const lines = ['a', 'b', 'c', 'd', 'e', 'f'];
  const redrawing = ansi('.\r^K'.repeat(100));
  for (const [index, rare] of lines.entries()) {
    const reads = lines.flatMap((line) => [ansi(`${line}\n`), redrawing, redrawing]);
    const others = reads.toSpliced(3 * index, 1);
    const life = warmUp(lifeOf([FILLER, ...others, FILLER, ...reads], { rows: 2 }));
    expect(life.shows(lines.join('\n')), rare).toBe(true);
    expect(life.shows(lines.with(index, 'z').join('\n')), rare).toBe(false);
  }
});

test('after a jump, a match does not start in a row that scrolled away before the mark', () => {
  const redrawing = Array(20).fill(ansi('.\r^K'.repeat(100)));
  const parts = [ansi('old\n\n\n'), ...redrawing, ansi('new')];
  expect(warmUp(lifeOf(parts, { rows: 2 })).shows('old\n\n\nnew')).toBe(true);
  expect(warmUp(lifeOf(parts.toSpliced(1, 0, MARK), { rows: 2 })).shows('old\n\n\nnew')).toBe(false);
});

const scrolling = (step) => `busy\r^Kstep\ndone ${step}.\nok\n`;
const inPlace = (step) => `^H^Jstep\ndone ${step}.\nok^H`;

// A search replays up to one segment of the index, and tries a RegExp of several lines on 64 rows at each change.
for (const [name, outputOf, textsOf, most = 300] of [
  ['one line', scrolling, (step) => ['busy', `done ${step}.`]],
  ['several lines, of which the first is new', scrolling, (step) => [`done ${step}.\nok`]],
  ['several lines, of which the last is new', scrolling, (step) => [`step\ndone ${step}.`]],
  ['several lines that never scroll', inPlace, (step) => [`step\ndone ${step}.`]],
  ['a RegExp of several lines', scrolling, (step) => [new RegExp(`s\\w+\\ndone ${step}\\.`)], 5000],
]) {
  test(`a search for ${name} reads a few lines, however many steps came before`, () => {
    const linesRead = (steps) => {
      const { history } = warmUp(lifeOf(Array.from({ length: steps }, (_, step) => ansi(outputOf(step)))));
      let count = 0;
      class Counting extends TextPattern {
        find(lines) {
          count += lines.length;
          return super.find(lines);
        }
      }
      const patterns = textsOf(steps - 1).map((text) => new Counting(text));
      expect(new OrderedSearch(history, patterns, 0).chain().sightings).toHaveLength(patterns.length);
      return count;
    };
    expect(Math.max(linesRead(300), linesRead(2000))).toBeLessThan(most);
  });
}

test('skipping the changes that cannot make a match changes no sighting', () => {
  class Unsieved extends TextPattern {
    requiredText = '';
  }
  const cell = fc.tuple(fc.nat(2), fc.nat(9), fc.constantFrom(...'abAB  k\u212a日', 'a\u0301', 'ab', 'bab a'));
  const edit = fc.oneof(
    { weight: 12, arbitrary: cell.map(([row, col, text]) => `\x1b[${row + 1};${col + 1}H${text}`) },
    fc.constantFrom(
      '\x1b[P',
      '\x1b[@',
      '\x1b[X',
      '\x1b[K',
      '\x1b[L',
      '\x1b[M',
      '\x1b[S',
      '\r\n',
      ...SWITCHES,
      ...RESIZES,
    ),
  );
  const sources = ['ab', 'a b', 'b ', ' a', 'ak', 'a日b', /a+b/, /b $/, /^ab/, /\bba\b/, /AK/iu];
  const options = fc.constantFrom({}, { ignoreCase: true }, { exact: true });
  const edits = fc.array(edit, { minLength: 20, maxLength: 60 });
  const property = fc.property(edits, fc.constantFrom(...sources), options, (parts, source, chosen) => {
    const { history } = lifeOf(parts, { cols: 10, rows: 3 });
    const sightingsBy = (Pattern) =>
      new AllSightings(history, new Pattern(source, chosen), 0, 1000)
        .result()
        .first.map(({ text, event, firstLine, order, end }) => [text, event, firstLine, order, end]);
    same(sightingsBy(TextPattern), sightingsBy(Unsieved));
  });
  check(property, 3, 600);
});
