import { chosen } from '../../engine/play.ts';
import type { GraphNode } from '../solver/graph.ts';
import type { Position } from '../solver/router.ts';
import type { Errands } from './errands.ts';
import { siteOf } from './wayfinder.ts';
import type { Wayfinder } from './wayfinder.ts';

/** The bot's curiosity about specials that are not on the way to the goal. */
export class SideTrips {
  /** The site that it set out for in this turn. */
  current: string | undefined;
  private readonly way: Wayfinder;
  private readonly errands: Errands;

  constructor(way: Wayfinder, errands: Errands) {
    this.way = way;
    this.errands = errands;
  }

  /** Looks into the nearest special that it has not seen, on the maps that it has come to, and says yes to it. */
  lookAround(here: Position): boolean {
    const { bot, solver, visited, feared } = this.way;
    const isNew = (node: GraphNode): boolean =>
      node.special !== undefined &&
      !visited.has(siteOf(node)) &&
      !feared.has(siteOf(node)) &&
      node.place.map === here.node.place.map;
    const there = solver.router.search(here, {
      ...{ isRough: true, mayChange: true, toll: this.way.toll },
      mayPass: (position) => position.node.place.map === here.node.place.map && this.way.isHopeful(position),
      isMet: (position, last) => last?.from.type === 'rest' && isNew(position.node) && this.way.isHopeful(position),
    });
    if (!there) return false;
    const site = siteOf(there.end.node);
    const through = solver.router.search(there.end, {
      mayChange: true,
      mayPass: ({ node }) => node.type !== 'rest',
      isMet: (position) =>
        position.node.type === 'rest' &&
        position.node.place.map === here.node.place.map &&
        this.way.isHopeful(position),
      toll: ({ from, intent }) => {
        if (intent?.type !== 'answer') return intent ? Infinity : 0;
        const { command } = intent;
        const declines = command.type === 'reply' ? command.text === '' : chosen(command) === 'no';
        // A place in the party is kept for whoever the story needs.
        return declines === (from.topic === 'join') ? 0 : 50;
      },
    });
    visited.add(site);
    const isBuilding = this.errands.isService(there.end.node.special!.id);
    if (!through || isBuilding) return true;
    this.current = site;
    this.way.follow([...there.edges, ...through.edges]);
    bot.leavePrompts();
    return true;
  }
}
