import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptData, TraceTerminal } from '#recording';
import { restoreGrid } from '#screen';
import { Player } from '../player/player.js';
import { usePlayable } from '../player/use-playable.js';
import { link, type RouteParams, replaceRoute } from '../route.js';
import { ScreenView } from '../screen/screen-view.js';
import { SnapshotCard } from '../snapshots/snapshot-card.js';
import { ErrorCard, Pending } from '../widgets.js';
import { Steps } from './steps.js';

function FinalScreen({ terminal }: { terminal: TraceTerminal }): JSX.Element {
  const why = terminal.cast === null ? 'recording was off for this test' : 'the recording reached its cap before this';
  return (
    <section class="card">
      <h2>
        <span class="title">
          Final screen of <code>{terminal.name}</code>
        </span>{' '}
        <span class="muted">{why}</span>
      </h2>
      <ScreenView grid={restoreGrid(terminal.finalScreen)} theme={terminal.theme} label="Final screen" />
    </section>
  );
}

interface AttemptProps {
  /** The title of the test. */
  title: string;
  attempt: AttemptData;
  /** The index of the step that the URL selects. If the URL has none, the failing step is selected. */
  step: number | undefined;
  routeTo(step: number): RouteParams;
  /** What to show right below the errors. */
  children?: ComponentChildren;
}

export function AttemptView({ title, attempt, step, routeTo, children }: AttemptProps): JSX.Element {
  const { errors, steps, terminals, activities, snapshots, notes, files } = attempt;
  const chosen = step ?? attempt.failingStep;
  const playable = usePlayable(attempt);
  const [stepClicks, setStepClicks] = useState(0);
  const choose = (index: number): void => {
    replaceRoute(routeTo(index));
    setStepClicks(stepClicks + 1);
  };
  const plays = activities.length > 0 || terminals.some(({ cast }) => cast !== null);
  const changed = snapshots.filter(({ status }) => status !== 'unchanged');
  const cards = (list: typeof snapshots): JSX.Element[] =>
    list.map((snapshot, index) => <SnapshotCard key={index} snapshot={snapshot} />);
  return (
    <>
      {errors.map((error, index) => (
        <ErrorCard key={index} error={error} hasPlayer={terminals.length > 0} />
      ))}
      {children}
      {cards(changed)}
      {step !== undefined && !steps[step] && (
        <p role="alert">This attempt has no such step. The link may be from another run.</p>
      )}
      <div class={plays || terminals.length > 0 ? 'workbench' : undefined}>
        <Steps steps={steps} chosen={chosen} linkTo={(index) => link(routeTo(index))} onChoose={choose} />
        <div class="views">
          {plays &&
            (!playable || playable instanceof Error ? (
              <Pending error={playable} />
            ) : (
              <Player title={title} playable={playable} step={chosen} stepClicks={stepClicks} />
            ))}
          {terminals.map(
            (terminal, index) =>
              (terminal.cast === null || terminal.truncated) && <FinalScreen key={index} terminal={terminal} />,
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
