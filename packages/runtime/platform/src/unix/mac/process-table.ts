import { libc } from '../libc.js';
import { LAUNCHD } from '../lineage.js';
import { type ProcessInfo, type ProcessTable, TAG_VARIABLE } from '../process-table.js';
import type { Identity, Invocation, MacKernel } from './kernel.js';
import { holdsByLsof } from './lsof.js';

/** Matches the services that launchd starts at any time. They too have no parent and hide their environment. */
const SYSTEM_SERVICE = /^\/(System|Library\/Apple|usr\/(libexec|sbin))\//;

/** True if an environment says whose a process is. One with neither variable is hidden, or has been cleared. */
const namesItsOwner = ({ variables }: Invocation): boolean =>
  variables.some((variable) => variable.startsWith('HOME=') || variable.startsWith(`${TAG_VARIABLE}=`));

function inspect(kernel: MacKernel, pid: number, identity: Identity): ProcessInfo[] {
  const status = kernel.status(pid);
  if (!status) return [];
  const { parent, group, isZombie, name, user } = status;
  const session = libc.getsid(pid);
  let read: { readonly invocation: Invocation | undefined } | undefined;
  const invocation = (): Invocation | undefined => {
    read ??= { invocation: kernel.invocation(pid) };
    return read.invocation;
  };
  const isUnidentified = (): boolean => {
    if (parent !== 1 || isZombie || user !== process.getuid?.()) return false;
    // A process belongs to whomever the leader of its session belongs to, so only that leader needs to be identified.
    if (session !== pid && kernel.status(session)?.isZombie === false) return false;
    const known = invocation();
    if (!known) return kernel.status(pid)?.isZombie === false;
    return !namesItsOwner(known) && !(identity.parentId <= LAUNCHD && SYSTEM_SERVICE.test(known.file));
  };
  return [
    {
      pid,
      parent,
      group,
      session,
      isZombie,
      name,
      descent: { ...identity, isUnidentified },
      isRunning: () => (kernel.usage(pid)?.runningThreads ?? 0) > 0,
      processorTime: () => ({ running: kernel.usage(pid)?.processorTime ?? 0, waiting: 0 }),
      holds: holdsByLsof(pid),
      hasTag: (tag) => invocation()?.variables.includes(`${TAG_VARIABLE}=${tag}`) ?? false,
      command: () => invocation()?.args.join(' ').trim() ?? '',
    },
  ];
}

function hiddenProcess(pid: number, session: number): ProcessInfo {
  return {
    pid,
    session,
    group: libc.getpgid(pid),
    parent: 0,
    isZombie: false,
    name: '',
    isRunning: () => false,
    processorTime: () => ({ running: 0, waiting: 0 }),
    holds: () => undefined,
    hasTag: () => false,
    command: () => '',
  };
}

/** Returns the process table of macOS. Orphans are adopted by launchd there, and not by this process. */
export function macTable(kernel: MacKernel): ProcessTable {
  const list = (isWanted: (identity: Identity) => boolean): ProcessInfo[] =>
    kernel.pids().flatMap((pid) => {
      const identity = kernel.identity(pid);
      return identity && isWanted(identity) ? inspect(kernel, pid, identity) : [];
    });
  let ownId: bigint | undefined;
  return {
    adoptsOrphans: false,
    all: () => list(() => true),
    // No process that is older than this one descends from it.
    ours: () =>
      list(({ id }) => {
        ownId ??= kernel.identity(process.pid)?.id ?? 0n;
        return id > ownId;
      }),
    inSession: (session) => kernel.pidsInSession(session).map((pid) => hiddenProcess(pid, session)),
    zombies: () => [],
    spawnWithTag: (_, spawn) => spawn(),
  };
}
