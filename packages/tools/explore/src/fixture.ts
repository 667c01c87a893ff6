import type { CallSite, Explore, ExploreOptions, ExploreResult, TestContext } from '#harness';
import { Explorer } from './explorer.js';

async function runExploration(context: TestContext, options: ExploreOptions, site: CallSite): Promise<ExploreResult> {
  const explorer = new Explorer(context, site, options);
  // Nobody can tell how long shrinking will take. Every wait in it has a timeout of its own.
  const resumeTimeout = context.stopClock();
  try {
    await explorer.explore('Pass unconfined: true if its random input can do no harm.');
    for (const fault of explorer.list.faults) await explorer.record(fault);
  } finally {
    resumeTimeout();
  }
  const { result } = explorer;
  for (const { kind, message } of result.findings.filter(({ isWarning }) => isWarning))
    context.test.annotate(`explore warned: ${kind}`, message);
  for (const summary of explorer.list.unconfirmed) context.test.annotate('explore saw, but did not reproduce', summary);
  const failures = result.findings.filter(({ isWarning }) => !isWarning);
  if (failures.length === 0) return result;
  const list = failures.map(({ kind, message }) => `${kind}: ${message}`).join('\n\n');
  throw new Error(
    `explore failed, with seed ${result.seed}: ${failures.map(({ kind }) => kind).join(', ')}\n\n${list}`,
  );
}

/** Returns the `explore` fixture of a test. */
export function exploreOn(context: TestContext): Explore {
  return (options) => context.composite('explore', (site) => () => runExploration(context, options, site));
}
