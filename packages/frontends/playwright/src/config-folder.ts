import { dirname } from 'node:path';
import type { FullConfig } from '@playwright/test';

/** The config that `stagelight test` falls back on lives in this package, and names the folder that it stands in for. */
export function configFolder({ configFile, rootDir, metadata }: FullConfig): string {
  return configFile && !metadata.stagelightZeroConfig ? dirname(configFile) : rootDir;
}
