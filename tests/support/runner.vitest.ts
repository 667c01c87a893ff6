import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'stagelight/vitest';

export { expect } from 'stagelight/vitest';

export const base = test.extend({
  /** Gives each test a folder of its own for baselines, as playwright.config.ts does, because tests reuse names. */
  ownBaselines: [
    ({ _test, task }, use) => {
      const host = _test.snapshots();
      _test.snapshots = () => ({ ...host, pathOf: (segments) => host.pathOf([task.id, ...segments]) });
      return use(undefined);
    },
    { auto: true },
  ],
  info: ({ _test }, use) =>
    use({
      outputPath: () => _test.outputPath(''),
      snapshotPath(name) {
        const { absolute } = _test.snapshots().pathOf([name]);
        mkdirSync(dirname(absolute), { recursive: true });
        return absolute;
      },
      get timeout() {
        return _test.timeout;
      },
    }),
});
export const setOptions = (ofTest, options) => ofTest.override(options);
export const isVitest = true;
