import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cliJson } from './cli.js';

/** A new project with records added or changed: `{ 'game/game': { author: 'Ann' } }`. */
export function projectWith(folder, changes, name = 'Keep', packs = []) {
  const project = cliJson(['new', join(folder, `${name}.tale`), ...packs.flatMap((pack) => ['--pack', pack])]).path;
  const text = join(folder, `${name} as text`);
  cliJson(['export', project, '--format', 'text', '--out', text]);
  for (const [record, values] of Object.entries(changes)) {
    const path = join(text, `${record}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify({ ...(existsSync(path) && JSON.parse(readFileSync(path, 'utf8'))), ...values }));
  }
  cliJson(['import', project, text]);
  return project;
}

/** Changes for a game that starts at the south end of a long corridor, with these steps on the next square. */
export function corridorWith(script, game = {}, map = {}) {
  return {
    'game/game': { start: { map: 'hall' }, introduction: '', ...game },
    'map/hall': {
      name: 'Hall',
      width: 1,
      height: 60,
      wallSet: 'dungeon',
      specials: { '0,1': { special: 'ahead', once: true } },
      ...map,
    },
    'special/ahead': { name: 'Ahead', script },
  };
}

export function newProject(folder, name = 'Keep') {
  return cliJson(['new', join(folder, `${name}.tale`)]).path;
}

export const recordIn = (project, kind, name) =>
  cliJson(['list', project, kind]).find((record) => record.name === name);

/** A map's file in the text form. */
export function mapIn(project, name) {
  cliJson(['export', project, '--format', 'text', '--out', `${project} text`]);
  return JSON.parse(readFileSync(join(`${project} text`, 'map', `${recordIn(project, 'map', name).id}.json`), 'utf8'));
}
