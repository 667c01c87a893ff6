import type { InlineSite } from '#recording';
import type { SnapshotHost } from '../host.js';
import type { SnapshotName } from './options.js';
import { segmentsOf } from './paths.js';
import { readBaseline, writeBaseline } from './store.js';

/** Where a baseline is kept. */
export interface Place {
  /** The file, from the config's folder. */
  readonly path: string;
  /** For messages. */
  readonly shown: string;
  readonly stored: Buffer | undefined;
  /** The same for two assertions that would write to one place. */
  key(): string;
  /** For a text in a spec: which call holds it, or the reason why it cannot be rewritten. */
  site?(): InlineSite | string;
  write(content: Buffer): Promise<void> | void;
}

export function filePlace(host: SnapshotHost, name: SnapshotName | undefined, extension: '.txt' | '.png'): Place {
  const { absolute, shown } = host.pathOf(segmentsOf(host, name, extension));
  return {
    path: shown,
    shown,
    stored: readBaseline(absolute),
    key: () => absolute,
    write: (content) => writeBaseline(host.outputFolder, absolute, content),
  };
}
