import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { decodePng, readChunks } from '#renderer';
import { exportRecording } from '../../../dist/cli/export/export.js';
import { failure, printedBy } from '../../support/index.ts';
import { expect, test } from '../../support/report.ts';

const CAST =
  '{"version":2,"width":10,"height":2}\n[0,"o","one"]\n[0.5,"o","\\rtwo"]\n[90,"r","12x3"]\n[91,"o","\\rend"]\n';

/** Runs the command in this process, on files of the workspace. */
const exportIn = (workspace, recording, picture, ...flags) =>
  printedBy(() => exportRecording([workspace.path(recording), workspace.path(picture), ...flags]));

test('export draws a moment, an animated PNG and a GIF', async ({ workspace }) => {
  await workspace.write({ 'a.cast': CAST });
  const picture = async (name, ...args) => {
    await exportIn(workspace, 'a.cast', name, ...args);
    return readFileSync(workspace.path(name));
  };
  expect([decodePng(await picture('end.png')).width, decodePng(await picture('early.png', '--at', '1')).width]).toEqual(
    [124, 106],
  );
  const controls = readChunks(await picture('a.apng')).filter(({ type }) => type === 'fcTL');
  expect(controls.map(({ data }) => data.readUInt16BE(20))).toEqual([480, 2000, 1000, 1500]);
  const gif = await picture('a.gif');
  expect([
    gif.toString('latin1', 0, 6),
    gif.readUInt16LE(6),
    gif.toString('latin1').match(/\x21\xf9\x04/g).length,
  ]).toEqual(['GIF89a', 124, 4]);
});

const cast = (...events) =>
  [{ version: 2, width: 30, height: 3 }, ...events].map((line) => JSON.stringify(line)).join('\n');
const durations = (apng) =>
  readChunks(apng).flatMap(({ type, data }) => (type === 'fcTL' ? [data.readUInt16BE(20)] : []));

test('an animation keeps a blank first frame', async ({ workspace }) => {
  await workspace.write({ 'a.cast': cast([1, 'o', 'late']) });
  await exportIn(workspace, 'a.cast', 'a.apng');
  expect(durations(readFileSync(workspace.path('a.apng')))).toEqual([1000, 1500]);
});

test('the error for a compressed recording, or one in UTF-16, names that cause', async ({ workspace }) => {
  for (const [bytes, cause] of [
    [gzipSync(CAST), 'compressed'],
    [Buffer.from(`\ufeff${CAST}`, 'utf16le'), 'UTF-16'],
  ]) {
    writeFileSync(workspace.path('a.cast'), bytes);
    expect(await failure(exportIn(workspace, 'a.cast', 'a.png'))).toContain(cause);
  }
});

test('an SVG plays in a browser, with its window and keys, and output stays text', async ({ workspace, page }) => {
  const typed = [...'ab\r'].map((key) => [0, 'i', key]);
  await workspace.write({ 'a.cast': cast([0, 'o', '<script>&\uffff'], ...typed, [0, 'o', '\r\x1b[K\x1b[1mdone']) });
  const shownAt = (seconds) =>
    page.evaluate((time) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(time);
      const shown = [...document.querySelectorAll('use')].filter(
        (use) => getComputedStyle(use.parentElement).display !== 'none',
      );
      return shown.map((use) => document.querySelector(use.href.baseVal).textContent.trim()).sort();
    }, seconds);
  await exportIn(workspace, 'a.cast', 'a.svg', '--title', 'demo', '--keys');
  await page.goto(pathToFileURL(workspace.path('a.svg')).href);
  await expect.poll(() => shownAt(0.1)).toEqual(['<script>&\ufffd', '●●●demo']);
  await expect.poll(() => shownAt(1)).toEqual(['<script>&\ufffd', 'ab', '●●●demo']);
  await expect.poll(() => shownAt(2)).toEqual(['abEnter', 'done', '●●●demo']);

  await exportIn(workspace, 'a.cast', 'a.svg', '--still');
  expect(await workspace.read('a.svg')).not.toContain('<animate');
  await page.reload();
  expect(await shownAt(0)).toEqual(['done']);
  await exportIn(workspace, 'a.cast', 'a.png', '--window', '--keys');
  expect(decodePng(readFileSync(workspace.path('a.png'))).height).toBe(76 + 2 * 36);
});

test('an SVG keeps "]]>" as text, and no file but a picture is replaced', async ({ project, workspace }) => {
  const cast = `{"version":2,"width":40,"height":4}\n${JSON.stringify([0.1, 'o', '<![CDATA[ok]]>'])}\n`;
  await workspace.write({ 'a.cast': cast, 'notes.svg': cast });
  for (const _ of ['new', 'again']) expect((await project.stagelight(['export', 'a.cast', 'a.svg'])).exitCode).toBe(0);
  expect(await workspace.read('a.svg')).toContain('&lt;![CDATA[ok]]&gt;');
  expect((await project.stagelight(['export', 'notes.svg', 'notes.svg'])).stderr).toContain('is not a picture');
  expect(await workspace.read('notes.svg')).toBe(cast);
});
