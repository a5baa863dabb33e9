import { trueLevel } from '../../rules/growth.ts';
import type { Run } from '../../rules/run.ts';
import { capacity } from '../../rules/stats.ts';
import type { GameEvent } from '../../state/events.ts';
import type { Place } from '../../state/shapes.ts';
import { livingFoeGroups, partyOf } from '../../state/state.ts';
import { foesText } from '../naming.ts';

/** What the bot went through on one map. */
export interface MapDiary {
  map: string;
  name: string;
  /** The party's mean level when it first came, and when it first went on to a new map or won. */
  levelOnArrival: number;
  levelOnLeaving: number;
  steps: number;
  fights: number;
  /** Those that it went looking for, because it could not get on. */
  grindFights: number;
  /** The share of the party's hit points that a fight took, on average and at worst. */
  meanWounds: number;
  worstWounds: number;
  /** Of single members. */
  deaths: number;
  /** Of the whole party. */
  defeats: number;
  experience: number;
  gold: number;
}

export interface Defeat extends Place {
  level: number;
  /** Empty where it was no fight. */
  foes: string;
}

export interface Playthrough {
  seed: number;
  won: boolean;
  /** How it ended, in words. */
  ending: string;
  level: number;
  /** In the order reached. */
  maps: MapDiary[];
  defeats: Defeat[];
}

export function meanLevel(run: Run): number {
  const heroes = partyOf(run.state).filter(({ who }) => who.kind === 'hero');
  return heroes.reduce((sum, hero) => sum + trueLevel(run, hero), 0) / (heroes.length || 1);
}

/** The share of a pool that the party has between them. With null, of their life. */
export function shareLeft(run: Run, id: string | null): number {
  const pool = id === null ? run.game.life : run.game.layout.pool(id);
  const party = partyOf(run.state);
  const whole = pool ? party.reduce((sum, member) => sum + capacity(member, pool.maximum), 0) : 0;
  return whole > 0 ? party.reduce((sum, { counts }) => sum + counts[pool!.count]!, 0) / whole : 1;
}

/** It keeps what happened before a saved game was loaded, as a player would remember it. */
export class Diary {
  readonly maps = new Map<string, MapDiary>();
  readonly defeats: Defeat[] = [];
  isGrinding = false;
  fights = 0;
  private foes = '';
  private lifeBefore = 1;

  pageOf(run: Run): MapDiary {
    const { map } = run.state.world;
    let page = this.maps.get(map);
    if (!page) {
      const level = meanLevel(run);
      this.close(run);
      page = {
        ...{
          map,
          name: run.game.library.summary('map', map)?.name ?? map,
          levelOnArrival: level,
          levelOnLeaving: level,
        },
        ...{ steps: 0, fights: 0, grindFights: 0, meanWounds: 0, worstWounds: 0, deaths: 0, defeats: 0 },
        ...{ experience: 0, gold: 0 },
      };
      this.maps.set(map, page);
    }
    return page;
  }

  /** Notes the level on leaving the newest map. */
  close(run: Run): void {
    const newest = [...this.maps.values()].at(-1);
    if (newest) newest.levelOnLeaving = meanLevel(run);
  }

  note(run: Run, events: readonly GameEvent[]): void {
    const page = this.pageOf(run);
    for (const event of events) {
      if (event.type === 'stepped') page.steps++;
      if (event.type === 'died' && event.target.kind === 'hero') page.deaths++;
      if (event.type === 'experienceShared') page.experience += event.amount;
      if (event.type === 'goldShared') page.gold += event.amount;
    }
  }

  beginFight(run: Run): void {
    const foes = livingFoeGroups(run.state).map(({ members }) => ({
      monster: members[0]!.who.id,
      count: String(members.length),
    }));
    this.foes = foesText(run.game.library, foes);
    this.lifeBefore = shareLeft(run, null);
  }

  endFight(run: Run): void {
    const page = this.pageOf(run);
    const wounds = Math.max(0, this.lifeBefore - shareLeft(run, null));
    this.fights++;
    page.meanWounds += (wounds - page.meanWounds) / ++page.fights;
    page.worstWounds = Math.max(page.worstWounds, wounds);
    if (this.isGrinding) page.grindFights++;
  }

  noteDefeat(run: Run, isInFight: boolean): void {
    const { map, x, y } = run.state.world;
    this.pageOf(run).defeats++;
    this.defeats.push({ map, x, y, level: meanLevel(run), foes: isInFight ? this.foes : '' });
  }
}
