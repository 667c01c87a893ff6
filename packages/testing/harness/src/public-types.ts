// The types of the fixtures, which the entries of both runners export.
export type {
  ResponseOptions,
  RouteHandler,
  ScriptedRequest,
  ScriptedResponse,
  ScriptedServer,
  Stub,
  StubCall,
  StubHandler,
  Stubs,
  UseOptions,
  Workspace,
} from '#sandbox';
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
export type { CheckConventions, CheckName, CheckResult, ConventionOptions } from './conventions.js';
export type { Explore, ExploreAction, ExploreOptions, ExploreResult, Finding, FindingKind } from './exploration.js';
export type { StagelightFixtures, StagelightOptions } from './options.js';
export type { SweepOptions, SweepResult, SweepRun } from './sweep/options.js';
