import type { JSX } from 'preact';
import { profileOf } from '#emulator';
import type { AttemptData, TerminalData, TestData, TestSummary } from '#recording';
import { changedSpans, type Grid, restoreGrid } from '#screen';
import { useData } from '../data.js';
import type { AttemptPlayable } from '../player/attempt-playable.js';
import { usePlayable } from '../player/use-playable.js';
import { link } from '../route.js';
import { Pair } from '../screen/pair.js';
import { ScreenView } from '../screen/screen-view.js';
import { Pending } from '../widgets.js';
import { DifferenceTable } from './difference-table.js';
import type { Difference } from './differences.js';
import { profileDifferences } from './other-profile.js';

interface Side {
  readonly test: TestSummary;
  readonly attempt: AttemptData;
}

const nameOf = ({ test }: Side): string => test.project || 'the unnamed project';

/** Returns a terminal's screen at the end of a step, or its last screen if there is no such step or no recording. */
function screenAfter(playable: AttemptPlayable, terminal: number, step: number): { grid: Grid; scrolled?: number } {
  const { steps, terminals } = playable.attempt;
  const playback = playable.playbacks.find(({ index }) => index === terminal);
  if (!playback) return { grid: restoreGrid((terminals[terminal] as TerminalData).finalScreen) };
  const moment = playback.afterEvents(steps[step]?.trace?.after ?? Infinity);
  return { grid: playback.screenOf(moment), scrolled: moment.top };
}

function Screens({ sides }: { sides: readonly [failing: Side, passing: Side] }): JSX.Element {
  const failing = usePlayable(sides[0].attempt);
  const passing = usePlayable(sides[1].attempt);
  if (!failing || failing instanceof Error) return <Pending error={failing} />;
  if (!passing || passing instanceof Error) return <Pending error={passing} />;
  const { steps, failingStep, terminals } = failing.attempt;
  const failed = terminals.findIndex((each) => each.failed);
  const terminal = failed in passing.attempt.terminals ? failed : 0;
  const step = steps[failingStep];
  const isSameStep = step?.trace?.terminal === terminal && passing.attempt.steps[failingStep]?.title === step.title;
  const at = isSameStep ? failingStep : -1;
  const screens = [screenAfter(failing, terminal, at), screenAfter(passing, terminal, at)] as const;
  const [a, b] = screens;
  const spans = changedSpans(a.grid, b.grid);
  const size = { cols: Math.max(a.grid.cols, b.grid.cols), rows: Math.max(a.grid.lines.length, b.grid.lines.length) };
  const scrolled: Difference[] =
    a.scrolled === b.scrolled ? [] : [{ what: 'rows scrolled away', values: [`${a.scrolled}`, `${b.scrolled}`] }];
  const labels = [`Failed in ${nameOf(sides[0])}`, `Passed in ${nameOf(sides[1])}`] as const;
  const profileAt = (side: 0 | 1) => profileOf(sides[side].attempt.terminals[terminal]?.profile ?? {});
  return (
    <>
      <DifferenceTable labels={labels} differences={[...profileDifferences(profileAt(0), profileAt(1)), ...scrolled]} />
      <Pair>
        {([0, 1] as const).map((side) => (
          <div key={side}>
            <h3>
              {side ? <a href={link({ test: sides[1].test.id })}>{labels[side]}</a> : labels[side]}{' '}
              <span class="muted">{isSameStep ? 'at the step that failed' : 'at its end'}</span>
            </h3>
            <ScreenView
              grid={screens[side].grid}
              theme={(sides[side].attempt.terminals[terminal] as TerminalData).theme}
              label={labels[side]}
              size={size}
              reveal={spans[0]}
              overlays={[{ kind: side ? 'added' : 'removed', spans }]}
            />
          </div>
        ))}
      </Pair>
    </>
  );
}

/** Shows a failed test beside its run under another profile, which passed. */
export function CompareProfiles({ failing, other }: { failing: Side; other: TestSummary }): JSX.Element {
  const data = useData<TestData>(other.id);
  const attempt = data instanceof Error ? undefined : data?.attempts.at(-1);
  return (
    <section class="card compare differences" aria-label="Under another profile">
      <h2>This test passed under another profile</h2>
      {attempt ? (
        <Screens sides={[failing, { test: other, attempt }]} />
      ) : (
        <Pending error={data instanceof Error ? data : undefined} />
      )}
    </section>
  );
}
