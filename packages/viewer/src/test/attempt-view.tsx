import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { restoreGrid } from '#screen';
import type { Activity, AttemptData, TraceStep, TraceTerminal } from '#trace';
import { ActivityList } from '../player/activity-list.js';
import { usePlayback } from '../player/playback.js';
import { Player } from '../player/player.js';
import { ScreenView } from '../screen/screen-view.js';
import { SnapshotCard } from '../snapshots/snapshot-card.js';
import { ErrorCard, Pending, TerminalChoice } from '../widgets.js';
import { Steps } from './steps.js';

function Recorded({
  name,
  cast,
  step,
  activities,
}: {
  name: string;
  cast: string;
  step: TraceStep | undefined;
  activities: readonly Activity[];
}): JSX.Element {
  const playback = usePlayback(cast);
  if (!playback || playback instanceof Error) return <Pending error={playback} />;
  return <Player name={name} playback={playback} step={step} activities={activities} />;
}

function FinalScreen({ terminal, why }: { terminal: TraceTerminal; why: string }): JSX.Element {
  return (
    <section class="card">
      <h2>
        Final screen <span class="muted">{why}</span>
      </h2>
      <ScreenView grid={restoreGrid(terminal.finalScreen)} theme={terminal.theme} label="Final screen" />
    </section>
  );
}

interface AttemptProps {
  attempt: AttemptData;
  /** From the link; without one, the failure is chosen. */
  step: number | undefined;
  linkTo(step: number): string;
}

export function AttemptView({ attempt, step, linkTo }: AttemptProps): JSX.Element {
  const { errors, steps, terminals, activities, snapshots, notes, files } = attempt;
  const chosen = step ?? attempt.failingStep;
  const trace = steps[chosen]?.trace;
  // A step that only groups others, such as a run of a sweep, opens the terminal of its first child.
  const nearest = (trace ?? steps.slice(Math.max(0, chosen)).find((later) => later.trace)?.trace)?.terminal ?? 0;
  const [shown, setShown] = useState(nearest);
  useLayoutEffect(() => setShown(nearest), [chosen]);
  const terminal = terminals[shown];
  const changed = snapshots.filter(({ status }) => status !== 'unchanged');
  const cards = (list: typeof snapshots): JSX.Element[] =>
    list.map((snapshot, index) => <SnapshotCard key={index} snapshot={snapshot} />);
  return (
    <>
      {errors.map((error, index) => (
        <ErrorCard key={index} error={error} hasPlayer={terminals.length > 0} />
      ))}
      {cards(changed)}
      <div class={terminal ? 'workbench' : undefined}>
        <Steps steps={steps} chosen={chosen} linkTo={linkTo} />
        <div>
          <TerminalChoice terminals={terminals} value={shown} onChoose={setShown} />
          {terminal?.cast && (
            <Recorded
              key={shown}
              name={terminal.name}
              cast={terminal.cast}
              step={trace?.terminal === shown ? trace : undefined}
              activities={activities}
            />
          )}
          {terminal?.cast === null && <FinalScreen terminal={terminal} why="recording was off for this test" />}
          {terminal?.cast && terminal.truncated && (
            <FinalScreen terminal={terminal} why="the recording reached its cap before this" />
          )}
          {!terminal && activities.length > 0 && (
            <section class="card">
              <h2>Runs, stub calls and requests</h2>
              <div class="panel">
                <ActivityList activities={activities} zero={activities[0]?.from ?? 0} />
              </div>
            </section>
          )}
        </div>
      </div>
      {cards(snapshots.filter((snapshot) => !changed.includes(snapshot)))}
      {notes.length + files.length > 0 && (
        <section class="card">
          <h2>Notes and attachments</h2>
          <div class="panel">
            {notes.map(({ name, text }, index) => (
              <div key={index} class="detail">
                <span class="muted">{name}</span>
                <pre>{text}</pre>
              </div>
            ))}
            {files.map(({ name, url }) => (
              <p key={url}>
                <a href={url} download={name}>
                  {name}
                </a>
              </p>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
