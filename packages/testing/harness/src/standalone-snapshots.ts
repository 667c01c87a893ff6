import { relative } from 'node:path';
import { conventionalPath, type SnapshotHost } from '#assertions';
import { makeScratchFolder, removeFolder } from '#sandbox';
import type { CallSite } from './call-site.js';

/** Stands in for a runner's snapshot settings. Baselines are filed under the path of the file that called the matcher. */
export function standaloneSnapshots(site: CallSite, update = process.env.STAGELIGHT_UPDATE === '1'): SnapshotHost {
  const root = process.cwd();
  const { file = '', line = 0 } = site.location() ?? {};
  const spec = relative(root, file);
  if (!file || spec.startsWith('..'))
    throw new Error(
      `Baselines are kept by the path of the calling file, which has to be inside ${root}. Run from its project.`,
    );
  return {
    projectFolder: root,
    updateMode: update ? 'changed' : 'default',
    updateCommand: 'STAGELIGHT_UPDATE=1',
    ignoresSnapshots: false,
    titlePath: [`${spec}:${line}`],
    attempt: '',
    outputFolder: scratch(),
    nextNumber() {
      throw new TypeError(
        "Without a runner there is no title to name a snapshot by. Give it a name, such as 'menu.txt'.",
      );
    },
    pathOf: (segments) => conventionalPath(root, spec, '', segments),
    attach() {},
    extendTimeout() {},
  };
}

let scratchFolder: string | undefined;

function scratch(): string {
  if (!scratchFolder) {
    const folder = makeScratchFolder();
    process.on('exit', () => removeFolder(folder));
    scratchFolder = folder;
  }
  return scratchFolder;
}
