/* What monsters leave behind. A drop table comes before the monster's own settings, and those before the map's. */
import { clamp } from '../../clamp.ts';
import type { RecordOf } from '../../content/records.ts';
import { oneOf } from '../../formula/dice.ts';
import { share } from '../../rules/rewards.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { blankFormula } from '../../state/compiled.ts';
import type { Compiled, GameFormula } from '../../state/compiled.ts';
import type { Creature } from '../../state/state.ts';
import { push, worldContext } from '../play.ts';
import type { Play } from '../play.ts';

const highestTrapLevel = 9999;

const firstGiven = (...formulas: (GameFormula | undefined)[]): GameFormula =>
  formulas.find((formula) => formula?.blank === false) ?? blankFormula;

type Loot = Compiled<RecordOf<'monster'>>['loot'];

function itemsIn({ run, fate }: Play, loot: Loot): string[] {
  const { items } = run.game.get('droptable', loot.table) ?? loot;
  return items.flatMap(({ chance, items: ids }) => (fate.dice.chance(chance) ? (oneOf(fate.dice, ids) ?? []) : []));
}

/** The gold is rolled at the encounter, while the monster is there for its formula to read. */
export function lootGoldOf(run: Run, leader: Creature): number {
  const { game, state } = run;
  const { loot } = game.get('monster', leader.who.id)!;
  const gold = firstGiven(game.get('droptable', loot.table)?.gold, loot.gold, game.get('map', state.world.map)?.gold);
  return gold.blank ? 0 : Math.max(0, new Context(run, leader).whole(gold));
}

export function handOver(play: Play, items: readonly string[], gold: number): undefined {
  share(play.run, 'gold', gold);
  for (const item of items.toReversed()) push(play, { type: 'gift', item, count: 1 });
}

/** For a fight that is taken as won, and its chest as opened. */
export function grantItems(play: Play, monster: string): undefined {
  const loot = play.run.game.get('monster', monster)?.loot;
  if (loot) handOver(play, itemsIn(play, loot), 0);
}

/** A chest appears only if there is something in it. */
export function leaveLoot(play: Play, monster: string, gold: number): undefined {
  const { game, state, dice } = play.run;
  const loot = game.get('monster', monster)?.loot;
  const items = loot ? itemsIn(play, loot) : [];
  if (!loot || (items.length === 0 && gold === 0)) return;
  if (loot.direct || game.settings.directLoot) return handOver(play, items, gold);
  const [table, map] = [game.get('droptable', loot.table), game.get('map', state.world.map)];
  const traps = [table?.traps, loot.traps, map?.traps].find((each) => each?.length) ?? [];
  const level = firstGiven(table?.trapLevel, loot.trapLevel);
  play.run.events?.push({ type: 'chestFound' });
  push(play, {
    type: 'loot',
    step: 'chest',
    items,
    gold,
    trap: oneOf(dice, traps) ?? null,
    level: clamp(level.blank ? (map?.level ?? 0) : worldContext(play).whole(level), 0, highestTrapLevel),
    member: 0,
    inspectors: [],
    wonFight: state.replies.wonFight,
  });
}
