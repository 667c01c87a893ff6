// This is imported first, so that an old runner gets a clear error before any of its missing features is used.
import { checkRunnerVersion } from '#harness/runner-version';

checkRunnerVersion('vitest');
