// `tsc` keeps the output of a source file that was moved or deleted. A test that still imports that output would pass
// here, and fail in a fresh clone.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const OUTPUT_ENDING = /\.(js|d\.ts)$/;

/** Removes each compiled file in `outputFolder` that has no source in `sourceFolder`. */
export function removeStaleOutputs(sourceFolder, outputFolder) {
  for (const file of readdirSync(outputFolder, { recursive: true })) {
    const sources = ['.ts', '.tsx'].map((ending) => join(sourceFolder, file.replace(OUTPUT_ENDING, ending)));
    if (OUTPUT_ENDING.test(file) && !sources.some(existsSync)) rmSync(join(outputFolder, file));
  }
}
