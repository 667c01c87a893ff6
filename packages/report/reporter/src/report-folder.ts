import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { CHANGES_FILE, OUTDATED_FILE, type RunData, type SnapshotChanges } from '#recording';
import { OptionalFonts } from './optional-fonts.js';

export const DEFAULT_FOLDER = 'stagelight-report';

const SIGNATURE = '<meta name="generator" content="Stagelight">';
const PAGE = 'index.html';
const DRAFT = '.stagelight-draft';
const OWN_FILES = ['data', 'failures', CHANGES_FILE, OUTDATED_FILE];
/**
 * The extensions that attachments keep. Any other file is stored as `.dat`, so that a browser never runs a test's
 * attachment.
 */
const INERT_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.webm', '.zip', '.txt', '.json', '.cast'];

export function isReport(folder: string): boolean {
  return textOf(join(folder, PAGE)).includes(SIGNATURE);
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** True if a folder is empty, or holds only the remains of a report that a full disk cut short. */
function isEmptyOrUnfinished(folder: string): boolean {
  if (textOf(join(folder, PAGE)) !== '') return false;
  const hasOurData = textOf(join(folder, 'data/snapshots.js')).startsWith('stagelightLoaded(');
  return hasOurData || readdirSync(folder).every((name) => name === PAGE || name === DRAFT);
}

/** Writes the files of a report into its folder. */
export class ReportFolder {
  readonly path: string;
  readonly #fonts = new OptionalFonts();

  constructor(path: string) {
    this.path = path;
  }

  /**
   * Creates the folder, or removes an earlier report's files from it and no others. Throws if the folder holds
   * something that is not a report.
   */
  prepare(): void {
    const { path } = this;
    if (existsSync(path) && !(statSync(path).isDirectory() && (isReport(path) || isEmptyOrUnfinished(path)))) {
      throw new Error(
        `${path} holds files that are not a Stagelight report, so it was left alone. Choose another outputFolder.`,
      );
    }
    mkdirSync(path, { recursive: true });
    // A placeholder page is written first, so that the folder is still recognized as a report if writing is
    // interrupted.
    this.#replacePage(`<!doctype html>${SIGNATURE}This report was not finished.`);
    for (const name of OWN_FILES) rmSync(join(path, name), { recursive: true, force: true });
    mkdirSync(join(path, 'data'));
  }

  /** Writes data for the page as a script, because a page opened from disk is not allowed to fetch files. */
  writeData(name: string, data: unknown): void {
    const json = JSON.stringify(data);
    this.#fonts.note(json);
    writeFileSync(join(this.path, 'data', `${name}.js`), `stagelightLoaded(${JSON.stringify(name)},${json})`);
  }

  writeChanges(changes: SnapshotChanges): void {
    writeFileSync(join(this.path, CHANGES_FILE), JSON.stringify(changes));
  }

  /** Stores a file under the hash of its content, and returns its URL relative to the page. */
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
    this.#replacePage(template.replace('"RUN_DATA"', () => json));
  }

  /** Replaces the page by a rename, so that a full disk leaves the previous page intact. */
  #replacePage(html: string): void {
    const draft = join(this.path, DRAFT);
    try {
      writeFileSync(draft, html);
      renameSync(draft, join(this.path, PAGE));
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
