import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { AllSightings } from '#history';
import { describeStyle, Row, type ScreenContent, TextPattern } from '#screen';
import { codePointName, showInvisible } from '#values';
import { ScreenView } from '../screen/screen-view.js';
import { formatTime } from '../widgets.js';
import type { Playback } from './playback.js';
import { describeSequences } from './sequences.js';
import type { Transport } from './transport.js';

interface PanelProps {
  playback: Playback;
  transport: Transport;
}

const MAX_OUTPUT = 20_000;
const MAX_ITEMS = 200;
const SCROLLBACK_PAGE = 500;

export function SequencesPanel({ playback, transport }: PanelProps): JSX.Element {
  if (transport.playing) return <p class="muted">Pause to see what drew a frame.</p>;
  const output = playback.outputOf(transport.moment);
  const sequences = describeSequences(output.slice(-MAX_OUTPUT));
  if (sequences.length === 0) return <p class="muted">No output led to this frame.</p>;
  return (
    <table aria-label="Escape sequences">
      {sequences.length > MAX_ITEMS && <caption>The last {MAX_ITEMS} of this frame</caption>}
      <tbody>
        {sequences.slice(-MAX_ITEMS).map(({ bytes, meaning }, index) => (
          <tr key={index}>
            <td>
              <code>
                {showInvisible(
                  bytes
                    .slice(0, 200)
                    .replaceAll('\x1b', 'ESC')
                    .replace('\r', 'CR ')
                    .replace('\n', 'LF')
                    .replace(/^CR $/, 'CR'),
                )}
              </code>
            </td>
            <td class={meaning === 'text' ? 'muted' : undefined}>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SearchPanel({ playback, transport }: PanelProps): JSX.Element {
  const [text, setText] = useState('');
  const { history } = playback;
  const found = useMemo(() => {
    if (text.trim() === '') return { count: 0, results: [] };
    const search = new AllSightings(history, new TextPattern(text, { ignoreCase: true }), -1, MAX_ITEMS);
    const { count = 0, first = [] } = search.result() ?? {};
    const results = first.map((sighting) => {
      const moment = history.momentAt(sighting.position);
      return { ...sighting, moment, frame: playback.frameOf(moment).number, row: sighting.firstLine - moment.top };
    });
    return { count, results };
  }, [playback, text]);
  return (
    <>
      <input
        type="search"
        aria-label="Search all frames"
        placeholder="Search all frames"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text && <output class="muted"> {found.count} found</output>}
      <ul class="results" aria-label="Sightings">
        {found.results.map(({ moment, frame, line, row, end, order }) => (
          <li key={String(order)}>
            <button type="button" onClick={() => transport.show({ moment, time: moment.time })}>
              <code>{line}</code>
              <span class="muted end">
                frame {frame + 1}, {row < 0 ? 'in the scrollback' : `row ${row}`}
                {end && `, erased by ${end.cause} at ${formatTime(history.timeOf(end.event))}`}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export type CellPosition = { readonly row: number; readonly col: number };

export function CellPanel({
  screen,
  at,
  onMove,
}: {
  screen: ScreenContent;
  at: CellPosition;
  onMove(at: CellPosition): void;
}): JSX.Element {
  const cell = (screen.lines[at.row] ?? Row.BLANK).cell(at.col);
  const { cursor, modes, title } = screen;
  const field = (name: keyof CellPosition, label: string, size: number): JSX.Element => (
    <label>
      {label}{' '}
      <input
        type="number"
        min={0}
        max={size - 1}
        value={at[name]}
        onInput={(event) =>
          onMove({ ...at, [name]: Math.max(0, Math.min(size - 1, Math.floor(event.currentTarget.valueAsNumber || 0))) })
        }
      />
    </label>
  );
  const facts = {
    Text:
      cell.width === 0
        ? 'the second half of a wide character'
        : `“${cell.text}” ${[...cell.text].map(codePointName).join(' ')}`,
    Width: cell.width,
    Style: describeStyle(cell),
    Cursor: `row ${cursor.row}, column ${cursor.col}, ${cursor.visible ? cursor.style : 'hidden'}`,
    Modes: Object.entries(modes)
      .flatMap(([name, value]) =>
        value === true ? [name] : value && value !== 'none' && value !== 'default' ? [`${name}=${value}`] : [],
      )
      .join(' '),
    Title: title || 'none',
  };
  return (
    <>
      <div class="toolbar">
        {field('row', 'Row', screen.lines.length)}
        {field('col', 'Column', screen.cols)}
        <span class="muted">or click a cell</span>
      </div>
      <table aria-label="Cell">
        <tbody>
          {Object.entries(facts).map(([name, value]) => (
            <tr key={name}>
              <th>{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ScrollbackPanel({ playback, transport: { moment } }: PanelProps): JSX.Element {
  const [pages, setPages] = useState(1);
  if (moment.top === 0) return <p class="muted">Nothing had scrolled away by this frame.</p>;
  const from = Math.max(0, moment.top - pages * SCROLLBACK_PAGE);
  const grid = {
    cols: playback.screenOf(moment).cols,
    lines: playback.history.scrolledRows(from, moment.top),
    cursor: null,
  };
  return (
    <>
      {from > 0 && (
        <button type="button" onClick={() => setPages(pages * 4)}>
          Show earlier rows ({from} more)
        </button>
      )}
      <ScreenView grid={grid} theme={playback.recording.header.theme} label="Scrollback" />
    </>
  );
}
