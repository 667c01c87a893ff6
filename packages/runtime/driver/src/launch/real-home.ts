// Decides what happens to the environment variables that point into the user's real home folder.
import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, sep } from 'node:path';
import { anyOf } from './variable-names.js';

/**
 * The shims of version managers look for these folders under HOME by default. Tests get another HOME, so the variables
 * are set to the real folders.
 */
const TOOLCHAIN_HOMES = {
  RUSTUP_HOME: '.rustup',
  CARGO_HOME: '.cargo',
  VOLTA_HOME: '.volta',
  NVM_DIR: '.nvm',
  PYENV_ROOT: '.pyenv',
  RBENV_ROOT: '.rbenv',
  NODENV_ROOT: '.nodenv',
  ASDF_DATA_DIR: '.asdf',
  MISE_DATA_DIR: '.local/share/mise',
  MISE_CONFIG_DIR: '.config/mise',
  GOPATH: 'go',
};

/**
 * Variables that name the user's own files, and are removed wherever they point. npm sets the `npm_config` ones for
 * every process that it starts.
 */
const PERSONAL = anyOf(
  `npm_config_userconfig npm_config_globalconfig npm_config_cache npm_config_prefix npm_config_global_prefix
  npm_config_init_module COREPACK_ROOT GIT_CONFIG_GLOBAL ZDOTDIR *HISTFILE`,
  'i',
);

/**
 * Variables that say where a tool keeps its settings or state. They are removed if they point into the real home
 * folder.
 */
const SETTINGS = anyOf(
  `npm_* PNPM_* YARN_* BERRY_* BUN_* DENO_* UV_* PIP_* PIPX_* POETRY_* *CONFIG* *_CONF *CACHE* *HISTORY* *_STATE_* *_DATA_DIR
  *CREDENTIALS_FILE *RCFILE *_RC_FILE *_RC_PATH INPUTRC MYVIMRC VIMINIT WGETRC NETRC CONDARC PSQLRC IRBRC SCREENRC ENV BASH_ENV
  PYTHONSTARTUP GIT_TEMPLATE_DIR GNUPGHOME CURL_HOME GRADLE_USER_HOME COMPOSER_HOME BUNDLE_USER_* GOENV GOBIN HGRCPATH PGPASSFILE
  PGSERVICEFILE IPYTHONDIR DOTNET_CLI_HOME HF_HOME PASSWORD_STORE_DIR LESSKEY* ZSH_COMPDUMP EMACSDIR CODEX_HOME PM2_HOME`,
  'i',
);
/**
 * Variables that are kept even if they match `SETTINGS`. Their files are only read, and a build or a download would
 * fail without them.
 */
const NEEDED = /^(MISE|ASDF|PKG_CONFIG|OPENSSL)_|CERT|CA_?FILE|KEY_?FILE/i;

const isWithin = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

export function pointsIntoRealHome(name: string, value: string, home: string, project: string): boolean {
  if (PERSONAL.test(name)) return value !== '/dev/null';
  if (!value.includes(home) || !SETTINGS.test(name) || NEEDED.test(name)) return false;
  // A project is usually inside the home folder, and a variable that points at the project's own files is kept.
  const isProjects = (path: string): boolean => isWithin(project, path) && !isWithin(project, home);
  return value.split(delimiter).some((path) => isWithin(home, path) && !isProjects(path));
}

export function toolchainHomes(home: string): Record<string, string> {
  return Object.fromEntries(Object.entries(TOOLCHAIN_HOMES).map(([name, folder]) => [name, join(home, folder)]));
}

/**
 * Keeps the packages of `pip install --user` within reach of a Python that has the test's home. Returns the variables to
 * set. On macOS, a framework build has a folder for each version, which no one variable can name, so links are made.
 */
export function keepPythonPackages(realHome: string, home: string, system = process.platform): Record<string, string> {
  if (system === 'win32') return { PYTHONUSERBASE: join(process.env.APPDATA ?? realHome, 'Python') };
  if (system !== 'darwin' || !existsSync(join(realHome, 'Library/Python')))
    return { PYTHONUSERBASE: join(realHome, '.local') };
  const ofOtherBuilds = foldersIn(join(realHome, '.local/lib')).filter((name) => /^python\d/.test(name));
  for (const folder of ['Library/Python', ...ofOtherBuilds.map((name) => join('.local/lib', name))]) {
    if (existsSync(join(home, folder))) continue;
    mkdirSync(dirname(join(home, folder)), { recursive: true });
    symlinkSync(join(realHome, folder), join(home, folder));
  }
  return {};
}

function foldersIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => !entry.isFile()).map(({ name }) => name);
}

/**
 * Creates a home for Corepack with links to the versions that it has downloaded. pnpm and Yarn then start offline, and
 * cannot change the user's default versions.
 */
export function corepackHome(folder: string): string {
  const { COREPACK_HOME, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const real = COREPACK_HOME ?? join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? join(homedir(), '.cache'), 'node', 'corepack');
  if (!existsSync(real) || existsSync(folder)) return folder;
  mkdirSync(folder);
  const defaults = 'lastKnownGood.json';
  if (existsSync(join(real, defaults))) copyFileSync(join(real, defaults), join(folder, defaults));
  for (const tool of foldersIn(join(real, 'v1')).map((name) => join('v1', name))) {
    mkdirSync(join(folder, tool), { recursive: true });
    for (const version of foldersIn(join(real, tool)))
      symlinkSync(join(real, tool, version), join(folder, tool, version), 'junction');
  }
  return folder;
}
