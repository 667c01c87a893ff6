import type { CallSite, CheckConventions, CheckResult, ConventionOptions, TestContext } from '#harness';
import { findingsByHarm } from './catalogue.js';
import { CheckRunner } from './check-runner.js';
import { checkConventionOptions } from './options.js';

type Result = CheckResult<string>;

async function runChecks(context: TestContext, options: ConventionOptions<string>, site: CallSite): Promise<Result[]> {
  const checks = checkConventionOptions(options);
  const runner = new CheckRunner(context, options, site);
  const reference = await runner.learn(checks);
  const results: Result[] = [];
  for (const check of checks) {
    const { summary, ...result } = await runner.runCheck(check, reference);
    if (result.status === 'warned' || result.status === 'skipped')
      context.test.annotate(`${result.name} ${result.status}`, summary);
    results.push(result);
  }
  const failed = findingsByHarm(results).filter(({ status }) => status === 'failed');
  const list = (some: readonly Result[]): string => some.map(({ name, message }) => `${name}: ${message}`).join('\n\n');
  if (failed.length > 0)
    throw new Error(`checkConventions failed: ${failed.map(({ name }) => name).join(', ')}\n\n${list(failed)}`);
  if (results.every(({ status }) => status === 'skipped'))
    throw new Error(`checkConventions could judge nothing.\n\n${list(results)}`);
  return results;
}

/** Returns the `checkConventions` fixture of a test. */
export function checkConventionsOn(context: TestContext): CheckConventions {
  return <Own extends string>(options: ConventionOptions<Own>) =>
    context.composite(
      'checkConventions',
      (site) => () => runChecks(context, options, site) as Promise<CheckResult<Own>[]>,
    );
}
