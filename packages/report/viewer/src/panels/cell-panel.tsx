import type { JSX } from 'preact';
import type { Moment } from '#history';
import { changedTheme, describeStyle, paintOf, Row, toHex } from '#screen';
import { codePointName } from '#values';
import type { Playback } from '../player/playback.js';

export type CellPosition = { readonly row: number; readonly col: number };

interface CellProps {
  playback: Playback;
  moment: Moment;
  at: CellPosition;
  onMove(at: CellPosition): void;
}

function Swatch({ rgb }: { rgb: number }): JSX.Element {
  return (
    <>
      <span class="swatch" style={{ background: toHex(rgb) }} /> {toHex(rgb)}
    </>
  );
}

export function CellPanel({ playback, moment, at, onMove }: CellProps): JSX.Element {
  const screen = playback.screenOf(moment);
  const cell = (screen.lines[at.row] ?? Row.BLANK).cell(at.col);
  const { cursor, modes, title } = screen;
  const { ink, paper } = paintOf(cell, changedTheme(playback.recording.header.theme, screen.colors));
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
    Colours: (
      <>
        <Swatch rgb={ink} /> on <Swatch rgb={paper} />
      </>
    ),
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
