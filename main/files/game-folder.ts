/** A game's identity comes from its author, so only plain letters of it may reach a path. */
export function folderNameOf(identity: string): string {
  return `game-${identity.replace(/[^a-z0-9]/g, '').slice(0, 40)}`;
}
