import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../../support/cli.js';
import { makeLargeProject } from '../../support/large-project.js';
import { atMost, millisecondsOf } from '../measure.js';

/** Each run has large projects that no run before it had. */
const seed = Date.now() % 2 ** 31;

const sizes = {
  new: (path) => cliJson(['new', path]),
  sample: (path) => cliJson(['new', path, '--template', 'sample']),
  large: (path) => makeLargeProject(path, 1, seed),
  tenfold: (path) => makeLargeProject(path, 10, seed),
};

/** Gives `tour` a copy of each project, a folder and a stopwatch, and makes a row of each thing that it times. */
export async function rowsBySize(folder, way, tour) {
  const times = new Map();
  for (const [size, make] of Object.entries(sizes)) {
    const [original, own] = [join(folder, `${size} features.tale`), mkdtempSync(join(folder, 'tour'))];
    if (!existsSync(original)) make(original);
    const project = join(own, 'Tour.tale');
    copyFileSync(original, project);
    await tour(project, own, async (name, work) => {
      const milliseconds = await millisecondsOf(work);
      times.set(name, { ...times.get(name), [size]: milliseconds });
      console.error(`${way}, ${size}: ${name}: ${milliseconds.toFixed(0)} ms`);
    });
    rmSync(own, { recursive: true });
  }
  const shown = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
  return [...times].map(([name, each]) =>
    atMost(
      12,
      `${way}: ${name}`,
      each.tenfold / each.large,
      `tenfold ${shown(each.tenfold)}`,
      ['large', 'sample', 'new'].map((size) => `${size} ${shown(each[size])}`).join(', '),
    ),
  );
}
