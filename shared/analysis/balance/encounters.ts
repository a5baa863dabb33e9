import type { Grid, Placement } from '../../content/grid.ts';
import { isRock } from '../../content/maps/digging.ts';
import { squaresOf } from '../../content/maps/regions.ts';
import { Refusal } from '../../content/refusal.ts';
import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import { compileFormula } from '../../formula/compile.ts';
import { parseFormula } from '../../formula/parse.ts';
import { attempt, FormulaError } from '../../formula/syntax.ts';
import type { Game } from '../../state/game.ts';
import { wanderingOn } from '../wandering.ts';
import type { Matchup } from './matchup.ts';

export interface Encounter {
  foes: Matchup['foes'];
  /** The special that starts it, or null for wanderers. */
  special: string | null;
  /** For wanderers, how often they are met on a walk over every square. A special's fight is met once. */
  times: number;
}

/** A formula as it reads on one square. */
function onSquare(text: string, placement: Placement | undefined): string {
  const number = placement?.number ?? 0;
  const placed = text.replace(/placement\.number/gi, number < 0 ? `(${number})` : String(number));
  // Such as max(1, 3), which reads better as 3.
  const constant = attempt(() => compileFormula(parseFormula(placed), { resolve: () => ({ read: () => 0 }) }));
  return constant instanceof FormulaError || constant.constant === undefined ? placed : String(constant.constant);
}

/** Every step of the specials that a map starts, each with its square. */
export function stepsOn(
  game: Game,
  map: string,
): { special: string; placement: Placement | undefined; steps: Step[] }[] {
  const grid = game.grid(map);
  if (!grid) throw new Refusal('The map is gone.');
  const starts = [
    { special: grid.map.onEnter, placement: undefined },
    ...grid.placements().map((placement) => ({ special: placement.special, placement })),
  ];
  return starts.flatMap(({ special, placement }) => {
    const steps = withCallees(game.library, special ?? '').flatMap(({ script }) =>
      everyStep(script).map(([, step]) => step),
    );
    return special === null ? [] : [{ special, placement, steps }];
  });
}

function wanderingFights(game: Game, grid: Grid): Encounter[] {
  const { map } = grid;
  const floor = squaresOf({ ...map, x: 0, y: 0 }).filter((square) => !isRock(grid, square));
  const byTable = Map.groupBy(
    map.wanderChance > 0 ? floor : [],
    (square) => grid.markAt(square)?.encounters ?? map.encounters,
  );
  return [...byTable].flatMap(([table, squares]) => {
    const entries = wanderingOn(game, map, table);
    const each = (squares.length * map.wanderChance) / 100 / entries.reduce((sum, { weight }) => sum + weight, 0);
    return entries.map(({ groups, weight }) => ({ foes: groups, special: null, times: each * weight }));
  });
}

export function fightsOn(game: Game, map: string): Encounter[] {
  const set = stepsOn(game, map).flatMap(({ special, placement, steps }) => {
    const queued: { monster: string | null; count: string }[] = [];
    return steps.flatMap((step): Encounter[] => {
      if (step.type === 'queueGroup') queued.push(step);
      if (step.type !== 'fight') return [];
      const foes = [...queued.splice(0), ...step.groups].flatMap(({ monster, count }) => {
        const id = game.library.summary('monster', monster ?? placement?.monster ?? '')?.id;
        return id ? [{ monster: id, count: onSquare(count, placement) }] : [];
      });
      return foes.length > 0 ? [{ foes, special, times: 1 }] : [];
    });
  });
  return [...wanderingFights(game, game.grid(map)!), ...set].map((each) => ({
    ...each,
    foes: each.foes.slice(0, game.rules.groups),
  }));
}
