// Runs tests on Linux with the process table of macOS.
import { installPrograms, step } from '../setup.js';

const TESTS = ['e2e/portable/', 'runtime/(driver|sandbox)/', 'platform/mac-path', 'testing/'];

export function testMacPath(filters = TESTS) {
  installPrograms({ ps: 'procps' });
  const env = { ...process.env, STAGELIGHT_SPAWN_HELPER: '1' };
  step(process.execPath, ['bin/stagelight.js', 'test', '--config', 'tests', '--grep-invert', '@linux', ...filters], {
    env,
  });
}
