// Runs as a process of its own, since only one that has no console can look into another's. For each process id on its
// input, it answers how many events wait in that process's console for a program that takes keys one by one.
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
