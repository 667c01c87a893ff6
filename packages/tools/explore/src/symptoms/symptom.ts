import type { Action } from '#codegen';
import type { FindingKind } from '#harness';

/** A sign of a fault in one run. It becomes a finding once it has come again. */
export interface Symptom {
  readonly kind: FindingKind;
  /** This is the same whenever the same fault shows, whatever input led to it. */
  readonly signature: string;
  /** What went wrong. Its first line can stand alone. */
  readonly summary: string;
  /** The title of its test, which says what should hold. */
  readonly expectation: string;
  /** The assertions that fail in a spec while the fault is there. */
  readonly proof: readonly Action[];
}

export const FINDING_KINDS: readonly FindingKind[] = [
  'crash',
  'hang',
  'leak',
  'invariant',
  'junk',
  'border',
  'refused',
];

export const isWarning = ({ kind }: { kind: FindingKind }): boolean => ['junk', 'border', 'refused'].includes(kind);
