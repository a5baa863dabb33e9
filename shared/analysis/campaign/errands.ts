import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import { lazily } from '../../lazily.ts';
import { experienceFor, trueLevel } from '../../rules/growth.ts';
import type { Game } from '../../state/game.ts';
import { isStanding, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { Lines } from '../solver/luck.ts';
import type { Position } from '../solver/router.ts';
import type { Instruction } from '../solver/step-names.ts';
import { isAfflicted } from './adventurer.ts';
import type { Adventurer } from './adventurer.ts';
import { meanLevel, shareLeft } from './diary.ts';
import { bestBuy, isWanted, serviceOf, Visit } from './services.ts';
import type { Service } from './services.ts';
import type { Wayfinder } from './wayfinder.ts';

/** How far it goes out of its way, in steps, for one level and for better equipment. */
const detour = { level: 150, shop: 60 };

/** How many steps each service is worth to the party now, the most pressing first. */
function errandReach(bot: Adventurer, wantedLevel: number): Record<Service, number> {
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

/** Takes the party to whichever specials raise, cure, rest, review or sell. */
export class Errands {
  private readonly way: Wayfinder;
  private readonly game: Game;
  private readonly lines: Lines;
  /** For each service, the fight before which it is not worth another visit. */
  private readonly closedUntil = new Map<Service, number>();

  constructor(way: Wayfinder, game: Game) {
    this.way = way;
    this.game = game;
    this.lines = new Lines(game, way.solver.graph.survey);
  }

  isService(special: string): boolean {
    return this.serviceSpecials().some(([id]) => id === special);
  }

  /** Makes every service worth a visit again. */
  forget(): void {
    this.closedUntil.clear();
  }

  /** Returns false if none is worth the way. */
  run(here: Position, wantedLevel: number): boolean {
    const { bot } = this.way;
    const { run } = bot.session;
    const { fights } = bot.diary;
    for (const [service, furthest] of Object.entries(errandReach(bot, wantedLevel)) as [Service, number][]) {
      if (furthest === 0 || fights < (this.closedUntil.get(service) ?? 0)) continue;
      const offers = (part: Instruction): boolean =>
        serviceOf(part) === service &&
        (part.type === 'shop' ? bestBuy(run, part.shop ?? '') !== undefined : isWanted(run, part));
      const specials = new Set(this.serviceSpecials().flatMap(([id, parts]) => (parts.some(offers) ? id : [])));
      const leg =
        specials.size > 0 ? this.way.wayTo(here, ({ innermost }) => specials.has(innermost ?? '')) : undefined;
      if (!leg || leg.cost > furthest) continue;
      const hasArrived = this.way.follow(leg.edges);
      if (hasArrived) new Visit(bot, this.lines).run();
      // What could not be paid for now waits until some gold has been earned.
      const isStillWanted = this.serviceSpecials().some(([id, parts]) => specials.has(id) && parts.some(offers));
      this.closedUntil.set(service, bot.diary.fights + (hasArrived && isStillWanted && service === 'cure' ? 8 : 1));
      return true;
    }
    return false;
  }

  private readonly serviceSpecials = lazily((): [string, Instruction[]][] =>
    [...this.way.solver.graph.probe.started].flatMap((id): [string, Instruction[]][] => {
      const steps = withCallees(this.game.library, id).flatMap(({ script }) =>
        everyStep(script).map(([, step]) => step),
      );
      const parts = steps.filter(serviceOf);
      return parts.length > 0 && id !== this.game.settings.camp ? [[id, parts]] : [];
    }),
  );
}
