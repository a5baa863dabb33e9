import { allOf } from '../../content/library.ts';
import { contextFor, isCaster } from '../../rules/repertoire.ts';
import type { Ability } from '../../state/compiled.ts';
import type { Game } from '../../state/game.ts';
import { partyOf } from '../../state/state.ts';
import { meanDamageOf, meanDice } from './gear.ts';
import type { PartyChoice } from './matchup.ts';
import { musterParty } from './party.ts';

export interface Armament {
  id: string;
  name: string;
  /** Gold for a weapon, and points for a spell. */
  cost: number;
  damage: number;
  /** Its damage, over what is usual for its cost. Null where too few are alike to say. */
  ratio: number | null;
  outlier: 'strong' | 'weak' | null;
}

/** How many foes a spell is taken to reach. */
const reached: Partial<Record<Ability['target'], number>> = { foe: 1, foeGroup: 3, allFoes: 6 };
const fewestForATrend = 5;
/** An outlier is this many times the usual distance from the trend, and at least this many times off. */
const outlying = { distances: 3, ratio: 1.5 };

function median(values: number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** The trend is a line through the logarithms, fitted by medians so that outliers do not bend it. What is free is left out of it. */
function withOutliers(all: Omit<Armament, 'ratio' | 'outlier'>[]): Armament[] {
  const harmful = all.filter(({ damage }) => damage > 0).sort((first, second) => first.cost - second.cost);
  const points = harmful
    .filter(({ cost }) => cost > 0)
    .map(({ cost, damage }) => [Math.log(cost), Math.log(damage)] as const);
  const half = Math.ceil(points.length / 2);
  const slopes = points
    .slice(half)
    .flatMap(([x, y], index) => (x > points[index]![0] ? (y - points[index]![1]) / (x - points[index]![0]) : []));
  const slope = Math.max(0, median(slopes));
  const base = median(points.map(([x, y]) => y - slope * x));
  const limit = Math.max(
    Math.log(outlying.ratio),
    outlying.distances * median(points.map(([x, y]) => Math.abs(y - slope * x - base))),
  );
  return harmful.map((each) => {
    if (each.cost === 0 || points.length < fewestForATrend) return { ...each, ratio: null, outlier: null };
    const gap = Math.log(each.damage) - slope * Math.log(each.cost) - base;
    return { ...each, ratio: Math.exp(gap), outlier: gap > limit ? 'strong' : gap < -limit ? 'weak' : null };
  });
}

/** Mean damage before any resistance: a weapon's in the leader's hands, and a spell's from the first caster. */
export function arsenalOf(game: Game, party: PartyChoice): { weapons: Armament[]; spells: Armament[] } {
  const run = musterParty(game, party);
  const members = partyOf(run.state);
  const caster = members.find((member) => isCaster(run, member)) ?? members[0]!;
  const weapons = allOf(game.library, 'item')
    .filter(({ type }) => type === 'weapon' || type === 'thrown')
    .map(({ id, name, price }) => ({ id, name, cost: price, damage: meanDamageOf(run, members[0]!, { id, tier: 1 }) }));
  const spells = allOf(game.library, 'spell').map(({ id, name, cost }) => {
    const ability = game.spell(id)!;
    const context = contextFor(run, caster, { ability, tier: 0 });
    context.dice = meanDice;
    const each = ability.tiers[0]!.effects.reduce(
      (sum, effect) =>
        sum +
        (effect.type === 'damage' && (effect.pool ?? game.rules.life) === game.rules.life
          ? context.value(effect.amount)
          : 0),
      0,
    );
    return { id, name, cost, damage: each * (reached[ability.target] ?? 0) };
  });
  return { weapons: withOutliers(weapons), spells: withOutliers(spells) };
}
