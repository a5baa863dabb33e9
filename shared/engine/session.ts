import { Refusal } from '../content/refusal.ts';
import { SeededDice } from '../formula/dice.ts';
import { addHero } from '../rules/creatures.ts';
import type { Run } from '../rules/run.ts';
import { startRun } from '../rules/start-run.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { optionsOf } from '../state/prompt.ts';
import type { Command, Prompt } from '../state/prompt.ts';
import { packState, parseSave, saveFormat, unpackState } from '../state/saves.ts';
import type { Checkpoint, SavedGame } from '../state/saves.ts';
import type { Frame, FrameOf } from '../state/shapes.ts';
import { emptyState, partyOf } from '../state/state.ts';
import type { GameState } from '../state/state.ts';
import { combat } from './combat/combat.ts';
import { explore } from './explore/explore.ts';
import { gift } from './party/gift.ts';
import { order } from './party/order.ts';
import { sheet } from './party/sheet.ts';
import type { Fate, FrameBehaviour, Play } from './play.ts';
import { ask } from './specials/ask.ts';
import { script } from './specials/script.ts';

const behaviours: { [Type in Frame['type']]: FrameBehaviour<FrameOf<Type>> } = {
  explore,
  script,
  ask,
  gift,
  sheet,
  order,
  combat,
  over: { advance: (_play, { won, text }) => ({ type: 'over', won, text }) },
};

/** Why the open prompt does not take this command, if it does not. */
export function objectionTo(prompt: Prompt, command: Command): string | undefined {
  if (prompt.type === 'over') return 'The game is over.';
  if (prompt.type === 'text') return command.type === 'reply' ? undefined : 'The game is waiting for a typed answer.';
  if (command.type === 'move' && prompt.type === 'explore') return undefined;
  const open = optionsOf(prompt).filter(({ hindrance }) => !hindrance);
  if (command.type === 'choose' && open.some(({ id }) => id === command.option)) return undefined;
  return `That cannot be done now. The choices are: ${open.map(({ id }) => id).join(', ')}.`;
}

/** One game in progress: commands in, events out. A seed and the commands replay it exactly. */
export class Session implements Play {
  readonly run: Run;
  readonly fate: Fate;
  private readonly dice: SeededDice;
  private checkpoint: Checkpoint | null = null;

  private constructor(game: Game, state: GameState, fate: Fate | undefined) {
    this.dice = new SeededDice(state.random);
    this.run = startRun(game, state, this.dice);
    this.fate = fate ?? { dice: this.dice, fight: () => 'played' };
  }

  static begin(game: Game, seed: number, fate?: Fate): Session {
    const { start, party, introduction } = game.settings;
    const state = emptyState(start, seed);
    if (!game.grid(state.world.map)?.contains(state.world)) {
      throw new Refusal('The game has no square to start on. Choose one on the Game tab.');
    }
    const session = new Session(game, state, fate);
    const { run } = session;
    for (const id of party.slice(0, game.rules.partySize)) {
      const hero = id === null ? undefined : game.library.get('hero', id);
      if (hero) addHero(run, hero, state.groups[0]);
    }
    if (partyOf(state).length === 0) throw new Refusal('The party has no heroes. Choose some on the Game tab.');
    if (introduction.trim()) run.events?.push({ type: 'printed', text: introduction });
    state.frames.push({ type: 'explore' });
    session.advance();
    return session;
  }

  /** Takes a save from any version of the game. Throws a Refusal for one that is damaged. */
  static load(game: Game, save: unknown, fate?: Fate): Session {
    const { state, checkpoint } = parseSave(save);
    const hasChanged = checkpoint !== null && checkpoint.script !== scriptText(game, checkpoint.special);
    const session = new Session(game, unpackState(game, hasChanged ? checkpoint.state : state), fate);
    if (hasChanged) session.markSpecialStart(checkpoint.special);
    else session.checkpoint = checkpoint;
    session.advance();
    return session;
  }

  get game(): Game {
    return this.run.game;
  }

  get state(): GameState {
    return this.run.state;
  }

  get prompt(): Prompt {
    return this.state.prompt!;
  }

  /** What has happened since this was last called. */
  takeEvents(): GameEvent[] {
    return this.run.events?.splice(0) ?? [];
  }

  /** Throws a Refusal, having changed nothing, for a command that the open prompt does not take. */
  send(command: Command): GameEvent[] {
    const objection = objectionTo(this.prompt, command);
    if (objection) throw new Refusal(objection);
    this.run.triggers = { depth: 0, count: 0, halted: false };
    const frame = this.state.frames.at(-1)!;
    (behaviours[frame.type] as FrameBehaviour<Frame>).answer?.(this, frame, command);
    this.advance();
    return this.takeEvents();
  }

  save(): SavedGame {
    return { format: saveFormat, state: packState(this.game, this.state), checkpoint: this.checkpoint };
  }

  markSpecialStart(special: string): void {
    this.state.random = this.dice.state;
    this.checkpoint = { special, script: scriptText(this.game, special), state: packState(this.game, this.state) };
  }

  private advance(): void {
    const { state } = this;
    for (state.prompt = null; !state.prompt;) {
      const frame = state.frames.at(-1)!;
      state.prompt = (behaviours[frame.type] as FrameBehaviour<Frame>).advance(this, frame) ?? null;
    }
    if (!state.frames.some(({ type }) => type === 'script')) this.checkpoint = null;
    state.random = this.dice.state;
  }
}

function scriptText({ library }: Game, special: string): string {
  return JSON.stringify(library.get('special', special)?.script ?? []);
}
