import { createStandaloneTerminal, type Terminal, type TerminalOptions } from '#driver';
import { makeScratchFolder, removeFolder } from '#sandbox';

export type {
  ClickOptions,
  CommandTool,
  CommandToolOptions,
  CommandToolResult,
  Environment,
  ExecResult,
  FilterOptions,
  GetByTextOptions,
  InputOption,
  InputStream,
  Locator,
  Mark,
  Mouse,
  MouseOptions,
  OutputOption,
  OutputStream,
  Position,
  RunErrorKind,
  RunOptions,
  RunResult,
  Scope,
  SecretOptions,
  ShellName,
  ShutdownOptions,
  SinceOptions,
  SpawnOptions,
  Terminal,
  TerminalOptions,
  TypeOptions,
  WaitOptions,
} from '#driver';
export { CommandCancelledError, createCommandTool, run } from '#driver';
export type { ExitStatus } from '#log';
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
  TextOptions,
  Theme,
  ThemeOption,
  UnderlineStyle,
} from '#screen';

/** Opens a terminal with a temporary home of its own. Close it with `close()` or `await using`. */
export function createTerminal(options: TerminalOptions = {}): Terminal {
  return createStandaloneTerminal(options, {
    makeScratchFolder,
    removeFolder,
    async render(grid, theme) {
      const { drawGrid, encodePng, resolveLook } = await import('#renderer');
      return encodePng(drawGrid(grid, resolveLook({ theme })));
    },
  });
}
