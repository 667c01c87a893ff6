// Installs what `npm run demo` and `npm test` need on a machine that has only Node and Git.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { recentPrograms, root } from './paths.js';

/** Runs a command in the checkout, and ends this script if it fails. */
export function step(command, args, options = {}) {
  console.log(`\n$ ${[command === process.execPath ? 'node' : command, ...args].join(' ')}`);
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

export const node = (...args) => step(process.execPath, args);

/** Runs the npm that started this script, because on Windows npm cannot be spawned by name. */
export function npm(args, options) {
  if (process.env.npm_execpath?.endsWith('npm-cli.js'))
    step(process.execPath, [process.env.npm_execpath, ...args], options);
  else step('npm', args, options);
}

export function findProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function installAndBuild() {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const pnpm = ['exec', '--yes', '--package', packageManager, '--', 'pnpm'];
  npm([...pnpm, 'install', '--frozen-lockfile', '--ignore-scripts', '--config.confirmModulesPurge=false']);
  node('scripts/build.js');
}

/** Installs the programs that are missing, with apt or Homebrew. `programs` maps each command to its package. */
export function installPrograms(programs) {
  const missing = Object.entries(programs).flatMap(([command, name]) => (findProgram(command) ? [] : [name]));
  if (missing.length === 0) return;
  if (findProgram('apt-get')) {
    const apt = (...args) => {
      const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
      step(...(process.getuid() === 0 ? [command[0], command.slice(1)] : ['sudo', command]));
    };
    apt('update');
    apt('install', '--yes', '--no-install-recommends', ...missing);
  } else if (findProgram('brew')) {
    step('brew', ['install', ...missing]);
  } else {
    console.error(
      `These programs are needed, and there is no apt-get or brew to install them with: ${missing.join(', ')}`,
    );
    process.exit(1);
  }
}

/** True on Debian itself. Ubuntu has /etc/debian_version too, but packages its browsers differently. */
export const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

/** Installs a Chromium on Linux. Other systems are expected to have Chrome already. */
export function installChromium() {
  if (isDebian) installPrograms({ 'chromium-headless-shell': 'chromium-headless-shell' });
  else if (!findProgram('google-chrome') && process.platform === 'linux') installPrograms({ chromium: 'chromium' });
}

export const EXAMPLE_PROGRAMS = {
  vim: 'vim',
  less: 'less',
  fzf: 'fzf',
  htop: 'htop',
  python3: 'python3',
  dialog: 'dialog',
  zsh: 'zsh',
  fish: 'fish',
  tmux: 'tmux',
};

export const TEST_PROGRAMS = {
  ...EXAMPLE_PROGRAMS,
  nvim: 'neovim',
  ps: 'procps',
  lsof: 'lsof',
  column: 'bsdextrautils',
  asciinema: 'asciinema',
  faketime: 'faketime',
  cc: 'gcc',
};

const RECENT_PROGRAMS = {
  hx: 'helix=25.07',
  nvim: 'nvim=0.12',
  chafa: 'chafa=1.18',
  lazygit: 'lazygit=0.62',
  mods: 'mods=1.8',
  btm: 'bottom=0.12',
};
/** The libraries of the Python that the examples start as `python-tui`. */
const PYTHON_LIBRARIES = ['textual=8', 'questionary=2', 'urwid=3'];

function installFromCondaForge(prefix, packages) {
  step('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', ...packages]);
}

/** Installs the recent programs from conda-forge. Without micromamba, the examples that need them are left out. */
export function installRecentPrograms() {
  const links = [...Object.keys(RECENT_PROGRAMS).map((name) => [name, name]), ['python-tui', 'python']];
  if (links.every(([name]) => existsSync(join(recentPrograms, name)))) return;
  if (!findProgram('micromamba')) {
    console.log(
      '\nThe examples of Helix, Neovim, chafa, lazygit and menus are left out. To run them, install micromamba.',
    );
    return;
  }
  const prefix = join(recentPrograms, '../conda');
  installFromCondaForge(prefix, [...Object.values(RECENT_PROGRAMS), ...PYTHON_LIBRARIES]);
  rmSync(recentPrograms, { recursive: true, force: true });
  mkdirSync(recentPrograms);
  for (const [name, file] of links) symlinkSync(join(prefix, 'bin', file), join(recentPrograms, name));
}

/** Installs the terminals of conda-forge that profiles are compared with, and returns the folder that holds them. */
export function installReferees() {
  const prefix = join(recentPrograms, '../referees');
  if (!existsSync(join(prefix, 'bin/tmux'))) installFromCondaForge(prefix, ['tmux=3.6a', 'libvterm=0.3.3']);
  return prefix;
}

/** The tools that only the full suite needs, each with its package on conda-forge. */
const TOOLCHAINS = {
  // Other versions of Zig build the session leader into other bytes.
  zig: 'zig=0.15.2',
  go: 'go-nocgo',
  'llvm-profdata': 'llvm-tools=22',
  // The current npm does not run on Node 20.
  node: 'nodejs=24',
};

/** Returns the path of one of those tools, or undefined if it is not installed. */
export function findToolchain(name, { install = false } = {}) {
  const prefix = join(recentPrograms, '..', name);
  const tool = join(prefix, 'bin', name);
  if (install && !existsSync(tool)) installFromCondaForge(prefix, [TOOLCHAINS[name]]);
  return existsSync(tool) ? tool : undefined;
}

export function installToolchains() {
  if (findProgram('micromamba')) for (const name of Object.keys(TOOLCHAINS)) findToolchain(name, { install: true });
}
