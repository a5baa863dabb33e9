import { allOf } from '../../content/library.ts';
import { titleOf } from '../../content/records.ts';
import type { RecordOf } from '../../content/records.ts';
import { cached } from '../../state/cached.ts';
import type { GraphNode } from './graph.ts';
import { bitOf, noStates } from './sets.ts';
import type { Literal } from './sets.ts';
import type { Solver } from './solver.ts';

// An item can come with a member, and go with one. The solver follows neither, and either can make a dead end or undo one.

type Items = (string | null)[];

/** With `onlyByLuck`, without the pieces that are the same for every member. */
function kitOf(calling: RecordOf<'class'> | undefined, onlyByLuck = false): Items {
  const { kit = [], substitutions = [] } = calling ?? {};
  const items = kit
    .filter(
      ({ chance, count, oneOf }) => !onlyByLuck || chance < 100 || oneOf.length > 1 || Number.isNaN(Number(count)),
    )
    .flatMap(({ oneOf }) => oneOf.map(({ item }) => item));
  return [...items, ...substitutions.flatMap(({ item, gets }) => (items.includes(item) ? [gets] : []))];
}

/** The places at which a party comes out of a guild. */
function placesAfter({ model }: Solver, guilds: GraphNode[]): Set<number> {
  const nodes = new Set(guilds);
  for (const { type, edges } of nodes) if (type !== 'rest') for (const { to } of edges) nodes.add(to);
  return new Set([...nodes].flatMap((node) => (node.type === 'rest' ? model.placeOf(node) : [])));
}

/** Whether a party could always have had one more of the item at these places, and would be no better or worse off. */
function changesNothing({ graph, model, reached, winning }: Solver, item: string, places: Set<number>): boolean {
  const { sets, encoding, needed } = model;
  const fact = graph.facts.all.get(`item/${item}`);
  const matters = (literal: Literal): boolean => needed.includes(bitOf(literal));
  const purchases = fact ? graph.errandsOf(fact).filter(({ type }) => type === 'buy') : [];
  if (purchases.length === 0) return false;
  return [...places].every((place) => {
    const won = winning.spread.get(place) ?? noStates;
    const lost = sets.without(reached.get(place) ?? noStates, won);
    return purchases.every((purchase) => {
      const { guard, writes } = encoding.changeOf(purchase);
      const shift = sets.shift(guard.filter(matters), writes.filter(matters), 'forward');
      return [won, lost].every((states) => sets.without(sets.shifted(states, shift), states) === noStates);
    });
  });
}

/** Makes a test of whether an item from a guild is as good as followed, since a shop has it or its like. */
function sparesAt(solver: Solver, guilds: GraphNode[]): (item: string | null) => boolean {
  const { survey, game } = solver.graph;
  const places = placesAfter(solver, guilds);
  const isSpare = cached((item) => changesNothing(solver, item, places));
  // One instrument plays a tune as well as another.
  const plainInstruments: Items = survey.instruments.filter((id) => {
    const { charges, special } = game.library.get('item', id)!;
    return charges === 0 && special === null && !survey.supply.has(`item/${id}`);
  });
  return (item) => (plainInstruments.includes(item) ? plainInstruments : [item]).some((each) => isSpare(each ?? ''));
}

export function unfollowedBelongings(solver: Solver, needed: Set<string>): string[] {
  const { game, nodes, probe, survey } = solver.graph;
  const { library, settings } = game;
  const guilds = nodes.filter(({ frame }) => frame === 'guild');
  const parts = [...probe.started].flatMap((special) => survey.partsOf(special));
  const sides = allOf(library, 'side');
  const joiners = new Set([
    ...parts.map((part) => part.type === 'addHero' && part.hero),
    ...sides.flatMap(({ heroes }) => heroes),
  ]);
  const isNeeded = (item: string | null): boolean => needed.has(`item/${item}`);
  const isSpare = sparesAt(solver, guilds);
  const mattersAtGuild = (items: Items): boolean =>
    guilds.length > 0 && items.some((item) => isNeeded(item) && !isSpare(item));
  const bringsAny = (hero: RecordOf<'hero'>): boolean => {
    const calling = hero.getsKit ? library.get('class', hero.class ?? '') : undefined;
    if (settings.party.includes(hero.id)) return kitOf(calling, true).some(isNeeded);
    const items = [...hero.items.map(({ item }) => item), ...kitOf(calling)];
    if (joiners.has(hero.id) || (sides.length > 0 && hero.trait !== null)) return items.some(isNeeded);
    return settings.roster.includes(hero.id) && mattersAtGuild(items);
  };
  const bringers = [
    ...allOf(library, 'hero').flatMap((hero) => (bringsAny(hero) ? titleOf('hero', hero) : [])),
    ...allOf(library, 'class').flatMap((calling) =>
      calling.atCreation && mattersAtGuild(kitOf(calling)) ? titleOf('class', calling) : [],
    ),
  ];
  const isAnyInPacks = allOf(library, 'item').some(({ id, type }) => type !== 'key' && isNeeded(id));
  const leavers = parts.flatMap((part) =>
    isAnyInPacks && part.type === 'removeHero' ? (library.get('hero', part.hero ?? '') ?? []) : [],
  );
  const unfollowed = 'an item that a special looks for, which the solver does not follow.';
  return [
    ...bringers.map((title) => `${title} comes with ${unfollowed}`),
    ...leavers.map((hero) => `${titleOf('hero', hero)} leaves, and may take along ${unfollowed}`),
  ];
}
