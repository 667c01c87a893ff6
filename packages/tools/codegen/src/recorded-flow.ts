import type { UserInput } from '#headed';
import type { ExitStatus } from '#recording';
import type { Screen } from '#screen';

/** What is done to a program, or claimed of it. */
export type Action =
  | (UserInput & { readonly secret?: boolean })
  | { readonly kind: 'choose'; readonly label: string; readonly press?: string | false | undefined }
  | { readonly kind: 'clickText'; readonly text: string }
  | { readonly kind: 'resize'; readonly cols: number; readonly rows: number }
  | {
      readonly kind: 'expect';
      readonly text: string | RegExp;
      readonly absent?: boolean;
      readonly timeout?: number | undefined;
    }
  | { readonly kind: 'history'; readonly text: string | RegExp; readonly absent?: boolean }
  | { readonly kind: 'snapshot' };

/** It sends nothing to the program. */
export const isAssertion = ({ kind }: Action): boolean => ['expect', 'history', 'snapshot'].includes(kind);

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
  readonly action: Action;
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
