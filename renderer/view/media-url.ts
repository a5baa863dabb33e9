import type { Library } from '#shared/content/library.ts';

/** The same in the editor, which serves it from the project, and in a built game, where it is a file. */
export function pictureUrl(library: Library, id: string | null | undefined): string | undefined {
  const image = id ? library.get('picture', id)?.image : undefined;
  return image ? `media/${image}.png` : undefined;
}
