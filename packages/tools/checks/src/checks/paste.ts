import type { Check, CheckCase } from '../check.js';
import { screenAt } from '../reference-run.js';
import type { CheckStage } from '../stages.js';
import { PASSED, STAGE_MISSED } from '../verdicts.js';

/** A faulty program takes a part of this for keys, so it has only letters to which no program binds a command. */
const TEXT = 'äöü àèì\náéí âêô\nãñõ åæø';
const PIECES = 3;

const caseAt = (stage: CheckStage): CheckCase => ({
  title: `in ${PIECES} pieces, ${stage.title}`,
  baselines: [
    {
      title: `in one piece, ${stage.title}`,
      async drive(run) {
        if (!(await run.reach(stage, { mayHurry: true }))) return false;
        await run.terminal.paste(TEXT);
        await run.waitForAnswer();
        return true;
      },
    },
  ],
  async judge(run, baseline) {
    if (!(await run.reach(stage, { mayHurry: true }))) return STAGE_MISSED;
    await run.terminal.paste(TEXT, { chunks: PIECES });
    const difference = await run.differenceFrom(baseline, ['In one piece', `In ${PIECES} pieces`]);
    if (!difference) return PASSED;
    return {
      status: 'failed',
      message: `When a paste arrives in pieces ${stage.title}, as a long one does, some of it is lost or taken for keys.`,
      difference,
      fix: 'after ESC[200~, collect input across reads until ESC[201~, and only then handle it as one paste.',
    };
  },
});

export const paste: Check = {
  name: 'paste',
  convention: 'A paste that arrives in pieces does what a whole one does.',
  cases(reference) {
    const stages = reference.restingStages.filter((stage) => screenAt(reference, stage).modes.bracketedPaste);
    if (stages.length === 0) return 'It does not ask for pastes to be marked, so it gets them as keys.';
    if (reference.isFullScreen && !reference.isInCopy)
      return 'It may be an editor, and a paste could change its file. Pass --copy to try it in a copy.';
    return stages.map(caseAt);
  },
};
