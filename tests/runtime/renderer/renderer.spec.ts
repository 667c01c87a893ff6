import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import spinners from 'cli-spinners';
import fc from 'fast-check';
import { mainSymbols } from 'figures';
import { renderImage, renderPng, screenOf } from 'stagelight/renderer';
import { toColumns } from '#emulator';
import {
  cellsOfBaseline,
  decodePng,
  diffImages,
  drawGrid,
  encodeBaseline,
  encodePng,
  resolveRenderSettings,
} from '#renderer';
import { cellMetrics, glyphShapes, sameGrid, visibleGrid } from '#screen';
import { imageFormat } from '../../../dist/assertions/snapshots/image-format.js';
import { fontChain } from '../../../dist/renderer/fonts.js';
import { SPECIMEN } from '../../../examples/specimen/specimen.ts';
import { expect, filesIn, root, test } from '../../support/index.ts';

const pixels = (text, options = {}, size = { cols: 6, rows: 2 }) =>
  renderImage(screenOf(text, size), { cursor: false, padding: 0, ...options });
const distinct = (images) => new Set(images.map(({ data }) => data.toString('base64'))).size;

test('the specimen in the docs is what the renderer draws', () => {
  const stored = decodePng(readFileSync(join(root, 'docs/images/specimen.png')));
  // Colour emoji differ by one level between processors.
  expect(diffImages(stored, renderImage(screenOf(SPECIMEN, { rows: 26 }), { scale: 2 }), 0.01).count).toBe(0);
});

test('emoji are in colour, sequences too, and a text symbol is not', () => {
  const isColored = (text) => {
    const { data } = pixels(text, { theme: { foreground: '#ffffff', background: '#000000' } });
    return data.some((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 40);
  };
  expect(['🚀', '👍🏽', '🇯🇵', '1️⃣', '❤️', '🧑‍💻'].filter((text) => !isColored(text))).toEqual([]);
  expect(['❤', '✔', '日'].filter(isColored)).toEqual([]);
  expect(distinct(['👍', '👍🏽', '\x1b[2m👍'].map((text) => pixels(text)))).toBe(3);
});

test("the first release's baseline, with plain emoji, passes by its cells and by its pixels alone", async () => {
  const released = readFileSync(join(root, 'snapshots/specimen/terminal.spec.ts/specimen.png'));
  const look = resolveRenderSettings({ scale: 2 });
  const grid = (text) => visibleGrid(screenOf(text, { rows: 26 }));
  const [byCells, byPixels] = [released, encodePng(decodePng(released))].map((stored) =>
    [SPECIMEN, `${SPECIMEN}!`].map((text) => imageFormat(look, {}).open(stored).matches(grid(text))),
  );
  const { count, diff } = diffImages(decodePng(released), drawGrid(grid(SPECIMEN), look, true));
  if (count > 0) await test.info().attach('difference', { body: encodePng(diff), contentType: 'image/png' });
  expect({ byCells, byPixels, count }).toEqual({ byCells: [true, false], byPixels: [true, false], count: 0 });
});

test('every attribute, underline, cursor and theme looks different', () => {
  const codes = [
    '0',
    '1',
    '2',
    '3',
    '1;3',
    '7',
    '8',
    '9',
    '53',
    '4:1',
    '4:2',
    '4:3',
    '4:4',
    '4:5',
    '4;58;5;1',
    '32',
    '92',
    '42',
    '38;5;100',
    '38;2;1;2;3',
  ];
  const images = [
    ...codes.map((code) => pixels(`\x1b[${code}mab`)),
    ...[2, 4, 6].map((shape) => pixels(`ab\x1b[${shape} q`, { cursor: true })),
    ...['light', { foreground: '#123456' }].map((theme) => pixels('ab', { theme })),
  ];
  expect(distinct(images)).toBe(images.length);
});

test('one changed character, colour or attribute always fails the comparison, by cells and by pixels', () => {
  const look = resolveRenderSettings({});
  const cell = fc.record({
    text: fc.constantFrom(...'OD0lI1.,─│⠋⠙é\ue123\ue124'),
    fg: fc.constantFrom(39, 31, 32, 92),
    bg: fc.constantFrom(49, 40, 44),
    style: fc.constantFrom(0, 2, 7, '4:1', '4:3', 53),
  });
  const gridOf = (cells) =>
    visibleGrid(
      screenOf(`\x1b[?25l${cells.map(({ text, fg, bg, style }) => `\x1b[0;${style};${fg};${bg}m${text}`).join('')}`, {
        cols: 4,
        rows: 2,
      }),
    );
  const property = fc.property(
    fc.array(cell, { minLength: 7, maxLength: 7 }),
    fc.nat(6),
    cell,
    fc.constantFrom('text', 'fg', 'bg', 'style'),
    (cells, index, other, key) => {
      fc.pre(cells[index][key] !== other[key]);
      const baseline = encodeBaseline(gridOf(cells), look);
      const changed = gridOf(cells.with(index, { ...cells[index], [key]: other[key] }));
      expect(sameGrid(cellsOfBaseline(baseline, look).grid, gridOf(cells))).toBe(true);
      expect(sameGrid(cellsOfBaseline(baseline, look).grid, changed)).toBe(false);
      expect(diffImages(decodePng(baseline), decodePng(encodeBaseline(changed, look))).count).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('lines and blocks join without a gap at every size', () => {
  for (const [fontSize, scale] of [
    [8, 1],
    [11, 1],
    [15, 1],
    [15, 1.25],
    [15, 1.5],
    [13, 2],
    [16, 3],
  ]) {
    const theme = { foreground: '#ffffff', background: '#000000' };
    const inked = (text, size) => {
      const { width, height, data } = pixels(text, { fontSize, scale, theme }, size);
      const at = (x, y) => data[(y * width + x) * 4] === 255;
      const xs = [...Array(width).keys()];
      const ys = [...Array(height).keys()];
      return {
        across: ys.some((y) => xs.every((x) => at(x, y))),
        down: xs.some((x) => ys.every((y) => at(x, y))),
        full: ys.every((y) => xs.every((x) => at(x, y))),
      };
    };
    for (const line of ['─┼┬┴─', '━╋┳┻━', '═╪╤╧═', '▄▄█▟▙'])
      expect(inked(line, { cols: 5, rows: 1 }).across, `${line} at ${fontSize}×${scale}`).toBe(true);
    for (const line of ['│┼├┤', '┃╋┣┫', '║╫╟╢', '▌█▛▙'])
      expect(inked([...line].join('\n'), { cols: 2, rows: 4 }).down, `${line} at ${fontSize}×${scale}`).toBe(true);
    expect(inked('██\n██', { cols: 2, rows: 2 }).full).toBe(true);
  }
});

test('all boxes, blocks, braille and Powerline separators are geometry', () => {
  for (const [first, last] of [
    [0x2500, 0x259f],
    [0x2801, 0x28ff],
    [0xe0b0, 0xe0bf],
  ]) {
    for (let code = first; code <= last; code++)
      expect(glyphShapes(String.fromCharCode(code), cellMetrics(15))?.length, code.toString(16)).toBeGreaterThan(0);
  }
});

test('the bundled fonts cover spinners, figures and the common scripts, in under 10 MB with their licences', () => {
  const text = [
    ...Object.values(spinners).flatMap(({ frames }) => frames),
    ...Object.values(mainSymbols),
    'ŁßạΩжї漢ひカ한😀🫠',
  ].join('');
  const fonts = fontChain([], false, false, false);
  const uncovered = [...new Set(toColumns(text))].filter((glyph) => {
    const codes = Array.from(glyph.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), (part) => part.codePointAt(0));
    return !glyphShapes(glyph, cellMetrics(15)) && !fonts.some(({ font }) => codes.every(font.covers));
  });
  expect(uncovered).toEqual([]);
  const files = filesIn(join(root, 'dist/fonts'));
  expect(files.reduce((sum, file) => sum + statSync(join(root, 'dist/fonts', file)).size, 0)).toBeLessThan(10e6);
  expect(files.filter((file) => file.startsWith('LICENSE'))).toHaveLength(6);
});

test('characters in no font differ from each other, and there are no ligatures', () => {
  expect(distinct(['\ue123', '\ue124', '\u{f0123}', '\u{100123}', ' '].map((glyph) => pixels(glyph)))).toBe(5);
  const firstCell = ({ data, width }) =>
    [...Array(20).keys()].map((y) => data.toString('hex', y * width * 4, (y * width + 8) * 4));
  expect(firstCell(pixels('->'))).toEqual(firstCell(pixels('-')));
});

test("the pixels are the same with and without the host's fonts", async ({ run }) => {
  const render = `const { renderImage, screenOf } = await import('stagelight/renderer');
    console.log(crypto.hash('sha256', renderImage(screenOf(${JSON.stringify(`${SPECIMEN}\nשלום ᚠ 𝒜`)}, { rows: 28 })).data));`;
  const withHostFonts = `const { GlobalFonts } = await import('@napi-rs/canvas'); GlobalFonts.loadFontsFromDir('node_modules/dejavu-fonts-ttf/ttf');`;
  const [without, withFonts] = await Promise.all(
    ['', withHostFonts].map((first) =>
      run('node', ['--input-type=module', '-e', `import crypto from 'node:crypto'; ${first}${render}`], { cwd: root }),
    ),
  );
  expect(without).toMatchObject({ stderr: '', stdout: expect.stringMatching(/^\w{64}\n$/) });
  expect(withFonts.stdout).toBe(without.stdout);
});

test("two copies of the renderer in one process do not draw with each other's fonts", async ({ run }) => {
  const hashAfter = async (between) => {
    // The public entry is a bundle, so it holds a second copy of the renderer.
    const script = `import { hash } from 'node:crypto';
      import { renderImage, screenOf } from 'stagelight/renderer';
      import { drawGrid, resolveRenderSettings } from '#renderer';
      renderImage(screenOf('a✔'));
      ${between}
      console.log(hash('sha256', renderImage(screenOf('b✖')).data));`;
    return (await run('node', ['--input-type=module', '-e', script], { cwd: root })).stdout;
  };
  const alone = await hashAfter('');
  expect(alone).toMatch(/^\w{64}\n$/);
  const [other, sameElsewhere] = ['DejaVuSerif', 'DejaVuSansMono'].map(
    (font) =>
      `drawGrid(screenOf('c'), resolveRenderSettings({ fonts: ['node_modules/dejavu-fonts-ttf/ttf/${font}.ttf'] }));`,
  );
  expect([await hashAfter(other), await hashAfter(sameElsewhere)]).toEqual([alone, alone]);
});

test('size, scale, padding and extra fonts apply, and bad options are refused', async ({ terminal, workspace }) => {
  const screen = screenOf('a', { cols: 2, rows: 1 });
  expect(renderImage(screen, { fontSize: 10, scale: 2, padding: 3 })).toMatchObject({ width: 36, height: 38 });
  expect(
    distinct([pixels('a'), pixels('a', { fonts: [join(root, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf')] })]),
  ).toBe(2);
  expect(() => renderPng(screen, { fonts: [join(root, 'package.json')] })).toThrow('not a single font');
  expect(() => renderPng(screen, { scale: 9 })).toThrow('scale is 9');
  expect(() => renderPng(screenOf('', { cols: 1000, rows: 1000 }))).toThrow('Lower scale or fontSize');
  expect(() => renderPng('text')).toThrow('screenOf');
  const png = await terminal.screenshot({ path: workspace.path('new/shot.png') });
  expect([decodePng(png).width, readFileSync(workspace.path('new/shot.png')).equals(png)]).toEqual([736, true]);
});
