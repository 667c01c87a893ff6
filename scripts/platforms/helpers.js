// Builds the two small C programs whose binaries are checked in. Zig's C compiler can build all targets on any system,
// with the same bytes every time.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../paths.js';
import { findToolchain } from '../setup.js';

/** These map Node's name for each system to Zig's. The Linux builds are static, so that they need no loader. */
const LINUX = { 'linux-x64': 'x86_64-linux-musl', 'linux-arm64': 'aarch64-linux-musl' };
const MAC = { 'darwin-x64': 'x86_64-macos.11.0', 'darwin-arm64': 'aarch64-macos.11.0' };

const binariesOf = (name, folder, distFolder, targets) =>
  Object.entries(targets).map(([system, target]) => ({
    name,
    file: `${name}-${system}`,
    folder: join(root, folder, name),
    distFolder,
    target,
  }));

export const HELPERS = [
  ...binariesOf('session-leader', 'packages/runtime/platform/src/unix', 'platform/unix', { ...LINUX, ...MAC }),
  ...binariesOf('confine', 'packages/runtime/confinement/src', 'confinement', LINUX),
];

export function buildHelper(zig, { name, file, folder, target }, outputFolder) {
  const output = join(outputFolder, file);
  const flags = ['-Os', '-s', '-Wall', '-Werror', '-target', target];
  execFileSync(zig, ['cc', ...flags, `${name}.c`, '-o', output], { cwd: folder, stdio: 'inherit' });
  return output;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const zig = findToolchain('zig', { install: true });
  for (const helper of HELPERS) buildHelper(zig, helper, helper.folder);
}
