// A stack trace counts lines in the version of a file that this process loaded. The file may have changed since: its
// author saved it, or another worker wrote a snapshot into it. This finds the version that was loaded.
import { readFileSync, statSync } from 'node:fs';
import { type Debugger, Session } from 'node:inspector';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The sources of the files that were older than this process when it first looked at them. */
const untouched = new Map<string, string>();

/** Returns the versions that are known to be the loaded one, the most certain first. There may be none. */
export function loadedSources(file: string): string[] {
  if (!untouched.has(file) && statSync(file).ctimeMs < performance.timeOrigin)
    untouched.set(file, readFileSync(file, 'utf8'));
  return [askEngine(file), untouched.get(file)].filter((source) => source !== undefined);
}

/** A runner that compiles a file hands the engine the original too, in an inline source map. */
function askEngine(file: string): string | undefined {
  const names = [file, file.replaceAll('\\', '/'), pathToFileURL(file).href];
  const session = new Session();
  let script: Debugger.ScriptParsedEventDataType | undefined;
  let source: string | undefined;
  session.connect();
  try {
    // A session within the thread answers at once. Enabling it announces each script, the latest load last.
    session.on('Debugger.scriptParsed', ({ params }) => {
      if (names.includes(params.url.replace(/\?.*/, ''))) script = params;
    });
    session.post('Debugger.enable');
    if (script?.sourceMapURL) return originalIn(script.sourceMapURL, file);
    if (script) {
      session.post('Debugger.getScriptSource', { scriptId: script.scriptId }, (_, result) => {
        source = result?.scriptSource;
      });
    }
    return source;
  } finally {
    session.disconnect();
  }
}

function originalIn(sourceMapUrl: string, file: string): string | undefined {
  const [, base64] = /^data:.*;base64,(.*)$/.exec(sourceMapUrl) ?? [];
  if (!base64) return undefined;
  const map: { sources?: string[]; sourcesContent?: (string | null)[] } = JSON.parse(
    Buffer.from(base64, 'base64').toString(),
  );
  const index = map.sources?.findIndex((source) => basename(source) === basename(file)) ?? -1;
  return map.sourcesContent?.[index] ?? undefined;
}
