import type { ExitStatus } from '#recording';
import type { Screen } from '#screen';
import type { Action } from './action.js';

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
      | 'expect'
      | 'history'
      | 'snapshot';
  }
>;

/** True for an assertion: it reads the screen, and sends no input. */
export const isAssertion = ({ kind }: RecordableAction): boolean => ['expect', 'history', 'snapshot'].includes(kind);

/** A screen, and since when it stood. */
export interface ScreenSample {
  readonly screen: Screen;
  readonly time: number;
}

/** A point in a recorded use of a program. */
export interface FlowPoint extends ScreenSample {
  /** The screens on the way here from the action before, with this one last. */
  readonly samples: readonly ScreenSample[];
}

/** An action, and what was on the screen as it began. */
export interface RecordedAction extends FlowPoint {
  readonly action: RecordableAction;
}

/** A whole use of a program. Times are in milliseconds since its start. */
export interface RecordedFlow {
  readonly actions: readonly RecordedAction[];
  readonly end: FlowPoint;
  readonly exit: ExitStatus | undefined;
  /** The settings that it left changed. */
  readonly leaks: readonly string[];
  /** Texts that belong to this machine or this run, such as its folders. */
  readonly local: readonly string[];
}
