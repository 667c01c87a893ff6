// Generates what programs write while their window is resized. A case is a list of pieces: output, or a new size.
import fc from 'fast-check';

export const START = { cols: 24, rows: 7 };

const ansi = (text) => text.replaceAll('^', '\x1b[').replaceAll('\n', '\r\n');
const oneOf = (...texts) => fc.constantFrom(...texts.map(ansi));
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const upTo = (maxLength, item) => fc.array(item, { minLength: 1, maxLength, size: 'max' });

const word = weighted(
  [12, oneOf('a', 'ok', 'item', 'build', 'warning:', 'src/main.ts', '100%', '──────', '^1mbold^m', '^32mdone^39m')],
  [1, oneOf('日本語', 'e\u0301', '✅', '👍🏽', '⚠️', '👨‍👩‍👧')],
);
const text = upTo(7, word).map((words) => words.join(' '));
const label = upTo(2, word).map((words) => words.join(' '));
const place = fc.tuple(between(1, 7), between(1, 20)).map(([row, col]) => ansi(`^${row};${col}H`));
const lines = upTo(3, joined(text, oneOf('\n'))).map((all) => all.join(''));

/** Each kind of output, with how often it comes. */
const piece = weighted(
  [10, lines],
  // A prompt, and the editing of its line.
  [3, text],
  [2, oneOf('\b \b', '^D', '^3D^P', '^2D^@x', '^2C', '\r^4C^K', '\r^3X', '\ta')],
  // A status line, and a status region as Ink and ora redraw it.
  [2, joined(oneOf('\r', '^G', '\r^2K'), label, oneOf('^K', ''))],
  [2, joined(oneOf('^2K^1A^2K^G', '^2K^1A^2K^1A^2K^G', '^2A\r^J', '^F^J'), lines)],
  // Full-screen drawing.
  [2, joined(place, label, oneOf('', '^K', '^1K'))],
  [1, joined(oneOf('\x1b7'), place, label, oneOf('\x1b8'))],
  [1, oneOf('^H^2J', '^2J^H', '^H^J', '^2J^3J^H')],
  [1, oneOf('\r^L', '\r^M', '^S', '^2S', '^T', '\r\x1bM')],
  [1, joined(oneOf('^1;3r^3H', '^2;4r^4H', '^2;3r^3H'), oneOf('\n', '^S', '\n\n'), label, oneOf('^r'), place)],
);

const size = fc.record({
  cols: weighted([4, between(10, 40)], [1, fc.constant(START.cols)]),
  rows: weighted([1, between(4, 10)], [1, fc.constant(START.rows)]),
});

const inline = upTo(10, weighted([4, piece], [1, size]));
export const inlineCases = fc.tuple(inline, size, fc.option(piece, { nil: '', freq: 2 })).map((parts) => parts.flat());
const fullScreen = fc
  .tuple(upTo(3, piece), upTo(3, piece), size, upTo(3, piece), fc.boolean())
  .map(([before, inside, resize, redrawn, quits]) => [
    ...[...before, ansi('^?1049h^H'), ...inside, resize, ansi('^H^2J'), ...redrawn],
    ...(quits ? [ansi('^?1049l')] : []),
  ]);

/** Every case has at least one resize. One in six is of a full-screen program. */
export const allCases = weighted([5, inlineCases], [1, fullScreen]);
