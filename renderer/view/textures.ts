import { ImageSource, Texture } from 'pixi.js';
import type { Library } from '#shared/content/library.ts';
import { pictureUrl } from './media-url.ts';

/** Loads pictures as they are first wanted. One that is missing or unreadable stays undefined. */
export class Textures {
  private readonly loaded = new Map<string, Texture | undefined>();
  private readonly onLoad: () => void;
  private pending = 0;
  private isDestroyed = false;

  constructor(onLoad: () => void) {
    this.onLoad = onLoad;
  }

  get isLoading(): boolean {
    return this.pending > 0;
  }

  get(library: Library, id: string | null, use: 'tile' | 'figure'): Texture | undefined {
    const url = pictureUrl(library, id);
    if (!url || !id) return undefined;
    const smooth = library.get('picture', id)?.smooth ?? false;
    const key = `${url} ${use} ${smooth}`;
    if (!this.loaded.has(key)) {
      this.loaded.set(key, undefined);
      void this.load(key, url, use, smooth);
    }
    return this.loaded.get(key);
  }

  destroy(): void {
    this.isDestroyed = true;
    for (const texture of this.loaded.values()) texture?.destroy(true);
  }

  private async load(key: string, url: string, use: 'tile' | 'figure', smooth: boolean): Promise<void> {
    this.pending++;
    try {
      const blob = await (await fetch(url)).blob();
      const resource = await createImageBitmap(blob, { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' });
      const source = new ImageSource({
        resource,
        alphaMode: 'premultiplied-alpha',
        autoGenerateMipmaps: true,
        magFilter: smooth ? 'linear' : 'nearest',
        minFilter: 'linear',
        // Blending two mipmaps would double the samples that a software renderer takes.
        mipmapFilter: 'nearest',
        addressMode: use === 'tile' ? 'repeat' : 'clamp-to-edge',
      });
      this.loaded.set(key, new Texture({ source }));
    } catch (error) {
      console.warn(`Cannot show ${url}`, error);
    }
    this.pending--;
    if (!this.isDestroyed) this.onLoad();
  }
}
