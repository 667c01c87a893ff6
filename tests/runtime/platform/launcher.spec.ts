import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildLauncher,
  installedToolchain,
  LAUNCHER_FOLDER,
  LAUNCHER_TOOLCHAIN,
} from '../../../scripts/platforms/launcher.js';
import { expect, test } from '../../support/index.ts';

test('launcher.exe is what its source gives', ({ workspace }) => {
  const toolchain = installedToolchain();
  test.skip(!toolchain, 'x86_64-w64-mingw32-gcc is not installed.');
  test.skip(
    toolchain !== LAUNCHER_TOOLCHAIN,
    `The file was built with ${LAUNCHER_TOOLCHAIN}, and this is ${toolchain}.`,
  );
  const built = readFileSync(buildLauncher(workspace.dir));
  const isCurrent = built.equals(readFileSync(join(LAUNCHER_FOLDER, 'launcher.exe')));
  expect(isCurrent, 'launcher.exe is out of date. Run: node scripts/platforms/launcher.js').toBe(true);
});
