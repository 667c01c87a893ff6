import { startOf } from '../../../dist/cli/start-flags.js';
import { expect, test } from '../../support/index.ts';

test('--time is in UTC unless it has a zone', () => {
  const times = ['2030-01-31', '2030-01-31T09:00', '2030-01-31 09:00:30', '2030-01-31T09:00+02:00'];
  expect(times.map((time) => startOf(['app'], { time }).time)).toEqual(
    ['00:00:00', '09:00:00', '09:00:30', '07:00:00'].map((time) => `2030-01-31T${time}Z`),
  );
});

for (const [flags, message] of [
  [{ time: 'noon' }, '--time is "noon"'],
  [{ time: '2030-13-01' }, '--time is'],
  [{ seed: 'x' }, '--seed is "x"'],
  [{ profile: 'vt52' }, '--profile is "vt52"'],
  [{ empty: true, copy: '.' }, 'not both'],
]) {
  test(`${JSON.stringify(flags)} is refused`, () => expect(() => startOf(['app'], flags)).toThrow(message));
}

test("with --empty, only the program's own file is looked for in the project", () => {
  const scriptOf = (...command) => startOf(command, { empty: true }).script;
  expect(scriptOf('node', '--no-warnings', './bin/stagelight.js', 'x')).toBe('bin/stagelight.js');
  expect(scriptOf('./bin/stagelight.js', 'README.md')).toBe('bin/stagelight.js');
  expect([scriptOf('touch', 'bin/stagelight.js'), scriptOf('node', 'missing.js')]).toEqual([undefined, undefined]);
});
