import { allOf } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import type { Position } from '../solver/router.ts';
import { meanLevel } from './diary.ts';
import { GivenUp, patience } from './patience.ts';
import type { Wayfinder } from './wayfinder.ts';

/** After this many fights for one level, it tries maps that it has not been to. */
const fightsBeforeMovingOn = 40;

/** Seeks fights until the party has the level, and has had the fights, that are wanted. */
export class Grinding {
  wantedLevel = 0;
  wantedFights = 0;
  private readonly way: Wayfinder;
  /** Maps on which it has looked for a fight in vain. */
  private readonly barren = new Set<string>();
  private grindsLeft = patience.grindFights;

  constructor(way: Wayfinder) {
    this.way = way;
  }

  aimHigher(): void {
    this.wantedLevel = Math.floor(meanLevel(this.way.bot.session.run)) + 1;
    this.grindsLeft = patience.grindFights;
    this.barren.clear();
  }

  /** Where fights have paid best, and have not often been its end. Returns false if there was nothing to do. */
  grind(here: Position): boolean {
    const { bot } = this.way;
    const { diary } = bot;
    if (meanLevel(bot.session.run) >= this.wantedLevel && diary.fights >= this.wantedFights) return false;
    if (meanLevel(bot.session.run) < this.wantedLevel && --this.grindsLeft < 0)
      throw new GivenUp(`It fought ${patience.grindFights} times without gaining a level`);
    const isSlow = patience.grindFights - this.grindsLeft > fightsBeforeMovingOn;
    const yieldOf = ({ id, level }: RecordOf<'map'>): number => {
      const page = diary.maps.get(id);
      if (!page) return isSlow && level <= meanLevel(bot.session.run) + 1 ? 1e15 - level : -1;
      return (page.experience / (page.fights + 3)) * 0.5 ** Math.max(0, page.defeats - 2);
    };
    const grounds = allOf(bot.session.run.game.library, 'map').filter(
      (map) => map.wanderChance > 0 && !this.barren.has(map.id) && yieldOf(map) >= 0,
    );
    for (const { id: map } of grounds.sort((first, second) => yieldOf(second) - yieldOf(first))) {
      const leg = this.way.wayTo(
        here,
        ({ type, region }) => type === 'rest' && region.map === map && region.squares.length > 1,
      );
      if (leg && (!this.way.follow(leg.edges) || !bot.leavePrompts() || bot.lookForFight())) return true;
      this.barren.add(map);
    }
    this.barren.clear();
    this.wantedLevel = this.wantedFights = 0;
    return false;
  }
}
