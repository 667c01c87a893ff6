import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { platform } from '#platform';
import { checkString, quote, show } from '#values';
import { corepackHome, keepPythonPackages, pointsIntoRealHome, toolchainHomes } from './real-home.js';
import { anyOf } from './variable-names.js';

/** Environment variables to set for a program. A value of `undefined` removes the variable. */
export type Environment = Readonly<Record<string, string | undefined>>;

const OUTER_TERMINAL = `TERM TERM_* TERMCAP TERMINAL_EMULATOR COLORTERM COLORFGBG COLUMNS LINES TMUX TMUX_* STY ZELLIJ ZELLIJ_*
  KITTY_* WEZTERM_* ITERM_* ALACRITTY_* GHOSTTY_* KONSOLE_* VSCODE_* VTE_VERSION WT_* ConEmu* INSIDE_EMACS SSH_TTY GPG_TTY
  FORCE_COLOR NO_COLOR CLICOLOR CLICOLOR_FORCE NODE_DISABLE_COLORS FORCE_HYPERLINK PY_COLORS CARGO_TERM_COLOR
  LANG LANGUAGE LC_* PS1 PS2 PROMPT_COMMAND OLDPWD XDG_*`;
const CI_SERVICES = `CI CI_* CONTINUOUS_INTEGRATION BUILD_ID BUILD_NUMBER GITHUB_* RUNNER_* GITLAB_CI GITEA_ACTIONS BUILDKITE
  BUILDKITE_* CIRCLECI CIRCLE_* TRAVIS TRAVIS_* JENKINS_* TEAMCITY_* TF_BUILD AGENT_NAME APPVEYOR APPVEYOR_* DRONE DRONE_*
  BITBUCKET_* CODEBUILD_*`;
/**
 * The variables of test runners, npm and Git. Git sets its three while a hook runs, and they would make a test's `git
 * add` act on the real repository.
 */
const RUNNERS = `PW_* PWTEST_* PLAYWRIGHT_TEST PLAYWRIGHT_TEST_* TEST_WORKER_INDEX TEST_PARALLEL_INDEX DEBUG_COLORS STAGELIGHT_*
  NODE_TEST_CONTEXT VITEST VITEST_* JEST_WORKER_ID INIT_CWD npm_command npm_execpath npm_node_execpath npm_lifecycle_*
  npm_package_* npm_config_user_agent npm_config_local_prefix GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE`;
const REMOVED = anyOf([OUTER_TERMINAL, CI_SERVICES, RUNNERS].join(' '));

/**
 * Returns the spelling that `env` already has for a name, on systems where names ignore case. Windows, for example, has
 * `Path`.
 */
export function existingSpelling(env: object, name: string): string {
  if (platform.capabilities.caseSensitiveEnvironment) return name;
  return Object.keys(env).find((known) => known.toUpperCase() === name.toUpperCase()) ?? name;
}

function assign<Value>(env: Record<string, Value>, more: Readonly<Record<string, Value>>): Record<string, Value> {
  for (const [name, value] of Object.entries(more)) env[existingSpelling(env, name)] = value;
  return env;
}

export function prependPath(env: Record<string, string>, folders: readonly string[]): Record<string, string> {
  const name = existingSpelling(env, 'PATH');
  return folders.length === 0 ? env : { ...env, [name]: [...folders, env[name]].filter(Boolean).join(delimiter) };
}

/**
 * Returns this process's environment, without the variables that would make a program behave differently on another
 * machine.
 */
export function deterministicEnvironment(scratch: string, project: string, cwd: string): Record<string, string> {
  const home = join(scratch, 'home');
  const realHome = homedir();
  const env = { ...toolchainHomes(realHome), ...keepPythonPackages(realHome, home) };
  for (const [name, value = ''] of Object.entries(process.env)) {
    const removed =
      (REMOVED.test(name) && name !== 'GITHUB_TOKEN') || pointsIntoRealHome(name, value, realHome, project);
    if (!removed) env[name] = value;
  }
  // A proxy could not reach the scripted server, so loopback is exempted. Both spellings are set, because programs
  // differ in which they read.
  if (Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) {
    const exempt = env.no_proxy || env.NO_PROXY;
    const hosts = exempt === '*' ? exempt : [exempt, '127.0.0.1'].filter(Boolean).join(',');
    assign(env, { no_proxy: hosts, NO_PROXY: hosts });
  }
  return assign(env, {
    ...platform.prepareHome(home),
    TERM: 'xterm-256color',
    LANG: platform.locale,
    PWD: cwd,
    HOME: home,
    COREPACK_HOME: corepackHome(join(scratch, 'corepack')),
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_DATA_HOME: join(home, '.local', 'share'),
    XDG_STATE_HOME: join(home, '.local', 'state'),
  });
}

export function checkEnvironment(env: Environment): Environment {
  if (typeof env !== 'object' || env === null || Array.isArray(env)) {
    throw new TypeError(`env is ${show(env)}; it must be an object of names and strings.`);
  }
  for (const [name, value] of Object.entries(env)) {
    if (!/^[^=\0]+$/.test(name))
      throw new TypeError(`env has the name ${quote(name)}; a name cannot be empty or hold = or NUL.`);
    if (value !== undefined && checkString(`env.${name}`, value).includes('\0')) {
      throw new TypeError(`env.${name} holds a NUL, which no environment can carry. Remove it.`);
    }
  }
  return env;
}

export function mergeEnvironments(base: Environment, ...overrides: Environment[]): Record<string, string> {
  const merged = overrides.map(checkEnvironment).reduce<Record<string, string | undefined>>(assign, { ...base });
  return Object.fromEntries(
    Object.entries(merged).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
