// Each fuzzer takes a seed, and throws only if Stagelight misbehaves. The test suite runs a few seeds, and the soak
// runs many.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { Emulator, settingSpans } from '#emulator';
import { ErasureSearch, FlickerSearch, framesOf, History } from '#history';
import { parseRecording } from '#recording';
import {
  cellsOfBaseline,
  decodePng,
  drawGrid,
  encodeBaseline,
  readChunks,
  resolveRenderSettings,
  writeChunks,
} from '#renderer';
import {
  describeChanges,
  formatStream,
  normalizeStream,
  normalizeText,
  resolveTheme,
  sameGrid,
  sameLines,
  TextPattern,
} from '#screen';

function generator(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % limit;
  };
  const pick = (list) => list[below(list.length)];
  const bytes = (length) => Buffer.from(Array.from({ length }, () => below(256)));
  const damage = (original) => {
    const copy = Buffer.from(original);
    for (let hits = 1 + below(3); hits > 0; hits--) copy[below(copy.length)] = pick([below(256), 48 + below(10)]);
    return below(5) ? copy : copy.subarray(0, below(copy.length));
  };
  const csi = () =>
    `\x1b[${pick(['', '', '?', '>', '<', '='])}${pick(['', 0, 1, 2, 3, 6, 7, 47, 1049, 2026, 999999999, '2;3', '38;5', '4:3'])}${pick(['', '', '', ' ', '$', "'", '!'])}${String.fromCharCode(64 + below(63))}`;
  const pieces = [
    () => bytes(below(12)).toString(),
    csi,
    csi,
    () => pick(['\x1b', '\x1b]', '\x1b]8;;x\x07', '\x1bP', '\x07', '\r\n', '日', '👍🏽', '\u0301', '\u200d', 'text ']),
  ];
  return { below, bytes, damage, output: (length) => Array.from({ length }, () => pick(pieces)()).join('') };
}

/**
 * Runs a parser that may reject damaged input. A deliberate error is ignored, but one that looks like a crash is
 * rethrown.
 */
function mayRefuse(read) {
  try {
    return read();
  } catch (error) {
    if (/Cannot read prop|is not a function|is not iterable|Invalid array length/.test(error.message)) throw error;
  }
}

const header = { cols: 12, rows: 4, scrollback: 10, theme: resolveTheme(), startedAt: 0 };
const look = resolveRenderSettings({});

function sampleGrid() {
  const emulator = new Emulator(header);
  emulator.write('\x1b[1;31mred\x1b[m 日本');
  return emulator.screen();
}

export const FUZZERS = {
  'the emulator and its history'(seed) {
    const random = generator(seed);
    const events = Array.from({ length: 12 }, (_, time) =>
      random.below(4)
        ? { time, type: 'output', text: random.output(20) }
        : { time, type: 'resize', cols: 2 + random.below(20), rows: 1 + random.below(8) },
    );
    const emulator = new Emulator(header);
    emulator.answerQueries(() => {});
    for (const event of [...events, { type: 'spawn' }]) emulator.apply(event);
    const history = new History({ header, events: [...events, { type: 'exit' }] }).catchUp();
    assert(sameLines(framesOf(history, -1).at(-1), emulator.screen()), 'the history must end on the screen');
    new FlickerSearch(history, -1).result(true);
    new ErasureSearch(history, new TextPattern(/text|日/), -1).result();
    settingSpans({ header, events });
    const screen = emulator.screen(true);
    assert(screen.scrollback.length <= header.scrollback);
    drawGrid(screen, look);
  },

  'the asciicast reader'(seed) {
    const random = generator(seed);
    const cast = `{"version":2,"width":12,"height":4,"stagelight":{"version":1}}\n[0,"s","{}"]\n[0.1,"t","null"]\n[1,"r","20x5"]\n[2,"o",${JSON.stringify(random.output(10))}]\n`;
    const recording = mayRefuse(() => parseRecording(random.damage(cast).toString()));
    if (recording) framesOf(new History(recording).catchUp(), -1);
  },

  'the reader of image baselines'(seed) {
    const random = generator(seed);
    const grid = sampleGrid();
    const png = encodeBaseline(grid, look);
    const damaged = random.damage(png);
    const cells = mayRefuse(() => cellsOfBaseline(damaged, look).grid);
    assert(!cells || sameGrid(cells, grid), 'damage must never change the cells');
    mayRefuse(() => decodePng(damaged));
    const junk = writeChunks(
      readChunks(png).map((chunk) =>
        chunk.type === 'stGL' ? { ...chunk, data: deflateSync(random.bytes(50)) } : chunk,
      ),
    );
    assert.equal(cellsOfBaseline(junk, look).grid, undefined);
    describeChanges(cells ?? grid, grid);
  },

  'the readers of text snapshots'(seed) {
    const text = generator(seed).output(30).toWellFormed();
    assert.equal(normalizeText(normalizeText(text)), normalizeText(text));
    assert.equal(normalizeStream(formatStream(text)), formatStream(text));
    assert.equal(normalizeStream(formatStream(text).replaceAll('\n', '\r\n').slice(0, -2)), formatStream(text));
  },
};
