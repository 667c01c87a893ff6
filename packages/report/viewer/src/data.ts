import { useEffect, useState } from 'preact/hooks';
import type { RunData } from '#recording';

export const run: RunData = JSON.parse(document.getElementById('run')?.textContent ?? '');

const loadHandlers = new Map<string, (data: unknown) => void>();
Object.assign(globalThis, { stagelightLoaded: (name: string, data: unknown) => loadHandlers.get(name)?.(data) });

/**
 * The data of the list pages stays cached, so that after Back a list has its full height at once and its scroll
 * position can be restored.
 */
const cache = new Map<string | undefined, unknown>([
  ['snapshots', undefined],
  ['errors', undefined],
]);

/**
 * Loads `data/<name>.js`, and returns undefined until it has a name and the data. The file is a script because a page
 * opened from disk is not allowed to fetch.
 */
export function useData<T>(name: string | undefined): T | Error | undefined {
  const [data, setData] = useState(cache.get(name) as T | Error | undefined);
  useEffect(() => {
    if (name === undefined || data !== undefined) return;
    const script = document.createElement('script');
    const fail = (why: string): void => setData((loaded) => loaded ?? new Error(`data/${name}.js ${why}`));
    script.src = `data/${name}.js`;
    script.onerror = () => fail("is missing. Keep the report's whole folder together, and unzip it first.");
    script.onload = () => fail('is cut short or damaged. Download the report again, or run the tests again.');
    loadHandlers.set(name, (loaded) => {
      if (cache.has(name)) cache.set(name, loaded);
      setData(loaded as T);
    });
    document.head.append(script);
    return () => {
      loadHandlers.delete(name);
      script.remove();
    };
  }, [name]);
  return data;
}
