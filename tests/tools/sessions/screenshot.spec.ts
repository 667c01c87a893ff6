import { existsSync, readFileSync } from 'node:fs';
import { checkPictureFile } from '#renderer';
import { expect } from '../../support/index.ts';
import { test } from './in-process.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

test('a screenshot replaces a PNG, and no other file', async ({ start, workspace }) => {
  const send = await start('echo hello');
  for (const path of ['a.png', 'a.png', 'B.PNG', 'bare', 'bare', 'step.2', 'menu.v2']) {
    expect(await send('screenshot', { path })).toMatchObject({ status: 'ok', message: `Wrote ${path}` });
    expect(readFileSync(workspace.path(path), 'latin1').slice(0, 4)).toBe('\x89PNG');
  }
  for (const [path, content, reason] of [
    ['logo.svg', SVG, 'another format, SVG'],
    ['logo', SVG, 'another format, SVG'],
    ['misnamed.png', 'GIF89a', 'another format, GIF'],
    ['notes.png', 'mine', 'is not a picture'],
    ['flow.spec.ts', 'mine', 'is not a picture'],
    ['empty.svg', '', 'ends in .svg'],
  ]) {
    await workspace.write({ [path]: content });
    expect(await send('screenshot', { path })).toMatchObject({
      status: 'error',
      message: expect.stringContaining(reason),
    });
    expect(await workspace.read(path)).toBe(content);
  }
});

test('a screenshot is not written under the name of another format', async ({ start, workspace }) => {
  const send = await start('echo hello');
  for (const path of ['new.spec.ts', 'new.svg', 'new.JPG', 'new.mp4']) {
    expect(await send('screenshot', { path })).toMatchObject({
      status: 'error',
      message: expect.stringContaining('Use a name that ends in .png'),
    });
    expect(existsSync(workspace.path(path))).toBe(false);
  }
});

test('where the name decides the format, as in export, the old file must be of that format', async ({ workspace }) => {
  await workspace.write({ 'right.svg': SVG, 'wrong.gif': SVG });
  expect(() => checkPictureFile(workspace.path('right.svg'))).not.toThrow();
  expect(() => checkPictureFile(workspace.path('wrong.gif'))).toThrow('another format, SVG');
});
