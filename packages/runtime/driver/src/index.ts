export { Clipboard } from './clipboard.js';
export { type ClockOptions, ProgramClock } from './clock/program-clock.js';
export type { StepTarget, TerminalHost } from './host.js';
export { decodeInput, type Gesture, type MouseGesture } from './input/decode.js';
export { parseChord } from './input/key-names.js';
export type { PressOptions } from './input/keyboard.js';
export { Keyboard, type TypeOptions } from './input/keyboard.js';
export { Mouse } from './input/mouse.js';
export type { ClickOptions, MouseOptions, Position } from './input/pointer.js';
export type { Environment } from './launch/environment.js';
export { type LaunchContext, resolveCwdAndEnv } from './launch/launch-context.js';
export { placeLikeTerminal } from './launch/placement.js';
export { formatCommand } from './launch/start.js';
export { type CellOptions, type FilterOptions, type GetByTextOptions, Locator, Scope } from './locators/locator.js';
export { checkMasks, type Mask, MaskSet, maskerOfText } from './masks/masks.js';
export type { ChooseOptions } from './menus/choose.js';
export type { PressUntilOptions } from './menus/press-until.js';
export type { PasteOptions } from './options.js';
export {
  type InputOption,
  MIB,
  type OutputOption,
  resolveOptions,
  resolveShutdown,
  type SecretOptions,
  type ShutdownOptions,
  type SpawnOptions,
  type TerminalOptions,
  type WaitOptions,
} from './options.js';
export { Capture } from './process/capture.js';
export { describeLeftover, killProcessTrees, shellStatus, stopProcessTrees } from './process/program.js';
export { type CustomProfile, layerProfiles, type ProfileOption } from './profile-option.js';
export { type Absence, untilAbsent } from './rest/absence.js';
export { ANSWER, QUIET, SILENCE } from './rest/durations.js';
export { isRepainting } from './rest/repaint.js';
export type { StableOptions } from './rest/stable.js';
export { holdUpOf, type Rest, waitForRest } from './rest/wait-for-rest.js';
export {
  type CommandTool,
  type CommandToolOptions,
  type CommandToolResult,
  createCommandTool,
} from './run/command-tool.js';
export type { RunOptions } from './run/options.js';
export { CommandCancelledError, type RunErrorKind, type RunResult } from './run/result.js';
export { type RunHost, run, runIn } from './run/run.js';
export type { SequenceHandler } from './sequence-hooks.js';
export type { ShellName } from './shell/setups.js';
export type { ExecResult, ShellOptions } from './shell/shell.js';
export { createStandaloneEngine, type Services } from './standalone.js';
export { type Conduct, watchConduct } from './state/conduct.js';
export { drawScreen, failure, waitFailure } from './state/describe.js';
export { describeChain, explainAbsence, explainNoMatch } from './state/explain.js';
export { errorWithDetails, type FailureDetails, type FailureFacts, failureDetails } from './state/failure-details.js';
export { ignoredSequences } from './state/ignored-sequences.js';
export { TerminalState } from './state/state.js';
export type { Mark, SinceOptions } from './state/terminal-history.js';
export { isQuery } from './state/unanswered.js';
export { InputStream, OutputStream } from './streams.js';
export { isSubject, queryOf, type Subject, subjectOf } from './subject.js';
export { Terminal } from './terminal.js';
export { PAUSE_TITLE, TerminalEngine } from './terminal-engine.js';
export { letOthersRun } from './waits.js';
