import { clamp01 } from './noise.ts';

/** A number for each pixel. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;

  constructor(width: number, height: number, fill?: (x: number, y: number, at: number) => number) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(width * height);
    for (let y = 0, at = 0; fill && y < height; y++)
      for (let x = 0; x < width; x++, at++) this.values[at] = fill(x, y, at);
  }

  /** Beyond the edge, the edge goes on. */
  at(x: number, y: number): number {
    const { width, height } = this;
    return this.values[
      (y < 0 ? 0 : y >= height ? height - 1 : y | 0) * width + (x < 0 ? 0 : x >= width ? width - 1 : x | 0)
    ]!;
  }

  map(change: (value: number, at: number, x: number, y: number) => number): Raster {
    return new Raster(this.width, this.height, (x, y, at) => change(this.values[at]!, at, x, y));
  }

  /** Two box blurs each way. */
  blurred(radius: number): Raster {
    const reach = Math.max(1, Math.round(radius));
    const sweep = (source: Raster): Raster => {
      const turned = new Raster(source.height, source.width);
      for (let y = 0; y < source.height; y++) {
        let sum = 0;
        for (let x = -reach; x <= reach; x++) sum += source.at(x, y);
        for (let x = 0; x < source.width; x++) {
          turned.values[x * source.height + y] = sum / (2 * reach + 1);
          sum += source.at(x + reach + 1, y) - source.at(x - reach, y);
        }
      }
      return turned;
    };
    return sweep(sweep(sweep(sweep(this))));
  }

  /** For each pixel, the nearest that is over a half, and how far away it is. */
  nearest(): { distance: Raster; source: Int32Array } {
    const { width, height, values } = this;
    const source = Int32Array.from(values, (value, at) => (value > 0.5 ? at : -1));
    const squared = Float32Array.from(source, (at) => (at < 0 ? 1e9 : 0));
    for (const step of [1, -1]) {
      for (let y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
        for (let x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
          const at = y * width + x;
          for (let way = 0; way < 4 && squared[at]! > 0; way++) {
            const [fromX, fromY] = way === 3 ? [x - step, y] : [x + way - 1, y - step];
            const found =
              fromX < 0 || fromY < 0 || fromX >= width || fromY >= height ? -1 : source[fromY * width + fromX]!;
            const gap = found < 0 ? 1e9 : ((found % width) - x) ** 2 + (Math.floor(found / width) - y) ** 2;
            if (gap < squared[at]!) [squared[at], source[at]] = [gap, found];
          }
        }
      }
    }
    return { distance: this.map((_, at) => Math.sqrt(squared[at]!)), source };
  }

  /** A negative radius shrinks it. */
  grown(radius: number): Raster {
    if (radius < 0)
      return this.map((value) => 1 - value)
        .grown(-radius)
        .map((value) => 1 - value);
    return this.nearest().distance.map((distance) => clamp01(radius + 0.5 - distance));
  }

  /** Numbers each joined patch, of shape or of gap, from 0. The gap at the top left corner is number 0. */
  patches(): Int32Array {
    const { width, values } = this;
    const patches = new Int32Array(values.length).fill(-1);
    for (let start = 0, count = 0; start < values.length; start++) {
      if (patches[start]! >= 0) continue;
      const pending = [start];
      patches[start] = count;
      for (const at of pending) {
        for (const next of [at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1, at - width, at + width]) {
          if (patches[next] !== -1 || values[next]! > 0.5 !== values[start]! > 0.5) continue;
          patches[next] = count;
          pending.push(next);
        }
      }
      count++;
    }
    return patches;
  }

  /** The height of a membrane held at the shape's edge and blown up from beneath. */
  inflated(): Raster {
    const { width, height, values } = this;
    const pressure = this.map((value) => 1 - value)
      .nearest()
      .distance.map((distance) => 0.6 * Math.min(distance, width) ** 2);
    const inside: number[] = [];
    for (let y = 1; y < height - 1; y++)
      for (let x = 1; x < width - 1; x++) if (values[y * width + x]! > 0.5) inside.push(y * width + x);
    const u = pressure.values;
    for (let sweep = 0; sweep < 110; sweep++) {
      for (const at of inside)
        u[at]! += 1.93 * ((u[at - 1]! + u[at + 1]! + u[at - width]! + u[at + width]! + 2) / 4 - u[at]!);
    }
    return pressure.map((value) => Math.sqrt(Math.max(0, value)));
  }
}
