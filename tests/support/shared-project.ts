import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'stagelight/driver';
import { nestedRunEnv, projectIn } from './index.ts';
import { scratchProject } from './scratch-project.js';

/** The variables of this worker and of CI, which would change how a nested runner behaves. */
const OUTER_VARIABLES = /^(CI$|TEST_|FORCE_COLOR$|GITHUB_ACTIONS$|STAGELIGHT_SECRETS_KEY$)/;

/**
 * Lets several tests look at the results of the same nested runs. Returns a function that calls `prepare` with a new
 * project the first time, and always resolves to that project together with what `prepare` returned.
 *
 * Each worker prepares a project of its own, so keep the tests in one worker with
 * `test.describe.configure({ mode: 'default' })`. The tests must not change the project.
 */
export function sharedProject(prepare) {
  const create = async () => {
    const folder = scratchProject();
    const temporary = join(folder, 'tmp');
    mkdirSync(temporary);
    const outer = Object.keys(process.env).filter((name) => OUTER_VARIABLES.test(name));
    const env = { ...Object.fromEntries(outer.map((name) => [name, undefined])), ...nestedRunEnv(temporary) };
    const project = projectIn(folder, run, env);
    return { project, ...(await prepare(project)) };
  };
  let created;
  return () => {
    created ??= create();
    return created;
  };
}
