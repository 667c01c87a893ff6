// Replaces the global in the bundle, since a runner's fake timers would stop every wait and time-out.
export { performance } from 'node:perf_hooks';
