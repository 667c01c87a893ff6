import type { ExitStatus } from '#recording';
import type { Screen } from '#screen';
import type { Action } from './action.js';
import type { FileStates } from './file-states.js';

/** The actions that a person or an agent can add to a recording. The others are derived when the spec is built. */
export type RecordableAction = Extract<
  Action,
  {
    readonly kind:
      | 'type'
      | 'paste'
      | 'press'
      | 'click'
      | 'drag'
      | 'wheel'
      | 'choose'
      | 'clickText'
      | 'resize'
      | 'write'
      | 'expect'
      | 'history'
      | 'snapshot';
  }
>;

/** True for an assertion: it reads the screen, and sends no input. */
export const isAssertion = ({ kind }: RecordableAction): boolean => ['expect', 'history', 'snapshot'].includes(kind);

/** A screen, and the time at which it appeared. */
export interface ScreenSample {
  readonly screen: Screen;
  readonly time: number;
}

/** The screen and the time at one point of a recorded flow. */
export interface FlowPoint extends ScreenSample {
  /** The screens that appeared since the previous action, ending with the screen at this point. */
  readonly samples: readonly ScreenSample[];
}

/** An action, and what was on the screen as it began. */
export interface RecordedAction extends FlowPoint {
  readonly action: RecordableAction;
}

/** A flow: one whole use of a program, from its start on. Times are in milliseconds since the program started. */
export interface RecordedFlow {
  readonly actions: readonly RecordedAction[];
  readonly end: FlowPoint;
  readonly exit: ExitStatus | undefined;
  /** The names of the terminal's settings that the program left changed. */
  readonly leaks: readonly string[];
  /** The workspace's files as the program found them and as they are now, if it runs there, and its arguments. */
  readonly files?:
    | { readonly before: FileStates; readonly after: FileStates; readonly args: readonly string[] }
    | undefined;
  /** Texts that are particular to the machine or the run, such as the home folder. A spec must not wait for them. */
  readonly local: readonly string[];
}
