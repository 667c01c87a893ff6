// Asks the kernel of macOS directly, because `ps` is setuid and a sandbox therefore refuses to run it.
// tests/runtime/platform/libproc-contract.spec.ts checks the numbers and offsets against Apple's headers. Only
// `UNIQUE_ID_INFO` is missing from those: it is in XNU's `proc_info_private.h`.
import { bindIn, errnoName, libc } from '../libc.js';
import { ProcessesHidden } from '../process-table.js';
import type { Invocation, MacKernel } from './kernel.js';

const TASK_INFO = { flavor: 4, size: 96 };
const SHORT_BSD_INFO = { flavor: 13, size: 64 };
const UNIQUE_ID_INFO = { flavor: 17, size: 56 };
const INCLUDE_ZOMBIES = 1;
const ZOMBIE = 5;
const [CTL_KERN, KERN_PROCARGS2] = [1, 49];
/** macOS has no pid above 99,999, and limits a program's arguments and environment to a megabyte. */
const MAX_PIDS = 100_000;
const MAX_INVOCATION = 1024 * 1024;

/** Parses the answer to `KERN_PROCARGS2`: a count, the file, padding, and then the arguments and the variables. */
function parseInvocation(bytes: Buffer): Invocation {
  const count = bytes.readInt32LE(0);
  const [file = '', ...rest] = bytes.toString('utf8', 4).split('\0');
  const strings = rest.slice(rest.findIndex(Boolean));
  // A program that sets its title blanks its arguments, so the variables are recognised by their form.
  return { file, args: strings.slice(0, count), variables: strings.slice(count).filter((text) => text.includes('=')) };
}

export function libproc(library = 'libSystem.B.dylib'): MacKernel {
  const bind = bindIn(library);
  const listAllPids = bind<[Int32Array, number]>('int proc_listallpids(void *, int)');
  const pidInfo = bind<[number, number, number, Buffer, number]>('int proc_pidinfo(int, int, uint64_t, void *, int)');
  const sysctl = bind<[Int32Array, number, Buffer, BigUint64Array, null, number]>(
    'int sysctl(void *, unsigned int, void *, void *, void *, size_t)',
  );
  const timebaseInfo = bind<[Uint32Array]>('int mach_timebase_info(void *)');
  const pids = new Int32Array(MAX_PIDS);
  const invocation = Buffer.allocUnsafeSlow(MAX_INVOCATION);
  const read = (pid: number, { flavor, size }: typeof TASK_INFO): Buffer | undefined => {
    const info = Buffer.alloc(size);
    return pidInfo(pid, flavor, INCLUDE_ZOMBIES, info, size) === size ? info : undefined;
  };
  return {
    pids() {
      const count = listAllPids(pids, pids.byteLength);
      if (count <= 0) throw new ProcessesHidden(errnoName());
      if (!read(process.pid, UNIQUE_ID_INFO) || !read(process.pid, SHORT_BSD_INFO))
        throw new ProcessesHidden(errnoName());
      return [...pids.subarray(0, count)];
    },
    pidsInSession: (session) =>
      Array.from({ length: MAX_PIDS }, (_, index) => index + 1).filter((pid) => libc.getsid(pid) === session),
    identity(pid) {
      const info = read(pid, UNIQUE_ID_INFO);
      return info && { id: info.readBigUInt64LE(16), parentId: info.readBigUInt64LE(24) };
    },
    status(pid) {
      const info = read(pid, SHORT_BSD_INFO);
      if (!info) return undefined;
      return {
        parent: info.readUInt32LE(4),
        group: info.readUInt32LE(8),
        isZombie: info.readUInt32LE(12) === ZOMBIE,
        name: info.toString('utf8', 16, 32).replace(/\0.*/s, ''),
        user: info.readUInt32LE(36),
      };
    },
    invocation(pid) {
      const size = BigUint64Array.of(BigInt(invocation.length));
      if (sysctl(Int32Array.of(CTL_KERN, KERN_PROCARGS2, pid), 3, invocation, size, null, 0) !== 0) return undefined;
      return Number(size[0]) > 4 ? parseInvocation(invocation.subarray(0, Number(size[0]))) : undefined;
    },
    usage(pid) {
      const info = read(pid, TASK_INFO);
      if (!info) return undefined;
      // The times are in ticks, which are nanoseconds only on Intel.
      const timebase = Uint32Array.of(1, 1);
      timebaseInfo(timebase);
      const [numerator = 1, denominator = 1] = timebase;
      const ticks = Number(info.readBigUInt64LE(16) + info.readBigUInt64LE(24));
      return { processorTime: (ticks * numerator) / denominator / 1e6, runningThreads: info.readInt32LE(88) };
    },
  };
}
