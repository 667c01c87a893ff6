// Runs libvterm in a process of its own, because it aborts on some resizes.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cursorOf, reader, UTF8 } from './pipes.js';

/** `prefix` is the folder in which libvterm is installed. */
export function startLibvterm(prefix) {
  const program = join(prefix, 'bin', 'drive-libvterm');
  const source = fileURLToPath(new URL('libvterm.c', import.meta.url));
  const library = [`-I${prefix}/include`, `-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-lvterm'];
  execFileSync('cc', ['-o', program, source, ...library]);
  const version = [
    ...readFileSync(join(prefix, 'include/vterm.h'), 'utf8').matchAll(/define VTERM_VERSION_\w+ (\d+)/g),
  ];
  let child;
  let read;
  let size;
  const command = async (line, bytes = '') => {
    child.stdin.write(`${line}\n${bytes}`);
    try {
      return (await read(/^([^\f]*)\f/))[1];
    } catch (error) {
      child.kill('SIGKILL');
      child = undefined;
      throw Object.assign(error, { isCrash: true });
    }
  };
  const write = (output) => command(`write ${Buffer.byteLength(output)}`, output);
  const setSize = (verb, to) => {
    size = to;
    return command(`${verb} ${to.cols} ${to.rows}`);
  };
  return {
    name: `libvterm ${version.map(([, number]) => number).join('.')}`,
    write,
    resize: (to) => setSize('size', to),
    reset(to) {
      if (!child) {
        child = spawn(program, [], { env: UTF8, stdio: ['pipe', 'pipe', 'ignore'] });
        read = reader(child.stdout, 'libvterm');
      }
      return setSize('new', to);
    },
    async read() {
      const cursor = cursorOf(await write('\x1b[6n'), size);
      return { lines: (await command('show')).split('\n').slice(0, -1), cursor };
    },
    stop: () => child?.kill(),
  };
}
