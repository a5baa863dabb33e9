import { columnsFor, frameAt, paletteAt } from '#shared/content/frames.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { loadBitmap } from './media-url.ts';

/** Draws a picture that is animated or colour-cycled on a canvas of its size. */
export class Reel {
  readonly canvas: HTMLCanvasElement;
  private readonly picture: RecordOf<'picture'>;
  private readonly sheet: ImageBitmap;
  /** For cycling: the whole sheet, with each pixel's place in the palette as its red. */
  private readonly indices: ImageData | undefined;

  private constructor(picture: RecordOf<'picture'>, sheet: ImageBitmap) {
    this.picture = picture;
    this.sheet = sheet;
    this.canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
    if (picture.cycles.length === 0 || !picture.indices) return;
    const whole = new OffscreenCanvas(sheet.width, sheet.height).getContext('2d', { willReadFrequently: true })!;
    whole.drawImage(sheet, 0, 0);
    this.indices = whole.getImageData(0, 0, sheet.width, sheet.height);
  }

  static async load(picture: RecordOf<'picture'>): Promise<Reel> {
    return new Reel(picture, await loadBitmap((picture.cycles.length > 0 && picture.indices) || picture.image));
  }

  /** Returns the milliseconds until it next changes. */
  draw(time: number): number {
    const { picture, indices } = this;
    const { width, height, delays } = picture;
    const ink = this.canvas.getContext('2d')!;
    const { frame, lasts } = frameAt(picture, time);
    const columns = columnsFor(delays.length);
    const [left, top] = [(frame % columns) * width, Math.floor(frame / columns) * height];
    if (!indices) {
      ink.clearRect(0, 0, width, height);
      ink.drawImage(this.sheet, -left, -top);
      return lasts;
    }
    const turned = paletteAt(picture, time);
    const { colours } = turned;
    const image = ink.createImageData(width, height);
    const pixels = new DataView(image.data.buffer);
    for (let y = 0, to = 0; y < height; y++) {
      for (let x = 0, from = ((top + y) * indices.width + left) * 4; x < width; x++, from += 4, to += 4) {
        pixels.setUint32(to, (colours[indices.data[from]!]! << 8) | indices.data[from + 3]!);
      }
    }
    ink.putImageData(image, 0, 0);
    return Math.min(lasts, turned.lasts);
  }

  close(): void {
    this.sheet.close();
  }
}
