// Runs tests on Linux with the spawn helper and the process table of macOS.
import { mkdirSync } from 'node:fs';
import { dist, installed } from '../paths.js';
import { installPrograms, step } from '../setup.js';

const TESTS = ['portable/', 'driver/', 'matchers/', 'sandbox/'];

export function testMacPath(filters = TESTS) {
  installPrograms({ gcc: 'gcc', ps: 'procps' });
  const helper = dist('.cache', 'spawn-helper');
  mkdirSync(dist('.cache'), { recursive: true });
  step('gcc', ['-x', 'c', installed('node-pty/src/unix/spawn-helper.cc'), '-o', helper]);
  const env = { ...process.env, STAGELIGHT_SPAWN_HELPER: helper };
  step(process.execPath, ['bin/stagelight.js', 'test', '--config', 'tests', '--grep-invert', '@linux', ...filters], {
    env,
  });
}
