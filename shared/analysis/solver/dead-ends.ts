import type { Kind } from '../../content/records.ts';
import type { Place, SquareMemory } from '../../state/shapes.ts';
import { placeName } from '../naming.ts';
import { written } from './encoding.ts';
import { beyond } from './facts.ts';
import type { Errand } from './facts.ts';
import { isCareless } from './graph.ts';
import type { Edge } from './graph.ts';
import type { Spread } from './model.ts';
import type { Link } from './reduce.ts';
import type { WalkStep } from './replay.ts';
import { allStates, noStates } from './sets.ts';
import type { BitSet } from './sets.ts';
import type { Solver } from './solver.ts';
import { Walkthrough } from './walkthrough.ts';

/** A step after which the goal can no longer be reached. Its square is where that step is taken. */
export interface DeadEnd extends Place {
  text: string;
  /** From a new game. The last is the one that loses the goal. */
  steps: WalkStep[];
}

const mostListed = 12;

/** The links that take a careful party from a state that can win to one that cannot, each with the states that it does so from. */
export function fatalLinks({ model }: Solver, reached: Spread, hopeful: Spread): [Link, BitSet][] {
  const { sets, links } = model;
  const careful = links.filter(({ isCareless }) => !isCareless);
  // A game that is lost there and then has misled nobody.
  const insideSpecials = careful.filter(({ from }) => !model.rests.has(from));
  const goesOn = model.leadingTo(
    new Map([...model.rests].map((place) => [place, allStates])),
    insideSpecials,
    reached,
  ).spread;
  return careful.flatMap((link): [Link, BitSet][] => {
    const lost = sets.without(goesOn.get(link.to) ?? noStates, hopeful.get(link.to) ?? noStates);
    const from = sets.and(model.through(link, lost, 'backward'), hopeful.get(link.from) ?? noStates);
    return sets.and(from, reached.get(link.from) ?? noStates) === noStates ? [] : [[link, from]];
  });
}

function routeThrough({ model, router, reached }: Solver, link: Link, states: BitSet): Edge[] | undefined {
  const { start } = router;
  const target = new Map([[link.from, states]]);
  const careful = model.links.filter(({ isCareless }) => !isCareless);
  const slope = model.leadingTo(target, careful, reached, (spread) => router.isIn(spread, start));
  const before = router.route(router.plan(start, slope, target, true), start);
  if (!before) return undefined;
  const toll = ({ intent }: Edge): number => (isCareless(intent) ? Infinity : 0);
  const after = written(before.end.bits, link.writes);
  const fatal = router.search(before.end, {
    toll,
    isMet: ({ node, bits }) => model.placeOf(node) === link.to && model.needed.every((bit) => bits[bit] === after[bit]),
  });
  const last = fatal && router.search(fatal.end, { toll, mayChange: true, isMet: ({ node }) => node.type === 'rest' });
  return last && [before, fatal, last].flatMap(({ edges }) => edges);
}

function causeOf({ graph, model }: Solver, edges: readonly Edge[]): string {
  const { library } = graph.game;
  const needed = new Set(model.needed.map((bit) => model.encoding.owners[bit]));
  const name = (kind: string, id: string): string => library.summary(kind as Kind, id.split(' ')[0]!)?.name ?? id;
  const sold = edges.find(({ intent }) => intent?.type === 'sell')?.intent as Errand | undefined;
  if (sold) return `${name('item', sold.id)} can be sold here, and is needed later.`;
  const changes = edges.flatMap(({ before, after }) =>
    [...after].flatMap(([fact, value]) => {
      const was = before.get(fact) ?? value;
      if (value === was || !needed.has(fact)) return [];
      const [old, now] = [fact.values[was]!, fact.values[value]!];
      if (fact.kind === 'item') return `${now.length > old.length ? 'gains' : 'spends'} ${name('item', fact.id)}`;
      if (fact.kind === 'flag') return `${now === 'true' ? 'sets' : 'clears'} the flag “${name('flag', fact.id)}”`;
      if (fact.kind === 'counter') {
        const [counter, count] = [`the counter “${name('counter', fact.id)}”`, Number(now)];
        const isExact = Math.abs(count) < (graph.survey.rangeOf(fact.id.split(' ')[0]!)?.bound ?? Infinity);
        return isExact ? `makes ${counter} ${now}` : `takes ${counter} past ${count - Math.sign(count)}`;
      }
      if (fact.kind === 'monster' || fact.kind === 'hero')
        return `changes whether ${name(fact.kind, fact.id)} is along`;
      if (fact.kind === 'city' || fact.kind === 'side') return `changes how ${name(fact.kind, fact.id)} stands`;
      if (fact.kind === 'quest') return `brings “${name('quest', fact.id)}” to stage ${now}`;
      if (fact.kind === 'wall') return now === '"wall"' || now === '"locked"' ? 'closes a way' : [];
      if (fact.kind !== 'square') return `changes the ${fact.kind}`;
      const zonesIn = (text: string): string => JSON.stringify((JSON.parse(text) as SquareMemory).zones);
      return now === beyond || zonesIn(old) !== zonesIn(now) ? 'changes a square' : 'uses up a special';
    }),
  );
  if (changes.length === 0) return 'There is no way back from here, and the goal cannot be reached beyond.';
  return `The party ${new Intl.ListFormat('en-GB').format([...new Set(changes)])} here, and the goal is lost.`;
}

/** Each is played through the engine before it is believed. `isWhole` is false if one could not be. */
export function describeDeadEnds(
  solver: Solver,
  fatal: [Link, BitSet][],
  hopeful: Spread,
): { found: DeadEnd[]; isWhole: boolean } {
  const found = new Map<string, DeadEnd>();
  let isWhole = fatal.length <= mostListed * 3;
  for (const [link, states] of fatal.slice(0, mostListed * 3)) {
    if (found.size === mostListed) return { found: [...found.values()], isWhole: false };
    const edges = routeThrough(solver, link, states);
    const played = edges && new Walkthrough(solver.graph, edges);
    const end = played?.session.prompt.type === 'explore' ? solver.router.positionOf(played.session.run) : undefined;
    if (!edges || !played || !end || solver.router.isIn(hopeful, end)) {
      isWhole = false;
      continue;
    }
    const last = edges.slice(
      Math.max(
        0,
        edges.findLastIndex(({ from }) => from.type === 'rest'),
      ),
    );
    const { from, intent } = last[0]!;
    const { map, x, y } = last.find(({ to }) => to.special)?.to.special?.at ?? {
      ...from.place,
      ...(intent?.type === 'go' && intent),
    };
    const text = `${placeName(solver.graph.game.library, { map, x, y })}: ${causeOf(solver, last)}`;
    if (!found.has(text)) found.set(text, { text, map, x, y, steps: played.steps });
  }
  return { found: [...found.values()], isWhole };
}
