import { allOf } from '../../content/library.ts';
import { kinds, titleOf } from '../../content/records.ts';
import { visitFields } from '../../fields/walk.ts';
import type { Game } from '../../state/game.ts';
import { readsParty } from './granted.ts';
import type { Solver } from './solver.ts';
import { formulasOf, isDecisive, namedByFields } from './step-names.ts';

const titleIn = ({ library }: Game, id: string): string =>
  titleOf('special', library.summary('special', id) ?? { name: id });

/** A fact that was looked at and never seen to change has no bits, but a way that is not followed could change it. */
function neededIn({ graph, model }: Solver): Set<string> {
  const unchanging = [...graph.facts.all.values()].filter(({ values }) => values.length === 1);
  const facts = [...model.needed.map((bit) => model.encoding.owners[bit]!), ...unchanging];
  return new Set(facts.map(({ kind, id }) => `${kind}/${id.split(' ')[0]}`));
}

/** What can befall any party, and the solver does not follow. With any of it, a dead end could be missed. */
export function blindSpotsOf(solver: Solver): string[] {
  const { game, survey, probe } = solver.graph;
  const { library, vocabulary } = game;
  const needed = neededIn(solver);
  const title = (id: string): string => titleIn(game, id);
  const doubts: string[] = [];
  for (const special of probe.started) {
    for (const part of survey.partsOf(special)) {
      const decides = part.type === 'shift' || namedByFields(part).some(({ kind, id }) => needed.has(`${kind}/${id}`));
      if (decides && isDecisive(part) && formulasOf(part).some((text) => readsParty(vocabulary, text)))
        doubts.push(`${title(special)} works out a number from the heroes, whom the solver does not follow.`);
      if (part.type === 'fight' && survey.partsOf(part.eachRound ?? '').some(({ type }) => type === 'count'))
        doubts.push(`${title(part.eachRound!)} counts the rounds of a fight, of which the solver plays only one.`);
    }
  }

  const traps = library
    .list('map')
    .flatMap((map) => library.list('monster').flatMap(({ id }) => survey.trapsOf(id, map.id)));
  for (const trap of new Set(traps)) {
    if (survey.matters(trap.special))
      doubts.push(`${titleOf('trap', trap)} runs a special from a monster’s chest, which the solver does not follow.`);
  }
  return [...new Set(doubts)];
}

/** The heroes who may yet join, and the classes of which a member may be made, that come with a needed item. */
function bringersIn({ graph }: Solver, needed: Set<string>): string[] {
  const { library, settings } = graph.game;
  const hasGuild = graph.nodes.some(({ frame }) => frame === 'guild');
  const parts = [...graph.probe.started].flatMap((special) => graph.survey.partsOf(special));
  const comers = [...(hasGuild ? settings.roster : []), ...parts.map((part) => part.type === 'addHero' && part.hero)];
  const heroes = allOf(library, 'hero').filter(({ id }) => comers.includes(id) && !settings.party.includes(id));
  const isNeeded = ({ item }: { item: string | null }): boolean => needed.has(`item/${item}`);
  return [
    ...heroes.flatMap((hero) => (hero.items.some(isNeeded) ? titleOf('hero', hero) : [])),
    ...(hasGuild ? allOf(library, 'class') : []).flatMap((calling) =>
      calling.kit.some(({ oneOf }) => oneOf.some(isNeeded)) ? titleOf('class', calling) : [],
    ),
  ];
}

/** Ways on that the solver does not follow. With any of them, it cannot say that a goal is out of reach. */
export function doubtsAbout(solver: Solver): string[] {
  const { graph } = solver;
  const { game, survey } = graph;
  const { library, settings } = game;
  const needed = neededIn(solver);
  const doubts = blindSpotsOf(solver);
  if (graph.nodes.some(({ topic }) => topic === 'side.pick'))
    doubts.push('The player can pick other sides, and only one was tried.');
  for (const kind of library.list('trait').length > 0 ? (['monster', 'hero'] as const) : []) {
    for (const record of allOf(library, kind)) {
      if (record.trait !== null && needed.has(`${kind}/${record.id}`))
        doubts.push(`${titleOf(kind, record)} may be recruited by a side, and a special looks for it.`);
    }
  }
  for (const bringer of bringersIn(solver, needed))
    doubts.push(`${bringer} comes with an item that a special looks for, which the solver does not follow.`);
  if (settings.onDefeat !== null && survey.matters(settings.onDefeat))
    doubts.push(`${titleIn(game, settings.onDefeat)} runs when the party falls, which the solver never lets it do.`);
  for (const kind of ['spell', 'song', 'action'] as const) {
    for (const record of allOf(library, kind)) {
      visitFields(kinds[kind].fields, record, (field, value) => {
        if (field.kind === 'reference' && field.to === 'monster' && needed.has(`monster/${value as string}`))
          doubts.push(`${titleOf(kind, record)} summons a monster that a special looks for.`);
      });
    }
  }
  return [...new Set(doubts)];
}
