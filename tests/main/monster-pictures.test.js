import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cliJson } from '../support/cli.js';
import { makePng } from '../support/pictures.js';
import { scratch } from '../support/scratch.js';

test('pictures named by number are bound to their monsters and types on import', () => {
  const at = scratch();
  const names = ['monster0012', 'MONSTER0012Undecided', 'type07Undecided', 'none', 'monster9999'];
  for (const [index, name] of names.entries())
    writeFileSync(
      at(`${name}.png`),
      makePng(2, 2, () => [index, 0, 0, 255]),
    );
  const { updated } = cliJson(['import', at('a.tale'), ...names.map((name) => at(`${name}.png`))]);
  const [pictures, monsters, types, [game]] = ['picture', 'monster', 'monstertype', 'game'].map((kind) =>
    cliJson(['list', at('a.tale'), kind]),
  );
  const bound = [monsters[11].picture, monsters[11].unknownPicture, types[7].unknownPicture, game.monsterPicture];
  expect(bound.map((id) => pictures.find((picture) => picture.id === id).name)).toEqual(names.slice(0, 4));
  expect(updated).toEqual({ monster: 1, monstertype: 1, game: 1 });
});
