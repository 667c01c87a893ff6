import { existsSync } from 'node:fs';
import { testMacPath } from './platforms/mac-path.js';
import { PORTABLE_EXAMPLES, PORTABLE_TESTS } from './platforms/portable.js';
import {
  EXAMPLE_PROGRAMS,
  installAndBuild,
  installChromium,
  installPrograms,
  installRecentPrograms,
  node,
} from './setup.js';

// The build is the type check: strict `tsc` on all of the source.
installAndBuild();
node('node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings', '.');
const tests = ['bin/stagelight.js', 'test', '--config', 'tests'];
if (process.argv.includes('--portable')) {
  node(...tests, ...PORTABLE_TESTS);
  node('bin/stagelight.js', 'test', ...PORTABLE_EXAMPLES);
} else {
  installPrograms({
    ...EXAMPLE_PROGRAMS,
    zsh: 'zsh',
    fish: 'fish',
    tmux: 'tmux',
    nvim: 'neovim',
    ps: 'procps',
    asciinema: 'asciinema',
  });
  installChromium();
  // Other systems pack Firefox in ways that cannot be installed like this.
  if (existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release'))
    installPrograms({ 'firefox-esr': 'firefox-esr' });
  installRecentPrograms();
  node(...tests);
  testMacPath(['e2e/portable/', 'driver/(ending|input|process|streams)', 'platform/mac-path', 'assertions/teardown']);
  node('node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/vitest.config.ts');
  node('bin/stagelight.js', 'test');
}
