// Usage: node scripts/record-programs.js [name ...]
// Remakes the recordings in tests/fixtures/programs. The programs must be on PATH. After each key, a mark is added once
// the screen has settled, so that tests know what each redraw drew.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTerminal } from 'stagelight/driver';
import { root } from './paths.js';

const REST = 700;
const fixture = (name) => join(root, 'tests/fixtures/programs', name);
const times = (count, key) => Array(count).fill(key);
const NOTES = `${Array.from({ length: 40 }, (_, n) => `note ${n + 1} ${'about things '.repeat(n % 3)}`.trim()).join('\n')}\n`;

/** For each recording: the command, its arguments, the keys that each cause a redraw, and the text to type to quit. */
const PROGRAMS = {
  ncurses: ['python3', [fixture('tasks-curses.py')], times(6, 'n'), 'n'],
  textual: ['python3', [fixture('tasks-textual.py')], times(6, 'n'), 'n'],
  ink: ['node', [join(root, 'examples/ink/cli.js')], times(4, 'ArrowDown'), '\x03'],
  neovim: [
    'nvim',
    ['--clean', '-n', '--cmd', 'set noshowcmd', '-c', 'set number cursorline', 'notes.txt'],
    ['j', 'j', 'x', 'Control+F', 'Control+E', 'Control+Y', 'G', 'u'],
    ':q!\r',
  ],
  vim: [
    'vim',
    ['-u', 'NONE', '-N', '-n', '-c', 'set number ruler', 'notes.txt'],
    ['j', 'j', 'x', 'Control+F', 'Control+E', 'Control+Y', 'G'],
    ':q!\r',
  ],
  helix: ['hx', ['notes.txt'], ['j', 'j', 'd', 'Control+F', 'j', 'Control+B', 'u'], ':q!\r'],
  lazygit: ['lazygit', ['--use-config-file', '../lazygit.yml'], ['4', 'j', 'j', 'k', '3', '?', 'Escape'], 'q'],
  fzf: ['sh', ['-c', 'fzf --sync < notes.txt'], ['ArrowUp', 'ArrowUp', 'ArrowDown', 'PageUp'], '\r'],
  less: ['less', ['notes.txt'], ['j', 'j', 'k', 'Space', 'b', 'G'], 'q'],
  tmux: [
    'tmux',
    ['-f', '../tmux.conf', '-S', '../socket', 'new', '-n', 'work', `python3 '${fixture('tasks-curses.py')}'`],
    times(6, 'n'),
    'n',
  ],
};

function makeProject(folder) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(folder, 'tmux.conf'), 'set -g status-right ""\n');
  writeFileSync(
    join(folder, 'lazygit.yml'),
    'disableStartupPopups: true\ngui: { showRandomTip: false }\ngit: { autoFetch: false }\n',
  );
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: project });
  git('init', '-b', 'main');
  for (const file of ['notes.txt', 'plan.txt', 'todo.txt']) {
    writeFileSync(join(project, file), NOTES);
    git('add', file);
    git('commit', '-m', `Add ${file}`);
  }
  return project;
}

async function markAtRest(terminal) {
  let output = '';
  let since = 0;
  await terminal.waitFor((screen) => {
    if (terminal.asciicast() !== output) {
      output = terminal.asciicast();
      since = performance.now();
    }
    return screen.text() !== '' && performance.now() - since > REST;
  });
  terminal.mark('at rest');
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PROGRAMS)) {
  const [command, args, keys, quit] = PROGRAMS[name];
  const folder = mkdtempSync(join(tmpdir(), 'recording-'));
  const terminal = createTerminal({ cols: 64, rows: 16, cwd: makeProject(folder) });
  try {
    await terminal.spawn(command, args);
    await markAtRest(terminal);
    for (const key of keys) {
      await terminal.press(key);
      await markAtRest(terminal);
    }
    await terminal.type(quit);
    await terminal.waitForExit();
    writeFileSync(fixture(`${name}.cast`), terminal.asciicast());
  } finally {
    await terminal.close();
    rmSync(folder, { recursive: true });
  }
}
