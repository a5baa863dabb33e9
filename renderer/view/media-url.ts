import type { Library } from '#shared/content/library.ts';

/** The same in the editor, which serves it from the project, and in a built game, where it is a file. */
export const mediaUrl = (hash: string): string => `media/${hash}`;

export function pictureUrl(library: Library, id: string | null | undefined): string | undefined {
  const image = id ? library.get('picture', id)?.image : undefined;
  return image ? mediaUrl(image) : undefined;
}

export async function loadBitmap(hash: string): Promise<ImageBitmap> {
  const blob = await (await fetch(mediaUrl(hash))).blob();
  return createImageBitmap(blob, { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' });
}
