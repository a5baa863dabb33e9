import { Graphics } from 'pixi.js';
import type { Side } from '#shared/content/chunks.ts';
import { directions, offsets, type Direction, type Grid, type Square } from '#shared/content/grid.ts';
import { Surface } from './surface.ts';

export interface Edge extends Square {
  direction: Direction;
}

export interface MapPicture {
  grid: Grid;
  /** Pixels to a square, and where the map's south-west corner is on the canvas. */
  scale: number;
  origin: Square;
  dark: boolean;
  start: Edge | undefined;
  cursor: Edge | undefined;
  /** Squares with this special stand out. */
  chosenSpecial: string | null;
  hover: { edge: Edge } | { from: Square; to: Square } | undefined;
}

const palettes = {
  dark: {
    back: 0x131218,
    floor: 0x201f28,
    line: 0x33323f,
    wall: 0xe6e1d6,
    door: 0xe0a040,
    locked: 0xf06050,
    secret: 0xb98cf0,
    special: 0x4cc4b0,
    accent: 0xf2c261,
    start: 0x7bd66f,
  },
  light: {
    back: 0xe9e6de,
    floor: 0xfffdf8,
    line: 0xdcd8cc,
    wall: 0x2c2a33,
    door: 0xb86a10,
    locked: 0xc02818,
    secret: 0x7d45c4,
    special: 0x12897a,
    accent: 0x9a6a00,
    start: 0x2e8b22,
  },
};

type Palette = typeof palettes.dark;
type Point = [x: number, y: number];

/** Draws a map from above: only the squares in sight, so that a large map costs no more than a small one. */
export class MapView {
  private readonly surface: Surface;
  private readonly squares = new Graphics();
  private readonly marks = new Graphics();
  private picture: MapPicture | undefined;
  private drawnFor: unknown[] = [];

  private constructor(surface: Surface) {
    this.surface = surface;
    surface.stage.addChild(this.squares, this.marks);
    surface.paint = () => {
      if (this.picture) this.paint(this.picture);
      return false;
    };
  }

  static async create(host: HTMLElement): Promise<MapView> {
    return new MapView(await Surface.create(host));
  }

  /** Give a new `grid` object whenever its squares have changed. */
  show(picture: MapPicture): void {
    this.picture = picture;
    this.surface.invalidate();
  }

  destroy(): void {
    this.surface.destroy();
  }

  private paint(picture: MapPicture): void {
    const { grid, scale, origin, dark, chosenSpecial } = picture;
    const palette = dark ? palettes.dark : palettes.light;
    const inputs = [grid, scale, origin.x, origin.y, dark, chosenSpecial, this.surface.width, this.surface.height];
    if (inputs.some((input, index) => input !== this.drawnFor[index])) this.drawSquares(picture, palette);
    this.drawnFor = inputs;
    this.drawMarks(picture, palette);
  }

  private drawSquares(picture: MapPicture, palette: Palette): void {
    const { grid, scale, origin, chosenSpecial } = picture;
    const ink = this.squares.clear();
    this.surface.renderer.background.color = palette.back;
    const west = Math.max(0, Math.floor(-origin.x / scale));
    const east = Math.min(grid.map.width, Math.ceil((this.surface.width - origin.x) / scale));
    const south = Math.max(0, Math.floor((origin.y - this.surface.height) / scale));
    const north = Math.min(grid.map.height, Math.ceil(origin.y / scale));
    if (east <= west || north <= south) return;

    const [left, top] = [origin.x + west * scale, origin.y - north * scale];
    const [width, height] = [(east - west) * scale, (north - south) * scale];
    ink.rect(left, top, width, height).fill(palette.floor);
    for (let x = 0; x <= width; x += scale) ink.rect(left + x, top, 1, height);
    for (let y = 0; y <= height; y += scale) ink.rect(left, top + y, width, 1);
    ink.fill(palette.line);

    const sides: Record<Exclude<Side, 'open'>, Edge[]> = { wall: [], door: [], locked: [], secret: [], revealed: [] };
    for (let y = south; y < north; y++) {
      for (let x = west; x < east; x++) {
        for (const direction of directions) {
          const side = grid.side({ x, y }, direction);
          if (side !== 'open') sides[side].push({ x, y, direction });
        }
        const special = grid.placementsAt({ x, y })[0]?.special ?? null;
        if (special === null) continue;
        const [middleX, middleY] = middleOf(picture, { x, y });
        ink
          .regularPoly(middleX, middleY, scale * 0.27, 4)
          .fill(special === chosenSpecial ? palette.accent : palette.special);
      }
    }
    const thickness = Math.max(1, Math.round(scale / 16));
    for (const edge of Object.values(sides).flat()) addBar(ink, picture, edge, scale + thickness * 2, thickness);
    ink.fill(palette.wall);
    // Bars overshoot to fill the corners, and those at the rim are trimmed.
    ink.rect(left, top, width + 1, height + 1).stroke({ color: palette.back, width: thickness + 1, alignment: 0 });
    for (const side of ['door', 'locked', 'secret'] as const) {
      for (const edge of sides[side]) addBar(ink, picture, edge, scale * 0.56, thickness * 2 + 1);
      if (sides[side].length > 0) ink.fill(palette[side]);
    }
  }

  private drawMarks(picture: MapPicture, palette: Palette): void {
    const { scale, start, cursor, hover } = picture;
    const ink = this.marks.clear();
    if (start) ink.poly(arrow(picture, start, 0.3)).fill(palette.start);
    if (cursor) ink.poly(arrow(picture, cursor, 0.36)).stroke({ color: palette.accent, width: 2 });
    if (hover && 'edge' in hover) {
      const { x, y, direction } = hover.edge;
      const [middleX, middleY] = middleOf(picture, {
        x: x + offsets[direction].x / 2,
        y: y + offsets[direction].y / 2,
      });
      const [across, down] = direction % 2 === 0 ? [scale, 6] : [6, scale];
      ink.rect(middleX - across / 2, middleY - down / 2, across, down).fill({ color: palette.accent, alpha: 0.55 });
    } else if (hover) {
      const { from, to } = hover;
      const [left, top] = middleOf(picture, { x: Math.min(from.x, to.x) - 0.5, y: Math.max(from.y, to.y) + 0.5 });
      const [across, down] = [Math.abs(from.x - to.x) + 1, Math.abs(from.y - to.y) + 1];
      ink.rect(left, top, across * scale, down * scale).fill({ color: palette.accent, alpha: 0.2 });
    }
  }
}

function middleOf({ origin, scale }: MapPicture, { x, y }: Square): Point {
  return [origin.x + (x + 0.5) * scale, origin.y - (y + 0.5) * scale];
}

/** A bar along the inside of one side of a square. The two faces of a wall together make its full thickness. */
function addBar(ink: Graphics, picture: MapPicture, edge: Edge, length: number, thickness: number): void {
  const out = offsets[edge.direction];
  const inset = (picture.scale - thickness) / 2;
  const [middleX, middleY] = middleOf(picture, edge);
  const [across, down] = out.x === 0 ? [length, thickness] : [thickness, length];
  ink.rect(middleX + out.x * inset - across / 2, middleY - out.y * inset - down / 2, across, down);
}

function arrow(picture: MapPicture, edge: Edge, size: number): number[] {
  const { x, y } = offsets[edge.direction];
  const corner = (ahead: number, right: number): Point =>
    middleOf(picture, { x: edge.x + (x * ahead + y * right) * size, y: edge.y + (y * ahead - x * right) * size });
  return [...corner(1, 0), ...corner(-0.9, 0.85), ...corner(-0.45, 0), ...corner(-0.9, -0.85)];
}
