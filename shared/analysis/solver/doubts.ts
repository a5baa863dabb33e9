import { allOf } from '../../content/library.ts';
import { titleOf } from '../../content/records.ts';
import type { Game } from '../../state/game.ts';
import { unfollowedBelongings } from './belongings.ts';
import { felledBy } from './deadly.ts';
import { readsParty } from './granted.ts';
import { phaseDoorMakers, summonersOf, tamersIn } from './magic.ts';
import type { Solver } from './solver.ts';
import { formulasOf, isDecisive, namedByFields } from './step-names.ts';

export const titleIn = ({ library }: Game, id: string): string =>
  titleOf('special', library.summary('special', id) ?? { name: id });

/** A fact that was looked at and never seen to change has no bits, but a way that is not followed could change it. */
export function neededIn({ graph, model }: Solver): Set<string> {
  const unchanging = [...graph.facts.all.values()].filter(({ values }) => values.length === 1);
  const facts = [...model.needed.map((bit) => model.encoding.owners[bit]!), ...unchanging];
  return new Set(facts.map(({ kind, id }) => `${kind}/${id.split(' ')[0]}`));
}

function afterDefeat({ graph: { game, survey } }: Solver): string[] {
  const { onDefeat } = game.settings;
  return onDefeat !== null && survey.matters(onDefeat)
    ? [`${titleIn(game, onDefeat)} runs when the party falls, which the solver does not follow.`]
    : [];
}

function unfollowedSteps(solver: Solver, needed: Set<string>): string[] {
  const { game, survey, probe } = solver.graph;
  const { vocabulary } = game;
  const title = (id: string): string => titleIn(game, id);
  const doubts: string[] = [];
  for (const special of probe.started) {
    for (const part of survey.partsOf(special)) {
      const decides = part.type === 'shift' || namedByFields(part).some(({ kind, id }) => needed.has(`${kind}/${id}`));
      if (decides && isDecisive(part) && formulasOf(part).some((text) => readsParty(vocabulary, text)))
        doubts.push(`${title(special)} works out a number from the heroes, whom the solver does not follow.`);
      if (felledBy(part) === 'spell')
        doubts.push(
          `${title(special)} casts a spell that fells the whole party. The solver does not follow what may resist it.`,
        );
      if (felledBy(part)) doubts.push(...afterDefeat(solver));
      if (part.type === 'fight' && survey.partsOf(part.eachRound ?? '').some(({ type }) => type === 'count'))
        doubts.push(`${title(part.eachRound!)} counts the rounds of a fight, of which the solver plays only one.`);
    }
  }

  const scripted = allOf(game.library, 'trap').filter(({ special }) => survey.matters(special));
  const onChests = scripted.length > 0 ? survey.chestTraps() : new Set();
  for (const trap of scripted.filter((each) => onChests.has(each)))
    doubts.push(`${titleOf('trap', trap)} runs a special from a monster’s chest, which the solver does not follow.`);
  return doubts;
}

/** The ways in which a member whom a special looks for could come, other than by a special. */
function unfollowedMembers({ original: library }: Solver, needed: Set<string>): string[] {
  const doubts: string[] = [];
  for (const kind of library.list('trait').length > 0 ? (['monster', 'hero'] as const) : []) {
    for (const record of allOf(library, kind)) {
      if (record.trait !== null && needed.has(`${kind}/${record.id}`))
        doubts.push(`${titleOf(kind, record)} may be recruited by a side, and a special looks for it.`);
    }
  }
  const [tamer] = tamersIn(library);
  for (const monster of allOf(library, 'monster').filter(({ id }) => needed.has(`monster/${id}`))) {
    for (const summoner of summonersOf(library, monster.id))
      doubts.push(`${summoner} summons a monster that a special looks for.`);
    if (tamer && !monster.invincible) doubts.push(`${tamer} may tame “${monster.name}”, which a special looks for.`);
  }
  return doubts;
}

/** One side stands for all where nothing looks at it, other than the start of the game and the choosing itself. */
function untriedSides({ graph: { nodes, facts } }: Solver): string[] {
  const [allegiance] = facts.ofSide;
  const isPicked = nodes.some(({ topic }) => topic === 'side.pick');
  const matters = nodes
    .slice(1)
    .some(({ frame, edges }) => frame !== 'side' && edges.some(({ before }) => before.has(allegiance)));
  return isPicked && matters ? ['The player can pick other sides, and only one was tried.'] : [];
}

/** What the solver does not follow, and by which a dead end could be missed. */
export function blindSpotsOf(solver: Solver): string[] {
  const needed = neededIn(solver);
  const doubts = [
    ...unfollowedSteps(solver, needed),
    ...unfollowedMembers(solver, needed),
    ...unfollowedBelongings(solver, needed),
    ...(solver.options.side === undefined ? untriedSides(solver) : []),
    ...(solver.options.phaseDoor ? [] : phaseDoorMakers(solver.original)).map(
      (maker) => `${maker} can bring about a phase door, which the solver follows only when told to count on them.`,
    ),
  ];
  return [...new Set(doubts)];
}

/** Ways on that the solver does not follow. With any of them, it cannot say that a goal is out of reach. */
export function doubtsAbout(solver: Solver): string[] {
  return [...new Set([...blindSpotsOf(solver), ...untriedSides(solver), ...afterDefeat(solver)])];
}
