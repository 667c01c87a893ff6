export { formatRecording, parseRecording } from './asciicast.js';
export { Clock } from './clock.js';
export {
  bytesOf,
  describeExit,
  type ExitStatus,
  type LoggedEvent,
  type SttyChange,
  type TerminalEvent,
  type Termios,
} from './events.js';
export { Log, type ReadonlyLog } from './log.js';
export {
  PROFILE_NAMES,
  type ProfileChoice,
  type ProfileName,
  type ProfileTraits,
  pickTraits,
  TRAIT_NAMES,
} from './profile.js';
export { DEFAULT_SCROLLBACK, LIMITS, originOf, type Recording } from './recording.js';
export {
  CHANGES_FILE,
  CHANGES_VERSION,
  OUTDATED_FILE,
  outdatedLine,
  type SnapshotChange,
  type SnapshotChanges,
  USUAL_CHANGES_FOLDERS,
} from './trace/changes.js';
export type {
  AttemptData,
  ErrorData,
  ErrorsData,
  GalleryData,
  Outcome,
  RunData,
  SnapshotData,
  SourceExcerpt,
  StepData,
  TerminalData,
  TestData,
  TestSummary,
} from './trace/report-data.js';
export {
  type Activity,
  Attachment,
  type CitedMoment,
  cutDetail,
  type InlineSite,
  MAX_DETAIL,
  type RecordedMoment,
  type SecretPlace,
  type SecretsRecord,
  type SnapshotRecord,
  type SnapshotStatus,
  TRACE_VERSION,
  type Trace,
  type TraceStep,
  type TraceTerminal,
} from './trace/trace.js';
