import type { Mask } from '#driver';
import { VARYING } from '#screen';

/** Ready-made masks for text that differs between runs. Pass them in a snapshot's `mask` option. */
export const masks: Readonly<
  Record<'dateTime' | 'timestamp' | 'elapsed' | 'duration' | 'uuid' | 'spinner' | 'ctrlC', Mask>
> = Object.freeze({
  dateTime: { match: VARYING.dateTime, replace: '<timestamp>' },
  timestamp: { match: VARYING.timestamp, replace: '<timestamp>' },
  elapsed: { match: VARYING.elapsed, replace: '<duration>' },
  duration: { match: VARYING.duration, replace: '<duration>' },
  uuid: { match: VARYING.uuid, replace: '<uuid>' },
  spinner: new RegExp(VARYING.spinner),
  ctrlC: { match: '^C', replace: '' },
});

// Each mask prints as its name. Otherwise a step's title would show the whole pattern.
for (const [name, mask] of Object.entries(masks))
  Object.defineProperty(mask, 'toString', { value: () => `masks.${name}` });
