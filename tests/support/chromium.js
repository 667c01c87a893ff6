import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/setup.js';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The headless shell comes first, because it opens a page with a third of the CPU time of a whole browser. */
const COMMANDS = ['chromium-headless-shell', 'google-chrome', 'chromium'];

/** Launches the machine's own Chrome or Chromium, so that nothing has to be downloaded. */
export function launchChromium() {
  const executablePath = COMMANDS.map(findProgram).find(Boolean);
  return chromium.launch({ args: QUIET, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
}
