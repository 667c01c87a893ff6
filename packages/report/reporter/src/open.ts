import { spawn } from 'node:child_process';
import { platform } from '#platform';

/**
 * Opens a URL in the user's browser. Errors are ignored: the report's address has been printed, so a machine with no
 * browser loses nothing.
 */
export function openInBrowser(url: string): void {
  const opener = spawn(platform.browserOpener, [url], { stdio: 'ignore', detached: true });
  opener.on('error', () => {}).unref();
}
