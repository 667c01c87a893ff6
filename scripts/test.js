// npm test                 builds, lints, and runs the tests and the examples
// npm run test:full        adds the tests tagged @full, the process table of macOS and the examples of earlier releases
// npm test -- --portable   runs only the tests that need nothing but Node, as on macOS and Windows
import { testMacPath } from './platforms/mac-path.js';
import { PORTABLE_EXAMPLES, PORTABLE_TESTS } from './platforms/portable.js';
import {
  installAndBuild,
  installChromium,
  installPrograms,
  installRecentPrograms,
  installToolchains,
  isDebian,
  node,
  TEST_PROGRAMS,
} from './setup.js';

const WITHOUT_FULL = ['--grep-invert', '@full'];
const CONFINED_TESTS = 'explore/(exploring|command|terminal)|runtime/confinement|code in the manual';

const runTests = (...args) => node('bin/stagelight.js', 'test', '--config', 'tests', ...args);
const runExamples = (...args) => node('bin/stagelight.js', 'test', '--workers=150%', ...args);

/** Installs the other browsers, the compilers of the checked-in binaries, and the coverage tools of other languages. */
function installForFullTests() {
  if (isDebian)
    installPrograms({
      'firefox-esr': 'firefox-esr',
      WebKitWebDriver: 'webkit2gtk-driver',
      'xvfb-run': 'xvfb',
      xauth: 'xauth',
      'x86_64-w64-mingw32-gcc': 'gcc-mingw-w64-x86-64-win32',
      'python3-coverage': 'python3-coverage',
    });
  installToolchains();
}

/** Asks the kernel itself, so that a fault in our own probe cannot turn the tests of confinement off. */
async function hasRecentLandlock() {
  const { default: koffi } = await import('koffi');
  const [CREATE_RULESET, ASK_VERSION, SIGNALS_VERSION] = [444, 1, 6];
  const syscall = koffi.load('libc.so.6').func('long syscall(long, long, long, long)');
  return syscall(CREATE_RULESET, 0, 0, ASK_VERSION) >= SIGNALS_VERSION;
}

// The build is also the type check: it runs strict `tsc` on all of the source.
installAndBuild();
node('node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings', '.');

if (process.argv.includes('--portable')) {
  runTests(...WITHOUT_FULL, ...PORTABLE_TESTS);
  runExamples(...PORTABLE_EXAMPLES);
} else {
  const isFull = process.argv.includes('--full');
  installPrograms(TEST_PROGRAMS);
  installChromium();
  installRecentPrograms();
  if (isFull) installForFullTests();
  if (isFull) process.env.STAGELIGHT_REPEATS ??= '3';
  const canConfine = process.platform !== 'linux' || (await hasRecentLandlock());
  if (!canConfine) console.log('The tests of confinement are left out, because they need Linux 6.12 with Landlock.');
  const leftOut = [...(isFull ? [] : ['@full']), ...(canConfine ? [] : [CONFINED_TESTS])];
  const filter = leftOut.length > 0 ? ['--grep-invert', leftOut.join('|')] : [];
  runTests(...filter);
  node('node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/vitest.config.ts');
  runExamples(...filter);
  if (isFull) {
    testMacPath();
    node('scripts/released-examples.js');
  }
}
