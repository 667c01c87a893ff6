import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { libproc } from '../../../dist/platform/unix/mac/libproc.js';
import { findToolchain } from '../../../scripts/setup.js';
import { expect, fixture, test } from '../../support/index.ts';

test("the calls to the kernel of macOS agree with Apple's headers @full", async ({ run, workspace }) => {
  test.skip(!findToolchain('zig'), 'Zig, which has the headers, is not installed.');
  const zigLibrary = join(dirname(realpathSync(findToolchain('zig'))), '../lib/zig');
  const library = workspace.path('libproc.so');
  const headers = ['-isystem', join(zigLibrary, 'libc/include/any-macos-any')];
  const source = fixture('programs/libproc-stub.c');
  await run(findToolchain('zig'), [
    'clang',
    '-c',
    '-fPIC',
    '-w',
    '-nostdlibinc',
    '-D__APPLE__',
    '-D__MACH__',
    '-isystem',
    join(zigLibrary, 'include'),
    ...headers,
    source,
    '-o',
    `${library}.o`,
  ]);
  await run('cc', ['-shared', '-nostdlib', `${library}.o`, '-o', library]);

  const kernel = libproc(library);
  expect(kernel.pids()).toEqual([42, 43]);
  expect(kernel.identity(42)).toEqual({ id: 900n, parentId: 800n });
  expect(kernel.status(42)).toEqual({ parent: 7, group: 8, isZombie: true, name: 'sleep', user: 501 });
  expect(kernel.usage(42)).toEqual({ processorTime: 1, runningThreads: 3 });
  expect(kernel.invocation(42)).toEqual({ file: '/bin/sleep', args: ['sleep', '', 'a=b'], variables: ['HOME=/h'] });
  expect([kernel.identity(43), kernel.status(43), kernel.usage(43), kernel.invocation(43)]).toEqual(
    Array(4).fill(undefined),
  );
});
