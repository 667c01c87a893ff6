// Keeps the faults of one exploration, folds duplicates, and puts each into words.
import { type Action, printActions } from '#codegen';
import type { ExploreOptions, Finding } from '#harness';
import { isSameAction } from './choose/moves.js';
import type { Fault } from './investigate.js';
import type { Actions } from './shrink.js';
import { FINDING_KINDS, isWarning, type Symptom } from './symptoms/symptom.js';

/** A symptom that has failed to come again this often is no longer looked into. */
const MAX_DISMISSALS = 3;

function includesInOrder(actions: Actions, wanted: Actions): boolean {
  let found = 0;
  for (const action of actions) if (isSameAction(action, wanted[found])) found++;
  return found === wanted.length;
}

export class FaultList {
  readonly #faults: Fault[] = [];
  readonly #ignore: NonNullable<ExploreOptions['ignore']>;
  readonly #dismissals = new Map<string, { readonly count: number; readonly summary: string }>();
  /** All hangs look alike, so they are told apart by their actions. These include pauses that proved too short. */
  readonly #stalls: Actions[] = [];

  constructor(ignore: ExploreOptions['ignore'] = []) {
    this.#ignore = ignore;
  }

  /** The faults, with the gravest kind first. */
  get faults(): Fault[] {
    const rank = ({ symptom }: Fault): number => FINDING_KINDS.indexOf(symptom.kind);
    return this.#faults.toSorted((a, b) => rank(a) - rank(b));
  }

  /** The summaries of the symptoms that were seen, and did not come again. */
  get unconfirmed(): string[] {
    return [...this.#dismissals.values()].map(({ summary }) => summary);
  }

  isIgnored({ kind, summary }: Symptom): boolean {
    const [line = ''] = summary.split('\n', 1);
    return this.#ignore.some((each) => (typeof each === 'string' ? each === kind : line.search(each) >= 0));
  }

  isKnownStall(actions: Actions): boolean {
    return this.#stalls.some((stall) => includesInOrder(actions, stall));
  }

  isNew(symptom: Symptom, actions: Actions): boolean {
    const { kind, signature } = symptom;
    if (this.isIgnored(symptom) || (this.#dismissals.get(signature)?.count ?? 0) >= MAX_DISMISSALS) return false;
    return kind === 'hang'
      ? !this.isKnownStall(actions)
      : !this.#faults.some((each) => each.symptom.signature === signature);
  }

  /** Returns false if the fault is a known hang, reached in another way. */
  add(fault: Fault): boolean {
    const { symptom, actions } = fault;
    this.#dismissals.delete(symptom.signature);
    if (symptom.kind === 'hang') {
      const isKnown = this.#stalls.some((stall) => isSameAction(stall.at(-1), actions.at(-1)));
      this.#stalls.push(actions);
      if (isKnown) return false;
    }
    this.#faults.push(fault);
    return true;
  }

  dismiss({ signature, summary }: Symptom): void {
    const count = (this.#dismissals.get(signature)?.count ?? 0) + 1;
    this.#dismissals.set(signature, { count, summary: summary.split('\n', 1)[0] as string });
  }
}

/** Joins repeats of a key into one action, which is printed as a loop. */
export function groupRepeats(actions: Actions): Action[] {
  const grouped: Action[] = [];
  for (const [index, action] of actions.entries()) {
    const last = grouped.at(-1);
    if (last?.kind === 'press' && isSameAction(action, actions[index - 1]))
      grouped.splice(-1, 1, { ...last, times: (last.times ?? 1) + 1 });
    else grouped.push(action);
  }
  return grouped;
}

export function findingOf({ symptom, actions, screen, reproduced, isShrunk, needsHaste }: Fault): Finding {
  const count = `${actions.length || 'no'} ${actions.length === 1 ? 'action' : 'actions'}`;
  const remarks = [needsHaste && ' with no pause between them', !isShrunk && ' (not fully shrunk)']
    .filter(Boolean)
    .join('');
  const code = printActions(groupRepeats(actions)).replace(/^(?=.)/gm, '  ');
  const how = `Reproduced ${reproduced.times} times out of ${reproduced.of}, by ${count}${remarks}${code ? `:\n${code}` : '.'}`;
  return {
    kind: symptom.kind,
    isWarning: isWarning(symptom),
    message: `${symptom.summary}\n\n${how}\n\n${screen}`,
    actions,
    reproduced,
  };
}
