// Finds the version of a source file that this process loaded, which is the one that a stack trace's line numbers refer
// to. The file may have changed since, because its author saved it or another worker wrote a snapshot into it.
import { readFileSync, statSync } from 'node:fs';
import { type Debugger, Session } from 'node:inspector';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The content of each file that, when it was first read here, had not been modified since this process started. */
const unmodifiedSources = new Map<string, string>();

/** Returns the sources that are known to be the loaded version, the most certain first. The list may be empty. */
export function loadedSources(file: string): string[] {
  if (!unmodifiedSources.has(file) && statSync(file).ctimeMs < performance.timeOrigin)
    unmodifiedSources.set(file, readFileSync(file, 'utf8'));
  return [sourceFromInspector(file), unmodifiedSources.get(file)].filter((source) => source !== undefined);
}

/**
 * Asks V8's inspector for a loaded file's source. If the runner compiled the file, the original is read from its inline
 * source map.
 */
function sourceFromInspector(file: string): string | undefined {
  const names = [file, file.replaceAll('\\', '/'), pathToFileURL(file).href];
  const session = new Session();
  let script: Debugger.ScriptParsedEventDataType | undefined;
  let source: string | undefined;
  session.connect();
  try {
    // An inspector session on the same thread answers synchronously. Enabling the debugger reports every script, with
    // the latest load last.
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
