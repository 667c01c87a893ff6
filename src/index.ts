export type {
  ErasedOptions,
  ExpectedExit,
  FlickerOptions,
  FramesSnapshotOptions,
  Mask,
  RestoredOptions,
  ScreenshotOptions,
  SettleOptions,
  ShownOptions,
  SnapshotArguments,
  SnapshotDefaults,
  SnapshotName,
  SoFarOptions,
  TextMatchOptions,
  TextSnapshotOptions,
} from '#assertions';
export { masks } from '#assertions';
export type { KernelSettingName, SettingName, TerminalSettingName } from '#emulator';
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
export type { StagelightFixtures, StagelightOptions, SweepOptions, SweepResult, SweepRun } from '#stage';
export type { Matcher, StagelightConfig, StagelightMatchers } from '#test';
export { defineConfig, expect, test } from '#test';
export * from './driver.js';
