import { Grid, squareNumber } from '../../content/grid.ts';
import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { isRock } from '../../content/maps/digging.ts';
import { Refusal } from '../../content/refusal.ts';
import { everyStep } from '../../content/script/script.ts';
import { OutOfBudget } from './budget.ts';
import { describeDeadEnds, fatalLinks } from './dead-ends.ts';
import type { DeadEnd } from './dead-ends.ts';
import { blindSpotsOf, doubtsAbout } from './doubts.ts';
import { Mishaps } from './mishaps.ts';
import type { Spread } from './model.ts';
import type { Region } from './regions.ts';
import type { WalkStep } from './replay.ts';
import { allStates, noStates } from './sets.ts';
import { Solver } from './solver.ts';
import type { SolveOptions } from './solver.ts';
import { Walkthrough } from './walkthrough.ts';

export interface MapFindings {
  map: string;
  name: string;
  isReached: boolean;
  /** Squares, by `squareNumber`, on which the party can never stand. Solid rock is left out. */
  unreached: number[];
  /** Squares from which the goal is always lost. */
  hopeless: number[];
}

export interface Solution {
  verdict: 'reachable' | 'unreachable' | 'unknown';
  /** Why the verdict is what it is, or why the search was not exhaustive. */
  notes: string[];
  steps: WalkStep[];
  deadEnds: DeadEnd[];
  /** Every dead end was looked for, and all that were found are listed. */
  exhaustive: boolean;
  assumptions: string[];
  /** Empty if the goal was a square, since the search stops there, or if the solver could not be sure. */
  maps: MapFindings[];
  unreachableMaps: { id: string; name: string }[];
}

const notes = {
  budget: 'The search was too large, and was given up.',
  noEnding: 'No special ends the game in victory.',
  lostTrack: 'A counter or a roll takes more values than the solver can follow.',
  noReplay: 'A way was found on paper, but did not hold when it was played.',
  tooSlow: 'A timed special may run out first.',
  moreDeadEnds: 'There may be more dead ends than these.',
};

function findingsOnMaps({ graph, model }: Solver, reached: Spread, hopeful: Spread | undefined): MapFindings[] {
  const { game, regions, nodes } = graph;
  const seen = model.regionsIn(reached);
  const hasHope = new Map<Region, boolean>();
  for (const node of hopeful ? nodes : []) {
    const states = node.type === 'rest' ? reached.get(model.placeOf(node)) : undefined;
    if (!states || hasHope.get(node.region)) continue;
    hasHope.set(node.region, model.sets.and(states, hopeful!.get(model.placeOf(node)) ?? noStates) !== noStates);
  }
  return allOf(game.library, 'map').map(({ id, name, width, height }) => {
    const findings: MapFindings = { map: id, name, isReached: false, unreached: [], hopeless: [] };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const region = regions.known(id, { x, y });
        const isSeen = region !== undefined && seen.has(region.index);
        findings.isReached ||= isSeen;
        if (!isSeen && !isRock(game.grid(id)!, { x, y })) findings.unreached.push(squareNumber({ x, y }));
        if (isSeen && hasHope.get(region) === false) findings.hopeless.push(squareNumber({ x, y }));
      }
    }
    return findings;
  });
}

/** Fills in the solution as it goes, so that what is known stands if the budget runs out. */
function work(library: Library, options: SolveOptions, solution: Solution, report?: (step: string) => void): void {
  const solver = new Solver(library, options, report);
  const { graph, model, router, reached, winning } = solver;
  solution.assumptions = solver.assumptions();
  const plan = solver.planFrom(router.start);
  const route = plan && router.route(plan, router.start);
  const played = route && new Walkthrough(graph, route.edges);
  const mishaps = new Mishaps(solver);
  if (played?.replay.hasReached(options.goal)) {
    solution.notes.push(...mishaps.doubtsAlong(played.deeds));
    if (solution.notes.length === 0) Object.assign(solution, { verdict: 'reachable', steps: played.steps });
  } else if (plan) solution.notes.push(graph.survey.hasTimers ? `${notes.noReplay} ${notes.tooSlow}` : notes.noReplay);

  const isLost = reached.has(model.unknown);
  const hopeful = isLost
    ? model.leadingTo(new Map([...solver.goal, [model.unknown, allStates]]), model.links, reached).spread
    : winning.spread;
  const doubts = doubtsAbout(solver);
  if (!plan && !router.isIn(hopeful, router.start) && doubts.length === 0) solution.verdict = 'unreachable';
  const hasEnding = allOf(library, 'special').some(({ script }) =>
    everyStep(script).some(([, step]) => step.type === 'endGame' && !step.lost),
  );
  if (!options.goal && !hasEnding) {
    solution.verdict = 'unreachable';
    solution.notes.push(notes.noEnding);
  }

  solution.notes.push(...(isLost ? [notes.lostTrack] : []), ...(solution.verdict === 'reachable' ? [] : doubts));
  if (!options.goal && !isLost) {
    solution.maps = findingsOnMaps(solver, reached, plan && hopeful);
    solution.unreachableMaps = solution.maps
      .filter(({ isReached }) => !isReached)
      .map(({ map, name }) => ({ id: map, name }));
  }
  solution.exhaustive = solution.verdict === 'unreachable';
  if (solution.verdict !== 'reachable') return;

  solver.begin('Looking for dead ends');
  const careful = model.links.filter(({ isCareless }) => !isCareless);
  const fatal = fatalLinks(solver, careful.length < model.links.length ? model.reached(careful) : reached, hopeful);
  const { found, isWhole } = describeDeadEnds(solver, fatal, hopeful);
  const [blindSpots, risks] = [blindSpotsOf(solver), mishaps.doubts()];
  const exhaustive = isWhole && !isLost && blindSpots.length + risks.length === 0;
  Object.assign(solution, { deadEnds: found, exhaustive });
  if (!isWhole) solution.notes.push(notes.moreDeadEnds);
  solution.notes.push(...(found.length + solution.unreachableMaps.length > 0 ? doubts : blindSpots), ...risks);
}

/** Can the ending, or a square, be reached, and can it be lost on the way? */
export function solve(library: Library, options: SolveOptions = {}, report?: (step: string) => void): Solution {
  const { goal } = options;
  const map = goal && library.get('map', goal.map);
  if (goal && !(map && new Grid(library, map).contains(goal)))
    throw new Refusal(
      map
        ? `Square ${goal.x},${goal.y} is off “${map.name}”, which is ${map.width} by ${map.height}.`
        : 'The goal’s map is gone.',
    );
  const solution: Solution = {
    ...{ verdict: 'unknown', notes: [], steps: [], deadEnds: [], exhaustive: false },
    ...{ assumptions: [], maps: [], unreachableMaps: [] },
  };
  try {
    work(library, options, solution, report);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    solution.notes.push(notes.budget);
  }
  return solution;
}
