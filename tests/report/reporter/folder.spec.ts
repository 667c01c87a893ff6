import { existsSync, symlinkSync } from 'node:fs';
import { ReportFolder } from '../../../dist/reporter/report-folder.js';
import { expect, filesIn, test } from '../../support/index.ts';

for (const [name, files, isTaken] of [
  ['an empty page', { 'index.html': '' }, true],
  ['an empty page and its data', { 'index.html': '', 'data/snapshots.js': 'stagelightLoaded("snapshots",[])' }, true],
  ['an empty page beside the data of another', { 'index.html': '', 'data/mine.csv': '1' }, false],
  ['the page of another', { 'index.html': 'mine' }, false],
]) {
  test(`a folder with ${name} is ${isTaken ? 'taken over' : 'left alone'}`, async ({ workspace }) => {
    await workspace.write(files);
    const prepare = () => new ReportFolder(workspace.dir).prepare();
    if (isTaken) prepare();
    else expect(prepare).toThrow('not a Stagelight report');
    expect(filesIn(workspace.dir)).toEqual(isTaken ? ['index.html'] : Object.keys(files).sort());
  });
}

test('a full disk leaves the page that was there', async ({ workspace }) => {
  test.skip(!existsSync('/dev/full'));
  const folder = new ReportFolder(workspace.dir);
  folder.prepare();
  symlinkSync('/dev/full', workspace.path('.stagelight-draft'));
  expect(() => folder.writePage({ tests: [] })).toThrow('ENOSPC');
  expect(await workspace.read('index.html')).toContain('This report was not finished');
  folder.prepare();
});
