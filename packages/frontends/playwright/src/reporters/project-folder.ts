import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FullConfig } from '@playwright/test/reporter';

/** The config's folder; or the current one, for a run with no config or shards that were merged on another machine. */
export function projectFolder({ configFile, metadata }: FullConfig): string {
  return configFile && !metadata.stagelightZeroConfig && existsSync(configFile) ? dirname(configFile) : process.cwd();
}
