import type { InlineSite } from '#recording';
import type { SnapshotHost } from '../host.js';
import type { SnapshotName } from './options.js';
import { segmentsOf } from './paths.js';
import { readBaseline, writeBaseline } from './store.js';

/** Where a baseline is kept: in a file of its own, or inline in a spec. */
export interface BaselineLocation {
  /** The path of the baseline file or the spec, relative to the config's folder. */
  readonly path: string;
  /** The location as messages show it. */
  readonly shown: string;
  /** The baseline's content, or undefined if there is no baseline yet. */
  readonly stored: Buffer | undefined;
  /** Returns a key that is equal for two assertions that would write to the same baseline. */
  key(): string;
  /**
   * Only for an inline snapshot: returns the call that holds it, or a string with the reason why it cannot be
   * rewritten.
   */
  site?(): InlineSite | string;
  write(content: Buffer): Promise<void> | void;
}

export function fileBaselineLocation(
  host: SnapshotHost,
  name: SnapshotName | undefined,
  extension: '.txt' | '.png',
): BaselineLocation {
  const { absolute, shown } = host.pathOf(segmentsOf(host, name, extension));
  return {
    path: shown,
    shown,
    stored: readBaseline(absolute),
    key: () => absolute,
    write: (content) => writeBaseline(host.outputFolder, absolute, content),
  };
}
