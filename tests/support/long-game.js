import { blankDrawing, Drawing } from '#shared/content/drawing.ts';
import { directions, facings, turned } from '#shared/content/grid.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { generate } from '#shared/content/maps/generate.ts';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { classic, libraryWith, print, when } from './games.js';

// A game of the size that the solver and the campaign bot must cope with: a town and thirteen levels.

const side = 22;
const levels = 13;
const foes = [
  'giant_rat',
  'goblin',
  'orc',
  'skeleton',
  'ghoul',
  'zombie',
  'imp',
  'ogre',
  'witch',
  'ooze_fiend',
  'ogre',
  'assassin',
  'assassin',
];

/** With 200 chests, 40 flags, and keys, riddles, guardians and levers on every level. `change` can add a flaw. */
export function longGame(seed = 1, change = () => {}) {
  const dice = new SeededDice(randomStateFrom(seed));
  const upTo = (count) => dice.roll(1, count) - 1;
  const depths = [...Array(levels).keys()];
  const mapAt = (depth) => (depth < 0 ? 'town' : `level_${depth + 1}`);
  const records = { map: {}, flag: {}, item: {}, special: {}, encounter: {} };
  for (const depth of depths) {
    records.map[mapAt(depth)] = {
      width: side,
      height: side,
      level: depth + 1,
      wanderChance: 4,
      encounters: mapAt(depth),
      wallSet: 'dungeon',
    };
    records.encounter[mapAt(depth)] = {
      entries: [depth, Math.max(0, depth - 1)].map((each) => ({ groups: [{ monster: foes[each] }] })),
    };
  }
  const sizes = libraryWith({ map: records.map });
  const sheets = depths.map((depth) => {
    const drawing = blankDrawing(sizes.get('map', mapAt(depth))).enclose();
    generate(
      drawing,
      { x: 0, y: 0, width: side, height: side },
      { style: 'maze', seed: seed * 100 + depth, loops: 25 },
      () => true,
    );
    const exits = (square) => directions.filter((way) => drawing.side(square, way) !== 'wall');
    const squares = Array.from({ length: side * side - 1 }, (_, index) => ({
      x: (index + 1) % side,
      y: Math.floor((index + 1) / side),
    }));
    const [nooks, ways] = [
      squares.filter((each) => exits(each).length === 1),
      squares.filter((each) => exits(each).length > 1),
    ];
    const take = (list) => list.splice(upTo(list.length), 1)[0];
    const nook = () => take(nooks);
    const vault = () => {
      const square = nook();
      const [out] = exits(square);
      drawing.setEdge(square, out, 'locked');
      return { square, door: drawing.neighbour(square, out), wall: facings[turned(out, 2)] };
    };
    return { drawing, nook, vault, way: () => take(ways), stairs: nook() };
  });
  const put = (depth, square, id, script, spot = 'floor', values = {}) => {
    records.special[id] = { script };
    sheets[depth].drawing.place(square, id, spot, values);
  };
  const flags = Array.from({ length: 40 }, (_, index) => ({ id: `deed_${index + 1}`, depth: index % levels }));
  for (const { id, depth } of flags) {
    records.flag[id] = {};
    const ask = when({ type: 'answersYes', question: 'Light the brazier?' }, [
      { type: 'setFlag', flag: id },
      { type: 'giveExperience', amount: '3000 * trap.lv' },
    ]);
    put(depth, sheets[depth].nook(), `light_${id}`, [
      when({ type: 'flagIsSet', flag: id }, [print('It burns.')], [ask]),
    ]);
  }
  const ending = [
    { type: 'fight', groups: [{ monster: 'young_dragon', count: '1' }] },
    ...flags.map(({ id }) => when({ type: 'flagIsSet', flag: id }, [print(`They sing of ${id}.`)])),
    { type: 'endGame', text: 'The end.' },
  ];
  for (const [depth, { drawing, nook, vault, way, stairs }] of sheets.entries()) {
    const above = depth === 0 ? { map: 'town', x: 5, y: 1 } : { map: mapAt(depth - 1), ...sheets[depth - 1].stairs };
    drawing.place({ x: 0, y: 0 }, 'stairs_up', 'floor', { to: { ...above, facing: 'north' } });
    const wanted = [flags[depth], flags[levels + upTo(depth + 1)]].map(({ id }) => `flags.@${id}`).join(' and ');
    const down = [
      when({ type: 'answersYes', question: 'Go down?' }, [{ type: 'teleport', to: { map: mapAt(depth + 1) } }]),
    ];
    put(depth, stairs, `gate_${depth}`, [
      when({ type: 'formula', test: wanted }, depth === levels - 1 ? ending : down),
    ]);

    // The key to one vault lies on any level, and a brazier on any level opens another.
    records.item[`key_${depth}`] = { type: 'key' };
    const [keyed, warded, cache] = [vault(), vault(), sheets[upTo(levels)]];
    drawing.place(keyed.door, 'locked_door', keyed.wall, { item: `key_${depth}` });
    cache.drawing.place(cache.nook(), 'chest', 'floor', { item: `key_${depth}` });
    const unlock = { type: 'setLock', square: { from: 'here' }, side: 'ahead' };
    put(
      depth,
      warded.door,
      `ward_${depth}`,
      [when({ type: 'flagIsSet', flag: flags[26 + depth].id }, [unlock])],
      warded.wall,
    );
    for (const square of [
      keyed.square,
      warded.square,
      ...Array.from({ length: 13 }, (_, index) => (index < 8 ? nook() : way())),
    ])
      drawing.place(square, 'chest', 'floor', {
        number: 150 * (depth + 1),
        item: dice.chance(20) ? 'healing_draught' : null,
      });

    const wall = {
      type: 'setWall',
      square: { x: 1 + upTo(side - 2), y: 1 + upTo(side - 2) },
      side: 'north',
      to: 'door',
    };
    put(depth, nook(), `lever_${depth}`, [
      when({ type: 'answersYes', question: 'Pull it?' }, [wall, { type: 'clearSpecial' }]),
    ]);
    drawing.place(way(), 'tale_riddle').place(way(), 'spinner').place(way(), 'pit');
    for (let count = 0; count < 4; count++) {
      drawing.place(way(), 'guardians', 'floor', { once: true, monster: foes[depth], number: 3 });
      drawing.place(way(), 'message', 'floor', { once: true, text: 'Dust.' });
    }
  }
  const town = new Drawing(classic, classic.get('map', 'town'));
  town.place({ x: 5, y: 0 }, 'stairs_down', 'floor', { to: { map: 'level_1', x: 0, y: 0, facing: 'north' } });
  change({ records, sheets, put });
  const chunk = [town, ...sheets.map(({ drawing }) => drawing)].flatMap((each) =>
    each.writes().flatMap(({ record }) => record ?? []),
  );
  return new MemoryLibrary({ chunk }, libraryWith(records));
}
