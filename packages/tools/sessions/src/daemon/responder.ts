import { relative, resolve } from 'node:path';
import { type FlowRecorder, runsInWorkspace, SavedSpec, SpecFile } from '#codegen';
import { describeChain, explainAbsence, failureDetails, parseChord } from '#driver';
import { describeExit } from '#recording';
import { checkScreenText, formatText, maskedGrid, TextPattern, wholeScreen } from '#screen';
import { checkDuration } from '#values';
import type { Reply, SessionRequest } from '../protocol.js';
import { type ActionOutcome, patternOf, SessionActions } from './actions.js';
import { changedRows, EMPTY_BUFFER, formatRows, type RowBuffer } from './rows.js';

const MAX_ROWS = 200;

interface Result extends ActionOutcome {
  readonly status?: Reply['status'];
  readonly png?: string;
}

/** Carries out a session's commands, and replies to each with its code and the rows that changed. */
export class Responder {
  /** The code of the latest command that had any. `attach` shows it. */
  code = '';
  readonly #recorder: FlowRecorder;
  readonly #actions: SessionActions;
  /** The rows as the client last saw them. A reply has only the rows that differ from these. */
  #reported: RowBuffer = EMPTY_BUFFER;

  constructor(recorder: FlowRecorder) {
    this.#recorder = recorder;
    this.#actions = new SessionActions(recorder);
  }

  async begin(): Promise<Reply> {
    const { start, workspace } = this.#recorder;
    const { code, message } = await this.#actions.begin();
    if (!runsInWorkspace(start))
      return { ...this.#reply({ code, message }), folder: resolve(start.projectFolder, start.cwd) };
    const notes = [message, `It runs in ${workspace.dir}, which is removed when the session stops.`];
    return { ...this.#reply({ code, message: notes.filter(Boolean).join('\n') }), folder: workspace.dir };
  }

  /** Runs a command. If the signal is aborted it returns undefined, and any input that was sent stays in the spec. */
  async respond(request: SessionRequest, signal: AbortSignal): Promise<Reply | undefined> {
    if (signal.aborted) return undefined;
    if (request.command === 'screen') return this.#screen(request);
    this.#recorder.state.cancelWaitsAt(signal);
    try {
      const result = await this.#execute(request, signal);
      return signal.aborted ? undefined : this.#reply(result);
    } catch (error) {
      if (signal.aborted) return undefined;
      const isMisuse = error instanceof TypeError || error instanceof RangeError || error instanceof SyntaxError;
      // A failure's full message ends with the screen. The reply has the screen as rows, so the summary is enough.
      const message = failureDetails(error)?.summary ?? String((error as Error).message);
      if (!isMisuse) this.#reported = this.#scrollbackOnly();
      return this.#reply({ status: isMisuse || request.command === 'save' ? 'error' : 'failed', message });
    }
  }

  async #execute(request: SessionRequest, signal: AbortSignal): Promise<Result> {
    const actions = this.#actions;
    const { command, text, label = '', press, keys = [], row, col, cols = 0, rows = 0 } = request;
    switch (command) {
      case 'press':
        for (const key of keys) parseChord(key);
        return actions.press(keys);
      case 'type':
      case 'submit':
      case 'paste':
        return actions.enter(command, request);
      case 'choose':
        return actions.act({ kind: 'choose', label, press: press === 'none' ? false : press });
      case 'click':
        if (text !== undefined) return actions.act({ kind: 'clickText', text });
        if (row === undefined || col === undefined) throw new TypeError('click needs a text, or both a row and a col.');
        return actions.act({ kind: 'click', at: { row, col }, button: 'left' });
      case 'resize':
        return actions.act({ kind: 'resize', cols, rows });
      case 'write':
        return actions.write(request);
      case 'expect':
        if (text === undefined && request.exit === undefined)
          throw new TypeError('expect needs a text, or an exit code.');
        if (request.not && text === undefined)
          throw new TypeError('not goes with a text. An exit is expected by its code.');
        if (checkDuration('timeout', request.timeout ?? 1) === 0)
          throw new RangeError('timeout is 0; it must be more.');
        return actions.expect(request);
      case 'history':
        return this.#history(request);
      case 'snapshot':
        return actions.assert({ kind: 'snapshot' });
      case 'screenshot':
        return this.#screenshot(request);
      case 'save':
        return this.#save(request, signal);
      default:
        throw new TypeError(
          `This session has no command ${command}. It may be of another release: stop it, and start it again.`,
        );
    }
  }

  async #history(request: SessionRequest): Promise<Result> {
    const { state } = this.#recorder;
    const text = patternOf(request);
    const pattern = new TextPattern(checkScreenText('The text', text));
    const start = state.history.startOf(undefined);
    const [seen] = describeChain(state, [pattern], start, undefined);
    const message = seen ? `Yes: ${seen}` : `No: ${explainAbsence(state, pattern, start)}`;
    if ((seen === undefined) !== (request.not ?? false)) return { status: 'failed', message };
    return { ...(await this.#actions.assert({ kind: 'history', text, absent: seen === undefined })), message };
  }

  async #screenshot({ path }: SessionRequest): Promise<Result> {
    if (path) (await import('#renderer')).checkPictureFile(path, 'PNG');
    const png = await this.#recorder.terminal.screenshot({ path });
    return { png: png.toString('base64'), message: path && `Wrote ${this.#relativePath(path)}` };
  }

  async #save(request: SessionRequest, signal: AbortSignal): Promise<Result> {
    const file = new SpecFile(request.path ?? '', request.force);
    const spec = new SavedSpec(this.#recorder, file, request);
    const { passed = true, message = '' } = request.replay ? await spec.replay(signal) : {};
    const lines = [
      `Wrote ${this.#relativePath(file.path)}`,
      '',
      spec.source,
      ...(message ? [message] : []),
      ...spec.advice,
    ];
    return { status: passed ? 'ok' : 'failed', message: lines.join('\n') };
  }

  #screen({ scrollback, styles }: SessionRequest): Reply {
    const { state } = this.#recorder;
    this.#reported = scrollback ? EMPTY_BUFFER : this.#scrollbackOnly();
    const screen = state.redactor.screen(state.screen());
    // The styled format is the plain one, followed by a heading and a line for each styled row.
    const [, ...described] = styles ? formatText(screen, true).slice(formatText(screen, false).length).split('\n') : [];
    return this.#reply({ message: described.join('\n').trimEnd() || undefined }, Infinity);
  }

  #relativePath(path: string): string {
    return relative(this.#recorder.start.projectFolder, path);
  }

  #buffer(): RowBuffer {
    const { state } = this.#recorder;
    const screen = state.screen(true);
    const masks = state.redactor.masks(screen);
    const lines =
      masks.length > 0
        ? maskedGrid(screen, wholeScreen(screen, true), masks).lines
        : [...screen.scrollback, ...screen.lines];
    return { lines, scrolled: screen.scrollback.length };
  }

  /** Returns the rows without the screen. If these count as reported, the next reply has the whole screen. */
  #scrollbackOnly(): RowBuffer {
    const { lines, scrolled } = this.#buffer();
    return { lines: lines.slice(0, scrolled), scrolled };
  }

  #reply({ status = 'ok', code, png, ...result }: Result, most = MAX_ROWS): Reply {
    const { state } = this.#recorder;
    const buffer = this.#buffer();
    const all = changedRows(this.#reported, buffer);
    const rows = all.slice(-most);
    const { row, col, visible } = state.display.cursor;
    const exit = state.program?.exit ?? null;
    const message = result.message && state.secrets.blankMessage(result.message);
    const cut =
      all.length > rows.length
        ? `${all.length - rows.length} earlier rows are left out. To see them, use screen with scrollback.`
        : '';
    const text = [code, cut, ...formatRows(rows), message, exit && `The program ${describeExit(exit)}.`]
      .filter(Boolean)
      .join('\n');
    this.#reported = buffer;
    this.code = code ?? this.code;
    return { status, text, code, rows, cursor: { row, col, visible }, exit, message, png };
  }
}
