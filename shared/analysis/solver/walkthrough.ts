import { facings, turned } from '../../content/grid.ts';
import type { Direction } from '../../content/grid.ts';
import type { Session } from '../../engine/session.ts';
import { stepWays } from '../../engine/travel.ts';
import { capitalised } from '../../fields/walk.ts';
import type { GameEvent } from '../../state/events.ts';
import type { Game } from '../../state/game.ts';
import { optionsOf } from '../../state/prompt.ts';
import type { Foes, Place } from '../../state/shapes.ts';
import { promptHeading, wordedOption } from '../../text/prompts.ts';
import { Wording } from '../../text/wording.ts';
import { placeName } from '../naming.ts';
import { songFor } from './graph.ts';
import type { Edge, Graph } from './graph.ts';
import { reflexAt } from './intent.ts';
import type { Intent } from './intent.ts';
import { Pilot } from './pilot.ts';
import type { Move } from './pilot.ts';
import { Replay } from './replay.ts';
import type { WalkStep } from './replay.ts';

const compass = 'NESW';

/** A special that ran, or a wanderer that was looked for. */
export interface Deed {
  type: 'special' | 'hunt';
  id: string;
}

interface Draft {
  /** Each a direction and how many squares. */
  walk: [Direction, number][];
  place: Place | undefined;
  special: string | undefined;
  deeds: string[];
  commands: Move[];
}

const blankDraft = (): Draft => ({ walk: [], place: undefined, special: undefined, deeds: [], commands: [] });

/** Plays a route through the engine, and writes down what the player does and what comes of it. */
export class Walkthrough extends Pilot {
  readonly session: Session;
  readonly replay: Replay;
  readonly steps: WalkStep[] = [];
  readonly deeds: Deed[] = [];
  private readonly words: Wording;
  private draft = blankDraft();
  private readonly game: Game;

  constructor({ game, regions, survey }: Graph, edges: readonly Edge[]) {
    super(regions);
    this.game = game;
    this.words = new Wording(game.library);
    this.replay = new Replay(game, survey);
    this.session = this.replay.session;
    this.replay.onSpecial = (special) => this.noteSpecial(special);
    this.replay.onFight = (foes, result) => this.noteFight(foes, result);
    this.follow(edges);
  }

  make(move: Move): void {
    const { prompt, state } = this.session;
    if (move.type === 'move' && stepWays.includes(move.way)) {
      if (this.draft.place) this.finishStep();
      const direction = turned(state.world.facing, stepWays.indexOf(move.way));
      const { walk } = this.draft;
      if (walk.at(-1)?.[0] === direction) walk.at(-1)![1]++;
      else walk.push([direction, 1]);
    }
    if (move.type === 'hunt') this.deeds.push({ type: 'hunt', id: move.id });
    if (move.type === 'phaseDoor') this.note(`Cast a phase door to the ${facings[state.world.facing]}.`);
    if (move.type === 'reply' && state.frames.at(-1)!.type === 'ask')
      this.note(move.text ? `Answer “${move.text}”.` : 'Give a wrong answer.');
    if (['ask', 'city', 'side'].includes(state.frames.at(-1)!.type) && move.type === 'choose') {
      const option = optionsOf(prompt).find(({ id }) => id === move.option)!;
      const [heading, answer] = [promptHeading(this.words, prompt), wordedOption(this.words, option).text];
      this.note(
        option.label.type === 'word' && state.frames.at(-1)!.type === 'ask'
          ? `${heading} ${answer}.`.trim()
          : `Choose ${quoted(answer)}.`,
      );
    }
    this.draft.commands.push(move);
    this.noteEvents(this.replay.make(move));
    this.passPauses();
  }

  private follow(edges: readonly Edge[]): void {
    const luckFrom = (first: number): number[] => {
      const next = edges.findIndex(({ intent }, index) => index > first && intent);
      return edges.slice(first, next < 0 ? undefined : next).flatMap(({ luck }) => luck);
    };
    this.replay.luck = edges[0]?.intent ? [] : luckFrom(0);
    this.noteEvents(this.replay.begin());
    this.passPauses();
    for (const [index, { intent, from }] of edges.entries()) {
      if (!intent) continue;
      if (from.type === 'rest') this.leavePrompts();
      if (from.type === 'rest' && this.draft.place) this.finishStep();
      if (intent.type === 'go') this.walkTo({ ...intent, map: from.place.map });
      const song = from.type === 'rest' && songFor(edges, index);
      if (song) this.draft.deeds.push(`Have ${this.words.name('song', song)} playing.`);
      this.noteIntent(intent);
      this.replay.luck = luckFrom(index);
      this.perform(intent);
    }
    this.finishStep();
  }

  private passPauses(): void {
    for (let pages = 0; pages < 1000; pages++) {
      const reflex = reflexAt(this.session.prompt, this.session.state);
      if (!reflex) return;
      this.draft.commands.push(reflex);
      this.noteEvents(this.replay.make(reflex));
    }
  }

  private note(deed: string): void {
    const { map, x, y } = this.session.state.world;
    this.draft.place ??= { map, x, y };
    if (deed) this.draft.deeds.push(deed);
  }

  private noteIntent(intent: Intent): void {
    const { words } = this;
    if (intent.type === 'go' && intent.facing !== intent.direction)
      this.draft.deeds.push(`Step on facing ${facings[intent.facing]}.`);
    if (intent.type === 'go' || intent.type === 'answer') return;
    if (intent.type === 'examine') return this.note(`Face ${facings[intent.facing]} and examine.`);
    if (!('id' in intent)) return this.note(intent.type === 'camp' ? 'Make camp.' : 'Let time pass.');
    const { type, id } = intent;
    if (type === 'grow')
      return this.note(
        `Bring a ${words.name('class', id)} to level ${this.game.library.get('class', id)?.questLevel}.`,
      );
    if (intent.type === 'play')
      return this.note(`Face ${facings[intent.facing]} and play ${intent.notes} on ${words.name('item', id)}.`);
    if (type === 'hunt') return this.note('Look for wandering monsters.');
    if (type === 'enlist' || type === 'bench')
      return this.note(type === 'enlist' ? `Add ${words.name('hero', id)}.` : `Leave ${words.name('hero', id)} here.`);
    this.note(`${capitalised(type)} ${words.name(type === 'dismiss' ? 'monster' : 'item', id)}.`);
  }

  private noteSpecial(special: string): void {
    this.note('');
    this.draft.special ??= special;
    this.deeds.push({ type: 'special', id: special });
  }

  private noteFight(foes: Foes, result: 'won' | 'fled'): void {
    this.noteEvents(this.session.takeEvents());
    const names = foes.map(({ monster }) => this.words.name('monster', monster));
    this.note(`${result === 'won' ? 'Defeat' : 'Run from'} ${this.words.list([...new Set(names)]) || 'the foes'}.`);
  }

  private noteEvents(events: GameEvent[]): void {
    const { words } = this;
    const { frames, world } = this.session.state;
    const isOwnDoing = ['shop', 'sheet', 'guild'].includes(frames.at(-1)!.type);
    for (const event of isOwnDoing ? [] : events) {
      if (event.type === 'stepped' && event.through === 'secret') this.note('You have passed a secret door.');
      if (event.type === 'itemGained' || event.type === 'keyGained') this.note(`You get ${words.item(event)}.`);
      if (event.type === 'itemLost' || event.type === 'keyLost') this.note(`You lose ${words.item(event)}.`);
      if (event.type === 'questAdvanced')
        this.note(`${quoted(words.name('quest', event.quest))} reaches stage ${event.stage}.`);
      if (event.type === 'songLearnt') this.note(`You learn ${words.name('song', event.song)}.`);
      if (event.type === 'joined') this.note(`${words.creature(event.target)} joins.`);
      if (event.type === 'departed') this.note(`${words.creature(event.target)} leaves.`);
    }
    if (events.some(({ type }) => type === 'teleported'))
      this.note(`You come to ${placeName(this.game.library, world)}.`);
    if (this.replay.hasReached(undefined)) this.note('The game is won.');
  }

  private finishStep(): void {
    const { walk, special, deeds, commands } = this.draft;
    const { map, x, y } = this.draft.place ?? this.session.state.world;
    const luck = this.replay.drawn.splice(0);
    const way = walk.map(([direction, squares]) => compass[direction]! + squares).join(' ');
    const where =
      placeName(this.game.library, { map, x, y }) + (special ? `, ${quoted(this.words.name('special', special))}` : '');
    const text = [way ? `Go ${way} to ${where}.` : `At ${where}.`, ...deeds].join(' ');
    if (commands.length + luck.length + deeds.length > 0) this.steps.push({ text, map, x, y, commands, luck });
    this.draft = blankDraft();
  }
}

const quoted = (text: string): string => (/^[“"]/.test(text) ? text : `“${text}”`);
