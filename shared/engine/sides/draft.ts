/* A side in the making: what each choice would make of it, and cost. */
import type { Library } from '../../content/library.ts';
import { newRecord } from '../../content/records.ts';
import type { Kind } from '../../content/records.ts';
import type { Reference } from '../../content/references.ts';
import { faultsOf } from '../../content/sides/faults.ts';
import type { Fault } from '../../content/sides/faults.ts';
import { sideSizes } from '../../content/sides/kinds.ts';
import { armyPoints, extraPoints, pointsOf, steepestRise } from '../../content/sides/points.ts';
import { matchNames } from '../../content/sides/standings.ts';
import { areOpposed, matchOf } from '../../content/sides/traits.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { FieldPath } from '../../fields/field.ts';
import { startsWith } from '../../fields/walk.ts';
import { doesNothingFor } from '../../rules/sides/allegiance.ts';
import type { Game } from '../../state/game.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import type { SideLabel } from '../../state/sides/messages.ts';
import { emptySlot, fullDesign } from '../../state/sides/realm.ts';
import { hindered } from '../menus.ts';
import { idIn } from '../play.ts';

export type Drafting = FrameOf<'side'>;

export const blankDesign = (library: Library): Design => fullDesign(library, newRecord('side', { id: 'blank' }));

function withSlot({ draft, place }: Drafting, change: Partial<Design['armies'][number]>): Design {
  return { ...draft, armies: draft.armies.map((slot, index) => (index === place ? { ...slot, ...change } : slot)) };
}

function designAfter(frame: Drafting, option: string): Design {
  const { draft, step, place } = frame;
  const [kind, id = null] = option.split(':');
  const stones = draft.armies[place]?.runestones ?? [];
  const replaced = (list: Design['heroes'], at: number): Design['heroes'] =>
    list.map((each, index) => (index === at ? id : each));

  if (step === 'slot' && kind === 'stone') return withSlot(frame, { runestones: stones.toSpliced(Number(id) - 1, 1) });
  if (id === null && option !== 'empty') return draft;
  switch (step) {
    case 'trait':
      return place === 0 ? { ...draft, primary: id } : { ...draft, secondary: replaced(draft.secondary, place - 1) };
    case 'slot':
    case 'army':
      return withSlot(frame, id === null ? emptySlot() : { monster: id });
    case 'runestone':
      return withSlot(frame, { runestones: [...stones, id] });
    case 'hero':
      return { ...draft, heroes: replaced(draft.heroes, place) };
    case 'boat':
      return { ...draft, boat: id };
    default:
      return draft;
  }
}

export type Draft = Pick<Drafting, 'draft' | 'suspect'>;

/** The draft with this option of the frame's menu taken. Any option that changes nothing gives it as it is. */
export function draftAfter({ sides }: Game, frame: Drafting, option: string): Draft {
  const draft = designAfter(frame, option);
  const [before, after] = [pointsOf(sides().reckoner, frame.draft), pointsOf(sides().reckoner, draft)];
  return {
    draft,
    suspect:
      after.total <= after.limit ? [] : before.total > before.limit ? frame.suspect : [...steepestRise(before, after)],
  };
}

/** The first reason why the player cannot lead it. */
export const firstFault = ({ sides }: Game, design: Design, suspect?: FieldPath): Fault | undefined =>
  faultsOf(sides().reckoner, design, suspect)[0];

type Part = Extract<SideLabel, { type: 'sidePart' }>;

export function partOption(kind: Part['kind'], id: string, more?: Partial<Part>): Option {
  return { id: `${kind}:${id}`, label: { type: 'sidePart', kind, id, ...more } };
}

/** One for each choice that makes up the side. */
export function rowOptions({ sides }: Game, { draft, suspect }: Draft): Option[] {
  const { reckoner } = sides();
  const [{ lines }, faults] = [pointsOf(reckoner, draft), faultsOf(reckoner, draft, suspect)];
  const row = (
    id: string,
    name: Extract<SideLabel, { type: 'sideRow' }>['row'],
    path: FieldPath,
    value: Reference | string | null,
  ): Option => {
    const own = lines.filter((line) => startsWith(line.path, path));
    const fault = faults.find((each) => startsWith(each.path, path) || (value === null && startsWith(path, each.path)));
    const points = own.length > 0 ? own.reduce((sum, line) => sum + line.points, 0) : undefined;
    return {
      id,
      label: {
        type: 'sideRow',
        row: name,
        number: Number(path[1] ?? 0) + 1,
        value,
        ...(points !== undefined && { points }),
        ...(fault && { fault }),
      },
    };
  };
  const record = (kind: Kind, id: string | null): Reference | null => (id === null ? null : { kind, id });
  return [
    row('name', 'name', ['name'], draft.name || null),
    row('trait:1', 'primary', ['primary'], record('trait', draft.primary)),
    ...draft.secondary.map((id, index) =>
      row(`trait:${index + 2}`, 'secondary', ['secondary', index], record('trait', id)),
    ),
    ...draft.armies.map(({ monster }, index) =>
      row(`slot:${index + 1}`, 'slot', ['armies', index], record('monster', monster)),
    ),
    ...draft.heroes.map((id, index) => row(`hero:${index + 1}`, 'hero', ['heroes', index], record('hero', id))),
    row('boat', 'boat', ['boat'], record('boat', draft.boat)),
  ];
}

export function traitOptions({ library }: Game, { draft, place }: Drafting): Option[] {
  const others = [draft.primary, ...draft.secondary].flatMap((id, index) =>
    id === null || index === place ? [] : [id],
  );
  return library.list('trait').map(({ id }) => {
    const isOpposed = others.some((other) => areOpposed(library, id, other));
    return hindered(partOption('trait', id), others.includes(id) ? 'chosen' : isOpposed ? 'opposed' : undefined);
  });
}

const matchOrder = Object.keys(matchNames);

/** Those of the side's own traits first, and then the cheapest. */
function byMatch(
  library: Library,
  draft: Design,
  kind: 'monster' | 'hero',
  records: { id: string; trait: string | null; cost: number }[],
  others: (string | null)[],
): Option[] {
  return records
    .map(({ id, trait, cost }) => ({ id, points: cost, match: matchOf(library, draft, trait) }))
    .sort(
      (first, second) =>
        matchOrder.indexOf(first.match) - matchOrder.indexOf(second.match) || first.points - second.points,
    )
    .map(({ id, ...more }) => hindered(partOption(kind, id, more), others.includes(id) ? 'chosen' : undefined));
}

export function armyOptions({ library, sides }: Game, { draft, place }: Drafting): Option[] {
  const { reckoner, armies } = sides();
  const costed = armies().map((army) => ({
    id: army.id,
    trait: army.trait,
    cost: armyPoints(reckoner, draft, army, place + 1),
  }));
  return byMatch(
    library,
    draft,
    'monster',
    costed,
    draft.armies.toSpliced(place, 1).map(({ monster }) => monster),
  );
}

export function heroOptions({ library, sides }: Game, { draft, place }: Drafting): Option[] {
  const { reckoner, heroes } = sides();
  const costed = heroes().map(({ id, trait }) => ({ id, trait, cost: extraPoints(reckoner, 'hero', id) }));
  return byMatch(library, draft, 'hero', costed, draft.heroes.toSpliced(place, 1));
}

export function extraOptions({ library, sides }: Game, kind: 'runestone' | 'boat'): Option[] {
  return library.list(kind).map(({ id }) => partOption(kind, id, { points: extraPoints(sides().reckoner, kind, id) }));
}

export function runestoneOptions(game: Game, { draft, place }: Drafting): Option[] {
  const army = draft.armies[place]?.monster ?? null;
  return extraOptions(game, 'runestone').map((option) =>
    hindered(option, doesNothingFor(game, idIn(option.id), army) ? 'noSpecial' : undefined),
  );
}

export function slotOptions({ sides }: Game, { draft, place }: Drafting): Option[] {
  const stones = draft.armies[place]?.runestones.filter((id) => id !== null) ?? [];
  return [
    wordOption('addRunestone', stones.length < sideSizes.runestones ? undefined : 'stonesFull'),
    ...stones.map((id, index) => ({
      ...partOption('runestone', id, { points: extraPoints(sides().reckoner, 'runestone', id), isSet: true }),
      id: `stone:${index + 1}`,
    })),
    wordOption('chooseArmy'),
    wordOption('empty'),
  ];
}
