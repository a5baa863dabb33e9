import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProjectIndex } from '#shared/analysis/project-index.ts';
import { queries } from '#shared/analysis/queries.ts';
import { blankDrawing, Drawing } from '#shared/content/drawing.ts';
import { Grid } from '#shared/content/grid.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { dig, expanseAt, flood, isRock } from '#shared/content/maps/digging.ts';
import { generate } from '#shared/content/maps/generate.ts';
import { moveRegion, Relocation, squaresOf } from '#shared/content/maps/regions.ts';
import { newRecord } from '#shared/content/records.ts';
import { libraryWith } from '../../support/games.js';

function withMaps(draw, changes = {}) {
  const blank = (id) => ({ name: id, width: 20, height: 18, wallSet: 'dungeon' });
  const library = new MemoryLibrary({}, libraryWith({ ...changes, map: { a: blank('a'), b: blank('b') } }));
  for (const id of ['a', 'b']) library.apply(new Drawing(library, library.get('map', id)).enclose().writes());
  const drawing = new Drawing(library, library.get('map', 'a'));
  draw(drawing);
  library.apply(drawing.writes());
  return library;
}
const gridOf = (library, id = 'a') => new Grid(library, library.get('map', id));

function move(library, area, corner, twist, onto = 'a') {
  const index = new ProjectIndex(library);
  const to = library.get('map', onto);
  const relocation = new Relocation(area, to, corner, twist);
  const asked = {
    users: queries.users(index, { kind: 'map', ids: ['a'] }),
    localSpecials: queries.localSpecials(index, 'a'),
  };
  library.apply(moveRegion(library, { from: library.get('map', 'a'), to, relocation, ...asked }));
  return relocation.target;
}

const area = { x: 14, y: 2, width: 3, height: 2 };
const cell = (drawing) =>
  drawing
    .outline({ x: 14, y: 2 }, { x: 16, y: 3 })
    .setEdge({ x: 14, y: 3 }, 0, 'door')
    .setSide({ x: 15, y: 2 }, 1, 'wall')
    .place({ x: 14, y: 2 }, 'teleporter', 'west', { to: { map: 'a', x: 16, y: 3, facing: 'east' } })
    .place({ x: 1, y: 1 }, 'teleporter', 'floor', { to: { map: 'a', x: 14, y: 3, facing: 'north' } })
    .mark({ x: 16, y: 2 }, { dark: true, note: 'Hm' });

test('a turned region takes its walls and specials round, and teleports follow', () => {
  const library = withMaps((drawing) => cell(drawing).place({ x: 0, y: 0 }, 'lever'), {
    game: { game: { start: { map: 'a', x: 14, y: 3 } } },
    special: { lever: { script: [{ type: 'setLock', square: { x: 14, y: 3 }, side: 'north' }] } },
  });
  move(library, area, { x: 5, y: 5 }, 'turn');
  const grid = gridOf(library);
  expect(grid.side({ x: 6, y: 7 }, 1)).toBe('door');
  expect(grid.side({ x: 7, y: 7 }, 3)).toBe('door');
  expect([grid.side({ x: 5, y: 6 }, 2), grid.side({ x: 5, y: 5 }, 0)]).toEqual(['wall', 'open']);
  expect(grid.placementAt({ x: 5, y: 7 }, 'north').to).toEqual({ map: 'a', x: 6, y: 5, facing: 'south' });
  expect(grid.placementAt({ x: 1, y: 1 }).to).toEqual({ map: 'a', x: 6, y: 7, facing: 'east' });
  expect(grid.marks()).toMatchObject([{ x: 5, y: 5, dark: true, note: 'Hm' }]);
  expect(grid.side({ x: 14, y: 3 }, 0)).toBe('open');
  expect(library.get('game', 'game').start).toEqual({ map: 'a', x: 6, y: 7, facing: 'east' });
  expect(library.get('special', 'lever').script[0]).toMatchObject({ square: { map: null, x: 6, y: 7 }, side: 'east' });
});

test.each([
  ['turn', 4],
  ['flipAcross', 2],
  ['flipUp', 2],
])('%s, %i times, changes nothing', (twist, times) => {
  const library = withMaps(cell);
  const before = gridOf(library).chunks();
  let now = move(library, area, area, twist);
  expect(gridOf(library).chunks()).not.toEqual(before);
  for (let time = 1; time < times; time++) now = move(library, now, now, twist);
  expect(gridOf(library).chunks()).toEqual(before);
});

test('a region moves to another map, within its edge, or is refused', () => {
  const library = withMaps(cell);
  expect(move(library, area, { x: 19, y: 17 }, 'none', 'b')).toMatchObject({ x: 17, y: 16 });
  expect(gridOf(library).placements()).toMatchObject([{ to: { map: 'b', x: 17, y: 17 } }]);
  expect(gridOf(library, 'b').placements()).toMatchObject([{ x: 17, y: 16, to: { map: 'b', x: 19, y: 17 } }]);
  expect(() => move(library, { x: 0, y: 0, width: 20, height: 3 }, area, 'turn')).toThrow(
    /3 × 20 squares do not fit on “a”/,
  );
});

test('digging walls a passage in on open ground, but breaks into a room or a passage', () => {
  const grid = gridOf(
    withMaps((drawing) => {
      drawing.outline({ x: 6, y: 1 }, { x: 8, y: 3 });
      for (let x = 2; x < 7; x++) dig(drawing, { x, y: 2 }, 1);
      dig(drawing, { x: 4, y: 3 }, 2);
    }),
  );
  expect(expanseAt(grid, { x: 2, y: 2 })).toHaveLength(4 + 1 + 9);
});

test('a generated layout is all of a piece, keeps what is on it, and follows its seed', async () => {
  const sizes = fc.integer({ min: 1, max: 40 });
  await fc.assert(
    fc.property(
      sizes,
      sizes,
      fc.constantFrom('rooms', 'maze'),
      fc.nat(),
      fc.nat(100),
      (width, height, style, seed, loops) => {
        const whole = { x: 0, y: 0, width, height };
        const make = () =>
          generate(
            blankDrawing(newRecord('map', { id: 'm', width, height })),
            whole,
            { style, seed, loops },
            ({ x, y }) => x + y === 0,
          );
        const drawing = make();
        const reached = flood(drawing, { x: 0, y: 0 }, (from, way) => drawing.side(from, way) !== 'wall');
        const floor = squaresOf(whole).filter((square) => !isRock(drawing, square));
        expect(reached).toHaveLength(style === 'maze' ? width * height : Math.max(1, floor.length));
        expect(make().writes()).toEqual(drawing.writes());
      },
    ),
    { seed: 8, numRuns: 150 },
  );
});
