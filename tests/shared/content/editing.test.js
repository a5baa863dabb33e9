import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffOf, put, remove, writesOf } from '#shared/content/diff.ts';
import { blankDrawing, Drawing, resizeMap } from '#shared/content/drawing.ts';
import { Grid } from '#shared/content/grid.ts';
import { History } from '#shared/content/history.ts';
import { newRecord } from '#shared/content/records.ts';

function store() {
  const records = new Map();
  return {
    get: (kind, id) => records.get(`${kind}/${id}`),
    apply(writes) {
      for (const { kind, id, record } of writes)
        void (record ? records.set(`${kind}/${id}`, record) : records.delete(`${kind}/${id}`));
    },
    contents: () => Object.fromEntries(records),
  };
}

test('any run of edits can be undone to the start and redone to the end', async () => {
  const write = fc
    .tuple(fc.constantFrom('a', 'b', 'c'), fc.option(fc.constantFrom('x', 'y', 'z')))
    .map(([id, name]) => (name === null ? remove('flag', id) : put('flag', newRecord('flag', { id, name }))));
  const edit = fc.record({
    writes: fc.array(write, { maxLength: 3 }),
    gesture: fc.constantFrom(undefined, 'typing', 'stroke'),
  });
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 25 }), (edits) => {
      const library = store();
      const history = new History();
      for (const { writes, gesture } of edits) {
        const diff = diffOf(library, writes);
        history.record({ label: '', diff, gesture });
        library.apply(writesOf(diff));
      }
      const end = library.contents();
      for (let step = history.undo(); step; step = history.undo()) library.apply(writesOf(step.diff));
      expect(library.contents()).toEqual({});
      for (let step = history.redo(); step; step = history.redo()) library.apply(writesOf(step.diff));
      expect(library.contents()).toEqual(end);
    }),
    { seed: 3, numRuns: 300 },
  );
});

function enclosedMap(width, height) {
  const library = store();
  const map = newRecord('map', { id: 'm', width, height });
  library.apply([put('map', map), ...blankDrawing(map).enclose().writes()]);
  return { library, map };
}

test('drawing on the largest map writes only the chunks that it touches', () => {
  const { library, map } = enclosedMap(256, 256);
  const writes = new Drawing(library, map).setEdge({ x: 31, y: 100 }, 1, 'door').writes();
  expect(writes.map(({ id }) => id)).toEqual(['m_1_6', 'm_2_6']);
  library.apply(writes);
  expect(new Grid(library, map).side({ x: 32, y: 100 }, 3)).toBe('door');
});

test('resizing keeps what fits and moves the outer wall, gaps included', () => {
  const { library, map } = enclosedMap(20, 20);
  const drawing = new Drawing(library, map).setEdge({ x: 2, y: 2 }, 0, 'door').setEdge({ x: 0, y: 3 }, 3, 'open');
  library.apply(drawing.place({ x: 1, y: 1 }, 'near').place({ x: 18, y: 18 }, 'far').writes());
  library.apply(resizeMap(library, map, 30, 6));
  const grid = new Grid(library, library.get('map', 'm'));
  expect(grid.placements()).toMatchObject([{ x: 1, y: 1, special: 'near' }]);
  expect(grid.side({ x: 2, y: 3 }, 2)).toBe('door');
  expect([19, 29].map((x) => grid.side({ x, y: 0 }, 1))).toEqual(['open', 'wall']);
  expect([5, 25].map((x) => grid.side({ x, y: 5 }, 0))).toEqual(['wall', 'wall']);
  expect(grid.side({ x: 29, y: 3 }, 1)).toBe('open');
  expect(library.get('chunk', 'm_1_1')).toBeUndefined();
});
