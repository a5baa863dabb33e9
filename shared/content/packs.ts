import type { Library } from './library.ts';
import type { Kind } from './records.ts';

export interface Pack {
  label: string;
  help: string;
  /** The kinds of record that Classic leaves empty, whose lists offer the pack. */
  brings: readonly Kind[];
  /** A record by which to tell that a project has it. */
  hallmark: [Kind, string];
}

/** More records that can be added to a project. Each is a text form in assets/packs. */
export const packs = {
  tabletop: {
    label: 'Tabletop',
    help: 'Action points, skills with ranks, tiered armour, Berserk, draining blows and a field of fire, all in working order.',
    brings: ['field', 'token'],
    hallmark: ['pool', 'ap'],
  },
  troubadour: {
    label: 'Troubadour',
    help: 'Six performed songs with their spells and instruments, and a class with titles, techniques, a kit, gods and an island quest.',
    brings: ['instrument', 'quest'],
    hallmark: ['skill', 'musicalize'],
  },
  sides: {
    label: 'Sides',
    help: 'Twenty sides with their traits, armies, heroes, runestones, boats and cities, and a small realm to conquer.',
    brings: ['side', 'trait', 'runestone', 'boat', 'city', 'siderules'],
    hallmark: ['trait', 'bravery'],
  },
} as const satisfies Record<string, Pack>;

export type PackName = keyof typeof packs;

export const packNames = Object.keys(packs) as PackName[];

export function hasPack(library: Library, name: PackName): boolean {
  const [kind, id] = packs[name].hallmark;
  return library.summary(kind, id) !== undefined;
}
