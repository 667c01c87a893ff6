// The types that both runners' entries export. It is not an entry itself.
export type { ReporterOptions } from '#reporter';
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
  CheckName,
  CheckResult,
  ConventionOptions,
  StagelightFixtures,
  StagelightOptions,
  SweepOptions,
  SweepResult,
  SweepRun,
} from '#stage';
