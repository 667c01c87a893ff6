import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

interface OpenFile {
  /** The descriptor's number, or a word for another use of the file, such as `txt` for the executable. */
  readonly fd: string;
  /** `REG` for a regular file. */
  readonly type: string;
  readonly inode: string;
  readonly name: string;
}

/** The limit for one run of lsof, in milliseconds. An unreachable network mount can block it. */
const TIMEOUT = 5000;

/** Returns undefined if lsof is missing or fails, or if the process has ended or may not be inspected. */
function listOpenFiles(pid: number): OpenFile[] | undefined {
  const { stdout, error } = spawnSync('lsof', ['-w', '-n', '-P', '-F', 'ftin', '-p', String(pid)], {
    env: { PATH: '/usr/sbin:/usr/bin' },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: TIMEOUT,
  });
  if (error) return undefined;
  // Each line is one field, named by its first letter. The field `f` starts the next file.
  const files = stdout.split(/^(?=f)/m).map((record) => {
    const field = (letter: string): string => new RegExp(`^${letter}(.*)`, 'm').exec(record)?.[1] ?? '';
    return { fd: field('f'), type: field('t'), inode: field('i'), name: field('n') };
  });
  const couldInspect = files.some(({ fd, type }) => fd === 'txt' && type === 'REG');
  return couldInspect ? files : undefined;
}

/** Returns `ProcessInfo.holds` for a system without `/proc`. It runs lsof once, at the first call. */
export function holdsByLsof(pid: number): (path: string) => boolean | undefined {
  let listing: { readonly files: OpenFile[] | undefined } | undefined;
  return (path) => {
    listing ??= { files: listOpenFiles(pid) };
    // lsof escapes unusual characters in a name, so a regular file is also recognised by its inode.
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    const inode = stats?.isFile() ? String(stats.ino) : undefined;
    return listing.files?.some(
      (file) => Number(file.fd) > 0 && (file.name === path || (file.type === 'REG' && file.inode === inode)),
    );
  };
}
