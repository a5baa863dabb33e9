/* The bytes of the Bard's Tale Construction Set's files, as the DOS version wrote them. */
import iconv from 'iconv-lite';
import { clamp } from '#shared/clamp.ts';
import type { Square } from '#shared/content/grid.ts';
import { cannot } from '../../files/file-errors.ts';

/** An offset, and a signed word, a byte of dice, or text in so many bytes. */
type Slot = readonly [offset: number, holds: 'word' | 'dice' | number];
type Layout = Readonly<Record<string, Slot>>;
type Stored<L extends Layout> = { -readonly [Key in keyof L]: L[Key][1] extends 'word' ? number : string };

export const dieSides = [2, 4, 6, 8, 10, 12, 20, 100];
const codePage = 'cp437';

function read<L extends Layout>(layout: L, bytes: Buffer, start: number): Stored<L> {
  const entries = Object.entries(layout).map(([key, [offset, holds]]) => {
    const at = start + offset;
    if (holds === 'word') return [key, bytes.readInt16LE(at)];
    if (holds === 'dice') return [key, `${(bytes[at]! & 31) + 1}d${dieSides[bytes[at]! >> 5]}`];
    // What follows the zero is left over from earlier text.
    return [key, iconv.decode(bytes.subarray(at, at + holds), codePage).split('\0')[0]];
  });
  return Object.fromEntries(entries) as Stored<L>;
}

/** What does not fit is cut.   Text keeps room for its closing zero, but for the one phrase that real files fill. */
function write<L extends Layout>(layout: L, values: Stored<L>, bytes: Buffer, start: number): void {
  for (const [key, [offset, holds]] of Object.entries(layout)) {
    const [value, at] = [values[key] as string | number, start + offset];
    if (holds === 'word') bytes.writeInt16LE(clamp(Math.round(value as number), -32_000, 32_000), at);
    else if (holds === 'dice')
      bytes[at] = (parseInt(value as string) - 1) | (dieSides.indexOf(Number((value as string).split('d')[1])) << 5);
    else
      bytes.set(
        iconv.encode(plainPunctuation(value as string), codePage).subarray(0, key === 'rangedVerb' ? holds : holds - 1),
        at,
      );
  }
}

export const plainPunctuation = (text: string): string =>
  text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-').replaceAll('…', '...');

export interface ListFormat<Entry> {
  read(bytes: Buffer, path: string): Entry[];
  write(entries: readonly Entry[]): Buffer;
}

/** References are signed words, and the editor takes numbers up to this. */
export const mostEntries = 32_000;

function listOf<L extends Layout>(size: number, layout: L): ListFormat<Stored<L>> {
  return {
    read(bytes, path) {
      if (bytes.length % size !== 0)
        throw cannot(
          'import',
          path,
          `it is cut short or is no BTCS file (its entries are ${size} bytes each, and it has ${bytes.length})`,
        );
      if (bytes.length / size > mostEntries)
        throw cannot('import', path, 'it is no BTCS file (it would have more than 32,000 entries)');
      return Array.from({ length: bytes.length / size }, (_, index) => read(layout, bytes, index * size));
    },
    write(entries) {
      const bytes = Buffer.alloc(entries.length * size);
      entries.forEach((entry, index) => write(layout, entry, bytes, index * size));
      return bytes;
    },
  };
}

export const itemFile = listOf(94, {
  name: [0, 25],
  charges: [26, 'word'],
  damage: [28, 'dice'],
  armour: [30, 'word'],
  hit: [32, 'word'],
  extra: [34, 'word'],
  extraChance: [36, 'word'],
  type: [38, 'word'],
  spell: [40, 'word'],
  classes: [42, 'word'],
  price: [44, 'word'],
  verb: [46, 24],
  hitVerb: [70, 24],
} as const);

export const spellFile = listOf(76, {
  name: [0, 29],
  code: [29, 5],
  school: [34, 'word'],
  level: [36, 'word'],
  cost: [38, 'word'],
  range: [40, 'word'],
  doubleRange: [42, 'word'],
  effect: [44, 'word'],
  target: [46, 'word'],
  dice: [48, 'dice'],
  duration: [50, 'word'],
  parameter: [52, 'word'],
  phrase: [54, 22],
} as const);

export const monsterFile = listOf(82, {
  name: [0, 14],
  distance: [14, 'word'],
  speed: [16, 'word'],
  attacks: [18, 'word'],
  illusion: [20, 'word'],
  picture: [22, 'word'],
  tactic1: [24, 'word'],
  tactic2: [26, 'word'],
  tactic3: [28, 'word'],
  tactic4: [30, 'word'],
  extra: [32, 'word'],
  ac: [34, 'word'],
  groupSize: [36, 'word'],
  hp: [38, 'dice'],
  damage: [39, 'dice'],
  verb: [40, 14],
  resistance: [54, 'word'],
  rangedDamage: [56, 'dice'],
  rangedExtra: [58, 'word'],
  range: [60, 'word'],
  rangedVerb: [62, 14],
  rangedKind: [76, 'word'],
  level: [78, 'word'],
  gold: [80, 'dice'],
} as const);

export const startFile = listOf(22, { map: [0, 14], x: [14, 'word'], y: [16, 'word'], facing: [18, 'word'] } as const);

export type StoredItem = ReturnType<typeof itemFile.read>[number];
export type StoredSpell = ReturnType<typeof spellFile.read>[number];
export type StoredMonster = ReturnType<typeof monsterFile.read>[number];

const headerLayout = {
  name: [0, 25],
  wallSet: [26, 'word'],
  level: [28, 'word'],
  difficulty: [30, 'word'],
  chance: [32, 'word'],
  stem: [34, 9],
} as const;
const nameLayout = { name: [0, 25] } as const;
const testLayout = { code: [0, 'word'], text: [2, 26], a: [28, 'word'] } as const;
const actionLayout = { ...testLayout, b: [30, 'word'], c: [32, 'word'] } as const;

/** A condition has no b or c. Operands that a code does not use hold leftovers. */
export type Operation = Stored<typeof actionLayout>;
export const nothing: Operation = { code: 0, text: '', a: 0, b: 0, c: 0 };
export const always: Operation = { ...nothing, code: -1 };

export interface StoredLine {
  test: Operation;
  then: Operation;
  otherwise: Operation;
}

export interface StoredMap extends Stored<typeof headerLayout> {
  /** In rows from the north. Two bits a side, north lowest; and a place among the specials, or -1. */
  cells: { walls: number; special: number }[];
  specials: { name: string; lines: StoredLine[] }[];
}

export const mapLimits = { side: 22, specials: 30, lines: 20 };
export const storedSides = ['open', 'wall', 'door', 'secret'] as const;
/** By the wall set's code. */
export const mapSettings = [
  { wallSet: 'dungeon', light: 'dark', music: 'music_dungeon' },
  { wallSet: 'crypt', light: 'dark', music: 'music_dungeon' },
  { wallSet: 'city', light: 'outdoors', music: 'music_town' },
  { wallSet: 'wilderness', light: 'outdoors', music: 'music_wilds' },
] as const;
export const shopSize = 10;
export const titleFile = 'USRSCR.LBM';

/** A map's cells run from its north-west corner. */
export const squareOfCell = (index: number): Square => ({
  x: index % mapLimits.side,
  y: mapLimits.side - 1 - Math.floor(index / mapLimits.side),
});

const sizes = { header: 44, cell: 4, name: 26, line: 98 };
const specialsStart = sizes.header + mapLimits.side ** 2 * sizes.cell;
const endCode = -99;

export function readMap(bytes: Buffer, path: string): StoredMap {
  if (bytes.length < specialsStart)
    throw cannot('import', path, 'it is cut short or is no BTCS map (it ends before its last square)');
  const cells = Array.from({ length: mapLimits.side ** 2 }, (_, index) => ({
    walls: bytes[sizes.header + index * sizes.cell]!,
    special: bytes.readInt16LE(sizes.header + index * sizes.cell + 2),
  }));
  const specials: StoredMap['specials'] = [];
  for (let at = specialsStart; at < bytes.length;) {
    if (specials.length === mapLimits.specials)
      throw cannot('import', path, 'it is no BTCS map (it goes on after 30 specials)');
    const special = { ...read(nameLayout, bytes, at), lines: [] as StoredLine[] };
    // One of exactly twenty lines has no end line.
    for (at += sizes.name; special.lines.length < mapLimits.lines;) {
      const start = at;
      if ((at += sizes.line) > bytes.length)
        throw cannot('import', path, `it is cut short in special ${specials.length + 1}`);
      const test = { ...nothing, ...read(testLayout, bytes, start) };
      if (test.code === endCode) break;
      special.lines.push({
        test,
        then: read(actionLayout, bytes, start + 30),
        otherwise: read(actionLayout, bytes, start + 64),
      });
    }
    specials.push(special);
  }
  return { ...read(headerLayout, bytes, 0), cells, specials };
}

export function writeMap(map: StoredMap): Buffer {
  const squares = Buffer.alloc(specialsStart);
  write(headerLayout, map, squares, 0);
  map.cells.forEach(({ walls, special }, index) => {
    squares[sizes.header + index * sizes.cell] = walls;
    squares.writeInt16LE(special, sizes.header + index * sizes.cell + 2);
  });
  const specials = map.specials.map((special) => {
    const lines = [...special.lines, { test: { ...nothing, code: endCode }, then: nothing, otherwise: nothing }].slice(
      0,
      mapLimits.lines,
    );
    const bytes = Buffer.alloc(sizes.name + lines.length * sizes.line);
    write(nameLayout, special, bytes, 0);
    lines.forEach(({ test, then, otherwise }, index) => {
      const start = sizes.name + index * sizes.line;
      write(testLayout, test, bytes, start);
      write(actionLayout, then, bytes, start + 30);
      write(actionLayout, otherwise, bytes, start + 64);
    });
    return bytes;
  });
  return Buffer.concat([squares, ...specials]);
}

/** An operation as it would be read back. */
export function asWritten(operation: Operation): Operation {
  const bytes = Buffer.alloc(34);
  write(actionLayout, operation, bytes, 0);
  return read(actionLayout, bytes, 0);
}
