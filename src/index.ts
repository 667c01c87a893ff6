export type { SettingName } from '#emulator';
export type { RenderOptions } from '#renderer';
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
  ErasedOptions,
  ExpectedExit,
  FlickerOptions,
  FramesSnapshotOptions,
  Mask,
  Matcher,
  RestoredOptions,
  ScreenshotOptions,
  SettleOptions,
  ShownOptions,
  SnapshotArguments,
  SnapshotDefaults,
  SnapshotName,
  SoFarOptions,
  StagelightConfig,
  StagelightFixtures,
  StagelightMatchers,
  StagelightOptions,
  SweepOptions,
  SweepResult,
  SweepRun,
  TextMatchOptions,
  TextSnapshotOptions,
} from '#test';
export { defineConfig, expect, masks, test } from '#test';
export * from './driver.js';
