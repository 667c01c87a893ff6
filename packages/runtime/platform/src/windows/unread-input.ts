import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

type ProbeQuery = (pid: number, answer: (events: number) => void) => void;

/**
 * How long a key may take to reach the console, in milliseconds. It travels through a pipe that cannot be inspected, so
 * until then an empty console does not prove that the key was read.
 */
const MAX_TRANSIT = 50;

let query: ProbeQuery | undefined;

/**
 * Starts input-probe.js, and returns the function that queries it. The probe exits when its stdin closes, and so never
 * outlives this process.
 */
function startProbe(): ProbeQuery {
  const script = fileURLToPath(new URL('./input-probe.js', import.meta.url));
  const env = { ...process.env, NODE_OPTIONS: '' };
  const probe = spawn(process.execPath, [script], { env, stdio: ['pipe', 'pipe', 'ignore'], detached: true });
  const waiting: ((events: number) => void)[] = [];
  createInterface(probe.stdout).on('line', (line) => waiting.shift()?.(Number(line)));
  // A closing console kills every process attached to it, which can include the probe. The next query starts a new
  // probe.
  const ended = (): void => {
    query = undefined;
    for (const answer of waiting.splice(0)) answer(0);
  };
  probe.on('close', ended).on('error', ended);
  probe.stdin.on('error', () => {});
  for (const part of [probe, probe.stdin as Socket, probe.stdout as Socket]) part.unref();
  return (pid, answer) => {
    waiting.push(answer);
    probe.stdin.write(`${pid}\n`);
  };
}

function sharedProbe(): ProbeQuery {
  query ??= startProbe();
  return query;
}

/**
 * Tracks whether a console's programs have read all the input that was sent. The probe answers asynchronously, so
 * callers must poll `mayRemain`.
 */
export class UnreadInput {
  readonly #probe: () => ProbeQuery;
  #sent = 0;
  #knownRead = 0;
  #arrivesBy = 0;
  #isAsking = false;

  constructor(probe = sharedProbe) {
    this.#probe = probe;
  }

  sent(now: number): void {
    this.#sent++;
    this.#arrivesBy = now + MAX_TRANSIT;
    // The probe is started now, so that it is ready by the second key.
    this.#probe();
  }

  /** Notes that the program wrote output, which nearly always means that the key has arrived. */
  answered(): void {
    this.#arrivesBy = 0;
  }

  mayRemain(pid: number, now: number): boolean {
    const sent = this.#sent;
    if (this.#knownRead === sent) return false;
    if (this.#isAsking) return true;
    this.#isAsking = true;
    const hasArrived = now >= this.#arrivesBy;
    this.#probe()(pid, (events) => {
      this.#isAsking = false;
      if (events > 0 && sent === this.#sent) this.#arrivesBy = 0;
      if (events === 0 && hasArrived) this.#knownRead = sent;
    });
    return true;
  }
}
