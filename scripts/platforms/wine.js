import { spawnSync } from 'node:child_process';
import { closeSync, copyFileSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../paths.js';
import { installPrograms } from '../setup.js';
import { cache, foreignCheckout, fromCondaForge } from './foreign-checkout.js';
import { compileForWindows } from './launcher.js';

const asWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Returns a function that runs the Windows build of Node under Wine, in a copy of the checkout. */
export function nodeUnderWine() {
  installPrograms({ wine: 'wine', wineserver: 'wine64' });
  const nodeFolder = fromCondaForge('nodejs=22', 'win-64');
  const cwd = foreignCheckout('windows', ['--os=win32', '--cpu=x64']);
  compileForWindows(join(root, 'scripts/platforms/wine-console.c'), cache('wine-console.exe'));
  compileForWindows(
    join(root, 'scripts/platforms/wine-random.c'),
    join(nodeFolder, 'bcryptprimitives.dll'),
    '-shared',
    '-ladvapi32',
  );
  copyFileSync(join(root, 'scripts/platforms/wine-preload.cjs'), cache('wine-preload.cjs'));
  const env = {
    ...process.env,
    TESTED_PLATFORM: 'wine',
    NODE_OPTIONS: `--require ${asWindows(cache('wine-preload.cjs'))}`,
    WINE_CONSOLE: asWindows(cache('wine-console.exe')),
    WINEPREFIX: cache('wine'),
    WINEPATH: asWindows(nodeFolder),
    WINEDEBUG: '-all',
    // Without these overrides, Wine would download .NET and a browser engine.
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  // Node refuses to start on Wine's default, Windows 7.
  spawnSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  return (...args) => {
    // Node cannot use the pipes or the terminal that it inherits through Wine, so its output goes to a file.
    const log = openSync(cache('wine.log'), 'w');
    const { status } = spawnSync('wine', [join(nodeFolder, 'node.exe'), ...args], {
      cwd,
      env,
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    console.log(readFileSync(cache('wine.log'), 'utf8'));
    if (status !== 0) process.exit(1);
  };
}
