import { CanvasSource, ImageSource, Texture } from 'pixi.js';
import { isMoving } from '#shared/content/frames.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { loadBitmap } from './media-url.ts';
import { Reel } from './reel.ts';

interface Entry {
  texture?: Texture;
  reel?: Reel;
  release?(): void;
}

/** Pictures that are out of sight are kept, up to this many, in case the party turns back. */
const mostKept = 96;

/** Loads pictures as they are first wanted. One that is missing or unreadable stays undefined. */
export class Textures {
  private readonly entries = new Map<string, Entry>();
  private readonly onLoad: () => void;
  private inUse = new Set<Entry>();
  private pending = 0;
  private isDestroyed = false;

  constructor(onLoad: () => void) {
    this.onLoad = onLoad;
  }

  get isLoading(): boolean {
    return this.pending > 0;
  }

  /** Call before asking for the pictures of a new scene. */
  beginScene(): void {
    for (const [key, entry] of this.entries) {
      if (this.entries.size <= mostKept) break;
      if (this.inUse.has(entry) || !entry.release) continue;
      entry.release();
      this.entries.delete(key);
    }
    this.inUse = new Set();
  }

  get(picture: RecordOf<'picture'> | undefined, repeats: boolean): Texture | undefined {
    if (!picture?.image) return undefined;
    const key = `${picture.image} ${repeats} ${picture.smooth} ${picture.delays.join()} ${picture.indices} ${picture.cycles.map(({ delay }) => delay).join()}`;
    const entry = this.entries.get(key) ?? {};
    if (!this.entries.delete(key)) void this.load(entry, picture, repeats);
    this.entries.set(key, entry);
    this.inUse.add(entry);
    return entry.texture;
  }

  /** Brings the scene's moving pictures up to date, and returns the milliseconds until one changes. */
  animate(time: number): number {
    let lasts = Infinity;
    for (const { reel, texture } of this.inUse) {
      if (!reel) continue;
      lasts = Math.min(lasts, reel.draw(time));
      texture?.source.update();
    }
    return lasts;
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const entry of this.entries.values()) entry.release?.();
  }

  private async load(entry: Entry, picture: RecordOf<'picture'>, repeats: boolean): Promise<void> {
    this.pending++;
    const options = {
      autoGenerateMipmaps: true,
      magFilter: picture.smooth ? 'linear' : 'nearest',
      minFilter: 'linear',
      // Blending two mipmaps would double the samples that a software renderer takes.
      mipmapFilter: 'nearest',
      addressMode: repeats ? 'repeat' : 'clamp-to-edge',
    } as const;
    try {
      const loaded = isMoving(picture) ? await Reel.load(picture) : await loadBitmap(picture.image);
      const source =
        loaded instanceof Reel
          ? new CanvasSource({ ...options, resource: (entry.reel = loaded).canvas })
          : new ImageSource({ ...options, resource: loaded, alphaMode: 'premultiplied-alpha' });
      const texture = (entry.texture = new Texture({ source }));
      entry.release = () => {
        texture.destroy(true);
        loaded.close();
      };
    } catch (error) {
      console.warn(`Cannot show the picture “${picture.name}”`, error);
    }
    this.pending--;
    if (this.isDestroyed) entry.release?.();
    else this.onLoad();
  }
}
