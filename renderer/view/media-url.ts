import type { MediaPacks } from '#shared/api.ts';

/** Empty but for a web game with more files than its host would take. */
export const mediaPacks: MediaPacks = {};

/** The same in the editor, which serves it from the project, and in a built game, where it is a file. */
export const mediaUrl = (hash: string): string => `media/${hash}`;

export async function loadMedia(hash: string): Promise<Blob> {
  const [pack = hash, start = 0, length = Infinity] = mediaPacks[hash] ?? [];
  const blob = await (await fetch(mediaUrl(pack))).blob();
  return blob.slice(start, Math.min(blob.size, start + length));
}

export async function loadBitmap(hash: string): Promise<ImageBitmap> {
  return createImageBitmap(await loadMedia(hash), { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' });
}
