import { Refusal } from '../../content/refusal.ts';
import { beginFight, foesOf } from '../../engine/fights.ts';
import { playedFate, worldContext } from '../../engine/play.ts';
import type { Play } from '../../engine/play.ts';
import { advanceFrame, answerFrame } from '../../engine/session.ts';
import { formula } from '../../fields/define.ts';
import { SeededDice } from '../../formula/dice.ts';
import type { Run } from '../../rules/run.ts';
import { startRun } from '../../rules/start-run.ts';
import type { GameFormula } from '../../state/compiled.ts';
import type { Game } from '../../state/game.ts';
import { copiesOf, copyCreature, copyOfCarried, emptyState, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { choose, wayOut } from '../solver/intent.ts';
import { mostRounds } from './figures.ts';
import type { Matchup } from './matchup.ts';
import { musterParty } from './party.ts';

export type BattleResult = 'won' | 'lost' | 'endless';

export interface Battle {
  result: BattleResult;
  rounds: number;
  run: Run;
}

const auto = choose('auto');
const noSpecialNoted = (): void => undefined;

/** Spreads a seed and a battle's number over 32 bits, so that neighbouring seeds share no battles. */
const seedOf = (seed: number, battle: number): number => (Math.imul(seed ^ (seed >>> 15), 0x9e3779b1) + battle) | 0;

/** Fights one matchup again and again, as a player does who always chooses Auto. */
export class Arena {
  readonly game: Game;
  /** As it is before every battle. */
  readonly party: readonly Creature[];
  private readonly ready: GameState;
  private readonly groups: { monster: string; count: GameFormula }[];
  private readonly seed: number;

  constructor(game: Game, { party, foes, map, seed }: Matchup) {
    const { library, rules, compiler } = game;
    if (foes.length > rules.groups) throw new Refusal(`A fight can have at most ${rules.groups} groups.`);
    if (foes.some(({ monster }) => !library.summary('monster', monster)))
      throw new Refusal('One of the monsters is gone.');
    this.game = game;
    this.seed = seed;
    this.ready = musterParty(game, party).state;
    // No square is meant, so no square's darkness or anti-magic applies.
    Object.assign(this.ready.world, { map: map ?? this.ready.world.map, x: -1, y: -1 });
    this.party = partyOf(this.ready);
    const field = formula('How many', '', ['world', 'script']);
    this.groups = foes.map(({ monster, count }) => ({
      monster,
      count: compiler.formula(field, count, 'A group’s size'),
    }));
  }

  /** The game just as this battle begins. */
  open(battle: number, hasEvents: boolean): Play {
    const { game, ready } = this;
    const state = emptyState(game.settings.start, seedOf(this.seed, battle));
    const dice = new SeededDice(state.random);
    const run = startRun(game, state, dice);
    if (!hasEvents) run.events = null;
    const { map, x, y } = ready.world;
    Object.assign(state.world, { map, x, y });
    state.lastUid = ready.lastUid;
    state.keys = copiesOf(ready.keys, copyOfCarried);
    state.groups[0].members = copiesOf(this.party, copyCreature);
    state.frames.push({ type: 'explore' });
    const play: Play = { run, fate: playedFate(dice), steps: 0, mayStep: false, noteSpecial: noSpecialNoted };
    beginFight(play, foesOf(worldContext(play), this.groups), 'special');
    return play;
  }

  fight(battle: number, hasEvents = false): Battle {
    const play = this.open(battle, hasEvents);
    const { run } = play;
    const { state } = run;
    const combat = state.frames[1];
    let rounds = 0;
    for (let asked = 0; state.frames[1] === combat;) {
      const prompt = advanceFrame(play);
      if (!prompt) continue;
      const isStance = prompt.type === 'menu' && prompt.topic.type === 'stance';
      if (isStance ? rounds === mostRounds : ++asked > mostRounds * 10) return { result: 'endless', rounds, run };
      if (isStance) rounds++;
      play.steps = run.triggers.count = 0;
      run.triggers.halted = false;
      answerFrame(play, isStance ? auto : wayOut(prompt));
    }
    // A special in the fight may have ended the game.
    const last = state.frames.at(-1)!;
    return { result: (last.type === 'over' ? last.won : state.replies.wonFight) ? 'won' : 'lost', rounds, run };
  }
}
