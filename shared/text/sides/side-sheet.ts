import { faultsOf } from '../../content/sides/faults.ts';
import { sideSizes } from '../../content/sides/kinds.ts';
import { pointsOf } from '../../content/sides/points.ts';
import type { Reckoner } from '../../content/sides/reckoner.ts';
import { cityPicture } from '../../content/sides/supply.ts';
import { opposedTraits, traitsOf } from '../../content/sides/traits.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { FieldPath } from '../../fields/field.ts';
import { startsWith } from '../../fields/walk.ts';
import { emptySlot } from '../../state/sides/realm.ts';
import type { Wording } from '../wording.ts';
import { faultText } from './labels.ts';

/** One army, hero or boat of a side. */
export interface SheetPart {
  caption: string;
  name: string;
  picture: string | null;
  /** Empty where nothing is tallied. */
  points: string;
  stones: { name: string; picture: string | null }[];
  isAtFault: boolean;
}

/** A side as a player sees it. */
export interface SideSheet {
  name: string;
  look: string | null;
  traits: { name: string; bonus: string; colour: string }[];
  opposed: string;
  /** The eight armies, the heroes and the boat. */
  parts: SheetPart[];
  /** Each kind of runestone on them, once. */
  legend: SheetPart['stones'];
  tally?: { text: string; share: number; faults: string[] };
}

/** `suspect` is as for `faultsOf`. A side that is being played is past tallying, and has none. */
export function sideSheetOf(words: Wording, reckoner: Reckoner, design: Design, suspect?: FieldPath): SideSheet {
  const { library } = words;
  const points = suspect && pointsOf(reckoner, design);
  const faults = suspect ? faultsOf(reckoner, design, suspect) : [];

  const part = (
    caption: string,
    kind: 'monster' | 'hero' | 'boat',
    id: string | null,
    path: FieldPath,
    stones: (string | null)[] = [],
  ): SheetPart => {
    const lines = points?.lines.filter((line) => startsWith(line.path, path)) ?? [];
    const isToEarn = kind === 'monster' && (path[1] as number) >= sideSizes.armies;
    return {
      caption,
      name: id === null ? words.say(isToEarn ? 'side.earnedInPlay' : 'side.none') : words.name(kind, id),
      picture: library.get(kind, id ?? '')?.picture ?? null,
      points: lines.length > 0 ? words.number(lines.reduce((sum, line) => sum + line.points, 0)) : '',
      stones: stones.flatMap((stone) => library.get('runestone', stone ?? '') ?? []),
      isAtFault: faults.some((fault) => startsWith(fault.path, path)),
    };
  };
  const opposed = opposedTraits(library, design).map((id) => words.name('trait', id));
  return {
    name: design.name || words.say('side.unnamed'),
    look: cityPicture(library, design.primary),
    traits: traitsOf(design).flatMap((id) => {
      const trait = library.get('trait', id);
      return trait
        ? [
            {
              name: trait.name,
              colour: trait.colour,
              bonus: trait[id === design.primary ? 'primary' : 'secondary'].text,
            },
          ]
        : [];
    }),
    opposed: opposed.length > 0 ? words.say('side.opposed', { traits: words.list(opposed) }) : '',
    parts: [
      ...Array.from({ length: sideSizes.armies + sideSizes.earned }, (_, index) => {
        const { monster, runestones } = design.armies[index] ?? emptySlot();
        return part(
          words.say('side.row.slot', { number: index + 1 }),
          'monster',
          monster,
          ['armies', index],
          runestones,
        );
      }),

      ...design.heroes.map((id, index) =>
        part(words.say('side.row.hero', { number: index + 1 }), 'hero', id, ['heroes', index]),
      ),
      part(words.say('side.row.boat'), 'boat', design.boat, ['boat']),
    ],
    legend: [...new Set(design.armies.flatMap(({ runestones }) => runestones))].flatMap(
      (stone) => library.get('runestone', stone ?? '') ?? [],
    ),
    tally: points && {
      text: words.say('side.total', { total: points.total, limit: points.limit }),
      share: points.total / (points.limit || 1),
      faults: faults.map((fault) => faultText(words, fault)),
    },
  };
}
