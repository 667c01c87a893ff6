import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { platform, readShebang } from '#platform';

interface Project {
  /** The name and file of each `bin` entry in the project's `package.json`. */
  readonly bins: readonly (readonly [string, string])[];
  readonly dependencyBins: readonly string[];
}

const projects = new Map<string, Project>();

function readProject(start: string): Project {
  const folders = [start];
  for (const folder of folders) if (dirname(folder) !== folder) folders.push(dirname(folder));
  const dependencyBins = folders.map((folder) => join(folder, 'node_modules', '.bin')).filter(existsSync);
  const root = folders.find((folder) => existsSync(join(folder, 'package.json')));
  if (!root) return { bins: [], dependencyBins };
  // TextDecoder drops a byte order mark.
  const manifest = new TextDecoder().decode(readFileSync(join(root, 'package.json')));
  const { name = '', bin = {} }: { name?: string; bin?: string | Record<string, string> } = JSON.parse(manifest);
  const entries = typeof bin === 'string' ? [[name, bin] as const] : Object.entries(bin);
  return { bins: entries.map(([command, file]) => [basename(command), resolve(root, file)]), dependencyBins };
}

/**
 * Returns the folders to add to PATH for the commands of a project and of its dependencies. At the first call for a
 * `shimFolder`, it creates the project's own commands there.
 */
export function projectPath(projectFolder: string, shimFolder: string): string[] {
  const project = projects.get(projectFolder) ?? readProject(projectFolder);
  projects.set(projectFolder, project);
  if (project.bins.length === 0) return [...project.dependencyBins];
  if (mkdirSync(shimFolder, { recursive: true })) {
    for (const [name, file] of project.bins) {
      const shebang = existsSync(file) ? readShebang(file) : undefined;
      // Scripts are started with the current Node. A built script often lacks execute permission, and `env node` could
      // find a stub.
      const isScript = shebang === undefined ? /\.[cm]?js$/.test(file) : /\bnode\s*$/.test(shebang);
      platform.link(join(shimFolder, name), file, isScript);
    }
  }
  return [shimFolder, ...project.dependencyBins];
}
