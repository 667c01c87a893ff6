import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { defineConfig, type ProfileOption } from 'stagelight';
import { recentPrograms } from './scripts/paths.js';

const hasRecentPrograms = existsSync(recentPrograms);
if (hasRecentPrograms) process.env.PATH = recentPrograms + delimiter + process.env.PATH;

const PROFILES: Record<string, ProfileOption> = {
  xterm: 'xterm',
  modern: 'modern',
  dumb: 'dumb',
  tmux: 'tmux',
  'old-tmux': { base: 'tmux', widths: 'codepoints' },
  screen: 'screen',
  vscode: 'vscode',
  neovim: 'neovim',
};

export default defineConfig({
  testDir: 'examples',
  fullyParallel: true,
  projects: [
    {
      testIgnore: [
        'profiles/**',
        ...(hasRecentPrograms ? [] : ['helix/**', 'neovim/**', 'chafa/**', 'lazygit/**', 'menus/**']),
      ],
    },
    ...Object.entries(PROFILES).map(([name, terminalProfile]) => ({
      name,
      testMatch: 'profiles/*.spec.ts',
      use: { terminalProfile },
    })),
  ],
  forbidOnly: Boolean(process.env.CI),
  // The examples start Node and React, which can take a while on a busy machine.
  expect: { timeout: 15_000 },
  timeout: 60_000,
  // Here Stagelight is not under node_modules, so Playwright would compile it again.
  build: { external: ['**/dist/**'] },
});
