import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installPrograms, step } from '../setup.js';
import { cache, foreignCheckout } from './foreign-checkout.js';

/** Returns a function that runs Debian's arm64 build of Node under qemu, in a copy of the checkout. */
export function nodeUnderQemu() {
  installPrograms({ 'qemu-aarch64': 'qemu-user', mmdebstrap: 'mmdebstrap' });
  const cwd = foreignCheckout('arm64', ['--os=linux', '--cpu=arm64', '--libc=glibc']);
  const system = cache('debian-arm64');
  if (!existsSync(join(system, 'usr/bin/node')))
    step('mmdebstrap', [
      '--variant=extract',
      '--arch=arm64',
      '--skip=check/qemu',
      '--include=nodejs,base-files',
      'trixie',
      system,
    ]);
  // qemu looks for every path under `system` first, so these empty folders would hide the real ones.
  for (const name of ['dev', 'proc', 'sys', 'tmp']) rmSync(join(system, name), { recursive: true, force: true });
  // Without a binfmt handler in the kernel, each child Node and the session leader must be started through qemu too.
  // Wrapper scripts do that.
  const bin = cache('arm64-bin');
  const preload = cache('arm64-preload.cjs');
  const node = join(bin, 'node');
  mkdirSync(bin, { recursive: true });
  writeFileSync(preload, `process.execPath = ${JSON.stringify(node)};`);
  const command = `qemu-aarch64 -cpu cortex-a72 -L '${system}' '${system}/usr/bin/node' --require '${preload}'`;
  writeFileSync(node, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  const leader = join(cwd, 'dist/entries/session-leader-linux-arm64');
  renameSync(leader, `${leader}.elf`);
  writeFileSync(leader, `#!/bin/sh\nexec qemu-aarch64 '${leader}.elf' "$@"\n`, { mode: 0o755 });
  const env = { ...process.env, TESTED_PLATFORM: 'qemu', PATH: [bin, process.env.PATH].join(delimiter) };
  return (...args) => step(node, args, { cwd, env });
}
