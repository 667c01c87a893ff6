import { useRef } from 'preact/hooks';

/** How far a finger goes sideways, in pixels, before it is dragging and not scrolling. */
const SLACK = 6;

type PointerHandlers = Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp', (event: PointerEvent) => void>;

/**
 * Reports how far across an element it is clicked, tapped or dragged, from 0 to 1. With `touch-action: pan-y`, the
 * browser takes a vertical swipe away before it counts, which it does not do for a range input.
 */
export function useDrag(onDrag: (fraction: number) => void): PointerHandlers {
  const press = useRef({ x: 0, y: 0, isDragging: false });
  const holds = ({ currentTarget, pointerId }: PointerEvent): boolean =>
    (currentTarget as Element).hasPointerCapture(pointerId);
  const report = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onDrag(Math.max(0, Math.min(1, (clientX - left) / width)));
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, isDragging: event.pointerType === 'mouse' };
      if (press.current.isDragging) report(event);
    },
    onPointerMove(event) {
      if (!holds(event)) return;
      const { x, y } = press.current;
      press.current.isDragging ||= Math.abs(event.clientX - x) > Math.max(SLACK, Math.abs(event.clientY - y));
      if (press.current.isDragging) report(event);
    },
    onPointerUp(event) {
      if (holds(event)) report(event);
    },
  };
}
