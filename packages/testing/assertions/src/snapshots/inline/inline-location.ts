import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { InlineSite } from '#recording';
import type { SnapshotHost, SourceLocation } from '../../host.js';
import type { BaselineLocation } from '../baseline-location.js';
import { inlineContent } from './literal.js';
import { loadedSources } from './loaded-source.js';
import { contentOf, SPEC_CHANGED, writeInlineCall } from './spec-file.js';
import { INLINE_MATCHER, type InlineCall, InlineRefusal, SpecSource } from './spec-source.js';

const NOT_A_LITERAL = 'its text is not a plain string in the call itself. Write the call out, with no variable';

/** The arguments that a call of the inline matcher received at run time. */
export interface InlineArguments {
  readonly text: string | undefined;
  readonly startsWithOptions: boolean;
}

/**
 * A baseline that is kept inline in a spec. Each write moves the lines below it, so the call is identified by its index
 * among the file's calls and not by its line.
 */
export class InlineBaselineLocation implements BaselineLocation {
  readonly path: string;
  readonly shown: string;
  readonly stored: Buffer | undefined;
  readonly #host: SnapshotHost;
  readonly #location: SourceLocation;
  readonly #given: InlineArguments;
  #site: InlineSite | string | undefined;

  constructor(host: SnapshotHost, location: SourceLocation, given: InlineArguments) {
    this.path = relative(host.projectFolder, location.file).replaceAll(sep, '/');
    this.shown = `${this.path}:${location.line}`;
    this.stored = given.text === undefined ? undefined : Buffer.from(inlineContent(given.text));
    this.#host = host;
    this.#location = location;
    this.#given = given;
  }

  key(): string {
    const site = this.site();
    const { file, line, column } = this.#location;
    return typeof site === 'string' ? `${file}:${line}:${column}` : `${file} ${site.index} ${site.outline}`;
  }

  site(): InlineSite | string {
    try {
      this.#site ??= this.#findSite();
    } catch (error) {
      if (!(error instanceof InlineRefusal)) throw error;
      this.#site = error.message;
    }
    return this.#site;
  }

  async write(content: Buffer): Promise<void> {
    const site = this.site();
    if (typeof site === 'string') throw this.#refusal(site);
    const write = (): Promise<void> =>
      writeInlineCall(this.#location.file, site, content.toString(), (call, spec) =>
        this.#checkBeforeWrite(call, spec, content.toString()),
      ).catch((error: unknown) => {
        throw error instanceof InlineRefusal ? this.#refusal(error.message) : error;
      });
    if (this.#host.afterRunnerSnapshots) this.#host.afterRunnerSnapshots(write);
    else await write();
  }

  #refusal(reason: string): Error {
    return new Error(`The snapshot cannot be written into ${this.shown}, because ${reason}.`);
  }

  #checkBeforeWrite(call: InlineCall, spec: SpecSource, content: string): void {
    // Another test may have run the same call, and written the same content.
    if (![this.stored?.toString(), content].includes(contentOf(call))) throw new InlineRefusal(SPEC_CHANGED);
    if (!this.#host.afterRunnerSnapshots && spec.lastRunnerSnapshot >= call.line) {
      throw new InlineRefusal(
        "it would move the runner's own inline snapshots below it, which the runner finds by their lines. " +
          "Under Vitest, take expect from 'stagelight/vitest'. Otherwise use toMatchTextSnapshot",
      );
    }
  }

  #findSite(): InlineSite {
    const { file, line, column } = this.#location;
    if (file.split(sep).includes('node_modules') && this.path.split('/').includes('node_modules'))
      throw new InlineRefusal('the call is in an installed package. Call the matcher from the spec');
    const { outline } = SpecSource.fromBytes(readFileSync(file), file);
    const loaded = loadedSpec(file, outline);
    const onLine = loaded.calls.filter((call) => call.line === line);
    const isAtColumn = (call: InlineCall): boolean =>
      call.column - 1 <= column && column <= call.column + INLINE_MATCHER.length;
    const call = onLine.length === 1 ? onLine[0] : onLine.find(isAtColumn);
    if (!call)
      throw new InlineRefusal(
        `no call of ${INLINE_MATCHER} is certain to be the one on that line. Call it by name, on a line of its own`,
      );
    const isRewritable = this.#given.startsWithOptions
      ? call.firstArgument !== 'text' && !loaded.source.startsWith('...', call.span.start)
      : call.firstArgument === 'text' && call.text === this.#given.text;
    if (!isRewritable) throw new InlineRefusal(NOT_A_LITERAL);
    return { line, index: loaded.calls.indexOf(call), outline };
  }
}

/**
 * Returns the version of a spec that this process loaded. Throws unless its code is the same as that of the file on
 * disk.
 */
function loadedSpec(file: string, outline: string): SpecSource {
  for (const source of loadedSources(file)) {
    try {
      const spec = new SpecSource(source, file);
      if (spec.outline === outline) return spec;
    } catch {
      // A loader may have wrapped the source in something that does not parse.
    }
  }
  throw new InlineRefusal(SPEC_CHANGED);
}
