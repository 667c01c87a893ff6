// Runs the examples of each released commit, unchanged and on their own baselines, against this build.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, scratchProject } from '../tests/support/scratch-project.js';
import { recentPrograms, root } from './paths.js';
import { step } from './setup.js';

const RELEASES = ['2945cd7', '8e08992'];

for (const commit of RELEASES) {
  const project = scratchProject();
  const archive = execFileSync('git', ['archive', commit, 'examples', 'snapshots', 'playwright.config.ts'], {
    cwd: root,
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', project], { input: archive });
  symlinkSync(join(root, 'examples/node_modules'), join(project, 'examples/node_modules'));
  mkdirSync(join(project, 'scripts'));
  writeFileSync(join(project, 'scripts/paths.js'), `export const recentPrograms = ${JSON.stringify(recentPrograms)};`);
  console.log(`\n# The examples of ${commit}`);
  step(process.execPath, [cli, 'test', '--update-snapshots=none', '--reporter=dot', '--workers=100%'], {
    cwd: project,
  });
}
