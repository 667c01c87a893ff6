import { FlowRecorder } from '#codegen';
import { Responder } from '../../../dist/sessions/daemon/responder.js';
import { test as base } from '../../support/index.ts';

export const GREETER = `echo "pid $$"; read -p 'Name? ' name; printf 'Thinking\\r\\033[K'; echo "Hello, $name"; read -sp 'Password: ' word; echo; echo "Bye, $word"`;

export const test = base.extend({
  /** Starts a bash script under a responder in this process, with no daemon, and returns a function that sends it commands. */
  start: async ({ workspace }, use) => {
    const recorders = [];
    await use(async (script, options = {}) => {
      await workspace.write({ 'program.sh': script });
      const recorder = new FlowRecorder({
        projectFolder: workspace.dir,
        command: 'bash',
        args: ['program.sh'],
        cols: 80,
        rows: 24,
        cwd: '',
        env: {},
        ...options,
      });
      recorders.push(recorder);
      const responder = new Responder(recorder);
      await responder.begin();
      const send = (command, args = {}) =>
        responder.respond(
          { ...args, command, path: command === 'write' ? args.path : args.path && workspace.path(args.path) },
          new AbortController().signal,
        );
      return Object.assign(send, { terminal: recorder.terminal });
    });
    await Promise.all(recorders.map((recorder) => recorder.close()));
  },
});
