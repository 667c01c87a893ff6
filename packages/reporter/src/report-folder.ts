import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { RunData } from '#trace';
import { OptionalFonts } from './optional-fonts.js';

export const DEFAULT_FOLDER = 'stagelight-report';

const SIGNATURE = '<meta name="generator" content="Stagelight">';
const OWN_FOLDERS = ['data', 'failures'];
/** Any other kind of file is stored as `.dat`, so that a browser never runs a test's attachment. */
const INERT_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.webm', '.zip', '.txt', '.json', '.cast'];

export function isReport(folder: string): boolean {
  const page = join(folder, 'index.html');
  return existsSync(page) && readFileSync(page, 'utf8').includes(SIGNATURE);
}

/** The files of a report. */
export class ReportFolder {
  readonly path: string;
  readonly #fonts = new OptionalFonts();

  constructor(path: string) {
    this.path = path;
  }

  /** Clears what an earlier report left, and nothing else. */
  prepare(): void {
    const { path } = this;
    const occupied = existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);
    if (occupied && !isReport(path)) {
      throw new Error(
        `${path} holds files that are not a Stagelight report, so it was left alone. Choose another outputFolder.`,
      );
    }
    mkdirSync(path, { recursive: true });
    // First, so that a folder that is cut short is still known for a report.
    writeFileSync(join(path, 'index.html'), `<!doctype html>${SIGNATURE}This report was not finished.`);
    for (const name of OWN_FOLDERS) rmSync(join(path, name), { recursive: true, force: true });
    mkdirSync(join(path, 'data'));
  }

  /** As a script, since a page opened from disk may not fetch. */
  writeData(name: string, data: unknown): void {
    const json = JSON.stringify(data);
    this.#fonts.note(json);
    writeFileSync(join(this.path, 'data', `${name}.js`), `stagelightLoaded(${JSON.stringify(name)},${json})`);
  }

  /** Gives its URL. */
  writeFile(name: string, content: Buffer): string {
    const extension = INERT_EXTENSIONS.find((known) => known === extname(name).toLowerCase()) ?? '.dat';
    const url = `data/${createHash('sha256').update(content).digest('hex').slice(0, 20)}${extension}`;
    writeFileSync(join(this.path, url), content);
    return url;
  }

  writeFailure(title: string, id: string, markdown: string): void {
    const slug = title
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '');
    mkdirSync(join(this.path, 'failures'), { recursive: true });
    writeFileSync(join(this.path, 'failures', `${slug || 'test'}-${id.slice(0, 8)}.md`), markdown);
  }

  writePage(run: RunData): void {
    const template = readFileSync(new URL('../viewer/index.html', import.meta.url), 'utf8');
    const json = JSON.stringify(run).replaceAll('<', '\\u003c');
    this.#fonts.note(json);
    this.#fonts.copyTo(join(this.path, 'data'));
    writeFileSync(
      join(this.path, 'index.html'),
      template.replace('"RUN_DATA"', () => json),
    );
  }
}
