import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import { freshItem } from '../../engine/menus.ts';
import { uidIn } from '../../engine/play.ts';
import { equip, hasRoom, isMissile, typeOf } from '../../rules/equipment.ts';
import { withValue } from '../../rules/growth.ts';
import { hasStatus, isWastedOn, lack } from '../../rules/needs.ts';
import { itemUsesOf } from '../../rules/repertoire.ts';
import { partyGold } from '../../rules/rewards.ts';
import type { Run } from '../../rules/run.ts';
import type { Carried } from '../../state/shapes.ts';
import { isAlive, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { gainFrom, stockOf } from '../balance/gear.ts';
import type { Ware } from '../balance/gear.ts';
import { highestLevel } from '../balance/matchup.ts';
import { openOptions, wayOut } from '../solver/intent.ts';
import type { Lines } from '../solver/luck.ts';
import type { Instruction } from '../solver/step-names.ts';
import type { Adventurer } from './adventurer.ts';
import { meanLevel } from './diary.ts';

// Temples, inns, review boards and shops are whatever specials have such steps.

export type Service = 'cure' | 'rest' | 'review' | 'shop';

/** Gold that is not spent on equipment, for each of the party's levels, in case someone dies. */
const reservePerLevel = 120;

export function serviceOf(part: Instruction): Service | undefined {
  if (part.type === 'cast') return part.price.trim() === '' ? undefined : 'cure';
  if (part.type === 'status') return part.remove ? 'cure' : undefined;
  if (part.type === 'restore') return 'rest';
  return part.type === 'review' || part.type === 'shop' ? part.type : undefined;
}

/** Whether this step of a service would do the party any good now. */
export function isWanted(run: Run, part: Instruction): boolean {
  const party = partyOf(run.state);
  if (part.type === 'restore') return party.some((member) => isAlive(member) && lack(run, member, part.pool) > 0);
  if (part.type === 'status') return part.remove && party.some((member) => hasStatus(member, part.status));
  if (part.type !== 'cast') return serviceOf(part) !== undefined;
  const spell = run.game.spell(part.spell ?? '');
  return serviceOf(part) !== undefined && spell !== undefined && !isWastedOn(run, spell, party);
}

/** The purchase that adds most for its price, if there is gold to spare for one. */
export function bestBuy(run: Run, shop: string): { member: Creature; ware: Ware } | undefined {
  const record = run.game.get('shop', shop);
  const spare = partyGold(run.state) - reservePerLevel * meanLevel(run);
  const buyers = partyOf(run.state).filter((member) => member.who.kind === 'hero' && isAlive(member));
  const offers = (record ? stockOf(record) : []).flatMap((ware) =>
    buyers.flatMap((member) => {
      const price = withValue(run, member, record!.asks, run.game.get('item', ware.id)?.price ?? 0, ware.tier);
      const gain = price <= spare && hasRoom(run, member, freshItem(ware.id)) ? gainFrom(run, member, ware) : 0;
      return gain > 0 ? [{ member, ware, value: gain / Math.sqrt(price + 1) }] : [];
    }),
  );
  return offers.sort((first, second) => second.value - first.value)[0];
}

/** Goes through one building's prompts. */
export class Visit {
  private readonly bot: Adventurer;
  private readonly lines: Lines;
  private readonly tried = new Set<string>();

  constructor(bot: Adventurer, lines: Lines) {
    this.bot = bot;
    this.lines = lines;
  }

  run(): void {
    const { bot } = this;
    for (let asked = 0; asked < 80 && bot.session.prompt.type === 'menu'; asked++) {
      const { prompt, state } = bot.session;
      const frame = state.frames.at(-1)!;
      const open = openOptions(prompt).map(({ id }) => id);
      if (frame.type === 'shop') this.shop(frame.shop);
      if (frame.type === 'review') this.review();
      if (frame.type === 'offer' && frame.kind === 'spell') bot.pick(open[0]!);
      else if (frame.type === 'ask') bot.pick(frame.style === 'choice' ? this.choiceAmong(open) : open[0]!);
      else bot.make(wayOut(bot.session.prompt));
    }
    bot.leavePrompts();
    bot.care();
  }

  /** Each branch that does good, once, and then one that does nothing. */
  private choiceAmong(open: string[]): string {
    const { run, state } = this.bot.session;
    const frame = state.frames.at(-2);
    const step = this.lines.at(frame)?.step;
    if (step?.type !== 'choose') return open.at(-1)!;
    const partsIn = (option: string): Instruction[] =>
      everyStep(step.choices[uidIn(option) - 1]!.then).flatMap(([, each]): Instruction[] =>
        each.type === 'call'
          ? withCallees(run.game.library, each.special ?? '').flatMap(({ script }) => script)
          : [each],
      );
    const keyOf = (option: string): string => JSON.stringify([frame, option]);
    // The dead are raised before the gold goes on lesser things.
    const raises = (part: Instruction): boolean =>
      part.type === 'cast' &&
      (run.game.spell(part.spell ?? '')?.tiers[0]?.effects.some(({ type }) => type === 'revive') ?? false);
    const wanted = open.filter(
      (option) => !this.tried.has(keyOf(option)) && partsIn(option).some((part) => isWanted(run, part)),
    );
    const option = wanted.find((each) => partsIn(each).some(raises)) ?? wanted[0];
    if (option) this.tried.add(keyOf(option));
    return (
      option ??
      open.findLast((each) => !partsIn(each).some((part) => part.type === 'goTo' || serviceOf(part))) ??
      open.at(-1)!
    );
  }

  private review(): void {
    const { bot } = this;
    for (const { who } of [...partyOf(bot.session.state)]) {
      if (!bot.pick(`member:${who.uid}`)) continue;
      for (let gains = 0; gains < highestLevel && (bot.pick('levelUp') || (!bot.isSaving && bot.pick('learn')));)
        gains++;
      bot.pick('back');
    }
  }

  private shop(id: string): void {
    const { bot } = this;
    const { run, state } = bot.session;
    const sellSpares = (): void => {
      for (const member of partyOf(state)) {
        const isSpare = (carried: Carried): boolean =>
          !carried.equipped &&
          !bot.isNeeded(carried.id) &&
          !isMissile(typeOf(run, carried)) &&
          !itemUsesOf(run, member).some(({ item }) => item === carried) &&
          partyOf(state).every((each) => each.who.kind !== 'hero' || gainFrom(run, each, carried) <= 0);
        for (const { uid } of member.items.filter(isSpare))
          bot.pick(`member:${member.who.uid}`, 'sell', `item:${uid}`, 'back', 'back');
      }
    };
    sellSpares();
    for (let bought = 0, buy = bestBuy(run, id); buy && bought < 60; bought++, buy = bestBuy(run, id)) {
      const { member, ware } = buy;
      const place = run.game
        .get('shop', id)!
        .stock.findIndex(({ item, tier }) => item === ware.id && tier === ware.tier);
      if (!bot.pick(`member:${member.who.uid}`, 'buy', `ware:${place + 1}`, 'back', 'back')) break;
      // It is put on at the counter, where a player would do so on leaving, so that it is not bought twice.
      const carried = member.items.findLast((each) => each.id === ware.id && each.tier === ware.tier)!;
      if (!carried.equipped) bot.session.apply(() => equip(run, member, carried));
    }
    sellSpares();
  }
}
