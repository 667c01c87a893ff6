import { Terminal, type TerminalOptions } from '#driver';
import { openStandaloneEngine } from '#harness';

export type {
  Assertable,
  Assertions,
  BellOptions,
  ErasedOptions,
  ExpectedExit,
  FlickerOptions,
  FramesSnapshotOptions,
  LeftoverOptions,
  LegibleOptions,
  MatcherSignatures,
  MatchersFor,
  NoColorOptions,
  NotifiedOptions,
  RestoredOptions,
  ScreenshotOptions,
  SettleOptions,
  ShownOptions,
  Signature,
  SnapshotArguments,
  SnapshotDefaults,
  SnapshotName,
  SoFarOptions,
  TextMatchOptions,
  TextSnapshotOptions,
} from '#assertions';
export { masks } from '#assertions';
export type {
  CellOptions,
  ChooseOptions,
  ClickOptions,
  Clipboard,
  CommandTool,
  CommandToolOptions,
  CommandToolResult,
  Environment,
  ExecResult,
  FilterOptions,
  GetByTextOptions,
  InputOption,
  InputStream,
  Keyboard,
  Locator,
  Mark,
  Mask,
  Mouse,
  MouseOptions,
  OutputOption,
  OutputStream,
  Position,
  PressUntilOptions,
  RunErrorKind,
  RunOptions,
  RunResult,
  Scope,
  SecretOptions,
  SequenceHandler,
  ShellName,
  ShutdownOptions,
  SinceOptions,
  SpawnOptions,
  StableOptions,
  Terminal,
  TerminalOptions,
  TypeOptions,
  WaitOptions,
} from '#driver';
export { CommandCancelledError, createCommandTool, run } from '#driver';
export type { KernelSettingName, Progress, SettingName, TerminalSettingName } from '#emulator';
export { type ExpectOptions, expect, type StandaloneExpect } from '#harness';
export type { ExitStatus, ProfileName } from '#recording';
export type { RenderOptions } from '#renderer';
export type {
  Cell,
  Color,
  ColorName,
  Cursor,
  CursorStyle,
  Frame,
  Modes,
  MouseEncoding,
  MouseTracking,
  Region,
  Screen,
  Style,
  StyleQuery,
  TerminalImage,
  TextOptions,
  Theme,
  ThemeOption,
  UnderlineStyle,
} from '#screen';

/** Opens a terminal with a temporary home of its own. Close it with `close()` or `await using`. */
export function createTerminal(options: TerminalOptions = {}): Terminal {
  return new Terminal(openStandaloneEngine(options));
}
