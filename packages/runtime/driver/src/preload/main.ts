// Node runs this before the program under test, and before each Node process and worker thread that the program starts.
import { syncBuiltinESMExports } from 'node:module';
import { announceBlockingCalls } from './blocking-calls.js';
import { fakeDates } from './fake-dates.js';
import { FakeTime } from './fake-time.js';
import { fakeTimers } from './fake-timers.js';
import { passPreloadOn } from './inheritance.js';
import { waitForDebugger } from './inspector.js';
import { obeyTest, register } from './link.js';
import { type PreloadSettings, SETTINGS_VARIABLE } from './protocol.js';
import { seedRandom } from './seeded-random.js';

/** A program that itself runs Stagelight may name a second copy of this file in NODE_OPTIONS. */
const LOADED = Symbol.for('stagelight.preload');

function preload(settings: PreloadSettings): void {
  const { seed, link, timelineFile, inspector } = settings;
  if (seed !== undefined) seedRandom(seed);
  // A process that outlives its test finds the folder gone, and runs as it would without Stagelight.
  const isLinked = link !== undefined && register(link.folder, settings);
  if (seed !== undefined || timelineFile !== undefined) passPreloadOn(__filename, settings.shimFolder);
  if (!isLinked) return;
  if (inspector) waitForDebugger(inspector);
  const time = timelineFile === undefined ? undefined : new FakeTime(timelineFile);
  obeyTest(link.address, time);
  announceBlockingCalls(link.folder, () => time?.catchUp());
  if (time) {
    fakeTimers(time);
    fakeDates(time);
  }
}

const settings = process.env[SETTINGS_VARIABLE];
if (settings && !(LOADED in globalThis)) {
  Object.defineProperty(globalThis, LOADED, { value: true });
  preload(JSON.parse(settings));
  syncBuiltinESMExports();
}
