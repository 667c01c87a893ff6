import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/setup.js';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** Launches the machine's own Chrome or Chromium, so that nothing has to be downloaded. */
export function launchChromium() {
  const executablePath = findProgram('google-chrome') ?? findProgram('chromium');
  return chromium.launch({ args: QUIET, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
}
