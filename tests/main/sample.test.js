import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replayWalkthrough } from '#shared/analysis/solver/replay.ts';
import { solve } from '#shared/analysis/solver/solve.ts';
import { BriefLibrary, briefly } from '#shared/content/brief-library.ts';
import { allOf } from '#shared/content/library.ts';
import { kindNames } from '#shared/content/records.ts';
import { readTemplate } from '../../main/project/templates.ts';
import { libraryOf } from '../../main/project/text-reader.ts';
import { cli, cliJson } from '../support/cli.js';
import { classic, libraryWith, Player } from '../support/games.js';
import { root } from '../support/paths.js';
import { scratch } from '../support/scratch.js';

const sample = libraryOf(readTemplate('sample'));
const idsOf = (library, kind) => library.list(kind).map(({ id }) => id);
const ownOf = (kind) => allOf(sample, kind).filter(({ id }) => !classic.summary(kind, id));

/** The ready-made party on that square, fresh from Mother Sedge's lesson. */
function afterLesson(start) {
  const map = { [start.map]: { wanderChance: 0, onEnter: 'learn_the_lullaby' } };
  return new Player(libraryWith({ game: { game: { start } }, map }, sample));
}

test('a new project from the sample keeps its title, and has no problems', () => {
  const path = scratch()('Copy.tale');
  cliJson(['new', path, '--template', 'sample']);
  expect(cliJson(['check', path]).problems).toEqual([]);
  expect(cliJson(['list', path, 'game'])[0].name).toBe('The Long Ebb');
});

test('it has the rules and spells of what it is built on, but not their maps or stories', () => {
  expect(idsOf(sample, 'spell')).toEqual(expect.arrayContaining(idsOf(classic, 'spell')));
  expect(idsOf(sample, 'song')).toEqual(expect.arrayContaining(['mending_round', 'lullaby']));
  expect(idsOf(sample, 'map')).toHaveLength(14);
  expect(idsOf(sample, 'special').filter((id) => id.startsWith('tale_'))).toEqual([]);
  expect(idsOf(sample, 'side')).toEqual(['the_netmen', 'the_wreckers', 'the_excise']);
});

test('a built game’s brief records are filled in to just what the author made', () => {
  const records = Object.fromEntries(kindNames.map((kind) => [kind, allOf(sample, kind)]));
  const [brief, full] = [briefly(records), records].map((each) => JSON.stringify(each));
  const library = new BriefLibrary(JSON.parse(brief));
  expect(Object.fromEntries(kindNames.map((kind) => [kind, allOf(library, kind)]))).toEqual(records);
  expect(brief.length).toBeLessThan(full.length * 0.7);
});

test('its folder is refused as an import, since it is not a whole game', () => {
  const { status, stderr } = cli(['import', scratch()('Part.tale'), join(root, 'assets', 'templates', 'sample')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('only what it adds to “classic”')]);
});

test('every special of its own has a note for authors', () => {
  expect(ownOf('special').length).toBeGreaterThanOrEqual(120);
  expect(ownOf('special').filter(({ notes }) => notes === '')).toEqual([]);
});

test('the last monster cycles its colours', () => {
  expect(sample.get('picture', sample.get('monster', 'the_ninth_wave').picture).cycles).toHaveLength(6);
});

test('it has no dead end and no unreachable map, and its walkthrough replays to the ending', () => {
  const solution = solve(sample);
  expect(solution).toMatchObject({ verdict: 'reachable', exhaustive: true, deadEnds: [], unreachableMaps: [] });
  expect(new Set(solution.steps.map(({ map }) => map)).size).toBe(14);
  expect(replayWalkthrough(sample, solution.steps).session.prompt).toMatchObject({ type: 'over', won: true });
});

test('the serpent sleeps for the lullaby', () => {
  const player = afterLesson({ map: 'saltings', x: 16, y: 5, facing: 'north' }).pick('examine');
  expect(player.read('quests.the_sleepless_serpent')).toBe(1);
  player.pick('use', 'Merle', 'Driftwood Harp', 'A song', 'Mother Sedge’s Lullaby');
  expect(player.read('quests.the_sleepless_serpent')).toBe(2);
});

test('the deaf ringer’s door opens to its own four notes', () => {
  const player = afterLesson({ map: 'rest', x: 16, y: 12, facing: 'east' });
  const play = (text) => player.pick('use', 'Maud', 'Reed Pipe', 'notes').send({ type: 'reply', text });
  expect(play('DEAD').move('forward').place).toBe('rest 16,12 E');
  expect(play('deaf').move('forward').place).toBe('rest 17,12 E');
});
