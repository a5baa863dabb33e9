/* Giving imported pictures to the monsters that their names point at. */
import { lazily } from '../lazily.ts';
import { put } from './diff.ts';
import type { Write } from './diff.ts';
import type { Library } from './library.ts';
import { kinds } from './records.ts';
import type { Summary } from './records.ts';
import { keyOf } from './references.ts';

const bare = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/**
 * `monster0012` is for monster 12 and `type07` for type 7, and `none` is the game's default. With `Undecided` after it,
 * it is the uncertain picture. With `byName`, "GIANTRAT" is for the Giant rat.
 */
export function pictureBindings(library: Library, pictures: readonly Summary[], byName = false): Write[] {
  const monsters = lazily(() => Map.groupBy(library.list('monster'), ({ name }) => bare(name)));
  const changed = new Map<string, Write>();
  for (const picture of pictures) {
    const [, stem = '', undecided] = /^(.*?)(undecided)?$/.exec(bare(picture.name)) ?? [];
    const [, prefix, digits] = /^(monster|type)(\d{1,6})$/.exec(stem) ?? [];
    const kind = stem === 'none' ? 'game' : prefix === 'type' ? 'monstertype' : 'monster';
    const place = kind === 'game' ? 0 : Number(digits) - (kinds[kind].firstNumber ?? 1);
    const named = byName && stem ? monsters().get(stem) : undefined;
    const owners = Number.isNaN(place) ? (named ?? []) : [library.list(kind)[place] ?? []].flat();
    const keys = kind === 'game' ? ['monsterPicture', 'unknownMonsterPicture'] : ['picture', 'unknownPicture'];
    for (const { id } of owners) {
      const record = changed.get(keyOf({ kind, id }))?.record ?? library.get(kind, id)!;
      changed.set(keyOf({ kind, id }), put(kind, { ...record, [keys[undecided ? 1 : 0]!]: picture.id }));
    }
  }
  return [...changed.values()];
}
