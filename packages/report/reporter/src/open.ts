import { spawn } from 'node:child_process';
import { platform } from '#platform';

/** Hands a URL to the user's browser. The URL has been printed, so a machine without one loses nothing. */
export function openInBrowser(url: string): void {
  const opener = spawn(platform.browserOpener, [url], { stdio: 'ignore', detached: true });
  opener.on('error', () => {}).unref();
}
