import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join, win32 } from 'node:path';
import type { Platform } from '../platform.js';
import { checkRuntime, scriptCommand } from '../runtime.js';
import { unwrap, writeLauncher } from './launchers.js';

export const windowsPlatform: Platform = {
  capabilities: {
    termios: false,
    caseSensitiveEnvironment: false,
    consoleSettings: ['focusReporting', 'privateMode9001'],
  },
  lineLimit: Infinity,
  locale: 'en_US.UTF-8',
  browserOpener: 'explorer.exe',
  prepareHome(home) {
    const folders = { APPDATA: join(home, 'AppData', 'Roaming'), LOCALAPPDATA: join(home, 'AppData', 'Local') };
    for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
    const drive = win32.parse(home).root.slice(0, -1);
    return { ...folders, USERPROFILE: home, HOMEDRIVE: drive, HOMEPATH: home.slice(drive.length) };
  },
  executableNames(command, env) {
    const [, list = '.COM;.EXE;.BAT;.CMD'] = Object.entries(env).find(([name]) => /^pathext$/i.test(name)) ?? [];
    const extensions = list.toLowerCase().split(';').filter(Boolean);
    return extensions.includes(win32.extname(command).toLowerCase())
      ? [command]
      : extensions.map((end) => command + end);
  },
  link: (path, target, isScript) => void writeLauncher(path, isScript ? scriptCommand(target) : [target]),
  wrap: writeLauncher,
  unwrap,
  socketPath: () => `\\\\.\\pipe\\stagelight-${randomUUID()}`,
  async start(launch, events) {
    checkRuntime(process);
    const { WindowsChild } = await import('./child.js');
    return new WindowsChild(launch, events);
  },
};
