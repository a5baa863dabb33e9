/* Damaged files go through their readers. Each must be read, or refused in words: nothing else may be thrown. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectIndex } from '#shared/analysis/project-index.ts';
import { remove } from '#shared/content/diff.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { packNames } from '#shared/content/packs.ts';
import { Checker } from '#shared/content/problems.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { Session } from '#shared/engine/session.ts';
import { oneOf, randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { Game } from '#shared/state/game.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import { partyOf } from '#shared/state/state.ts';
import { logLines } from '#shared/text/events.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import { Wording } from '#shared/text/wording.ts';
import { filesBelow } from '../../main/files/folders.ts';
import { locations } from '../../main/files/locations.ts';
import { readJson } from '../../main/files/read-input.ts';
import { readPo, writePo } from '../../main/formats/po.ts';
import { exportTables } from '../../main/formats/tables/export-tables.ts';
import { readTables } from '../../main/formats/tables/import-tables.ts';
import { readInputs } from '../../main/project/import.ts';
import { withProject } from '../../main/project/project-file.ts';
import { createProject } from '../../main/project/templates.ts';
import { classic } from '../support/games.js';
import { mutatedBytes, mutatedData } from '../support/mutations.js';
import { everything, randomProject } from '../support/random-projects.js';
import { scratch } from '../support/scratch.js';
import { randomCommand } from '../support/random-player.js';

const rounds = 1500;

async function abuse(count, attempt) {
  const outcomes = { read: 0, refused: 0 };
  const crashes = new Map();
  for (let seed = 1; seed <= count; seed++) {
    try {
      await attempt(new SeededDice(randomStateFrom(seed)));
      outcomes.read++;
    } catch (error) {
      if (error instanceof Refusal) outcomes.refused++;
      else crashes.set(String(error.stack).split('\n').slice(0, 3).join(' '), seed);
    }
  }
  expect([...crashes]).toEqual([]);
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(0);
}

test('project files', async () => {
  const at = scratch();
  const project = createProject(at('a.tale'), { pack: packNames });
  project.commit({
    writes: ['picture', 'sound'].flatMap((kind) => project.list(kind).map(({ id }) => remove(kind, id))),
  });
  project.dropUnusedMedia();
  project.copyTo(at('small.tale'));
  project.close();
  const original = readFileSync(at('small.tale'));
  await abuse(400, (dice) => {
    const bytes = Buffer.from(original);
    const from = dice.chance(20) ? 0 : dice.roll(1, bytes.length - 4096);
    bytes.set(mutatedBytes(bytes.subarray(from, from + (dice.chance(50) ? 120 : 4096)), dice).subarray(0, 4096), from);
    writeFileSync(at('b.tale'), bytes);
    return withProject(at('b.tale'), 'read', (file) => new ProjectIndex(file).problems());
  });
});

test('saves, which are then played on', async () => {
  const saves = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const game = new Game(randomProject(seed));
    const [session, dice] = [Session.begin(game, seed), new SeededDice(randomStateFrom(seed))];
    return Array.from({ length: 12 }, () => {
      for (let step = 0; step < 15 && session.prompt.type !== 'over'; step++)
        session.send(randomCommand(session.prompt, dice));
      return { game, save: session.save() };
    });
  });
  await abuse(rounds * 4, (dice) => {
    const { game, save } = oneOf(dice, saves);
    const session = Session.load(game, mutatedData(save, dice));
    const words = new Wording(game.library);
    for (let step = 0; step < 12 && session.prompt.type !== 'over'; step++) {
      logLines(words, session.send(randomCommand(session.prompt, dice)));
      for (const option of optionsOf(session.prompt)) wordedOption(words, option);
      for (const member of partyOf(session.state)) sheetOf(words, session.run, member);
    }
  });
});

test.each([
  ['csv', rounds],
  ['xlsx', 300],
])('tables as %s', async (format, count) => {
  const at = scratch();
  const originals = [];
  for (const kind of ['monster', 'item', 'spell', 'special', 'class', 'song', 'side', 'quest']) {
    await exportTables(everything, format, kind, at(`a.${format}`));
    originals.push({ kind, bytes: readFileSync(at(`a.${format}`)) });
  }
  await abuse(count, (dice) => {
    const { kind, bytes } = oneOf(dice, originals);
    writeFileSync(at(`b.${format}`), dice.chance(2) ? bytes : mutatedBytes(bytes, dice));
    return readTables(everything, [at(`b.${format}`)], kind);
  });
});

test('text forms', async () => {
  const at = scratch();
  const files = [join(locations.templates, 'classic'), ...packNames.map((name) => join(locations.packs, name))].flatMap(
    filesBelow,
  );
  await abuse(rounds * 2, async (dice) => {
    const file = oneOf(dice, dice.chance(30) ? files.filter((each) => basename(dirname(each)) === 'map') : files);
    const folder = at('form', basename(dirname(file)));
    rmSync(at('form'), { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(at('form', 'talewright.json'), '{"format": 1}');
    writeFileSync(
      join(folder, basename(file)),
      dice.chance(30) ? mutatedBytes(readFileSync(file), dice) : JSON.stringify(mutatedData(readJson(file), dice)),
    );
    const { writes } = await readInputs(everything, [at('form')]);
    const library = new MemoryLibrary({}, everything);
    library.apply(writes);
    const checker = new Checker(new Vocabulary(library));
    for (const { kind, record } of writes) if (record) checker.problemsOf(kind, record);
  });
});

test('translations', async () => {
  const path = scratch()('de.po');
  const original = Buffer.from(writePo(classic, 'de'))
    .toString()
    .replace(/^msgid (".+")\nmsgstr ""/gm, 'msgid $1\nmsgstr $1');
  await abuse(300, (dice) => {
    writeFileSync(path, mutatedBytes(dice.chance(50) ? original : original.slice(0, 1500), dice));
    return readPo(classic, path);
  });
});
