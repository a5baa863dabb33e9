import { experienceFor, trueLevel } from '../../rules/growth.ts';
import { isStanding, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { isAfflicted } from './adventurer.ts';
import type { Adventurer } from './adventurer.ts';
import { meanLevel, shareLeft } from './diary.ts';
import type { Service } from './services.ts';

/** How far it goes out of its way, in steps, for one level and for better equipment. */
const detour = { level: 150, shop: 60 };

/** How many steps each service is worth to the party now, the most pressing first. */
export function errandReach(bot: Adventurer, wantedLevel: number): Record<Service, number> {
  const { run, state } = bot.session;
  const heroes = partyOf(state).filter(({ who }) => who.kind === 'hero');
  const levelsDue = (hero: Creature, levels: number): boolean =>
    hero.experience >= (experienceFor(run, hero, trueLevel(run, hero) + levels) ?? Infinity);
  const most = (levels: number): boolean => heroes.filter((hero) => levelsDue(hero, levels)).length * 2 > heroes.length;
  const isEager = most(2) || (wantedLevel > meanLevel(run) && most(1));
  const isSpent = shareLeft(run, null) < 0.5 || shareLeft(run, run.game.rules.magic) < 0.2;
  const isIll = heroes.some((hero) => !isStanding(hero) || isAfflicted(hero));
  const isTired = run.game.layout.pools.some(({ id }) => shareLeft(run, id) < 0.7);
  return {
    cure: isIll ? Infinity : isSpent ? detour.level : 0,
    review: isEager ? Infinity : most(1) ? detour.level : heroes.some((hero) => levelsDue(hero, 1)) ? detour.shop : 0,
    rest: isSpent ? Infinity : isTired ? detour.shop / 2 : 0,
    shop: bot.isSaving ? 0 : detour.shop,
  };
}
