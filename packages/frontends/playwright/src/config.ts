import { fileURLToPath } from 'node:url';
import { defineConfig as definePlaywrightConfig, type PlaywrightTestConfig } from '@playwright/test';
import type { StagelightOptions } from '#harness';
import { SNAPSHOT_TEMPLATE } from './playwright-test.js';

/** Playwright's config, with Stagelight's options under `use`. */
export type StagelightConfig<T = object, W = object> = PlaywrightTestConfig<StagelightOptions & T, W>;

/** Like Playwright's `defineConfig`, with snapshots under `snapshots/`, and the list and Stagelight reporters. */
export function defineConfig<T = object, W = object>(...configs: StagelightConfig<T, W>[]): StagelightConfig<T, W> {
  const reporter = fileURLToPath(new URL('../entries/reporter.js', import.meta.url));
  const defaults: StagelightConfig<T, W> = {
    snapshotPathTemplate: SNAPSHOT_TEMPLATE,
    reporter: [['list'], [reporter]],
  };
  return definePlaywrightConfig<StagelightOptions & T, W>(defaults, ...configs);
}
