import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptData, TraceTerminal } from '#recording';
import { restoreGrid } from '#screen';
import { Player } from '../player/player.js';
import { usePlayable } from '../player/use-playable.js';
import { link, type RouteParams, replaceRoute } from '../route.js';
import { ScreenView } from '../screen/screen-view.js';
import { HowToAccept } from '../snapshots/how-to-accept.js';
import { SnapshotCard } from '../snapshots/snapshot-card.js';
import { Command, Pending } from '../widgets.js';
import type { Citation } from './citations.js';
import { ErrorCard } from './error-card.js';
import { Steps } from './steps.js';

function FinalScreen({ terminal }: { terminal: TraceTerminal }): JSX.Element {
  const why = terminal.cast === null ? 'recording was off for this test' : 'the recording reached its cap before this';
  const grid = restoreGrid(terminal.finalScreen);
  return (
    <section class="card">
      <h2>
        <span class="title">
          Final screen of{' '}
          <code>
            <Command>{terminal.name}</Command>
          </code>
        </span>{' '}
        <span class="muted">{why}</span>
      </h2>
      <ScreenView
        grid={grid}
        usedCols={Math.max(...grid.lines.map(({ end }) => end), (grid.cursor?.col ?? 0) + 1)}
        theme={terminal.theme}
        label="Final screen"
      />
    </section>
  );
}

interface AttemptProps {
  /** The title of the test. */
  title: string;
  attempt: AttemptData;
  /** True for the test's last attempt, whose snapshots are the ones that `accept` takes. */
  isLast: boolean;
  /** The index of the step that the URL selects. If the URL has none, the failing step is selected. */
  step: number | undefined;
  routeTo(step: number): RouteParams;
  /** What to show right below the errors. */
  children?: ComponentChildren;
}

export function AttemptView({ title, attempt, isLast, step, routeTo, children }: AttemptProps): JSX.Element {
  const { errors, steps, terminals, activities, snapshots, notes, files } = attempt;
  const chosen = step ?? attempt.failingStep;
  const playable = usePlayable(attempt);
  const [stepClicks, setStepClicks] = useState(0);
  const [cited, setCited] = useState<Citation>();
  const choose = (index: number): void => {
    replaceRoute(routeTo(index));
    setStepClicks(stepClicks + 1);
  };
  const plays = activities.length > 0 || terminals.some(({ cast }) => cast !== null);
  // After a failure, a snapshot that was only written must not push the player out of view.
  const leading = snapshots.filter(({ status }) => (attempt.failed ? status === 'failed' : status !== 'unchanged'));
  const cards = (list: typeof snapshots): JSX.Element[] =>
    list.map((snapshot, index) => <SnapshotCard key={index} snapshot={snapshot} />);
  return (
    <>
      {errors.map((error, index) => (
        <ErrorCard
          key={index}
          error={error}
          isWarning={attempt.status === 'warned'}
          terminals={terminals}
          onCitation={setCited}
        />
      ))}
      {children}
      {cards(leading)}
      {isLast && <HowToAccept snapshots={leading} />}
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
              <Player title={title} playable={playable} step={chosen} stepClicks={stepClicks} cited={cited} />
            ))}
          {terminals.map(
            (terminal, index) =>
              (terminal.cast === null || terminal.truncated) && <FinalScreen key={index} terminal={terminal} />,
          )}
        </div>
      </div>
      {cards(snapshots.filter((snapshot) => !leading.includes(snapshot)))}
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
