import { dirname } from 'node:path';
import type { FullConfig } from '@playwright/test';

/**
 * Returns the folder of the user's config. Without one, `stagelight test` uses a config from this package, whose
 * `rootDir` is the user's folder.
 */
export function configFolder({ configFile, rootDir, metadata }: FullConfig): string {
  return configFile && !metadata.stagelightZeroConfig ? dirname(configFile) : rootDir;
}
