// Runs tests on Linux the way they run on macOS, where orphans are not adopted. The kernel of macOS is imitated.
import { installPrograms, step, TEST_PROGRAMS } from '../setup.js';

const TESTS = ['e2e/portable/', 'runtime/(driver|sandbox)/', 'platform/mac-path', 'testing/'];

export function testMacPath() {
  installPrograms(TEST_PROGRAMS);
  const env = { ...process.env, STAGELIGHT_SPAWN_HELPER: '1' };
  step(process.execPath, ['bin/stagelight.js', 'test', '--config', 'tests', '--grep-invert', '@linux', ...TESTS], {
    env,
  });
}
