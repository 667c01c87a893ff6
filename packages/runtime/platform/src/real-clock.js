// The bundle uses this in place of the global `performance`. A runner's fake timers replace the global, which would
// freeze every wait and timeout.
export { performance } from 'node:perf_hooks';
