import { Container, Graphics, Rectangle } from 'pixi.js';
import { chunkCorners, chunkIdAt, chunkSpan } from '#shared/content/chunks.ts';
import { offsets, turned } from '#shared/content/grid.ts';
import type { Direction, Grid, Square } from '#shared/content/grid.ts';
import type { Area } from '#shared/content/maps/regions.ts';
import { arrowAt, drawLinks, drawSquares, mapPalettes, middleOf } from './map-ink.ts';
import type { Edge, Links, MapPalette } from './map-ink.ts';
import { drawShading } from './map-shading.ts';
import type { Shading } from './map-shading.ts';
import { Surface } from './surface.ts';

export interface MapPicture {
  grid: Grid;
  /** Pixels to a square, and where the map's south-west corner is on the canvas. */
  scale: number;
  origin: Square;
  dark: boolean;
  links: Links;
  start: Edge | undefined;
  cursor?: Edge;
  /** Squares with this special stand out. */
  chosenSpecial: string | null;
  hover?: Edge | Area;
  selection?: Area;
  shading?: Shading;
}

/** The longest side of a picture of a whole map, which every graphics card can hold. */
const largestPicture = 4096;

/** Draws a map from above: only the chunks in sight, and each only when it has changed. */
export class MapView {
  private readonly surface: Surface;
  private readonly squares = new Container();
  private readonly shade = { ink: new Graphics(), inputs: [] as unknown[] };
  private readonly marks = new Graphics();
  private readonly chunks = new Map<string, { ink: Graphics; inputs: unknown[] }>();
  private picture: MapPicture | undefined;

  private constructor(surface: Surface) {
    this.surface = surface;
    surface.stage.addChild(this.squares, this.shade.ink, this.marks);
    surface.paint = () => {
      if (this.picture) this.paint(this.picture, surface.width, surface.height);
      return false;
    };
  }

  static async create(host: HTMLElement): Promise<MapView> {
    return new MapView(await Surface.create(host));
  }

  show(picture: MapPicture): void {
    this.picture = picture;
    this.surface.invalidate();
  }

  /** The whole of the map on show, as on paper. */
  async toPng(): Promise<Uint8Array<ArrayBuffer>> {
    const { grid, links, start } = this.picture!;
    const scale = Math.min(48, Math.floor(largestPicture / (Math.max(grid.map.width, grid.map.height) + 1) / 2) * 2);
    const [width, height] = [(grid.map.width + 1) * scale, (grid.map.height + 1) * scale];
    this.paint(
      { grid, links, start, scale, origin: { x: scale / 2, y: height - scale / 2 }, dark: false, chosenSpecial: null },
      width,
      height,
    );
    const frame = new Rectangle(-scale / 2, scale / 2 - height, width, height);
    const canvas = this.surface.renderer.extract.canvas({
      target: this.surface.stage,
      frame,
      resolution: 1,
      clearColor: mapPalettes.light.back,
    }) as HTMLCanvasElement;
    this.surface.invalidate();
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return new Uint8Array(await blob!.arrayBuffer());
  }

  destroy(): void {
    this.surface.destroy();
  }

  private paint(picture: MapPicture, width: number, height: number): void {
    const { grid, scale, origin, dark, chosenSpecial } = picture;
    const { map } = grid;
    const palette = dark ? mapPalettes.dark : mapPalettes.light;
    this.surface.renderer.background.color = palette.back;
    this.surface.stage.position.set(origin.x, origin.y);
    const unseen = new Set(this.chunks.keys());
    for (const { x, y } of chunkCorners(map)) {
      const [left, bottom, span] = [origin.x + x * scale, origin.y - y * scale, chunkSpan * scale];
      if (left > width || left + span < 0 || bottom < 0 || bottom - span > height) continue;
      const id = chunkIdAt(map.id, x, y);
      const area = { x, y, width: Math.min(chunkSpan, map.width - x), height: Math.min(chunkSpan, map.height - y) };
      const inputs = [grid.chunkAt(area), scale, dark, chosenSpecial, area.width, area.height, facesRound(grid, area)];
      const drawn = this.chunks.get(id) ?? { ink: this.squares.addChild(new Graphics()), inputs: [] };
      if (inputs.some((input, index) => input !== drawn.inputs[index]))
        drawSquares(drawn.ink.clear(), grid, area, scale, palette, chosenSpecial);
      this.chunks.set(id, { ...drawn, inputs });
      unseen.delete(id);
    }
    for (const id of unseen) {
      this.chunks.get(id)!.ink.destroy();
      this.chunks.delete(id);
    }
    const { shading } = picture;
    const inputs = [shading, scale, dark];
    if (inputs.some((input, index) => input !== this.shade.inputs[index])) {
      this.shade.inputs = inputs;
      this.shade.ink.clear();
      if (shading) drawShading(this.shade.ink, shading, scale, palette);
    }
    this.drawMarks(picture, palette);
  }

  private drawMarks({ grid, scale, links, start, cursor, hover, selection }: MapPicture, palette: MapPalette): void {
    const ink = this.marks.clear();
    const cover = ({ x, y, width, height }: Area): Graphics =>
      ink.rect(x * scale, -(y + height) * scale, width * scale, height * scale);
    // Walls overshoot to fill the corners, and those at the rim are trimmed.
    cover({ ...grid.map, x: 0, y: 0 }).stroke({ color: palette.back, width: scale / 16, alignment: 0 });
    drawLinks(ink, links, scale, palette);
    if (start) ink.poly(arrowAt(scale, start, 0.3)).fill(palette.start);
    if (cursor) ink.poly(arrowAt(scale, cursor, 0.36)).stroke({ color: palette.accent, width: 2 });
    if (selection)
      cover(selection).fill({ color: palette.link, alpha: 0.14 }).stroke({ color: palette.link, width: 2 });
    if (hover && 'direction' in hover) {
      const { x, y, direction } = hover;
      const [middleX, middleY] = middleOf(scale, { x: x + offsets[direction].x / 2, y: y + offsets[direction].y / 2 });
      const [across, down] = direction % 2 === 0 ? [scale, 6] : [6, scale];
      ink.rect(middleX - across / 2, middleY - down / 2, across, down).fill({ color: palette.accent, alpha: 0.55 });
    } else if (hover) cover(hover).fill({ color: palette.accent, alpha: 0.2 });
  }
}

/** The neighbours' sides that face an area, on which its one-sided walls depend. */
function facesRound(grid: Grid, { x, y, width, height }: Area): string {
  const face = (square: Square, direction: Direction): string =>
    grid.side(grid.neighbour(square, direction), turned(direction, 2));
  let faces = '';
  for (let along = 0; along < width; along++)
    faces += face({ x: x + along, y }, 2) + face({ x: x + along, y: y + height - 1 }, 0);
  for (let along = 0; along < height; along++)
    faces += face({ x, y: y + along }, 3) + face({ x: x + width - 1, y: y + along }, 1);
  return faces;
}
