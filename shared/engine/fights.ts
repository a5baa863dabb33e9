/* Starting fights, and choosing who wanders into them. */
import { clamp } from '../clamp.ts';
import type { RecordOf } from '../content/records.ts';
import { byWeight, oneOf } from '../formula/dice.ts';
import { addFoeGroup, addMonster, largestGroup, largestGroupHere } from '../rules/creatures.ts';
import { appraise } from '../rules/identifying.ts';
import { reportFault } from '../rules/run.ts';
import type { Context, Run } from '../rules/run.ts';
import { outfitTroops } from '../rules/sides/outfit.ts';
import { terrainOf } from '../rules/surroundings.ts';
import type { Compiled, GameFormula } from '../state/compiled.ts';
import type { Foes, FrameOf } from '../state/shapes.ts';
import { livingFoeGroups, meleeRange, summaryOf } from '../state/state.ts';
import type { Group } from '../state/state.ts';
import { grantItems } from './loot/spoils.ts';
import { anyOf, isDay, push, worldContext } from './play.ts';
import type { Play } from './play.ts';
import { comesInPeace } from './troops.ts';

type Terms = Partial<Pick<FrameOf<'combat'>, 'inescapable' | 'eachRound' | 'music' | 'friendly'>>;

export function beginFight(play: Play, foes: Foes, origin: FrameOf<'combat'>['origin'], terms?: Terms): undefined {
  const { state } = play.run;
  const result = origin === 'brawl' ? 'played' : play.fate.fight(foes, terms?.inescapable ?? false);
  if (result !== 'played') {
    state.groups = [state.groups[0]];
    if (origin === 'special') state.replies.wonFight = result === 'won';
    return result === 'won' && foes[0] ? grantItems(play, foes[0].monster) : undefined;
  }
  const side = foes[0]?.side ?? null;
  const troops = side !== null &&
    (terms?.friendly ?? 'maybe') === 'maybe' && {
      friendly: comesInPeace(play, side) ? ('yes' as const) : ('no' as const),
    };
  push(play, {
    type: 'combat',
    phase: 'muster',
    foes,
    orders: [],
    lastOrders: [],
    origin,
    inescapable: false,
    friendly: origin === 'wandering' ? 'maybe' : 'no',
    eachRound: null,
    music: null,
    wounded: [],
    announced: 0,
    experience: 0,
    gold: 0,
    slain: 0,
    leader: null,
    lootGold: 0,
    theme: null,
    side,
    ...terms,
    ...troops,
  });
}

export function reportCrowding(run: Run): void {
  reportFault(run, `A fight can have at most ${run.game.rules.groups} groups. The others stay away.`);
}

const mostGroupsHere = ({ game, state }: Run): number =>
  Math.min(game.rules.groups, game.get('map', state.world.map)?.mostGroups || Infinity);

function addGroup(play: Play, monster: Compiled<RecordOf<'monster'>>, count: number | null): Group {
  const { run } = play;
  const furthest = Math.max(1, Math.floor(monster.distance / meleeRange));
  const group = addFoeGroup(run, run.dice.roll(1, furthest) * meleeRange);
  const size =
    count === null
      ? clamp(worldContext(play).whole(monster.groupSize), 1, largestGroupHere(run))
      : clamp(count, 1, largestGroup);
  for (let made = 0; made < size; made++) addMonster(run, monster, group);
  appraise(run, group, monster);
  return group;
}

function followerOf({ game, dice }: Run, { followChance, followers }: Compiled<RecordOf<'monster'>>): Foes {
  const monster = dice.chance(followChance) && oneOf(dice, followers);
  return monster && game.get('monster', monster) ? [{ monster, count: null }] : [];
}

/** Puts groups on the field, as far as there is room, and announces them. One of no given size may bring followers. */
export function bringOn(play: Play, foes: Foes): void {
  const { run } = play;
  const arrivals: Group[] = [];
  const waiting = [...foes];
  for (const [place, { monster: id, count, side }] of waiting.entries()) {
    const monster = run.game.get('monster', id);
    if (!monster) continue;
    const isFollower = place >= foes.length;
    if (livingFoeGroups(run.state).length >= (isFollower ? mostGroupsHere(run) : run.game.rules.groups)) {
      // Whether reinforcements find room depends on how the fight has gone, which is no mistake of the author's.
      if (!isFollower && foes.length > run.game.rules.groups) reportCrowding(run);
      break;
    }
    arrivals.push(addGroup(play, monster, count));
    if (side) outfitTroops(run, arrivals.at(-1)!, side);
    if (count === null) waiting.push(...followerOf(run, monster));
  }
  if (arrivals.length > 0) run.events?.push({ type: 'encountered', groups: arrivals.map(summaryOf) });
}

export function foesOf(context: Context, groups: readonly { monster: string | null; count: GameFormula }[]): Foes {
  const foes: Foes = [];
  for (const { monster, count } of groups) {
    if (monster !== null && context.run.game.library.summary('monster', monster))
      foes.push({ monster, count: count.blank ? null : clamp(context.whole(count), 1, largestGroup) });
  }
  return foes;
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
  const { groups, side } = byWeight(play.fate.dice, entries)!;
  return foesOf(worldContext(play), groups)
    .slice(0, terrain.map.mostGroups || undefined)
    .map(({ monster, count }) => ({
      monster,
      count: count && Math.min(count, largestGroupHere(play.run)),
      ...(game.get('side', side) && { side: side! }),
    }));
}
