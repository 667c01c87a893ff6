// Runs tests on Linux the way they run on macOS, where processes are listed with `ps` and orphans are not adopted.
import { installPrograms, step } from '../setup.js';

const TESTS = ['e2e/portable/', 'runtime/(driver|sandbox)/', 'platform/mac-path', 'testing/'];

export function testMacPath() {
  installPrograms({ ps: 'procps', lsof: 'lsof' });
  const env = { ...process.env, STAGELIGHT_SPAWN_HELPER: '1' };
  step(process.execPath, ['bin/stagelight.js', 'test', '--config', 'tests', '--grep-invert', '@linux', ...TESTS], {
    env,
  });
}
