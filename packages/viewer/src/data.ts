import { useEffect, useState } from 'preact/hooks';
import type { RunData } from '#trace';

export const run: RunData = JSON.parse(document.getElementById('run')?.textContent ?? '');

const waiting = new Map<string, (data: unknown) => void>();
Object.assign(globalThis, { stagelightLoaded: (name: string, data: unknown) => waiting.get(name)?.(data) });

/** Loads `data/<name>.js`. A page opened from disk may run a script, but may not fetch. */
export function useData<T>(name: string): T | Error | undefined {
  const [data, setData] = useState<T | Error>();
  useEffect(() => {
    const script = document.createElement('script');
    script.src = `data/${name}.js`;
    script.onerror = () =>
      setData(new Error(`data/${name}.js is missing. Keep the report's whole folder together, and unzip it first.`));
    waiting.set(name, (loaded) => setData(loaded as T));
    document.head.append(script);
    return () => {
      waiting.delete(name);
      script.remove();
    };
  }, [name]);
  return data;
}
