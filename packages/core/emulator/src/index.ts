export type { Cells } from './cells.js';
export {
  type CellChange,
  type ChangeKind,
  type Cue,
  type CursorMove,
  type Observer,
  type Printed,
  RESIZE,
  SCROLLING,
} from './change.js';
export {
  type DesktopEffect,
  DesktopEffects,
  describeNotification,
  type Notification,
  PROGRESS_STATES,
  type Progress,
} from './desktop-effects.js';
export { type Display, Emulator } from './emulator.js';
export { InternTable } from './intern-table.js';
export { labelColumns } from './label.js';
export { watchPeaks } from './peaks.js';
export {
  describeProfile,
  differingTraits,
  type Feature,
  isMultiplexer,
  Mode,
  PROFILES,
  type Profile,
  profileOf,
} from './profiles.js';
export {
  type ChangedSetting,
  isKernelSetting,
  type KernelSettingName,
  type SettingName,
  type Settings,
  TERMIOS_SETTINGS,
  type TerminalSettingName,
} from './settings/names.js';
export { isSettingName, SETTING_NAMES } from './settings/read.js';
export { type SettingSpan, settingSpans } from './settings/spans.js';
export { toColumns } from './widths.js';
export {
  CELL_WORDS,
  CellPacker,
  emptyFrom,
  hasColor,
  isSimple,
  isText,
  isVisible,
  NO_GLYPH,
} from './xterm/packed-cells.js';
export { REPORTED_CELL } from './xterm/queries.js';
export type { CellTags } from './xterm/tagged-resize.js';
