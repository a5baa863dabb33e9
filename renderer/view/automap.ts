import { directions, offsets, type Direction, type Square } from '#shared/content/grid.ts';
import type { Terrain } from '#shared/state/terrain.ts';

export interface AutomapPicture {
  terrain: Terrain;
  /** The square in the middle, and pixels to a square. */
  centre: Square;
  scale: number;
  /** Without a direction the party does not know which way it faces. */
  party: Square & { direction: Direction | undefined };
  cursor?: Square;
  ink: string;
  accent: string;
}

/** What the party has seen of a map, with the player's notes. */
export function drawAutomap(
  canvas: HTMLCanvasElement,
  { terrain, centre, scale, party, cursor, ink, accent }: AutomapPicture,
): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext('2d')!;
  pen.setTransform(scale * devicePixelRatio, 0, 0, -scale * devicePixelRatio, canvas.width / 2, canvas.height / 2);
  pen.translate(-centre.x, -centre.y);
  const box = (colour: string, x: number, y: number, across: number, down = across): void => {
    pen.fillStyle = colour;
    pen.fillRect(x - across / 2, y - down / 2, across, down);
  };
  // The middle of a map of even size lies between squares.
  const middle = { x: Math.round(centre.x), y: Math.round(centre.y) };
  const squares = terrain.around(middle, Math.ceil(Math.max(width, height) / scale / 2) + 1);
  const seen = squares.filter((square) => terrain.isSeen(square));
  for (const square of seen) {
    const { x, y } = square;
    box(`${accent}26`, x, y, 0.96);
    if (terrain.isIn(square, 'water')) box('#3a78b8aa', x, y, 1);
    if (terrain.decorationsAt(square).some(({ spot }) => spot === 'floor' && terrain.specialAt(square)))
      box('#5cc8b4', x, y, 0.3);
  }
  for (const square of seen) {
    for (const direction of directions) {
      const side = terrain.side(square, direction);
      const out = offsets[direction];
      const bar = (colour: string, length: number, thickness: number): void =>
        box(
          colour,
          square.x + out.x * 0.47,
          square.y + out.y * 0.47,
          out.x ? thickness : length,
          out.x ? length : thickness,
        );
      if (side !== 'open') bar(ink, 1.04, 0.1);
      if (side === 'door' || side === 'locked' || side === 'revealed')
        bar({ door: '#e09038', locked: '#e05040', revealed: '#b98cf0' }[side], 0.52, 0.26);
    }
  }
  for (const square of squares) if (terrain.noteAt(square)) box('#78b8ff', square.x + 0.24, square.y + 0.24, 0.26);
  if (cursor) {
    Object.assign(pen, { strokeStyle: accent, lineWidth: 0.08 }).strokeRect(cursor.x - 0.5, cursor.y - 0.5, 1, 1);
  }
  pen.translate(party.x, party.y);
  pen.rotate((-(party.direction ?? 0) * Math.PI) / 2);
  pen.fillStyle = accent;
  pen.fill(
    new Path2D(
      party.direction === undefined
        ? 'M-.24 0a.24 .24 0 1 0 .48 0a.24 .24 0 1 0 -.48 0'
        : 'M0 .36L.28 -.3L0 -.14L-.28 -.3Z',
    ),
  );
}
