import type { Side } from '#shared/content/chunks.ts';
import { directionOf, directions, facings, offsets } from '#shared/content/grid.ts';
import type { Direction, Square } from '#shared/content/grid.ts';
import type { Library } from '#shared/content/library.ts';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import type { Sight, Terrain } from '#shared/state/terrain.ts';
import { addBillboard, addPlane, addRug, addSide, addSky } from './quads.ts';

/** Fog hides everything further than this many squares. */
export const sightRadius = 11;

/** In the order drawn. */
export const finishes = ['solid', 'cutOut', 'ground', 'sky', 'glowing'] as const;
export type Finish = (typeof finishes)[number];

/** The triangles that show one picture. A number stands for a plain colour. */
export interface Batch {
  finish: Finish;
  picture: string | number;
  corners: number[];
}

export interface Viewpoint {
  library: Library;
  terrain: Terrain;
  centre: Square;
  facing: Direction;
  /** The square that the party is leaving, relative to the centre, and the way out of it if that is through a door. */
  justLeft: Square;
  doorway: Direction | undefined;
  /** From 0 at night, and underground, to 1. */
  daylight: number;
  /** What stands on the party's own square gives way to monsters and speakers. */
  isCrowded: boolean;
}

const [plainWall, plainWater, crack, pole] = [0xb0b0b0, 0x1c4c7c, 0x050403, 0x2c2014];

/** The same for a square every time, from 0 to 1. */
function lot({ x, y }: Square, salt: number): number {
  const bits = Math.imul(
    Math.imul(x + 977, 0x27d4eb2d) ^ Math.imul(y + 331, 0x165667b1) ^ Math.imul(salt + 1, 0x2c1b3c6d),
    0x85ebca6b,
  );
  return (Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

const variantOf = <T>(variants: readonly T[], share: number): T | undefined =>
  variants[Math.floor(share ** 1.5 * variants.length)];

/**
 * The scenery around the party, relative to it and nearest first. Only squares joined to its own, or to the one just
 * left, by open sides can be seen, so the cost does not depend on the size of the map.
 */
export class Scenery {
  private readonly batches = new Map<string, Batch>();
  private readonly view: Viewpoint;
  private readonly set: RecordOf<'wallset'>;

  constructor(view: Viewpoint) {
    this.view = view;
    const set = (this.set = view.library.get('wallset', view.terrain.map.wallSet ?? '') ?? newRecord('wallset'));
    const seen = new Map<number, Square>();
    const keyOf = ({ x, y }: Square): number => x * 64 + y;
    const reach = (square: Square): void => {
      if (Math.hypot(square.x, square.y) <= sightRadius + 1 && !seen.has(keyOf(square)))
        seen.set(keyOf(square), square);
    };
    reach({ x: 0, y: 0 });
    reach(view.justLeft);
    for (const square of seen.values()) {
      const onMap = this.onMap(square);
      for (const direction of directions) {
        const side = view.terrain.side(onMap, direction);
        if (side === 'open') reach({ x: square.x + offsets[direction].x, y: square.y + offsets[direction].y });
        else this.addWall(square, onMap, direction, side);
      }
      this.addContents(square, onMap);
    }
    for (let ring = 1; set.trees.length > 0 && ring < sightRadius - 2; ring++) {
      for (let x = -ring; x <= ring; x++) {
        for (let y = -ring; y <= ring; y += Math.abs(x) === ring ? 1 : 2 * ring)
          if (!seen.has(keyOf({ x, y }))) this.addTree({ x, y }, this.onMap({ x, y }), 9);
      }
    }
    addPlane(this.batch('ground', set.floor ?? plainWall), 0, sightRadius + 1.5);
    const sky = view.daylight > 0.35 ? set.daySky : set.nightSky;
    if (set.ceiling !== null) addPlane(this.batch('ground', set.ceiling), 1, sightRadius + 1.5);
    else if (sky !== null) addSky(this.batch('sky', sky));
  }

  get all(): Batch[] {
    return [...this.batches.values()].sort(
      (first, second) => finishes.indexOf(first.finish) - finishes.indexOf(second.finish),
    );
  }

  /** The door that the party is going through, from 0 when shut to 1. */
  doorLeaf(openness: number): Batch | undefined {
    const { doorway, justLeft } = this.view;
    if (doorway === undefined) return undefined;
    const corners: number[] = [];
    addSide(corners, justLeft, doorway, {
      swing: openness,
      inset: -0.01,
      ...(this.set.doorway !== null && { left: 0.25, right: 0.75 }),
    });
    return { finish: 'solid', picture: this.set.door ?? plainWall, corners };
  }

  private onMap({ x, y }: Square): Square {
    const { terrain, centre } = this.view;
    return terrain.wrapped({ x: centre.x + x, y: centre.y + y });
  }

  private batch(finish: Finish, picture: string | number): number[] {
    const key = `${finish} ${picture}`;
    if (!this.batches.has(key)) this.batches.set(key, { finish, picture, corners: [] });
    return this.batches.get(key)!.corners;
  }

  private widthOf(id: string, height: number): number {
    const picture = this.view.library.get('picture', id);
    return picture ? (height * picture.width * picture.aspect) / (picture.height * 100 || 1) : height;
  }

  private addFace(
    finish: Finish,
    face: RecordOf<'wallset'>['walls'][number] | undefined,
    square: Square,
    direction: Direction,
    foot: number,
  ): void {
    addSide(this.batch(finish, face?.picture ?? plainWall), square, direction, { foot, top: foot + 1 });
    if (face?.glow && this.view.daylight < 0.6)
      addSide(this.batch('glowing', face.glow), square, direction, { foot, top: foot + 1, inset: 0.004, shade: 1 });
  }

  private addTree({ x, y }: Square, onMap: Square, salt: number, spread = 0.5): void {
    const tree = this.set.trees[Math.floor(lot(onMap, salt) * this.set.trees.length)];
    if (!tree?.picture) return;
    const height = (tree.size / 100) * (0.85 + 0.35 * lot(onMap, salt + 40));
    const place = { x: x + spread * (lot(onMap, salt + 20) - 0.5), y: y + spread * (lot(onMap, salt + 30) - 0.5) };
    addBillboard(this.batch('cutOut', tree.picture), place, this.widthOf(tree.picture, height), height, {
      shade: 0.8 + 0.3 * lot(onMap, salt + 50),
    });
  }

  private addWall(square: Square, onMap: Square, direction: Direction, side: Side): void {
    const { set, view } = this;
    const isOpening = direction === view.doorway && square.x === view.justLeft.x && square.y === view.justLeft.y;
    const isDoor = side === 'door' || side === 'locked';
    if (set.trees.length > 0 && !isDoor) {
      const out = offsets[direction];
      // A trail that has been found keeps a gap in its middle.
      for (const along of side === 'revealed' ? [-0.45, 0.45] : [-0.34, 0, 0.34]) {
        const place = { x: square.x + out.x * 0.72 + out.y * along, y: square.y + out.y * 0.72 - out.x * along };
        this.addTree(place, onMap, 100 * direction + Math.round(along * 3) + 2, 0.14);
      }
      return;
    }
    if (isOpening && set.doorway !== null) addSide(this.batch('cutOut', set.doorway), square, direction);
    else if (isDoor && !isOpening) addSide(this.batch('solid', set.door ?? plainWall), square, direction);
    else if (!isOpening) {
      const isHung = view.terrain.decorationsAt(onMap).some(({ spot }) => spot === facings[direction]);
      this.addFace(
        'solid',
        variantOf(set.walls, isHung || side !== 'wall' ? 0 : lot(onMap, direction)),
        square,
        direction,
        0,
      );
    }
    if (side === 'revealed') {
      for (const patch of [
        { left: 0.26, right: 0.275 },
        { left: 0.725, right: 0.74 },
        { left: 0.26, right: 0.74, foot: 0.785 },
      ]) {
        addSide(this.batch('solid', crack), square, direction, { ...patch, top: 0.8, inset: 0.003 });
      }
    }
    if (set.ceiling === null && set.upper.length > 0)
      this.addFace('cutOut', variantOf(set.upper, lot(onMap, direction)), square, direction, 1);
  }

  /** On one pole, before the right-hand end of a city's wall. */
  private addFlags(square: Square, { colour, count }: NonNullable<Sight['flags']>, width: number): void {
    const [aside, top] = [width * 0.3, 0.42 + 0.09 * count];
    addBillboard(this.batch('cutOut', pole), square, 0.016, top + 0.02, { ahead: 0.14, aside });
    for (let place = 1; place <= count; place++) {
      addBillboard(this.batch('cutOut', parseInt(colour.slice(1), 16)), square, 0.17, 0.07, {
        ahead: 0.14,
        aside: aside + 0.093,
        foot: top - 0.09 * place + 0.02,
      });
    }
  }

  private addContents(square: Square, onMap: Square): void {
    const { library, terrain, facing, isCrowded } = this.view;
    if (terrain.isIn(onMap, 'water')) addRug(this.batch('solid', this.set.water ?? plainWater), square, 1, 0.004);
    for (const { id, spot, scale, flags } of terrain.decorationsAt(onMap)) {
      const decoration = library.get('decoration', id);
      if (!decoration?.picture) continue;
      const corners = this.batch(decoration.glows ? 'glowing' : 'cutOut', decoration.picture);
      const height = (decoration.size / 100) * (scale ?? 1);
      const width = this.widthOf(decoration.picture, height);
      if (spot !== 'floor') {
        const foot = decoration.raised ? 1.02 - height : height > 0.7 ? 0 : 0.56 - height / 2;
        const out = offsets[directionOf(spot)];
        // A flame has no flat side, and painted on a wall it would be a sliver from along the corridor.
        if (decoration.glows)
          addBillboard(corners, { x: square.x + out.x * 0.43, y: square.y + out.y * 0.43 }, width, height, { foot });
        else
          addSide(corners, square, directionOf(spot), {
            left: 0.5 - width / 2,
            right: 0.5 + width / 2,
            foot,
            top: foot + height,
            inset: 0.012,
          });
      } else if (scale !== undefined) {
        // A party on a city's own square is inside it.
        if (square.x === 0 && square.y === 0) continue;
        addBillboard(corners, square, width, height, { ahead: 0.2 });
        if (flags) this.addFlags(square, flags, width);
      } else if (decoration.flat) addRug(corners, square, height, 0.008, facing);
      // Towards the far side of its square, so that it is still in sight from that square.
      else if (!isCrowded || square.x !== 0 || square.y !== 0)
        addBillboard(corners, square, width, height, { ahead: 0.38 });
    }
  }
}
