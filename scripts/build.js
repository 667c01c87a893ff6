import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buildEntries } from './build-entries.js';
import { buildFonts } from './build-fonts.js';
import { buildTypes } from './build-types.js';
import { buildViewer } from './build-viewer.js';
import { checkLayers } from './check-layers.js';
import { installed, listPackages, root } from './paths.js';
import { removeStaleOutputs } from './stale-outputs.js';

checkLayers();
// The output goes to stderr, since `npm pack --json` shares our stdout.
const { status } = spawnSync(process.execPath, [installed('typescript/bin/tsc'), '--build'], {
  cwd: root,
  stdio: ['ignore', 2, 2],
});
if (status !== 0) process.exit(1);
for (const { path, tsconfig } of listPackages())
  removeStaleOutputs(join(path, 'src'), join(path, tsconfig.compilerOptions.outDir));
await buildEntries();
await buildTypes();
buildFonts();
buildViewer();
