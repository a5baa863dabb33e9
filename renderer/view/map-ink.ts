/* The marks that stand for a map's squares, seen from above. Points are in pixels from the map's south-west corner. */
import type { Graphics } from 'pixi.js';
import type { Zone } from '#shared/content/common-fields.ts';
import { directionOf, directions, offsets, turned } from '#shared/content/grid.ts';
import type { Direction, Grid, Spot, Square } from '#shared/content/grid.ts';
import { isRock } from '#shared/content/maps/digging.ts';
import { squaresOf } from '#shared/content/maps/regions.ts';
import type { Area } from '#shared/content/maps/regions.ts';

export interface Edge extends Square {
  direction: Direction;
}

export const mapPalettes = {
  dark: {
    back: 0x131218,
    rock: 0x0b0a0e,
    floor: 0x26252f,
    line: 0x383744,
    wall: 0xe6e1d6,
    door: 0xe0a040,
    locked: 0xf06050,
    secret: 0xb98cf0,
    special: 0x4cc4b0,
    accent: 0xf2c261,
    start: 0x7bd66f,
    link: 0x6fb4ff,
  },
  light: {
    back: 0xe9e6de,
    rock: 0xbdb8ab,
    floor: 0xfffdf8,
    line: 0xdcd8cc,
    wall: 0x2c2a33,
    door: 0xb86a10,
    locked: 0xc02818,
    secret: 0x7d45c4,
    special: 0x12897a,
    accent: 0x9a6a00,
    start: 0x2e8b22,
    link: 0x1668c4,
  },
};
export type MapPalette = typeof mapPalettes.dark;

const zoneColours: Record<Zone | 'encounters', number> = {
  water: 0x2f7fe0,
  dark: 0x5a3a9c,
  silent: 0x9aa838,
  antiMagic: 0xd8489c,
  encounters: 0xd85a30,
};

export function middleOf(scale: number, { x, y }: Square): [x: number, y: number] {
  return [(x + 0.5) * scale, -(y + 0.5) * scale];
}

const towards = ({ x, y }: Square, spot: Spot, far: number): Square => {
  const out = spot === 'floor' ? { x: 0, y: 0 } : offsets[directionOf(spot)];
  return { x: x + out.x * far, y: y + out.y * far };
};

/** A bar along the inside of one side of a square. The two faces of a wall together make its full thickness. */
function addBar(ink: Graphics, scale: number, edge: Edge, length: number, thickness: number): void {
  const out = offsets[edge.direction];
  const inset = (scale - thickness) / 2;
  const [middleX, middleY] = middleOf(scale, edge);
  const [across, down] = out.x === 0 ? [length, thickness] : [thickness, length];
  ink.rect(middleX + out.x * inset - across / 2, middleY - out.y * inset - down / 2, across, down);
}

export function arrowAt(scale: number, edge: Edge, size: number): number[] {
  const { x, y } = offsets[edge.direction];
  const corner = (ahead: number, right: number): number[] =>
    middleOf(scale, { x: edge.x + (x * ahead + y * right) * size, y: edge.y + (y * ahead - x * right) * size });
  return [...corner(1, 0), ...corner(-0.9, 0.85), ...corner(-0.45, 0), ...corner(-0.9, -0.85)];
}

/** The squares of one chunk. */
export function drawSquares(
  ink: Graphics,
  grid: Grid,
  area: Area,
  scale: number,
  palette: MapPalette,
  chosenSpecial: string | null,
): void {
  /** One fill for all the shapes of a colour, which is far quicker than one each. */
  function paint<T>(things: T[], colour: number, add: (thing: T) => unknown, alpha = 1): void {
    for (const thing of things) add(thing);
    if (things.length > 0) ink.fill({ color: colour, alpha });
  }
  const cover = ({ x, y }: Square): unknown => ink.rect(x * scale, -(y + 1) * scale, scale, scale);
  const [left, top, width, height] = [
    area.x * scale,
    -(area.y + area.height) * scale,
    area.width * scale,
    area.height * scale,
  ];
  const squares = squaresOf(area);
  const { marks = [], placements = [] } = grid.chunkAt(area) ?? {};

  ink.rect(left, top, width, height).fill(palette.floor);
  for (let x = 0; x < width; x += scale) ink.rect(left + x, top, 1, height);
  for (let y = 0; y < height; y += scale) ink.rect(left, top + y, width, 1);
  ink.fill(palette.line);
  const { rock = [], floor = [] } = Object.groupBy(squares, (square) => (isRock(grid, square) ? 'rock' : 'floor'));
  paint(rock, palette.rock, cover);
  for (const [zone, colour] of Object.entries(zoneColours))
    paint(
      marks.filter((each) => each[zone as Zone]),
      colour,
      cover,
      0.4,
    );

  const edges = floor
    .flatMap(({ x, y }) => directions.map((direction) => ({ x, y, direction, side: grid.side({ x, y }, direction) })))
    .filter(({ side }) => side !== 'open');
  const thickness = Math.max(1, Math.round(scale / 16));
  paint(edges, palette.wall, (edge) => addBar(ink, scale, edge, scale + thickness, thickness));
  for (const side of ['door', 'locked', 'secret'] as const) {
    paint(
      edges.filter((edge) => edge.side === side),
      palette[side],
      (edge) => addBar(ink, scale, edge, scale * 0.56, thickness * 2 + 1),
    );
  }
  // A side that differs from its other face has a tooth on it.
  const lopsided = edges.filter(
    (edge) => grid.side(grid.neighbour(edge, edge.direction), turned(edge.direction, 2)) !== edge.side,
  );
  paint(lopsided, palette.wall, (edge) => addBar(ink, scale, edge, thickness * 2, scale * 0.26));

  paint(
    marks.filter(({ decoration }) => decoration),
    palette.door,
    (each) => ink.circle(...middleOf(scale, towards(each, each.side, 0.3)), scale * 0.11),
  );
  paint(
    marks.filter(({ note }) => note),
    palette.accent,
    ({ x, y }) =>
      ink.poly([0.6, 0.92, 0.92, 0.92, 0.92, 0.6].map((part, at) => (at % 2 ? -(y + part) : x + part) * scale)),
  );
  for (const [isChosen, some] of Map.groupBy(placements, ({ special }) => special === chosenSpecial)) {
    paint(some, isChosen ? palette.accent : palette.special, (each) =>
      ink.regularPoly(
        ...middleOf(scale, towards(each, each.side, 0.3)),
        scale * (each.side === 'floor' ? 0.27 : 0.16),
        4,
      ),
    );
  }
}

export interface Links {
  /** Without `to`, it leads to another map. */
  departures: { from: Square; to?: Square }[];
  arrivals: Square[];
}

export function drawLinks(ink: Graphics, { departures, arrivals }: Links, scale: number, palette: MapPalette): void {
  for (const square of arrivals) ink.circle(...middleOf(scale, square), scale * 0.36);
  for (const { from, to = { x: from.x + 0.62, y: from.y + 0.62 } } of departures) {
    const [[fromX, fromY], [toX, toY]] = [middleOf(scale, from), middleOf(scale, to)];
    const angle = Math.atan2(toY - fromY, toX - fromX);
    const back = (length: number, turn: number): [number, number] => [
      toX - Math.cos(angle + turn) * length * scale,
      toY - Math.sin(angle + turn) * length * scale,
    ];
    ink
      .moveTo(fromX, fromY)
      .lineTo(toX, toY)
      .moveTo(...back(0.3, 0.5))
      .lineTo(toX, toY)
      .lineTo(...back(0.3, -0.5));
  }
  if (departures.length + arrivals.length > 0)
    ink.stroke({ color: palette.link, width: Math.max(1, scale / 20), alpha: 0.85 });
}
