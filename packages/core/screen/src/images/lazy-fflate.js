// Stands in for fflate in the bundle, and loads it on first use, because fflate builds its tables as it loads.
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

export const unzlibSync = (...args) => load('fflate').unzlibSync(...args);
export const unzipSync = (...args) => load('fflate').unzipSync(...args);
