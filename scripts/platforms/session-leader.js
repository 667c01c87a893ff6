// Builds the session leader for Linux and macOS. Zig's C compiler can build all four targets on any system, with the
// same bytes every time.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../paths.js';
import { findToolchain } from '../setup.js';

export const LEADER_FOLDER = join(root, 'packages/runtime/platform/src/unix/session-leader');

/** Maps Node's name for each system to Zig's. The Linux builds are static, so that they need no loader. */
export const LEADER_TARGETS = {
  'linux-x64': 'x86_64-linux-musl',
  'linux-arm64': 'aarch64-linux-musl',
  'darwin-x64': 'x86_64-macos.11.0',
  'darwin-arm64': 'aarch64-macos.11.0',
};

export function buildSessionLeader(zig, system, folder) {
  const output = join(folder, `session-leader-${system}`);
  const flags = ['-Os', '-s', '-Wall', '-Werror', '-target', LEADER_TARGETS[system]];
  execFileSync(zig, ['cc', ...flags, 'session-leader.c', '-o', output], { cwd: LEADER_FOLDER, stdio: 'inherit' });
  return output;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const zig = findToolchain('zig', { install: true });
  for (const system of Object.keys(LEADER_TARGETS)) buildSessionLeader(zig, system, LEADER_FOLDER);
}
