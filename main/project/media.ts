import { hash } from 'node:crypto';

/** Files kept in a project, by the SHA-256 of their bytes. */
export type Media = Map<string, Uint8Array>;

export function addMedia(media: Media, bytes: Uint8Array): string {
  const key = hash('sha256', bytes);
  media.set(key, bytes);
  return key;
}
