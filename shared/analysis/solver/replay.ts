import type { Library } from '../../content/library.ts';
import { startSpecial } from '../../engine/play.ts';
import { Session } from '../../engine/session.ts';
import { stow } from '../../rules/equipment.ts';
import type { GameEvent } from '../../state/events.ts';
import type { Game } from '../../state/game.ts';
import type { Place } from '../../state/shapes.ts';
import { partyOf } from '../../state/state.ts';
import { callOf, grantedGame } from './granted.ts';
import { Lines, pickedFate } from './luck.ts';
import type { Move } from './pilot.ts';
import { meet, openByPhaseDoor } from './probe.ts';
import { Survey } from './survey.ts';

/** One line of a walkthrough, with what the engine needs to play it. */
export interface WalkStep extends Place {
  text: string;
  commands: Move[];
  /** How chance went, in the order that it was asked. */
  luck: number[];
}

/** Plays the game as the solver takes it to be, with luck as it is given. */
export class Replay {
  readonly session: Session;
  luck: number[] = [];
  /** The luck that has been used. */
  drawn: number[] = [];
  /** Squares on which the party has stood, if only for a moment. */
  readonly trodden = new Set<string>();
  onFight: Parameters<typeof pickedFate>[4];
  onSpecial: ((special: string) => void) | undefined;
  private readonly survey: Survey;

  constructor(game: Game, survey: Survey) {
    this.survey = survey;
    const pick = (ways: number): number => {
      const way = Math.min(this.luck.shift() ?? 0, ways - 1);
      this.drawn.push(way);
      return way;
    };
    const fate = pickedFate(
      () => this.session,
      new Lines(game, survey),
      survey,
      pick,
      (...fight) => this.onFight?.(...fight),
    );
    this.session = Session.setUp(game, 0, fate);
    this.session.onSpecial = (special) => {
      this.tread();
      this.onSpecial?.(special);
    };
  }

  begin(): GameEvent[] {
    this.tread();
    return this.session.apply(() => this.shareOut());
  }

  make(move: Move): GameEvent[] {
    const { session } = this;
    const { world } = session.state;
    this.shareOut();
    if (move.type === 'phaseDoor') return session.apply(() => openByPhaseDoor(session.run));
    if (move.type === 'hunt') return session.apply(() => meet(session, move.id));
    if (move.type === 'grow') return session.apply(() => startSpecial(session, callOf(move.id)));
    const events = move.type === 'wait' ? session.apply(() => world.timer && (world.timer.at = 0)) : session.send(move);
    world.auras = [];
    this.tread();
    return events;
  }

  hasReached(goal: Place | undefined): boolean {
    const { prompt } = this.session.state;
    return goal ? this.trodden.has(placeKey(goal)) : prompt?.type === 'over' && prompt.won;
  }

  private tread(): void {
    this.trodden.add(placeKey(this.session.state.world));
  }

  /** Passes round whatever everyone has to carry. */
  private shareOut(): void {
    const { run, state } = this.session;
    const party = partyOf(state);
    for (const id of this.survey.sharedOut) {
      const units = party.flatMap(({ items }) => items.filter((each) => each.id === id));
      for (const member of party) member.items = member.items.filter((each) => each.id !== id);
      units.forEach((carried, index) => stow(run, party[index % party.length]!, carried));
    }
  }
}

export const placeKey = ({ map, x, y }: Place): string => `${map} ${x},${y}`;

/** Plays a walkthrough through the engine, under the solver's assumptions. Throws a Refusal if a command is not taken. */
export function replayWalkthrough(library: Library, steps: readonly Pick<WalkStep, 'commands' | 'luck'>[]): Replay {
  const { game } = grantedGame(library);
  const replay = new Replay(game, new Survey(game));
  replay.luck = steps.flatMap(({ luck }) => luck);
  replay.begin();
  for (const move of steps.flatMap(({ commands }) => commands)) replay.make(move);
  return replay;
}
