import { readFileSync } from 'node:fs';
import { ownArgs } from './flags.js';

const USAGE = `Usage: stagelight <command>

  check [options] -- <command>  Find a command's terminal bugs, by running it many times
      --answer <text>           type this and Enter when it waits; it can be repeated
      --press <key>             the same for one key, such as ArrowDown
      --quit <key|text>         what ends it, such as q or :q; repeat it for several keys
      --copy [folder]           run each time in a copy of this folder, several at once
      --confine                 keep it from writing elsewhere, signalling other processes and connecting out
      --only <a,b>, --skip <a,b>, --jobs <number>, --timeout <milliseconds>, --env <NAME=value>
      --time, --seed, --profile as for record
      --json                    print the results as JSON
      --report <folder>         stagelight-report by default
      --save <spec>             write the checks as a spec; --force and --vitest go with it
  explore [options] -- <command>
                                Find crashes with generated input, confined and in a copy of this folder
      --for <seconds>           how long to explore; 60 by default
      --seed <number>           repeat an earlier run
      --save <spec>             write a failing test for each finding; --force and --vitest go with it
      --copy <folder>, --empty  run in a copy of that folder, or in an empty one
      --ignore <kind|text>      do not report this; it can be repeated
      --unconfined              let it write anywhere, signal other processes and connect out
      --max-actions <number>, --max-findings <number>, --json, --report <folder>
      --env, --cols, --rows, --time, --profile as for record
  test [filters] [options]      Run the tests. Takes all of Playwright's arguments, and:
      --update                  write missing snapshots and replace those that differ
      --prune                   after a green, whole run, remove the snapshots that no test used
      --headed                  show each test's screen and step in this terminal
      --slow-mo <milliseconds>  the same, waiting this long after each step
      --debug                   start paused, and hold a failed test with its program alive
      --inspect                 make each Node program wait for a debugger, on port 9229
      --watch                   run again when a file changes, failures first
      --watch-path <path>       the same, for changes there alone; it can be repeated
  record [options] -- <command> Use a program, and get a spec of what you did
      -o, --output <spec>       by default named after the command; --force replaces a file
      --replay, --no-replay     replay it to drop what varies, or not; by default it asks
      --copy [folder]           run in a copy of this folder, and so does the spec
      --empty                   the same in an empty folder; the spec asserts on the files that changed
      --time <date>             start the program's clock there, in UTC, as in 2030-01-31T09:00
      --seed <number>           make its random values repeatable
      --profile <name>          the kind of terminal: xterm, modern, dumb, tmux, screen, vscode or neovim
      --env <NAME=value>, --cols <number>, --rows <number>, --title <text>, --vitest
  session <command>             Keep a terminal alive between commands; see session --help
  mcp                           The same for an agent, over the Model Context Protocol
  accept [filters]              Take the last run's failed snapshots as baselines, asking for each
      --all                     without asking
      --report <folder|zip>     from this report, such as one that CI made
  show-report [folder]          Serve the last report on loopback
      --port <number>           9324 by default; 0 picks a free one
  init                          Add a config, a first terminal.spec.ts and ignore lines
      --vitest, --playwright    for that runner; where Vitest is installed, it asks
      --gha                     also add a GitHub workflow that builds, tests and keeps the report
  export <recording> <picture>  Turn an asciicast into a .png, or an animated .svg, .gif or .apng
      --at <seconds>            stop there; a .png shows that moment
      --still                   only the last screen, whatever the format
      --window, --title <text>  add a window's frame
      --keys                    show the keys that were pressed, at a pace that can be followed
      --speed <factor>          1 by default
      --max-idle <seconds>      shorten longer pauses to this; 2 by default
      --theme <dark|light>, --font-size <pixels>, --scale <factor>`;

type Command = (args: string[]) => Promise<void> | void;

/** Each command is imported only when it is run, so that `test` starts no slower than Playwright does. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['test', async () => (await import('./test.js')).runTests],
  ['check', async () => (await import('./check/check.js')).check],
  ['explore', async () => (await import('./explore/explore.js')).explore],
  ['record', async () => (await import('./record/record.js')).record],
  ['session', async () => (await import('./session/session.js')).session],
  ['mcp', async () => (await import('./session/mcp.js')).mcp],
  ['accept', async () => (await import('./accept/accept.js')).accept],
  ['show-report', async () => (await import('./show-report.js')).showReport],
  ['init', async () => (await import('./init/init.js')).init],
  ['export', async () => (await import('./export/export.js')).exportRecording],
]);

export async function main([name = '--help', ...args]: string[]): Promise<void> {
  const asksForHelp = [name, ...ownArgs(args)].some((arg) => arg === '--help' || arg === '-h') || name === 'help';
  if (asksForHelp)
    console.log(`${name === 'session' ? (await import('./session/session.js')).sessionUsage() : USAGE}\n`);
  if (asksForHelp && name !== 'test') return;
  if (name === '--version' || name === '-V') {
    console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
    return;
  }
  try {
    const command = await COMMANDS.get(name)?.();
    if (!command) throw new Error(`There is no command ${JSON.stringify(name)}.\n\n${USAGE}`);
    await command(args);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const unknownOption = code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION';
    console.error(`stagelight: ${unknownOption ? `${message.split('. ', 1)[0]}.\n\n${USAGE}` : message}`);
    process.exitCode ||= 1;
  }
}
