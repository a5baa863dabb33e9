import { folderNameOf } from '../../files/game-folder.ts';
import { locations } from '../../files/locations.ts';
import { inMemory, mediaParts, pageParts } from '../cargo.ts';
import type { Cargo } from '../cargo.ts';
import { below, partsIn, textPart } from '../parts.ts';
import type { Part } from '../parts.ts';

export interface Layout {
  parts: Part[];
  /** What a player starts, or the page that they open. */
  start: string;
  /** What a signing command is given. */
  signed?: string;
}

/** The game's own program, as Electron looks for it. */
export function appParts(cargo: Cargo): Part[] {
  const { game, name } = cargo;
  const manifest = {
    name: 'talewright-game',
    productName: name,
    type: 'module',
    main: 'main/game.cjs',
    title: game.name,
    gameVersion: game.version,
    identity: game.identity,
  };
  const program = partsIn(locations.gameProgram, (path) => path !== 'renderer').map(inMemory);
  return [
    ...program,
    textPart('package.json', JSON.stringify(manifest)),
    ...below('renderer', [...pageParts(cargo), ...mediaParts(cargo.media)]),
  ];
}

/** `home` is the folder under which the system keeps programs' settings. */
export function noticeParts({ game, credits }: Cargo, home: string, app: string): Part[] {
  const readme = [
    `${game.name} ${game.version}${game.author && `, by ${game.author}`}`,
    `Saves, and a log.txt to send in if something goes wrong, are in:\n${home}/Talewright Games/${folderNameOf(game.identity)}`,
    `The licences of the player's libraries and fonts are in ${app}/renderer. Those of Electron and Chromium are in the files named LICENSE.`,
  ];
  return [textPart('CREDITS.txt', credits), textPart('README.txt', `${readme.join('\n\n')}\n`)];
}

/** Up to `count` numbers from the author's version, as Windows and macOS want them. */
export function versionNumbers(version: string, count: number): number[] {
  const found = version.match(/\d+/g) ?? [];
  return Array.from({ length: count }, (_, index) => Math.min(65_535, Number(found[index] ?? 0)));
}
