import { existsSync } from 'node:fs';

/** The config that Playwright would find in the current folder. */
export function findConfig(): string | undefined {
  return ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`).find(existsSync);
}
