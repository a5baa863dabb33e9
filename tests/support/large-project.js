import { put } from '#shared/content/diff.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { newRecord, sortKeyBetween } from '#shared/content/records.ts';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { addMedia } from '../../main/project/media.ts';
import { createProject } from '../../main/project/templates.ts';
import { makePng } from './pictures.js';

/** 9,999 monsters and items, 160 maps of 64 × 64, 5,000 specials and 1,000 pictures, times `scale`. */
export function makeLargeProject(path, scale = 1, seed = 1) {
  const project = createProject(path);
  const dice = new SeededDice(randomStateFrom(seed));
  const anyOf = (kind, count) => `${kind}${dice.roll(1, count) - 1}`;
  const media = new Map();
  const writes = [];
  function fill(kind, total, values) {
    let last = project.list(kind).at(-1);
    for (let n = 0; n < total * scale - project.list(kind).length; n++) {
      last = newRecord(kind, { id: `${kind}${n}`, name: `${kind} ${n} of the deep`, sort: sortKeyBetween(last) });
      writes.push(put(kind, Object.assign(last, values(n, last))));
    }
  }
  fill('picture', 1000, (n) => {
    const image = addMedia(
      media,
      makePng(64, 64, (x, y) => [n & 255, (x * y) & 255, n >> 8]),
    );
    return { image, original: image, width: 64, height: 64 };
  });
  fill('monster', 9999, (n) => ({
    picture: anyOf('picture', 500),
    level: String(1 + (n % 40)),
    hp: `{monster.lv}d8 + ${n}`,
    damage: `2d6 + monster.attributes.@strength.mod + ${n % 97}`,
    attributes: { strength: 3 + (n % 16) },
  }));
  fill('item', 9999, (n) => ({
    type: 'weapon',
    price: n,
    damage: `${1 + (n % 9)}d6`,
    description: 'A fine thing. '.repeat(10),
  }));
  fill('special', 5000, (n) => ({
    script: [
      { type: 'print', text: `Something stirs in room ${n}. `.repeat(4) },
      { type: 'fight', groups: [{ monster: anyOf('monster', 9000), count: '1d4' }], onEscape: 'retreat' },
      { type: 'giveItem', item: anyOf('item', 9000) },
    ],
  }));
  fill('map', 160, (_, map) => {
    const values = { width: 64, height: 64, wallSet: 'dungeon' };
    const drawing = blankDrawing({ ...map, ...values }).enclose();
    const square = () => ({ x: dice.roll(1, 63) - 1, y: dice.roll(1, 63) - 1 });
    for (let wall = 0; wall < 3000; wall++) drawing.setEdge(square(), wall & 1, wall % 9 ? 'wall' : 'door');
    for (let special = 0; special < 60; special++) drawing.place(square(), anyOf('special', 4000));
    writes.push(...drawing.writes());
    return values;
  });
  project.commit({ writes, media });
  project.close();
  return path;
}
