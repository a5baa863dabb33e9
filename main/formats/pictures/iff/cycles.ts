/* Colour-cycling ranges: CRNG, DRNG and CCRT. Only those that turn, and lie within the palette, are kept. */
import type { Cycle } from '../picture.ts';
import type { Form } from './chunks.ts';

/** A rate of 16384 is 60 steps a second. */
const delayAt = (rate: number): number => Math.max(1, Math.round(1000 / ((rate / 16384) * 60)));
/** Deluxe Paint writes this for a range that stands still. */
const stoppedRate = 36;

function cycleOver(palette: Uint8Array, low: number, high: number, delay: number, reverse: boolean): Cycle[] {
  if (high <= low || high * 3 >= palette.length) return [];
  const places = Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
  return [{ places, colours: Buffer.from(palette.subarray(low * 3, high * 3 + 3)).toString('hex'), delay, reverse }];
}

const turns = (rate: number, flags: number): boolean => rate > stoppedRate && (flags & 1) !== 0;

export function rangeCycle(palette: Uint8Array, rate: number, flags: number, low: number, high: number): Cycle[] {
  return turns(rate, flags) ? cycleOver(palette, low, high, delayAt(rate), (flags & 2) !== 0) : [];
}

/** Its cells hold a place of the palette, a colour of their own, or nothing, which shades from one neighbour to the other. */
function cellRange(data: Buffer, palette: Uint8Array): Cycle[] {
  const [ownColours, registers] = [data[6]!, data[7]!];
  if (data.length < 8 + ownColours * 4 + registers * 2) return [];
  const cells = new Map<number, { place: number; colour: Uint8Array }>();
  for (let index = 0, at = 8; index < ownColours + registers; at += index++ < ownColours ? 4 : 2) {
    const place = index < ownColours ? -1 : data[at + 1]!;
    if (place * 3 < palette.length)
      cells.set(data[at]!, {
        place,
        colour: place < 0 ? data.subarray(at + 1, at + 4) : palette.subarray(place * 3, place * 3 + 3),
      });
  }
  const filled = [...cells.keys()].sort((first, second) => first - second);
  const ring = filled.flatMap((cell, index) => {
    const gap = (filled[index + 1] ?? cell + 1) - cell;
    const [{ place, colour }, next] = [cells.get(cell)!, cells.get(cell + gap)?.colour];
    return Array.from({ length: gap }, (_, step) => ({
      place: step === 0 ? place : -1,
      colour: Buffer.from(
        Array.from(colour, (value, channel) => Math.round(value + (((next?.[channel] ?? value) - value) * step) / gap)),
      ).toString('hex'),
    }));
  });
  if (ring.length < 2 || ring.every(({ place }) => place < 0)) return [];
  return [
    {
      places: ring.map(({ place }) => place),
      colours: ring.map(({ colour }) => colour).join(''),
      delay: delayAt(data.readUInt16BE(2)),
      reverse: false,
    },
  ];
}

export function cyclesOf({ chunks }: Form, palette: Uint8Array): Cycle[] {
  const ranges = chunks
    .filter(({ name, data }) => ['CRNG', 'DRNG', 'CCRT'].includes(name) && data.length >= 8)
    .slice(0, 256);
  const { DRNG: celled = [], CRNG: plain = [], CCRT: timed = [] } = Object.groupBy(ranges, ({ name }) => name);
  const fromCells = celled.flatMap(({ data }) =>
    turns(data.readUInt16BE(2), data[5]!) ? cellRange(data, palette) : [],
  );
  const others = [
    ...plain.flatMap(({ data }) => rangeCycle(palette, data.readUInt16BE(2), data[5]!, data[6]!, data[7]!)),
    ...timed.flatMap(({ data }) => {
      const delay =
        data.length < 12
          ? 0
          : Math.min(3_600_000, Math.round(data.readUInt32BE(4) * 1000 + data.readUInt32BE(8) / 1000));
      return data.readInt16BE(0) !== 0 && delay > 0
        ? cycleOver(palette, data[2]!, data[3]!, delay, data.readInt16BE(0) < 0)
        : [];
    }),
  ];
  // Deluxe Paint IV writes each range both ways, for older programs.
  return [
    ...others.filter(({ places }) => !fromCells.some((each) => each.places.join() === places.join())),
    ...fromCells,
  ];
}
