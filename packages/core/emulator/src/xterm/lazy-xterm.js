// Stands in for @xterm/headless in the bundle, so that a process which opens no terminal does not load it.
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

export default {
  get Terminal() {
    return load('@xterm/headless').Terminal;
  },
};
