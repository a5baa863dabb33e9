import type { RecordOf } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { SeededDice } from '../formula/dice.ts';
import { addHero, makeHero } from '../rules/creatures.ts';
import type { Run } from '../rules/run.ts';
import { startRun } from '../rules/start-run.ts';
import { terrainOf } from '../rules/surroundings.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { optionsOf } from '../state/prompt.ts';
import type { Command, Prompt } from '../state/prompt.ts';
import { packState, parseSave, saveFormat, unpackState } from '../state/saves.ts';
import type { Checkpoint, SavedGame } from '../state/saves.ts';
import type { Frame } from '../state/shapes.ts';
import { emptyState, partyOf } from '../state/state.ts';
import type { GameState } from '../state/state.ts';
import { frameBehaviours } from './frames.ts';
import { playedFate, startSpecial } from './play.ts';
import type { Fate, FrameBehaviour, Play } from './play.ts';
import { enterMap, lookAround } from './travel.ts';

/** Why the open prompt does not take this command, if it does not. */
export function objectionTo(prompt: Prompt, command: Command): string | undefined {
  if (prompt.type === 'over') return 'The game is over.';
  if (command.type === 'note') return undefined;
  if (prompt.type === 'text') return command.type === 'reply' ? undefined : 'The game is waiting for a typed answer.';
  if (command.type === 'move' && prompt.type === 'explore') return undefined;
  const open = optionsOf(prompt).filter(({ hindrance }) => !hindrance);
  if (command.type === 'choose' && open.some(({ id }) => id === command.option)) return undefined;
  return `That cannot be done now. The choices are: ${open.map(({ id }) => id).join(', ')}.`;
}

/** Does some of the top frame's work. Tools that need no checkpoints or automap play with this and `answerFrame`. */
export function advanceFrame(play: Play): Prompt | undefined {
  const frame = play.run.state.frames.at(-1)!;
  return (frameBehaviours[frame.type] as FrameBehaviour<Frame>).advance(play, frame);
}

/** The command must be one that the open prompt allows. */
export function answerFrame(play: Play, command: Command): void {
  const frame = play.run.state.frames.at(-1)!;
  (frameBehaviours[frame.type] as FrameBehaviour<Frame>).answer?.(play, frame, command);
}

/** One game in progress: commands in, events out. A seed and the commands replay it exactly. */
export class Session implements Play {
  readonly run: Run;
  readonly fate: Fate;
  steps = 0;
  mayStep = false;
  /** Told of each special as it starts. */
  onSpecial: ((special: string) => void) | undefined;
  private readonly dice: SeededDice;
  private checkpoint: Checkpoint | null = null;

  private constructor(game: Game, state: GameState, fate: Partial<Fate> | undefined) {
    this.dice = new SeededDice(state.random);
    this.run = startRun(game, state, this.dice);
    this.fate = { ...playedFate(this.dice), ...fate };
  }

  static begin(game: Game, seed: number, fate?: Partial<Fate>): Session {
    const session = Session.setUp(game, seed, fate);
    session.advance();
    return session;
  }

  /** A new game in which nothing has run yet. It has no prompt until `apply` is called. */
  static setUp(game: Game, seed: number, fate?: Partial<Fate>): Session {
    const { start, party, roster, startsAtGuild, introduction } = game.settings;
    const state = emptyState(start, seed);
    if (!game.grid(state.world.map)?.contains(state.world)) {
      throw new Refusal('The game has no square to start on. Choose one on the Game tab.');
    }
    const session = new Session(game, state, fate);
    const { run } = session;
    const heroes = (ids: (string | null)[]): RecordOf<'hero'>[] =>
      ids.flatMap((id) => game.library.get('hero', id ?? '') ?? []);
    for (const hero of heroes(party).slice(0, game.rules.partySize)) addHero(run, hero, state.groups[0]);
    state.roster = heroes(roster).map((hero) => makeHero(run, hero));
    if (partyOf(state).length === 0 && !startsAtGuild)
      throw new Refusal('The party has no heroes. Choose some on the Game tab.');
    if (introduction.trim()) run.events?.push({ type: 'printed', text: introduction });
    enterMap(run, state.world.map);
    state.frames.push({ type: 'explore' });
    // A game that starts inside its guild is left by the door, as on any later visit.
    const here = terrainOf(run)!.specialAt(state.world) ?? '';
    const isInGuild =
      partyOf(state).length > 0 && game.library.get('special', here)?.script.some(({ type }) => type === 'guild');
    if (startsAtGuild && isInGuild) startSpecial(session, here, 'floor');
    else if (startsAtGuild) state.frames.push({ type: 'guild', step: 'hall', member: 0, race: null });
    return session;
  }

  /** Takes a save from any version of the game. Throws a Refusal for one that is damaged. */
  static load(game: Game, save: unknown, fate?: Partial<Fate>): Session {
    const { state, checkpoint, version } = parseSave(save);
    const hasChanged =
      checkpoint !== null &&
      Object.entries(checkpoint.scripts).some(([special, text]) => text !== scriptText(game, special));
    const session = new Session(game, unpackState(game, hasChanged ? checkpoint.state : state), fate);
    const { onUpdate } = game.settings;
    if (onUpdate && version.localeCompare(game.settings.version, 'en', { numeric: true }) < 0) {
      // A later save bears the new version, and may yet go back to its checkpoint.
      for (const each of [session.state, checkpoint?.state]) each?.world.pending.unshift(onUpdate);
    }
    const top = session.state.frames.at(-1)!;
    if (hasChanged && top.type === 'script') session.noteSpecial(top.special);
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
    if (command.type === 'note') {
      const terrain = terrainOf(this.run);
      if (!terrain?.contains(command)) throw new Refusal('That square is off the map.');
      terrain.setNote(command, command.text);
      return [];
    }
    return this.apply(() => answerFrame(this, command));
  }

  /** Changes the game from outside, as a tester does, and plays on to the next prompt. */
  apply(change: () => void): GameEvent[] {
    this.run.triggers = { depth: 0, count: 0, halted: false };
    this.steps = 0;
    change();
    this.advance();
    return this.takeEvents();
  }

  save(): SavedGame {
    return {
      format: saveFormat,
      version: this.game.settings.version,
      state: packState(this.game, this.state),
      checkpoint: this.checkpoint,
    };
  }

  noteSpecial(special: string): void {
    this.onSpecial?.(special);
    const { game, state, checkpoint } = this;
    // A chain of specials that passes no prompt keeps its first checkpoint, so that a long one copies nothing.
    const isFirst =
      !checkpoint || (this.steps === 0 && state.frames.filter(({ type }) => type === 'script').length === 1);
    if (!isFirst && Object.hasOwn(checkpoint.scripts, special)) return;
    state.random = this.dice.state;
    const scripts = { ...(isFirst ? {} : checkpoint.scripts), [special]: scriptText(game, special) };
    this.checkpoint = { scripts, state: isFirst ? packState(game, state) : checkpoint.state };
  }

  private advance(): void {
    const { state } = this;
    for (state.prompt = null; !state.prompt;) state.prompt = advanceFrame(this) ?? null;
    if (!state.frames.some(({ type }) => type === 'script')) this.checkpoint = null;
    if (state.prompt.type === 'explore') lookAround(this.run);
    state.random = this.dice.state;
  }
}

function scriptText({ library }: Game, special: string): string {
  return JSON.stringify(library.get('special', special)?.script ?? []);
}
