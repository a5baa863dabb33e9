/* How an animated or colour-cycled picture changes with time. */
import type { RecordOf } from './records.ts';

type Picture = RecordOf<'picture'>;

export const isMoving = ({ delays, cycles }: Picture): boolean => delays.length > 1 || cycles.length > 0;

/** The frames that lie side by side in a picture's image. */
export const columnsFor = (frames: number): number => Math.ceil(Math.sqrt(Math.max(1, frames)));

/** Browsers show no more, and a file that asks for 0 means "as fast as it goes". */
const shortestDelay = 16;

export function frameAt({ delays }: Picture, time: number): { frame: number; lasts: number } {
  const times = delays.map((delay) => Math.max(shortestDelay, delay));
  let left = time % times.reduce((sum, delay) => sum + delay, 0);
  const frame = times.length > 1 ? times.findIndex((delay) => (left -= delay) < 0) : -1;
  return frame < 0 ? { frame: 0, lasts: Infinity } : { frame, lasts: -left };
}

/** The colour of each place in the palette at this time, as 0xRRGGBB. */
export function paletteAt({ cycles, palette }: Picture, time: number): { colours: number[]; lasts: number } {
  const colourIn = (digits: string, index: number): number => parseInt(digits.slice(index * 6, index * 6 + 6), 16) || 0;
  const colours = Array.from({ length: 256 }, (_, place) => colourIn(palette, place));
  let lasts = Infinity;
  for (const { places, colours: ring, delay: given, reverse } of cycles) {
    const [size, delay] = [places.length, Math.max(1, given)];
    const steps = Math.floor(time / delay) % size;
    places.forEach((place, cell) => {
      if (place >= 0 && place < 256) colours[place] = colourIn(ring, (cell + (reverse ? steps : size - steps)) % size);
    });
    lasts = Math.min(lasts, Math.max(shortestDelay, delay - (time % delay)));
  }
  return { colours, lasts };
}
