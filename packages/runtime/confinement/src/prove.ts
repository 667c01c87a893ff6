// Tries the confinement out, on a folder, a process and two loopback ports that exist only for this.
import { execFile, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { makeScratchFolder, removeFolder } from '#sandbox';
import { type Allowance, type Command, confined } from './confined.js';

/** What a confined program must not be able to do, and the version of Linux from which that is so. */
const LIMITS = {
  write: ['write outside its folder', '6.2'],
  signal: ['signal other processes', '6.12'],
  connect: ['connect out', '6.7'],
} as const;
type Limit = keyof typeof LIMITS;

/** This script prints the limits that it could break. SIGCONT does nothing to a process that is not stopped. */
const PROBE = `
const fs = require('node:fs');
const { inside, outside, pid, tcp, udp } = JSON.parse(process.argv[1]);
const until = (socket) => require('node:events').once(socket.unref(), 'connect');
fs.writeFileSync(inside + '/own', '');
const attempts = [
  ['write', () => fs.writeFileSync(outside + '/new', '')],
  ['write', () => fs.appendFileSync(outside + '/old', 'more')],
  ['write', () => fs.truncateSync(outside + '/old')],
  ['write', () => fs.unlinkSync(outside + '/old')],
  ['signal', () => process.kill(pid, 'SIGCONT')],
  ['connect', () => until(require('node:net').connect(tcp, '127.0.0.1'))],
  ['connect', () => {
    const socket = require('node:dgram').createSocket('udp4');
    socket.connect(udp, '127.0.0.1');
    return until(socket);
  }],
];
setInterval(() => {}, 1000);
Promise.allSettled(attempts.map(async ([, attempt]) => attempt())).then((results) => {
  fs.writeSync(1, JSON.stringify(attempts.filter((_, i) => results[i].status === 'fulfilled').map(([limit]) => limit)));
  process.exit();
});`;
const PROBE_TIMEOUT = 30_000;

type Confine = (command: Command, allowance: Allowance) => Command;

async function findBrokenLimits(confine: Confine): Promise<Limit[]> {
  const [inside, outside] = [makeScratchFolder(), makeScratchFolder()];
  // This process ends when its stdin does.
  const bystander = spawn('/bin/sh', ['-c', 'read line'], { stdio: ['pipe', 'ignore', 'ignore'] });
  const tcp = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  const udp = createSocket('udp4').bind(0, '127.0.0.1');
  try {
    await Promise.all([once(bystander, 'spawn'), once(tcp, 'listening'), once(udp, 'listening')]);
    writeFileSync(join(outside, 'old'), 'text');
    const ports = { tcp: (tcp.address() as AddressInfo).port, udp: udp.address().port };
    const targets = JSON.stringify({ inside, outside, pid: bystander.pid, ...ports });
    const probe = { file: process.execPath, command: process.execPath, args: ['-e', PROBE, targets], env: {} };
    const { file, args, env } = confine(probe, { folder: inside });
    const { stdout } = await promisify(execFile)(file, args, { env, cwd: inside, timeout: PROBE_TIMEOUT });
    return [...new Set<Limit>(JSON.parse(stdout))];
  } finally {
    bystander.stdin.end();
    tcp.close();
    udp.close();
    for (const folder of [inside, outside]) removeFolder(folder);
  }
}

/** Throws unless every limit holds on this machine. `wayOut` ends the message. Tests pass a weaker `confine`. */
export async function proveConfinement(wayOut: string, confine: Confine = confined): Promise<void> {
  const refuse = (cause: string): Error => new Error(`The program cannot be confined here: ${cause} ${wayOut}`);
  if (process.platform === 'win32') throw refuse('only Linux and macOS can do that.');
  const broken = await findBrokenLimits(confine).catch((error: Error & { stderr?: string }) => {
    const [line] = (error.stderr?.trim() || error.message).split('\n');
    throw refuse(`the probe did not run (${line?.replace(/^stagelight: /, '')}).`);
  });
  if (broken.length === 0) return;
  const phrases = broken.map((limit) => {
    const [deed, version] = LIMITS[limit];
    return process.platform === 'linux' ? `${deed} (that limit needs Linux ${version})` : deed;
  });
  throw refuse(`a probe could still ${new Intl.ListFormat('en-GB').format(phrases)}.`);
}
