import { setTimeout as work } from 'node:timers/promises';
import { Listr } from 'listr2';

const step = (title, done, time) => ({
  title,
  async task(_, task) {
    await work(time);
    task.title = done;
  },
});

await new Listr([
  step('Linting', 'No problems', 300),
  step('Testing', 'All green', Number(process.argv[2] ?? 300)),
]).run();
