import { isUtf8 } from 'node:buffer';
import { drawScreenBox } from '#screen';
import { shorten, showInvisible } from '#values';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { tryAssertion } from '../try-assertion.js';
import { type CheckVerdict, PASSED, skipped } from '../verdicts.js';

const SHOWN_LINES = 6;
const SHOWN_CHARACTERS = 120;

/** Draws what reached the pipe, from just before its first control character. */
function drawPipe({ terminal, engine }: CheckRun, name: 'stdout' | 'stderr'): string {
  const lines = engine.state.secrets.blank(terminal[name].text()).split('\n');
  const first = Math.max(0, lines.findIndex((line) => /[\x07\x08\x1b]|\r./.test(line)) - 1);
  const shown = lines
    .slice(first, first + SHOWN_LINES)
    .map((line) => shorten(showInvisible(line.slice(0, 2 * SHOWN_CHARACTERS)), SHOWN_CHARACTERS));
  return drawScreenBox(`${name}, from line ${first + 1}`, shown.join('\n').trimEnd());
}

async function judge(run: CheckRun, reference: ReferenceRun, name: 'stdout' | 'stderr'): Promise<CheckVerdict> {
  await run.finish();
  const stream = run.terminal[name];
  const failure = await tryAssertion(run, `${name} is plain text`, (expect) =>
    expect(stream).toBePlainText({ soFar: true }),
  );
  if (!failure) return PASSED;
  const evidence = failure.evidence('Received', 'Line');
  // Only whole lines are tested, because the output so far may end in the middle of a character.
  if (!isUtf8(stream.bytes().subarray(0, stream.bytes().lastIndexOf(10) + 1 || undefined)))
    return skipped(`Its ${name} is not text.`);
  if (reference.isFullScreen) return { ...skipped('It is a full-screen program, and needs a terminal.'), evidence };
  // Two cases only warn: a menu has to be drawn somewhere, and many tools keep a progress meter on stderr on purpose.
  const isExcusable = reference.takesKeys || (name === 'stderr' && !stream.text().includes('\x1b'));
  return {
    status: isExcusable ? 'warned' : 'failed',
    message: `With ${name} redirected, control characters end up in the file or the pipe, where they garble logs and defeat grep.`,
    evidence,
    screen: drawPipe(run, name),
    fix: `ask whether ${name} itself is a terminal, and if not, write whole lines with no colour.`,
  };
}

export const pipe: Check = {
  name: 'pipe',
  convention: 'A redirected stdout or stderr gets no cursor control or colour.',
  cases: (reference) =>
    (['stdout', 'stderr'] as const).map((name) => ({
      title: `${name} into a pipe`,
      condition: { spawn: { [name]: 'pipe' } },
      judge: (run) => judge(run, reference, name),
    })),
};
