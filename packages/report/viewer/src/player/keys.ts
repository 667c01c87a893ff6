import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Binds keyboard shortcuts for the whole page. They do not take over typing in a field, the browser's own shortcuts, or
 * Space on a control that was reached with Tab.
 */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const current = useRef(actions);
  current.current = actions;
  useLayoutEffect(() => {
    const listening = new AbortController();
    let hasTabbed = false;
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const isSpace = event.key === ' ';
      hasTabbed ||= event.key === 'Tab';
      const isControl = target.matches(isSpace ? 'button, summary, select, [type=checkbox]' : 'select');
      const taken = target.matches('input:not([type=checkbox], .scrubber)') || (isControl && (hasTabbed || !isSpace));
      const action = current.current[event.key];
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      // Firefox would still activate the focused control when the key is released.
      if (isControl) target.blur();
      action();
    };
    const onPointer = (): void => {
      hasTabbed = false;
    };
    addEventListener('keydown', onKey, { signal: listening.signal });
    addEventListener('pointerdown', onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
