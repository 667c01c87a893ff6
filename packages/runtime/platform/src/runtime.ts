type Runtime = Pick<NodeJS.Process, 'platform' | 'arch' | 'versions'>;

/**
 * Throws on a runtime or system where programs would fail in obscure ways. On Linux, `loadedFiles` returns the list of
 * files that this process has mapped.
 */
export function checkRuntime({ platform, arch, versions }: Runtime, loadedFiles = (): string => ''): void {
  if (versions.bun) {
    throw new Error(
      'Stagelight does not run on Bun, which closes a pty as soon as there is nothing to read. Run the tests with Node, ' +
        'as "bunx stagelight test" does without --bun. The program under test may still be a Bun one.',
    );
  }
  if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
    throw new Error(
      `Stagelight runs on Linux, macOS and Windows, on x64 and arm64, and this is ${platform} on ${arch}.`,
    );
  }
  if (platform === 'linux' && /\/ld-musl-/.test(loadedFiles())) {
    throw new Error(
      'Stagelight does not run with musl, as on Alpine, since node-pty has no build for it. Use an image with glibc, ' +
        'such as node:22-slim. The program under test may still be linked with musl.',
    );
  }
}

/** Returns the command line that runs a script with the current Node or Deno. */
export function scriptCommand(script: string): string[] {
  return [process.execPath, ...(process.versions.deno ? ['run', '--allow-all'] : []), script];
}
