// This script runs as a separate process, because only a process with no console can attach to another's. For each pid
// on its stdin, it prints the number of unread events in that process's console, or 0 if the console is in line mode.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { kernel, openFile } from './kernel.js';

const LINE_INPUT = 2;

function unreadEvents(pid: number): number {
  if (!kernel.attachConsole(pid)) return 0;
  const mode = new Uint32Array(1);
  const count = new Uint32Array(1);
  try {
    const input = openFile('CONIN$', 'both');
    kernel.consoleMode(input, mode);
    kernel.consoleEvents(input, count);
    kernel.close(input);
  } finally {
    kernel.freeConsole();
  }
  return (mode[0] ?? 0) & LINE_INPUT ? 0 : (count[0] ?? 0);
}

kernel.ignoreCtrlC(null, 1);
kernel.freeConsole();
for await (const line of createInterface(process.stdin)) writeSync(1, `${unreadEvents(Number(line))}\n`);
