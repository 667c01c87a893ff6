import { isUtf8 } from 'node:buffer';
import { diffText } from '../text-diff.js';
import type { SnapshotFormat } from './format.js';

export function textFormat<State>(
  kind: 'text' | 'frames',
  format: (state: State) => string,
  normalize: (stored: string) => string,
): SnapshotFormat<State> {
  return {
    kind,
    identify: format,
    encode: (state) => Buffer.from(format(state)),
    open(stored) {
      if (!isUtf8(stored) || stored.includes(0)) throw new Error('it is not UTF-8 text. Save it as UTF-8');
      // TextDecoder drops a byte order mark.
      const expected = normalize(new TextDecoder().decode(stored));
      return {
        matches: (state) => normalize(format(state)) === expected,
        explain: (state) => ({ changes: [], text: diffText(expected, normalize(format(state))) }),
      };
    },
  };
}
