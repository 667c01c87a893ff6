// Usage: npm run tarball
// Builds a fresh clone, and packs it as stagelight.tgz.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.js';
import { installAndBuild, npm } from './setup.js';

installAndBuild();
npm(['pack', '--ignore-scripts', '--loglevel=warn']);
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
renameSync(join(root, `stagelight-${version}.tgz`), join(root, 'stagelight.tgz'));
console.log(`\nWrote ${join(root, 'stagelight.tgz')}`);
