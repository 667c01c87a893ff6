export { masks } from './built-in-masks.js';
export { BUILT_IN_MATCHERS } from './built-in-matchers.js';
export {
  addMatcherRunner,
  type DefinedMatcher,
  defineMatcher,
  type MatcherDefinition,
  type MatcherResult,
  type MatcherRunner,
  type Receivers,
} from './define-matcher.js';
export type {
  AssertionHost,
  SnapshotHost,
  SnapshotPath,
  SnapshotSides,
  SourceLocation,
  Verdict,
  WorkspaceOwner,
} from './host.js';
export { type AssertionTarget, judge } from './judge.js';
export type { ComparisonResult, MatcherContext, Observation } from './matcher-context.js';
export type { LegibleOptions, NoColorOptions } from './matchers/appearance.js';
export type { BellOptions, NotifiedOptions } from './matchers/desktop-effects.js';
export type { ErasedOptions } from './matchers/erased.js';
export type { FlickerOptions } from './matchers/flicker.js';
export type { IdleOptions } from './matchers/idle.js';
export type { ShownOptions } from './matchers/shown.js';
export type { ExpectedExit } from './matchers/state.js';
export type { LeftoverOptions, RestoredOptions } from './matchers/teardown.js';
export type { TextMatchOptions } from './matchers/text.js';
export type { SoFarOptions } from './options.js';
export type { Assertable, Assertions, MatcherSignatures, MatchersFor, Signature } from './signatures.js';
export type { SnapshotArguments } from './snapshots/arguments.js';
export { inlineContent, inlineLiteral } from './snapshots/inline/literal.js';
export { contentOf, readInlineCall, SPEC_CHANGED, writeInlineCall } from './snapshots/inline/spec-file.js';
export { InlineRefusal, SpecSource } from './snapshots/inline/spec-source.js';
export {
  checkSnapshotDefaults,
  type FramesSnapshotOptions,
  pickRenderOptions,
  type ScreenshotOptions,
  type SettleOptions,
  type SnapshotDefaults,
  type SnapshotName,
  type TextSnapshotOptions,
} from './snapshots/options.js';
export { conventionalPath } from './snapshots/paths.js';
export { readBaseline, writeBaseline } from './snapshots/store.js';
export { diffText } from './text-diff.js';
export type { PathPatterns, TreeSnapshotOptions } from './workspace/tree-snapshot.js';
