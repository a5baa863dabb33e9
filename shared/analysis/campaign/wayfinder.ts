import { isCareless, songFor } from '../solver/graph.ts';
import type { Edge, GraphNode } from '../solver/graph.ts';
import { placeKey } from '../solver/replay.ts';
import type { Leg, Position } from '../solver/router.ts';
import type { Solver } from '../solver/solver.ts';
import type { Adventurer } from './adventurer.ts';

/** A special on one square. */
export const siteOf = ({ special }: GraphNode): string | undefined =>
  special && `${special.id} ${placeKey(special.at)}`;

/** Finds ways through the solver's graph that keep the goal within reach, and walks the bot along them. */
export class Wayfinder {
  readonly solver: Solver;
  readonly bot: Adventurer;
  visited = new Set<string | undefined>();
  /** Side trips that have ended in defeat. */
  readonly feared = new Set<string | undefined>();
  private readonly growFor: (calling: string) => void;

  /** `growFor` is called where the way waits for a member of that class to gain levels. */
  constructor(solver: Solver, bot: Adventurer, growFor: (calling: string) => void) {
    this.solver = solver;
    this.bot = bot;
    this.growFor = growFor;
  }

  /** Whether the goal can still be reached, as far as can be told from this moment. */
  readonly isHopeful = (position: Position): boolean => {
    const { model, router, winning } = this.solver;
    return model.placeOf(position.node) < 0 || router.isIn(winning.spread, position);
  };

  readonly toll = ({ to, intent }: Edge): number =>
    isCareless(intent) || intent?.type === 'grow' ? 500 : to.special && this.feared.has(siteOf(to)) ? 300 : 0;

  /** The nearest special that passes the test, by a way that keeps the goal within reach. */
  wayTo(from: Position, isWanted: (node: GraphNode) => boolean): Leg | undefined {
    return this.solver.router.search(from, {
      ...{ isRough: true, mayChange: true, toll: this.toll, mayPass: this.isHopeful },
      isMet: (position) => isWanted(position.node) && this.isHopeful(position),
    });
  }

  /** Returns false if the game went another way. */
  follow(edges: readonly Edge[]): boolean {
    const { bot, solver } = this;
    for (const [index, { from, to, intent }] of edges.entries()) {
      if (intent && from.type === 'rest') {
        if (!bot.leavePrompts()) return false;
        const { world } = bot.session.state;
        if (solver.graph.regions.known(world.map, world) !== from.region) return false;
        if (intent.type === 'grow') {
          // The quest begins by itself once the level is reached, so nothing more of the way can be followed now.
          this.growFor(intent.id);
          return false;
        }
        const song = songFor(edges, index);
        if (song && (intent.type !== 'go' || bot.walkTo({ ...intent, map: world.map }))) bot.sing(song);
      }
      if (intent && !bot.perform(intent)) return false;
      if (from.type === 'rest') this.visited.add(siteOf(to));
    }
    return true;
  }

  /** A leg can end inside a special, which then has to be seen out. */
  seenThrough({ edges, end }: Leg): Edge[] {
    const out = this.solver.router.search(end, {
      ...{ mayChange: true, toll: this.toll },
      mayPass: ({ node }) => node.type !== 'rest',
      isMet: (position) => position.node.type === 'won' || (position.node.type === 'rest' && this.isHopeful(position)),
    });
    return [...edges, ...(out?.edges ?? [])];
  }
}
