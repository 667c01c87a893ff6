// Usage: npm run test:platforms [-- name [arguments for the runner]]
// Runs the portable tests on other runtimes and emulated systems. It needs Debian or Ubuntu on x64.
import { match } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../paths.js';
import { installAndBuild, npm, step } from '../setup.js';
import { nodeUnderQemu } from './arm64.js';
import { cache, fromCondaForge } from './foreign-checkout.js';
import { testMacPath } from './mac-path.js';
import { PORTABLE_EXAMPLES, PORTABLE_TESTS } from './portable.js';
import { nodeUnderWine } from './wine.js';

const [only, ...given] = process.argv.slice(2);
const RUNNER = ['bin/stagelight.js', 'test', '--reporter=dot'];

function testPortable(node, { tests = PORTABLE_TESTS, examples = PORTABLE_EXAMPLES } = {}) {
  if (given.length > 0) return node(...RUNNER, ...given);
  node(...RUNNER, '--config', 'tests', ...tests);
  node(...RUNNER, ...examples);
}

const PLATFORMS = {
  mac: () => testMacPath(),
  deno() {
    // Deno must be at least 2.9, because 2.8 cannot load koffi.
    npm(['install', '--ignore-scripts', '--no-audit', '--prefix', cache('deno'), 'deno@^2.9']);
    const deno = cache('deno/node_modules/@deno/linux-x64-glibc/deno');
    testPortable((...args) => step(deno, ['run', '--allow-all', ...args]));
  },
  bun() {
    const bun = join(fromCondaForge('bun', 'linux-64'), 'bin/bun');
    const script = `await (await import('stagelight/driver')).createTerminal().spawn('true')`;
    match(
      spawnSync(bun, ['-e', script], { cwd: root, encoding: 'utf8' }).stderr,
      /Cannot start "true": .* not run on Bun/,
    );
    console.log('Bun is refused, with a message.');
  },
  // Under Wine, most examples are left out because they need a console that understands escape sequences. Two workspace
  // tests are left out because they need links, which Wine cannot make.
  wine: () =>
    testPortable(nodeUnderWine(), {
      tests: [...PORTABLE_TESTS, '--grep-invert', 'leads outside|dependencies linked'],
      examples: ['assistant', '--grep', 'scripting|cursor control'],
    }),
  // Emulation is about twenty times slower, so the tests of platform-independent code are left out.
  arm64: () => testPortable(nodeUnderQemu(), { tests: ['portable/'], examples: ['specimen'] }),
};

if (only && !(only in PLATFORMS))
  throw new Error(`There is no ${only}. Name one of ${Object.keys(PLATFORMS).join(', ')}.`);
if (!only) installAndBuild();
for (const name of only ? [only] : Object.keys(PLATFORMS)) {
  console.log(`\n# ${name}`);
  PLATFORMS[name]();
}
