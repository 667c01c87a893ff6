import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActivityList, Streams } from '../panels/activity-panel.js';
import { CellPanel, type CellPosition } from '../panels/cell-panel.js';
import { type ReadingPlaces, ScrollbackPanel } from '../panels/scrollback-panel.js';
import { SearchPanel } from '../panels/search-panel.js';
import { SequencesPanel } from '../panels/sequences-panel.js';
import { Choice } from '../widgets.js';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import type { Transport } from './transport.js';

const PANELS = ['Sequences', 'Search', 'Cell', 'Scrollback', 'Activity'] as const;

export interface Inspection {
  readonly panel: (typeof PANELS)[number];
  readonly cell: CellPosition;
  /** The line to open the scrollback at. Line 0 is the first that ever scrolled off the screen. */
  readonly line?: number;
}

interface InspectorProps {
  playable: AttemptPlayable;
  transport: Transport<AttemptPosition>;
  inspection: Inspection;
  onInspect(inspection: Inspection): void;
  /** Extra controls for the end of the inspector's toolbar. */
  children: ComponentChildren;
}

/** The panels under the player. */
export function Inspector({ playable, transport, inspection, onInspect, children }: InspectorProps): JSX.Element {
  const { position } = transport;
  const { focus, time } = position;
  const { cell, line } = inspection;
  const hasStreams = focus?.recording.events.some(({ type }) => type === 'stdout' || type === 'stderr');
  const panels = PANELS.filter((name) => (name === 'Activity' ? hasStreams || playable.activities.length > 0 : focus));
  const panel = panels.includes(inspection.panel) ? inspection.panel : panels[0];
  const [places] = useState<ReadingPlaces>(() => new Map());
  const shown = focus && { playback: focus, moment: playable.momentOf(focus, position) };
  return (
    <div class="inspector">
      <div class="toolbar">
        <Choice
          label="Panel"
          options={panels.map((name) => [name, name])}
          value={panel}
          onChoose={(next) => onInspect({ panel: next, cell })}
        />
        {children}
      </div>
      <div class="panel">
        {shown && panel === 'Sequences' && <SequencesPanel {...shown} playing={transport.playing} />}
        {focus && (
          // The search panel is hidden and not unmounted, so that it keeps its results while the user looks at one in
          // the scrollback.
          <div hidden={panel !== 'Search'}>
            <SearchPanel
              playbacks={playable.playbacks}
              onOpen={({ playback, moment, time: appeared, sighting: { firstLine } }) => {
                transport.show({ time: appeared, focus: playback, moment });
                if (firstLine >= moment.top) return;
                places.delete(playback);
                onInspect({ panel: 'Scrollback', cell, line: firstLine });
              }}
            />
          </div>
        )}
        {shown && panel === 'Cell' && (
          <CellPanel {...shown} at={cell} onMove={(at) => onInspect({ panel, cell: at })} />
        )}
        {shown && panel === 'Scrollback' && (
          <ScrollbackPanel key={shown.playback.index} {...shown} line={line} places={places} />
        )}
        {panel === 'Activity' && (
          <ActivityList
            activities={playable.activitiesOf(focus)}
            now={time}
            range={transport.range}
            onSeek={transport.seek}
          />
        )}
        {focus && panel === 'Activity' && <Streams playback={focus} time={time} />}
      </div>
    </div>
  );
}
