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

/** For each place in the palette, the place whose colour it shows at this time. */
export function paletteAt({ cycles }: Picture, time: number): { places: number[]; lasts: number } {
  const places = Array.from({ length: 256 }, (_, place) => place);
  let lasts = Infinity;
  for (const { low, high, delay: given, reverse } of cycles) {
    const [size, delay] = [Math.min(high, 255) - low + 1, Math.max(1, given)];
    if (size < 2 || low < 0) continue;
    const steps = Math.floor(time / delay) % size;
    const before = places.slice(low, low + size);
    for (let offset = 0; offset < size; offset++)
      places[low + offset] = before[(offset + (reverse ? steps : size - steps)) % size]!;
    lasts = Math.min(lasts, Math.max(shortestDelay, delay - (time % delay)));
  }
  return { places, lasts };
}
