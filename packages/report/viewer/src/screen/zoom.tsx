import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';

/** The size at which screens and pictures are drawn: fitted to the available space, or scaled by a factor. */
export type Zoom = 'fit' | number;

export const ZoomContext = createContext<readonly [Zoom, (zoom: Zoom) => void]>(['fit', () => {}]);

export const useZoom = (): Zoom => useContext(ZoomContext)[0];

export function ZoomChoice(): JSX.Element {
  const [zoom, setZoom] = useContext(ZoomContext);
  return (
    <select
      aria-label="Size"
      value={zoom}
      onChange={({ currentTarget }) => setZoom(Number(currentTarget.value) || 'fit')}
    >
      <option value="fit">Fit</option>
      <option value={1}>Actual size</option>
      <option value={1.5}>150%</option>
      <option value={2}>200%</option>
    </select>
  );
}
