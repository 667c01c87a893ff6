import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { defineConfig } from 'stagelight';
import { recentPrograms } from './scripts/paths.js';

const hasRecentPrograms = existsSync(recentPrograms);
if (hasRecentPrograms) process.env.PATH = recentPrograms + delimiter + process.env.PATH;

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
    ...(['xterm', 'modern', 'dumb'] as const).map((profile) => ({
      name: profile,
      testMatch: 'profiles/*.spec.ts',
      use: { terminalOptions: { profile } },
    })),
  ],
  forbidOnly: Boolean(process.env.CI),
  // The examples start Node and React, which can take a while on a busy machine.
  expect: { timeout: 15_000 },
  timeout: 60_000,
  // Here Stagelight is not under node_modules, so Playwright would compile it again.
  build: { external: ['**/dist/**'] },
});
