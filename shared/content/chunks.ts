/* How a map's squares are laid out in chunk records. A chunk that is absent is open floor. */
/** A secret door that has been found is `revealed`. */
export const sideLetters = { open: '.', wall: '#', door: 'D', locked: 'L', secret: 'S', revealed: 'R' } as const;
export type Side = keyof typeof sideLetters;

export const chunkSpan = 16;
export const openChunkSides = sideLetters.open.repeat(chunkSpan * chunkSpan * 4);

const sidesByLetter = new Map(Object.entries(sideLetters).map(([side, letter]) => [letter as string, side as Side]));

export function sideOfLetter(letter: string | undefined): Side | undefined {
  return letter === undefined ? undefined : sidesByLetter.get(letter);
}

export function chunkIdAt(mapId: string, x: number, y: number): string {
  return `${mapId}_${Math.floor(x / chunkSpan)}_${Math.floor(y / chunkSpan)}`;
}

export function mapIdOfChunk(chunkId: string): string {
  return chunkId.replace(/_\d+_\d+$/, '');
}

export function cornerOfChunk(chunkId: string): { x: number; y: number } {
  const [column = 0, row = 0] = chunkId.split('_').slice(-2).map(Number);
  return { x: column * chunkSpan, y: row * chunkSpan };
}

/** The south-west square of each chunk of a map of this size. */
export function chunkCorners({ width, height }: { width: number; height: number }): { x: number; y: number }[] {
  const corners = [];
  for (let y = 0; y < height; y += chunkSpan) {
    for (let x = 0; x < width; x += chunkSpan) corners.push({ x, y });
  }
  return corners;
}

export function sideIndex(x: number, y: number, direction: number): number {
  return ((y % chunkSpan) * chunkSpan + (x % chunkSpan)) * 4 + direction;
}

export function isWellFormedChunk({ sides }: { sides: string }): boolean {
  return sides.length === openChunkSides.length && /^[.#DLSR]*$/.test(sides);
}
