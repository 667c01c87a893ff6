import type { ComponentChildren, JSX } from 'preact';
import { ZoomChoice } from '../screen/zoom.js';
import type { Transport } from './transport.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

interface ControlsProps {
  transport: Transport;
  /**
   * The player's position in words. Its length changes, so it comes last in the toolbar, where it shifts no other
   * control.
   */
  position: ComponentChildren;
  children?: ComponentChildren;
}

export function Controls({ transport, position, children }: ControlsProps): JSX.Element {
  const { playing, speed, step, toggle, setSpeed } = transport;
  return (
    <div class="toolbar controls">
      <button type="button" aria-label="Previous frame" onClick={() => step(-1)}>
        ‹
      </button>
      <button type="button" class="play" onClick={toggle}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" aria-label="Next frame" onClick={() => step(1)}>
        ›
      </button>
      <select aria-label="Speed" value={speed} onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}>
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      <ZoomChoice />
      {children}
      <output aria-label="Position" aria-live={playing ? 'off' : 'polite'}>
        {position}
      </output>
    </div>
  );
}
