import { useEffect, useState } from 'preact/hooks';
import type { RunData } from '#recording';

export const run: RunData = JSON.parse(document.getElementById('run')?.textContent ?? '');

const waiting = new Map<string, (data: unknown) => void>();
Object.assign(globalThis, { stagelightLoaded: (name: string, data: unknown) => waiting.get(name)?.(data) });

/** The data behind lists stays, so that Back finds them at their full height. */
const kept = new Map<string | undefined, unknown>([
  ['snapshots', undefined],
  ['errors', undefined],
]);

/** Loads `data/<name>.js`, once there is a name. A page opened from disk may run a script, but may not fetch. */
export function useData<T>(name: string | undefined): T | Error | undefined {
  const [data, setData] = useState(kept.get(name) as T | Error | undefined);
  useEffect(() => {
    if (name === undefined || data !== undefined) return;
    const script = document.createElement('script');
    const fail = (why: string): void => setData((loaded) => loaded ?? new Error(`data/${name}.js ${why}`));
    script.src = `data/${name}.js`;
    script.onerror = () => fail("is missing. Keep the report's whole folder together, and unzip it first.");
    script.onload = () => fail('is cut short or damaged. Download the report again, or run the tests again.');
    waiting.set(name, (loaded) => {
      if (kept.has(name)) kept.set(name, loaded);
      setData(loaded as T);
    });
    document.head.append(script);
    return () => {
      waiting.delete(name);
      script.remove();
    };
  }, [name]);
  return data;
}
