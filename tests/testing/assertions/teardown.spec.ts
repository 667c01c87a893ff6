import { briefly, expect, failure, isAlive, test } from '../../support/index.ts';

const print = (sequence) => `printf '${sequence.replaceAll('ESC', '\\e')}'`;
const LEAKS = {
  cursorVisibility: print('ESC[?25l'),
  cursorShape: print('ESC[5 q'),
  alternateScreen: print('ESC[?1049h'),
  mouseTracking: print('ESC[?1003h'),
  mouseEncoding: print('ESC[?1006h'),
  focusReporting: print('ESC[?1004h'),
  bracketedPaste: print('ESC[?2004h'),
  applicationCursorKeys: print('ESC[?1h'),
  applicationKeypad: print('ESC='),
  kittyKeyboard: print('ESC[>1u'),
  modifyOtherKeys: print('ESC[>4;2m'),
  autoWrap: print('ESC[?7l'),
  insert: print('ESC[4h'),
  origin: print('ESC[?6h'),
  scrollRegion: print('ESC[2;5r'),
  characterSet: print('ESC(0'),
  synchronizedOutput: print('ESC[?2026h'),
  hyperlink: print('ESC]8;;https://example.com\\a'),
  style: print('ESC[31m'),
  echo: 'stty -echo',
  canonical: 'stty -icanon',
  signals: 'stty -isig',
  outputProcessing: 'stty -opost',
  cursorBlink: print('ESC[?12h'),
  tabStops: print('ESC[3g'),
  encoding: print('ESC%%@'),
  eightBitControls: print('ESC G'),
  protectedText: print('ESC[1"q'),
  palette: print('ESC]4;1;#123456\\a'),
  foregroundColor: print('ESC]10;#123456\\a'),
  backgroundColor: print('ESC]11;rgb:12/34/56\\a'),
  cursorColor: print('ESC]12;red\\a'),
  otherColors: print('ESC]17;#123456\\a'),
  pointerShape: print('ESC]22;wait\\a'),
  progress: print('ESC]9;4;1;50\\a'),
  unfinishedSequence: print('ESC]0;half a title'),
  mode20: print('ESC[20h'),
  privateMode5: print('ESC[?5h'),
  privateMode8: print('ESC[?8l'),
  privateMode69: print('ESC[?69h'),
  privateMode2048: print('ESC[?2048h'),
  privateMode31337: print('ESC[?31337h'),
  windowSize: 'stty cols 33',
  'stty:icrnl': 'stty -icrnl',
  'stty:tostop': 'stty tostop',
  'stty:tabdly': 'stty tab3',
  'stty:intr': 'stty intr undef',
  'stty:quit': 'stty quit x',
  'stty:erase': 'stty erase ^H',
  'stty:time': 'stty time 5',
  'stty:speed': 'stty 9600',
};

const follow = (undo) =>
  /^(stty|tabs) /.test(undo) ? undo : print(undo.replaceAll('\\', '\\\\').replaceAll('%', '%%'));

/** Leaks that are caused by the private sequences of kitty, iTerm2 and Konsole. */
const VENDOR_LEAKS = [
  ['cursorShape', '1337;CursorShape=1'],
  ['cursorShape', '50;CursorShape=2'],
  ['foregroundColor', '21;foreground=green'],
  ['cursorColor', '21;cursor='],
  ['palette', '21;4=#123456;background=?'],
  ['backgroundColor', '1337;SetColors=bg=123456'],
  ['palette', '1337;SetColors=br_red=p3:fa0'],
  ['otherColors', '21;selection_background=red'],
  ['vendorSettings', '21;cursor_text=red'],
  ['vendorSettings', '1337;SetColors=tab=f00'],
  ['vendorSettings', '1337;SetProfile=Red'],
  ['vendorSettings', '1337;SetBadgeFormat=aGk='],
].map(([name, osc]) => [name, print(`ESC]${osc}\\a`), ` after OSC ${osc}`]);

for (const [name, leak, how = ''] of [...Object.entries(LEAKS), ...VENDOR_LEAKS]) {
  test(`toBeRestored finds ${name}${how}, and its advice undoes it`, async ({ terminal, sh, openTerminal }) => {
    await sh(leak);
    const message = await failure(expect(terminal).toBeRestored());
    const [, undo] =
      new RegExp(
        `1 setting was left changed.*\\nLeaks: .* since \\d+ ms; undo with (.*?)(?: and SI)? \\('${name}'\\)\\n +Effect: \\S`,
      ).exec(message) ?? [];
    expect(undo, message).toBeDefined();
    await expect(terminal).toBeRestored({ ignore: [name] });
    const mended = await openTerminal();
    await mended.spawn('bash', ['-c', `${leak}; ${follow(undo)}`]);
    await expect(mended).toBeRestored();
  });
}

for (const [script, leak] of [
  [String.raw`printf '\e[?25lready'; sleep 9`, 'cursor hidden'],
  ['stty -echo; echo ready; sleep 9', 'echo off'],
]) {
  test(`Ctrl-C leaves ${leak}`, async ({ terminal, sh }) => {
    await sh(script);
    await expect(terminal).toContainText('ready');
    expect(await failure(expect(terminal).toBeRestored(briefly))).toContain('to exit first');
    await terminal.press('Control+C');
    expect(await failure(expect(terminal).toBeRestored())).toContain(leak);
  });
}

const HARMLESS = {
  'modes that were saved and restored': print('ESC[?1000;2048s ESC[?1000;2048h ESC[?1000;2048r'),
  'a colour that was set back by value': print('ESC]4;196;#123456\\a ESC]4;196;rgb:ff/00/00\\a'),
  'colours that were pushed and popped': print('ESC[#P ESC]11;#123456\\a ESC[#Q'),
  'a full reset': print('ESC[?5h ESC[3g ESC[2;5r ESC[?2048h ESCc'),
  "kitty's colours that were reset or popped": print(
    'ESC]21;cursor=red\\a ESC]21;cursor\\a ESC]30001\\a ESC]21;1=red\\a ESC]30101\\a',
  ),
  "a shape that iTerm2's sequence put back": print('ESC[6 q ESC]1337;CursorShape=0\\a ESC]1337;CurrentDir=/\\a'),
  'a cursor that was put back as a blinking block': print('ESC[5 q ESC[1 q'),
  'stty sane': 'stty -echo; stty sane',
  'tput reset': 'tput reset',
  'a title': print('ESC]0;title\\a'),
  'termios that was saved and restored': 'old=$(stty -g); stty raw -echo intr x; stty "$old"',
  'a reply that was read': `stty -echo; ${print('ESC[6n')}; read -d R; stty echo`,
};

for (const [what, script] of Object.entries(HARMLESS)) {
  test(`toBeRestored accepts ${what}`, async ({ terminal, sh }) => {
    await sh(script);
    await expect(terminal).toBeRestored();
  });
}

test('raw mode is told as few leaks, whose advice undoes all of it', async ({ terminal, sh, openTerminal }) => {
  await sh('stty raw');
  const message = await failure(expect(terminal).toBeRestored());
  expect(message).toContain('3 settings were left changed');
  const mended = await openTerminal();
  await mended.spawn('bash', ['-c', ['stty raw', ...message.match(/(?<=undo with ).*(?= \(')/g)].join('; ')]);
  await expect(mended).toBeRestored();
});

test('ignoring the four basic termios settings ignores all that the kernel keeps', async ({ terminal, sh }) => {
  await sh('stty raw -echo intr x cols 33');
  await expect(terminal).toBeRestored({ ignore: ['echo', 'canonical', 'signals', 'outputProcessing'] });
});

for (const [name, flag] of [
  ['nonBlocking', 'O_NONBLOCK'],
  ['fileFlags', 'O_APPEND'],
]) {
  test(`toBeRestored finds ${flag}, on whichever stream it was set`, async ({ terminal }) => {
    await terminal.spawn('python3', ['-c', `import fcntl, os; fcntl.fcntl(2, fcntl.F_SETFL, os.${flag})`]);
    expect(await failure(expect(terminal).toBeRestored())).toContain(`without ${flag} ('${name}')`);
    await expect(terminal).toBeRestored({ ignore: [name] });
  });
}

for (const [what, script, unread] of [
  ['half read', `${print('ESC[6n')}; read -d ';'`, '"1R"'],
  ['never waited for', print('ESC[5n'), '[0n"'],
]) {
  test(`toBeRestored finds a reply that was ${what}`, async ({ terminal, sh }) => {
    await sh(`stty -echo; ${script}; stty echo`);
    expect(await failure(expect(terminal).toBeRestored())).toContain(unread);
    await expect(terminal).toBeRestored({ ignore: ['unreadReply'] });
  });
}

test('keys that the test typed, and the program never read, are no leak', async ({ terminal, sh }) => {
  await sh(`${print('ESC[6n')}; read -d R; echo ready; read`);
  await expect(terminal).toContainText('ready');
  await terminal.write('yes\rmore\rand half a li');
  await expect(terminal).toBeRestored();
});

test('toBeRestored compares with the state before the spawn', async ({ terminal, sh }) => {
  await sh(`${LEAKS.cursorVisibility}; ${LEAKS.alternateScreen}`);
  expect(await failure(expect(terminal).toBeRestored())).toContain('2 settings were left changed');
  await sh('true');
  await expect(terminal).toBeRestored();
  expect(await failure(expect(terminal).not.toBeRestored())).toContain('nothing was left changed');
  expect(await failure(expect(terminal).toBeRestored({ ignore: ['cursor'] }))).toContain('"cursorVisibility"');
});

const LEFTOVERS = {
  'a child that ignores SIGHUP': `trap '' HUP; sleep 77 &`,
  'an orphan in its own session @linux': '(env -i setsid sleep 77 &)',
  'an orphan': '(sleep 77 &)',
  'a background child': 'sleep 77 &',
};

for (const [what, script] of Object.entries(LEFTOVERS)) {
  test(`toHaveNoLeftoverProcesses names ${what}`, async ({ terminal, sh }) => {
    await sh(`${script.replace('sleep 77', 'sh -c "echo started; exec sleep 77"')}\nread`);
    await expect(terminal).toContainText('started');
    await terminal.press('Enter');
    const [, pid] = /pid (\d+): sleep 77/.exec(await failure(expect(terminal).toHaveNoLeftoverProcesses()));
    expect(isAlive(Number(pid))).toBe(true);
  });
}

test('a child that ends when its input closes, as a language server does, is no leftover', async ({ terminal }) => {
  const script = `const child = child_process.spawn('sh', ['-c', 'echo up; exec cat']);
    child.stdout.once('data', () => process.exit())`;
  await terminal.spawn('node', ['-e', script]);
  await expect(terminal).toHaveNoLeftoverProcesses();
});

test('ignore lets the named commands live on, and no others', async ({ terminal, sh }) => {
  await sh('sleep 77 & sleep 78 &');
  await expect(terminal).toHaveNoLeftoverProcesses({ ignore: ['sleep 77', /^sleep \d8$/] });
  const message = await failure(expect(terminal).toHaveNoLeftoverProcesses({ ignore: ['sleep 77'] }));
  expect(message).toMatch(/Received: pid \d+: sleep 78\n\n/);
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses({ ignore: [''] }))).toContain('not empty');
});

test('a leaked child does not keep a claim about all of the output waiting', async ({ terminal, sh }) => {
  await sh('sleep 77 & echo started', { stdout: 'pipe' });
  await expect(terminal.stdout).toBePlainText();
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toContain('sleep 77');
});

test('the program leads its own process group, and Ctrl-Z does not stop it', async ({ terminal, sh }) => {
  await sh('echo "$$ $(ps -o pgid= -p $$ | tr -d " ")."; read; echo alive');
  await expect(terminal).toContainText(`${terminal.pid} ${terminal.pid}.`);
  await terminal.press('Control+Z');
  await terminal.press('Enter');
  await expect(terminal).toContainText('alive');
});

test('a program that kills its parent ends with it', async ({ terminal, sh }) => {
  await sh('read; kill -KILL $PPID; read');
  await terminal.submit();
  await expect(terminal).toHaveExited({ signal: 'SIGKILL' });
});

const HANDLERS = {
  bash: `bash -c 'trap "exit 0" HUP; echo started; while :; do read -t 0.02 <> <(:); done'`,
  'bash, with a failure': `bash -c 'trap "exit 1" HUP; echo started; while :; do read -t 0.02 <> <(:); done'`,
  Node: `node -e 'process.on("SIGHUP", () => process.exit()); console.log("started"); setInterval(() => {}, 1e5)'`,
  Python: `python3 -c 'import signal, sys; signal.signal(1, lambda *_: sys.exit()); print("started"); signal.pause()'`,
};

for (const [language, child] of Object.entries(HANDLERS)) {
  test(`a leaked child that would end cleanly at a hang-up is a leftover: ${language}`, async ({ terminal, sh }) => {
    await sh(`${child} & read`);
    await expect(terminal).toContainText('started');
    await terminal.press('Enter');
    expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toContain('started');
  });
}

test('a child that handles the hang-up, and was stopped in time, is no leftover', async ({ terminal, sh }) => {
  await sh(`${HANDLERS.Node} & read; kill -HUP $!; wait`);
  await expect(terminal).toContainText('started');
  await terminal.press('Enter');
  await expect(terminal).toHaveNoLeftoverProcesses();
});

test('children that were waited for or killed are not leftovers', async ({ terminal, sh }) => {
  await sh('true & wait; sleep 77 & kill -KILL $!');
  await expect(terminal).toHaveNoLeftoverProcesses();
  expect(await failure(expect(terminal).not.toHaveNoLeftoverProcesses())).toContain('none did');
});

test('a close, which kills the leftovers, does not hide them', async ({ terminal, sh }) => {
  await sh(`trap '' HUP; sleep 77 &`);
  await terminal.waitForExit();
  await terminal.close();
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toContain('before close()');
});

test('a daemon that the program itself stopped with SIGHUP is not a leftover', async ({ terminal, sh }) => {
  await sh('pid=$(sleep 77 >/dev/null & echo $!); kill -HUP $pid; while kill -0 $pid; do sleep 0.01; done');
  await expect(terminal).toHaveNoLeftoverProcesses();
});

test("a daemon of the terminal's earlier program is a leftover until it is stopped", async ({ terminal, sh }) => {
  await sh('sleep 77 & echo $! > ~/pid');
  await terminal.waitForExit();
  await sh('true');
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toContain('sleep 77');
  await sh('kill $(cat ~/pid)');
  await expect(terminal).toHaveNoLeftoverProcesses();
});

/** A script that turns into `cat` when BECOME_CAT runs. BECOME_CAT ends only after that has happened. */
const BEFORE_CAT = 'read < ~/go; exec cat ~/became ~/go';
const BECOME_CAT = 'echo > ~/go; : > ~/became';

test('a leftover is named by what it runs now, not by what it was first seen to run', async ({ terminal, sh }) => {
  await sh(`mkfifo ~/go ~/became; trap '' HUP; { ${BEFORE_CAT}; } &`);
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toMatch(/pid \d+: bash/);
  await sh(BECOME_CAT);
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toMatch(/pid \d+: cat \S+became/);
});

for (const [command, args, ready, quit] of [
  ['vim', ['--clean'], 'VIM', ':q\r'],
  ['nvim', ['--clean'], 'NVIM', ':q\r'],
  ['less', ['/etc/passwd'], 'root', 'q'],
  ['htop', [], 'Quit', 'q'],
  ['fzf', [], '0/0', '\x03'],
  ['tmux', ['-S', 'socket', '-f', '/dev/null', 'new', 'echo up; read line'], 'up', '\r'],
]) {
  test(`${command} restores the terminal after a normal quit`, async ({ terminal, workspace }) => {
    await terminal.spawn(command, args, { cwd: workspace.dir });
    await expect(terminal).toContainText(ready);
    await terminal.type(quit);
    await expect(terminal).toBeRestored();
  });
}
