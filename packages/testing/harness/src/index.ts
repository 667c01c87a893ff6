export { assertionHost, testContextOf } from './assertion-host.js';
export { CallSite } from './call-site.js';
export type {
  Check,
  CheckBaseline,
  CheckCase,
  CheckCondition,
  CheckRun,
  CheckStage,
  CheckVerdict,
  FirstRun,
  ScreenDifference,
} from './check-definition.js';
export { defineCheck } from './check-definition.js';
export type { CheckConventions, CheckName, CheckResult, ConventionOptions } from './conventions.js';
export type { Explore, ExploreAction, ExploreOptions, ExploreResult, Finding, FindingKind } from './exploration.js';
export type { StagelightFixtures, StagelightOptions } from './options.js';
export { PendingCalls } from './pending-calls.js';
export type { LineAppearance, LineStage } from './program-runner/line-tracker.js';
export type { ProgramRun } from './program-runner/program-run.js';
export { ProgramRunner, type RunSettings } from './program-runner/program-runner.js';
export type { RunningTest, TestFile, TestStatus } from './running-test.js';
export { attachEvidence } from './snapshot-evidence.js';
export { openStandaloneEngine } from './standalone-engine.js';
export { type ExpectOptions, expect, type StandaloneExpect } from './standalone-expect.js';
export { sweepInterrupts } from './sweep/sweep.js';
export { TestContext } from './test-context.js';
