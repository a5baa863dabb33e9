/* What cities cost, supply and become. */
import { clamp } from '../../clamp.ts';
import type { RecordOf } from '../../content/records.ts';
import { captureDeeds } from '../../content/sides/capture.ts';
import type { CaptureDeed } from '../../content/sides/capture.ts';
import { suppliedBy } from '../../content/sides/supply.ts';
import type { Design } from '../../content/sides/traits.ts';
import { statKey } from '../../content/stat-keys.ts';
import type { Compiled, GameFormula } from '../../state/compiled.ts';
import { changeCity, cityOf } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import type { CityState } from '../../state/sides/shapes.ts';
import { canAct, isAlive, leaderOf, partyOf } from '../../state/state.ts';
import { largestGroup, standIn } from '../creatures.ts';
import { withValue } from '../growth.ts';
import { share, spend } from '../rewards.ts';
import type { Run } from '../run.ts';
import { matchWithParty, sideOfParty } from './allegiance.ts';
import { disband, garrisonOf, roundsAway } from './garrisons.ts';

type Rules = Compiled<RecordOf<'siderules'>>;
type Figure = { [Key in keyof Rules]: Rules[Key] extends GameFormula ? Key : never }[keyof Rules];

/** One of the side rules' sums of gold or counts, with the leader as char. */
export function figureOf(run: Run, key: Figure, value = 0): number {
  return Math.max(0, withValue(run, leaderOf(run.state) ?? standIn(run), run.game.sides().rules[key], value));
}

export const cityIn = ({ game, state }: Run, id: string | null): City | undefined =>
  cityOf(game.library, state.world, id);

/** A city of the primary trait supplies the side's armies as well as its own. One of neither trait supplies none. */
export function suppliesOf(run: Run, { trait, type, level }: City): string[] {
  const match = matchWithParty(run, trait);
  const makers = match === 'primary' ? [sideOfParty(run), type] : match === 'secondary' ? [type] : [];
  return [...new Set(makers.flatMap((side) => suppliedBy(run.game.sides().reckoner, side?.armies ?? [], level)))];
}

/** The best that a city of this level would supply. */
export function levyOf(run: Run, side: Design | undefined, level: number): { monster: string; count: number }[] {
  const groups = Math.min(run.game.rules.groups, figureOf(run, 'garrisonGroups', level));
  const count = clamp(figureOf(run, 'garrisonSize', level), 1, largestGroup);
  const armies = suppliedBy(run.game.sides().reckoner, side?.armies ?? [], level).toReversed();
  return armies.slice(0, groups).map((monster) => ({ monster, count }));
}

/** What guards a city that the party does not hold. */
export function defendersOf(
  run: Run,
  { record, isUntouched, owner, type, level }: City,
): { monster: string; count: number }[] {
  const { library } = run.game;
  if (isUntouched && record.open) return [];
  if (!isUntouched || record.garrison.length === 0) return levyOf(run, library.get('side', owner ?? '') ?? type, level);
  return record.garrison.flatMap(({ monster, count }) =>
    monster !== null && library.summary('monster', monster) ? [{ monster, count }] : [],
  );
}

export function canRazeForGood({ game, state }: Run): boolean {
  const { razingSkill, razingLevel } = game.sides().rules;
  const slot = game.layout.statOf(statKey.skill, razingSkill);
  return slot >= 0 && partyOf(state).some((member) => canAct(member) && member.stats[slot]! >= razingLevel);
}

/** What the party gains by it, or below 0 what it pays. */
export function goldOf(run: Run, deed: CaptureDeed, { level }: City): number {
  const { costs, yields } = captureDeeds[deed];
  return yields ? figureOf(run, yields, level) : costs ? 0 - figureOf(run, costs, level) : 0;
}

export const taken = { isTaken: true, owner: null, isUntouched: false } as const;

export function capture(run: Run, city: City, deed: CaptureDeed): void {
  const { levelAfter, remakes = city.isRemade, ruin = 'none' } = captureDeeds[deed];
  const [level, gold] = [levelAfter(city.level), goldOf(run, deed, city)];
  changeCity(run.state.world, city, { ...taken, isTaken: ruin === 'none', isRemade: remakes, level, ruin });
  run.events?.push({ type: 'cityCaptured', city: city.record.id, deed, level });
  if (gold < 0) spend(run, -gold);
  else share(run, 'gold', gold);
}

/** For a change that the party did not make itself. A city that it loses takes its garrison with it. */
export function alterCity(run: Run, city: City, change: Partial<CityState>): void {
  const { id } = city.record;
  changeCity(run.state.world, city, change);
  const { isHeld } = cityIn(run, id)!;
  if (isHeld !== city.isHeld) run.events?.push({ type: isHeld ? 'cityGained' : 'cityLost', city: id });
  if (!isHeld) for (const troop of garrisonOf(run.state, id)) disband(run, troop);
}

/** The attackers win with more points than the garrison and the walls have. Beaten off, they still take their toll. */
export function raid(run: Run, city: City, side: string, strength: number): void {
  const { id } = city.record;
  const worth = (monster: string): number => run.game.library.get('monster', monster)?.points ?? 0;
  const troops = city.isHeld
    ? garrisonOf(run.state, id).filter((troop) => isAlive(troop) && roundsAway(run.state, troop) === 0)
    : [];
  const guards = city.isHeld ? troops.map(({ who }) => ({ monster: who.id, count: 1 })) : defendersOf(run, city);
  const walls = figureOf(run, 'defences', city.level);
  const isHeld = guards.reduce((sum, { monster, count }) => sum + worth(monster) * count, walls) >= strength;
  run.events?.push({ type: 'raided', city: id, side, isHeld });
  if (!isHeld)
    return alterCity(run, city, { isTaken: false, owner: side, builder: side, isRemade: false, isUntouched: false });

  let toll = (strength - walls) / 2;
  for (const troop of troops.sort((first, second) => worth(first.who.id) - worth(second.who.id))) {
    if ((toll -= worth(troop.who.id)) < 0) break;
    run.events?.push({ type: 'troopFell', target: troop.who, city: id });
    disband(run, troop);
  }
}
