import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FullConfig } from '@playwright/test/reporter';

/**
 * Returns the config's folder. Falls back to the current folder for a run with no config, and for shards that are
 * merged on another machine.
 */
export function projectFolder({ configFile, metadata }: FullConfig): string {
  return configFile && !metadata.stagelightZeroConfig && existsSync(configFile) ? dirname(configFile) : process.cwd();
}
