/* Starting fights, and choosing who wanders into them. */
import { addFoeGroup, addMonster, largestGroup } from '../rules/creatures.ts';
import { clamp, reportFault, type Context, type Run } from '../rules/run.ts';
import { terrainOf } from '../rules/surroundings.ts';
import type { GameFormula } from '../state/compiled.ts';
import type { Foes, FrameOf } from '../state/shapes.ts';
import { livingFoeGroups, meleeRange, summaryOf, type Group } from '../state/state.ts';
import { anyOf, isDay, push, worldContext, type Play } from './play.ts';

type Terms = Partial<Pick<FrameOf<'combat'>, 'inescapable' | 'eachRound' | 'music'>>;

export function beginFight(play: Play, foes: Foes, origin: FrameOf<'combat'>['origin'], terms?: Terms): undefined {
  const { state } = play.run;
  if (origin !== 'brawl' && play.fate.fight() === 'won') {
    state.groups = [state.groups[0]];
    if (origin === 'special') state.replies.wonFight = true;
    return;
  }
  push(play, {
    type: 'combat',
    phase: 'muster',
    foes,
    orders: [],
    lastOrders: [],
    origin,
    inescapable: false,
    eachRound: null,
    music: null,
    wounded: [],
    announced: 0,
    experience: 0,
    gold: 0,
    ...terms,
  });
}

export function reportCrowding(run: Run): void {
  reportFault(run, `A fight can have at most ${run.game.rules.groups} groups. The others stay away.`);
}

/** Puts groups on the field, as far as there is room, and announces them. */
export function bringOn(play: Play, foes: Foes): void {
  const { run } = play;
  const { game, state } = run;
  const arrivals: Group[] = [];
  for (const { monster: id, count } of foes) {
    const monster = game.get('monster', id);
    if (!monster) continue;
    if (livingFoeGroups(state).length >= game.rules.groups) {
      reportCrowding(run);
      break;
    }
    const furthest = Math.max(1, Math.floor(monster.distance / meleeRange));
    const group = addFoeGroup(run, run.dice.roll(1, furthest) * meleeRange);
    const size = clamp(count ?? worldContext(play).whole(monster.groupSize), 1, largestGroup);
    for (let made = 0; made < size; made++) addMonster(run, monster, group);
    arrivals.push(group);
  }
  if (arrivals.length > 0) run.events?.push({ type: 'encountered', groups: arrivals.map(summaryOf) });
}

export function foesOf(context: Context, groups: readonly { monster: string | null; count: GameFormula }[]): Foes {
  return groups.flatMap(({ monster, count }) =>
    monster === null || !context.run.game.library.summary('monster', monster)
      ? []
      : [{ monster, count: count.blank ? null : clamp(context.whole(count), 1, largestGroup) }],
  );
}

/** By the square's table, or the map's, or else any one monster of the map's difficulty. */
export function wanderersHere(play: Play): Foes {
  const { game, state } = play.run;
  const terrain = terrainOf(play.run);
  if (!terrain) return [];
  const table = game.get('encounter', terrain.markAt(state.world)?.encounters ?? terrain.map.encounters);
  if (!table) {
    const monster = anyOf(play, game.wanderers().get(terrain.map.difficulty) ?? []);
    return monster ? [{ monster, count: null }] : [];
  }
  const entries = table.entries.filter(
    ({ time, weight }) => weight > 0 && (time === 'any' || (time === 'day') === isDay(play)),
  );
  if (entries.length === 0) return [];
  let left = play.fate.dice.roll(
    1,
    entries.reduce((sum, { weight }) => sum + weight, 0),
  );
  return foesOf(worldContext(play), entries.find(({ weight }) => (left -= weight) <= 0)!.groups);
}
