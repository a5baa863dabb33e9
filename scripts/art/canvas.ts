import { mix, wrap } from './noise.ts';

/** Pixels in the making, with their colours multiplied by their coverage. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Float32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Float32Array(width * height * 4);
  }

  put(x: number, y: number, colour: readonly number[], alpha = 1): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height || alpha <= 0) return;
    const at = (y * this.width + x) * 4;
    for (let channel = 0; channel < 4; channel++)
      this.pixels[at + channel] = mix(this.pixels[at + channel]!, colour[channel] ?? 1, alpha);
  }

  /** Darkens what is there already, and leaves the empty parts empty. */
  shade(x: number, y: number, factor: number): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    for (let channel = 0; channel < 3; channel++) this.pixels[(y * this.width + x) * 4 + channel]! *= factor;
  }

  fill(colourAt: (u: number, v: number) => readonly number[]): this {
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) this.put(x, y, colourAt(x / this.width, y / this.height));
    return this;
  }

  colourAt(u: number, v: number): number[] {
    const at = (Math.floor(wrap(v, 1) * this.height) * this.width + Math.floor(wrap(u, 1) * this.width)) * 4;
    return [...this.pixels.subarray(at, at + 4)];
  }

  /** Four bytes a pixel. */
  bytes(): Uint8ClampedArray<ArrayBuffer> {
    const { pixels } = this;
    return Uint8ClampedArray.from(pixels, (value, at) => 255 * (at % 4 === 3 ? value : value / (pixels[at | 3]! || 1)));
  }
}
