/* From a picture's file, and the author's choices, to the one form that the game reads. */
import type { Treated } from '#shared/api.ts';
import { clamp } from '#shared/clamp.ts';
import { columnsFor } from '#shared/content/frames.ts';
import type { Square } from '#shared/content/grid.ts';
import { untreated } from '#shared/content/kinds/picture.ts';
import type { Treatment } from '#shared/content/kinds/picture.ts';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { addMedia } from '../../project/media.ts';
import type { Media } from '../../project/media.ts';
import { decodePicture, pictureFormatOf } from './decode.ts';
import type { DecodedPicture, Frame } from './picture.ts';
import { encodePng } from './png.ts';

/** Anything larger is taken for painted art rather than pixel art, unless it has a palette. */
const largestPixelArt = 400;
const usualDelay = 125;

interface Cell {
  frame: Frame;
  left: number;
  top: number;
}

function cellsOf(
  { width, height, frames }: DecodedPicture,
  { crop, columns, rows, frameCount }: Treatment,
): { width: number; height: number; cells: Cell[] } {
  const [left, top] = [clamp(crop.x, 0, width - 1), clamp(crop.y, 0, height - 1)];
  const [wide, high] = [clamp(crop.width || width, 1, width - left), clamp(crop.height || height, 1, height - top)];
  const [across, down] = frames.length > 1 ? [1, 1] : [clamp(columns, 1, wide), clamp(rows, 1, high)];
  const size = { width: Math.floor(wide / across), height: Math.floor(high / down) };
  const count = clamp(frameCount || Infinity, 1, frames.length * across * down);
  if (count > 1000) throw new Refusal(`That makes ${count} frames, and a picture can have at most 1,000.`);
  const cells = Array.from({ length: count }, (_, index) => ({
    frame: frames[Math.floor(index / (across * down))]!,
    left: left + (index % across) * size.width,
    top: top + (Math.floor(index / across) % down) * size.height,
  }));
  return { ...size, cells };
}

/** What the key of a transparent colour is for the pixel: its place in the palette, or else the colour itself. */
function keyAt({ width, frames, palette }: DecodedPicture, x: number, y: number): string {
  const { pixels, indices } = frames[0]!;
  const at = y * width + x;
  return palette && indices
    ? String(indices[at])
    : `#${Buffer.from(pixels.subarray(at * 4, at * 4 + 3)).toString('hex')}`;
}

export type Derived = Pick<
  RecordOf<'picture'>,
  'width' | 'height' | 'image' | 'indices' | 'delays' | 'cycles' | 'palette' | 'treatment'
>;

export function derive(picture: DecodedPicture, treatment: Treatment, media: Media): Derived {
  const { width, height, cells } = cellsOf(picture, treatment);
  const cycles = treatment.cycles ? (picture.cycles ?? []) : [];
  const columns = columnsFor(cells.length);
  const [sheetWidth, sheetHeight] = [columns * width, Math.ceil(cells.length / columns) * height];
  const [sheet, places] = [true, cycles.length > 0].map((isWanted) =>
    Buffer.alloc(isWanted ? sheetWidth * sheetHeight * 4 : 0),
  ) as [Buffer, Buffer];
  const key = treatment.transparent;
  const [clearPlace, clearColour] = [
    /^\d+$/.test(key) ? Number(key) : -1,
    /^#[0-9a-f]{6}$/i.test(key) ? parseInt(key.slice(1), 16) : -1,
  ];

  cells.forEach(({ frame: { pixels, indices }, left, top }, index) => {
    for (let y = 0; y < height; y++) {
      const from = (top + y) * picture.width + left;
      const to = ((Math.floor(index / columns) * height + y) * sheetWidth + (index % columns) * width) * 4;
      sheet.set(pixels.subarray(from * 4, (from + width) * 4), to);
      for (let x = 0, at = to; x < width && (key !== '' || cycles.length > 0); x++, at += 4) {
        const place = indices?.[from + x];
        if (place === clearPlace || (clearColour >= 0 && sheet.readUIntBE(at, 3) === clearColour)) sheet[at + 3] = 0;
        if (cycles.length > 0) places.writeUInt32BE(place! * 0x01010100 + sheet[at + 3]!, at);
      }
    }
  });

  const delayOf = ({ frame }: Cell): number =>
    treatment.rate > 0 ? Math.round(1000 / treatment.rate) : (frame.delay ?? usualDelay);
  const keep = (pixels: Buffer): string => addMedia(media, encodePng(sheetWidth, sheetHeight, pixels));
  return {
    width,
    height,
    treatment,
    image: keep(sheet),
    indices: cycles.length > 0 ? keep(places) : '',
    delays: cells.length > 1 ? cells.map(delayOf) : [],
    cycles,
    palette: cycles.length > 0 ? Buffer.from(picture.palette!).toString('hex') : '',
  };
}

/** Keeps the original, and derives the form that the game reads. Both go into `media`. */
export async function pictureRecord(bytes: Buffer, path: string, media: Media): Promise<RecordOf<'picture'>> {
  const picture = await decodePicture(bytes, path);
  const { width, height } = picture;
  const original = addMedia(media, bytes);
  // The game reads WebP as it is, and a PNG of it would be ten times the size.
  const playable =
    pictureFormatOf(bytes)?.extension === 'webp'
      ? { width, height, image: original }
      : derive(picture, untreated, media);
  return newRecord('picture', {
    ...playable,
    original,
    smooth: !picture.palette && Math.max(picture.width, picture.height) > largestPixelArt,
    aspect: picture.aspect ?? 100,
  });
}

export interface TreatmentRequest {
  original: Uint8Array;
  name: string;
  treatment: Treatment;
  /** A pixel whose colour is to be the transparent one. */
  pick?: Square;
}

export async function treat({
  original,
  name,
  treatment,
  pick,
}: TreatmentRequest): Promise<Treated & { media: Media }> {
  const picture = await decodePicture(
    Buffer.from(original.buffer, original.byteOffset, original.length),
    name,
    treatment,
  );
  const { width, height, frames, palette = [], cycles = [], offers = [] } = picture;
  const media: Media = new Map();
  const transparent = pick
    ? keyAt(picture, clamp(pick.x, 0, width - 1), clamp(pick.y, 0, height - 1))
    : treatment.transparent;
  const values = { ...derive(picture, { ...treatment, transparent }, media), original: addMedia(media, original) };
  const whole = derive({ ...picture, frames: frames.slice(0, 1) }, { ...untreated, transparent }, media).image;
  const source = {
    width,
    height,
    image: whole,
    frames: frames.length,
    palette: Buffer.from(palette).toString('hex'),
    offers: [...offers, ...(cycles.length > 0 ? ['cycles' as const] : [])],
  };
  return { values, source, media };
}
