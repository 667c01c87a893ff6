import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { win32 } from 'node:path';
import type { Child, ChildEvents, Launch, Platform } from '../platform.js';
import { WindowsFamily } from './family.js';

const NO_TERMIOS = {
  drain: (): void => {},
  hasUnreadInput: (): boolean => false,
  takeUnreadInput: (): number => 0,
  termios: (): null => null,
};

async function startInConsole(launch: Launch, events: ChildEvents): Promise<Child> {
  if ([launch.stdin, launch.stdout, launch.stderr].some((wiring) => wiring !== 'tty')) {
    throw new Error('Streams cannot be split on Windows, where ConPTY owns all three. Use run() for piped output.');
  }
  const { spawn: spawnPty } = await import('node-pty');
  const pty = spawnPty(launch.file, [...launch.args], { ...launch.terminal, cwd: launch.cwd, env: { ...launch.env } });
  let open = true;
  pty.onData((text) => {
    events.data('tty', Buffer.from(text));
    events.idle();
  });
  const exit = new Promise<void>((resolve) => {
    pty.onExit(({ exitCode }) => {
      open = false;
      events.exit({ exitCode, signal: null });
      resolve();
    });
  });
  const family = new WindowsFamily(() => pty.pid, exit);
  return {
    ...NO_TERMIOS,
    // ConPTY connects after `spawn` has returned, and only then is the id known.
    get pid() {
      return pty.pid;
    },
    family,
    keyboard: { write: (bytes) => open && pty.write(bytes), backlog: 0, end: () => {} },
    stdin: undefined,
    pipesOpen: false,
    isHeldOpen: () => false,
    resize: ({ cols, rows }) => open && pty.resize(cols, rows),
    signal(signal) {
      if (signal !== 'SIGTERM' && signal !== 'SIGKILL') {
        throw new Error(`Windows has no ${signal}. Use press('Control+C') to interrupt, or kill() to end the program.`);
      }
      void family.kill(0);
    },
    hangUp() {
      throw new Error('Windows has no hang-up. Use kill() to end the program.');
    },
    close() {
      if (open) pty.kill();
      open = false;
    },
  };
}

async function startPiped({ file, args, cwd, env }: Launch, events: ChildEvents): Promise<Child> {
  const child = spawn(file, args, { cwd, env, windowsHide: true });
  await once(child, 'spawn');
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (bytes: Buffer) => {
      events.data(name, bytes);
      events.idle();
    });
    child[name].on('close', () => events.idle());
  }
  // A program need not read its input.
  child.stdin.on('error', () => {});
  const exit = once(child, 'exit').then(([exitCode, signal]) => events.exit({ exitCode, signal }));
  const pid = child.pid ?? 0;
  return {
    ...NO_TERMIOS,
    pid,
    family: new WindowsFamily(() => pid, exit),
    keyboard: undefined,
    stdin: { write: (bytes) => child.stdin.write(bytes), backlog: 0, end: () => child.stdin.end() },
    get pipesOpen() {
      return !child.stdout.closed || !child.stderr.closed;
    },
    isHeldOpen: (outlet) => outlet !== 'tty' && !child[outlet].closed,
    resize: () => {},
    signal: () => child.kill(),
    hangUp: () => {},
    close() {
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

export const windowsPlatform: Platform = {
  lineLimit: Infinity,
  locale: 'en_US.UTF-8',
  executableNames(command, env) {
    const [, list = '.COM;.EXE;.BAT;.CMD'] = Object.entries(env).find(([name]) => /^pathext$/i.test(name)) ?? [];
    const extensions = list.toLowerCase().split(';').filter(Boolean);
    return extensions.includes(win32.extname(command).toLowerCase())
      ? [command]
      : extensions.map((end) => command + end);
  },
  link(path, target, isScript) {
    const words = isScript ? [process.execPath, target] : [target];
    writeFileSync(`${path}.cmd`, `@${words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ')} %*\r\n`);
  },
  start: (launch, events) => (launch.terminal ? startInConsole(launch, events) : startPiped(launch, events)),
};
