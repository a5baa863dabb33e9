import { Resvg } from '@resvg/resvg-js';
import { Canvas } from './canvas.ts';
import { colourOf, material, type Colour, type Material } from './materials.ts';
import { clamp01, cloud, mix, smoothstep, wrap } from './noise.ts';
import { Raster } from './raster.ts';
/* The relief painter: a shape is blown up into a height, lit, and coloured from its material's ramp. */

/** A shape's coverage, cut down to the part of the canvas that it is on. */
export interface Mask {
  left: number;
  top: number;
  coverage: Raster;
}

export interface Relief extends Mask {
  height: Raster;
  /** From 0 to 1: how far each pixel is an outline. */
  ink: Raster;
  materialAt: (at: number) => Material;
}

export interface ShapeOptions {
  mirrored?: boolean;
  /** Draws the path as a line of this width, rather than filling it. */
  stroke?: number;
  /** Multiplies the height. */
  depth?: number;
  /** Adds height at a point, both in the painting's units. */
  sculpt?: (x: number, y: number) => number;
}

const keyLight = [-0.58, -0.58, 0.57] as const;
const halfway = [-0.33, -0.33, 0.885] as const;
/** Shapes are drawn with this much room round the canvas, so that one that runs off it keeps its height. */
const bleed = 40;

export const mirrored = (svg: string): string => `${svg}<g transform="translate(100 0) scale(-1 1)">${svg}</g>`;

export class Painting extends Canvas {
  /** The colour of the light from behind. */
  rim: Colour = colourOf('e08848');
  /** Pixels to a unit, and where the units start. */
  private place: { scale: number; x: number; y: number };

  /** The canvas is 100 units wide. */
  constructor(width: number, height: number) {
    super(width, height);
    this.place = { scale: width / 100, x: 0, y: 0 };
  }

  /** Radii are given in pixels of a drawing that is 320 wide. */
  get grain(): number {
    return this.place.scale / 3.2;
  }

  pixelAt(x: number, y: number): [number, number] {
    return [this.place.x + x * this.place.scale, this.place.y + y * this.place.scale];
  }

  /** Draws a 100-unit box at this size, with its top left corner there. */
  within(x: number, y: number, size: number, draw: () => void): this {
    const outer = this.place;
    const [left, top] = this.pixelAt(x, y);
    this.place = { scale: (outer.scale * size) / 100, x: left, y: top };
    draw();
    this.place = outer;
    return this;
  }

  mask(svg: string, margin = 14): Mask {
    const { pixels, width, height } = this.render(svg);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let at = 0; at < width * height; at++) {
      if (pixels[at * 4 + 3] === 0) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const room = Math.ceil(margin * this.grain) + 2;
    const alphaAt = (x: number, y: number): number =>
      x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[(y * width + x) * 4 + 3]! / 255;
    const coverage = new Raster(Math.max(0, right - left) + 2 * room, Math.max(0, bottom - top) + 2 * room, (x, y) =>
      alphaAt(left - room + x, top - room + y),
    );
    return { left: left - room - bleed, top: top - room - bleed, coverage };
  }

  /** Plain SVG, with no relief. */
  flat(svg: string): this {
    const { pixels, width } = this.render(svg);
    for (let at = 0; at < pixels.length; at += 4) {
      const alpha = pixels[at + 3]!;
      if (alpha > 0)
        this.put(
          ((at / 4) % width) - bleed,
          Math.floor(at / 4 / width) - bleed,
          [0, 1, 2].map((channel) => pixels[at + channel]! / alpha),
          alpha / 255,
        );
    }
    return this;
  }

  shape(
    path: string,
    materialName: string,
    { mirrored: isMirrored, stroke, depth = 0.9, sculpt }: ShapeOptions = {},
  ): this {
    const line = stroke
      ? `fill="none" stroke="#000" stroke-width="${stroke}" stroke-linecap="round" stroke-linejoin="round"`
      : '';
    const svg = `<path d="${path}" ${line}/>`;
    const paint = material(materialName);
    const mask = this.ruffled(this.mask(isMirrored ? mirrored(svg) : svg), paint);
    const { scale, x: originX, y: originY } = this.place;
    const height = mask.coverage
      .inflated()
      .map(
        (value, _at, x, y) =>
          value * depth + (sculpt?.((mask.left + x - originX) / scale, (mask.top + y - originY) / scale) ?? 0) * scale,
      )
      .blurred(1);
    const inward = mask.coverage.map((value) => 1 - value).nearest().distance;
    const ink = inward.map((distance) => smoothstep(1.2 + 1.1 * this.grain, 0.6, distance));
    return this.relief({ ...mask, height, ink, materialAt: () => paint });
  }

  /** Fur and leaves break a smooth outline. */
  ruffled(mask: Mask, { texture }: Material): Mask {
    if (texture !== 'fur' && texture !== 'leaf') return mask;
    const { coverage, left, top } = mask;
    const reach = (texture === 'fur' ? 11 : 16) * this.grain;
    const span = 100 * this.place.scale;
    const shifted = coverage.map((_value, _at, x, y) => {
      const [u, v] = [(left + x) / span, (top + y) / span];
      const lift = texture === 'fur' ? cloud(u + v * 0.3, v, 52, 14, 3) : cloud(u, v, 30, 30, 3);
      return coverage.at(x + (cloud(u, v, 26, 26, 5) - 0.5) * reach * 0.7, y - (lift - 0.5) * reach);
    });
    return { left, top, coverage: shifted.blurred(1).map((value) => smoothstep(0.3, 0.7, value)) };
  }

  relief({ left, top, coverage, height, ink, materialAt }: Relief): this {
    const { grain, rim } = this;
    const span = Math.max(100 * this.place.scale, 300);
    const detail = coverage.map((_value, at, x, y) => materialAt(at).detail((left + x) / span, (top + y) / span));
    const [hollows, haze] = [height.blurred(6 * grain), coverage.blurred(5 * grain)];
    const slope = (x: number, y: number, dx: number, dy: number): number =>
      (height.at(x - dx, y - dy) - height.at(x + dx, y + dy)) / 2 +
      (span / 400) * (detail.at(x - dx, y - dy) - detail.at(x + dx, y + dy));
    haze.map(
      (shadow, _at, x, y) => (
        this.shade(left + x + Math.round(grain), top + y + Math.round(5 * grain), 1 - 0.72 * shadow),
        0
      ),
    );
    coverage.map((alpha, at, x, y) => {
      if (alpha <= 0) return 0;
      const paint = materialAt(at);
      const here = height.values[at]!;
      const [slopeX, slopeY] = [slope(x, y, 1, 0), slope(x, y, 0, 1)];
      const length = Math.hypot(slopeX, slopeY, 1);
      const facing = (way: readonly [number, number, number]): number =>
        Math.max(0, (slopeX * way[0] + slopeY * way[1] + way[2]) / length);
      let shadow = 0;
      for (let step = 2 * grain; step <= 24 * grain; step += 2 * grain) {
        shadow = Math.max(shadow, clamp01((height.at(x - step, y - step) - here - 0.8 * step) / (5 * grain)));
      }
      const openness = Math.min(1.1, Math.max(0.55, 1 + (0.06 * (here - hollows.values[at]!)) / grain));
      let tone = (0.15 + 0.72 * facing(keyLight) * (1 - 0.6 * shadow)) * openness + 0.2 * (detail.values[at]! - 0.55);
      tone += 0.5 * paint.gloss * facing(halfway) ** 36 * (1 - shadow);
      if (paint.texture === 'metal') tone += 0.13 * Math.sin((6 * slopeX + 4 * slopeY) / length + 1) - 0.04;
      tone += (paint.texture === 'soft' ? 0.05 : 0.15) * (cloud((left + x) / span, (top + y) / span, 26) - 0.5);
      tone *= 1.18 - (0.34 * (top + y)) / this.height;
      // Banding takes away the look of plastic.
      const banded = (Math.floor(tone * 7) + smoothstep(0.3, 0.7, wrap(tone * 7, 1))) / 7;
      const lit = paint.colourAt(mix(tone, banded, paint.texture === 'soft' ? 0.4 : 0.65));
      const edge =
        0.5 * smoothstep(0.3, 0.8, (0.95 * slopeX - 0.15 * slopeY) / length) * smoothstep(1, 0.72, haze.values[at]!);
      const dark = paint.colourAt(0.07);
      this.put(
        left + x,
        top + y,
        lit.map((value, channel) => mix(value + edge * rim[channel]!, 0.8 * dark[channel]!, ink.values[at]!)),
        alpha,
      );
      return 0;
    });
    return this;
  }

  /** Something that shines by itself, white at the core and with a halo. */
  glow({ left, top, coverage }: Mask, colour: Colour, reach = 7): this {
    const [halo, core] = [coverage.blurred(reach * this.grain), coverage.blurred(2 * this.grain)];
    coverage.map((alpha, at, x, y) => {
      this.put(left + x, top + y, colour, 1.7 * Math.min(halo.values[at]!, 0.24));
      this.put(
        left + x,
        top + y,
        colour.map((value) => mix(value, 1, 0.55 * smoothstep(0.55, 1, core.values[at]!))),
        alpha,
      );
      return 0;
    });
    return this;
  }

  private render(svg: string): { pixels: Uint8Array; width: number; height: number } {
    const { scale, x, y } = this.place;
    const [width, height] = [this.width + 2 * bleed, this.height + 2 * bleed];
    const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><g transform="translate(${x + bleed} ${y + bleed}) scale(${scale})">${svg}</g></svg>`;
    return { pixels: new Resvg(whole, { font: { loadSystemFonts: false } }).render().pixels, width, height };
  }
}
