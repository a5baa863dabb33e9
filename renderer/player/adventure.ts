import { inject, shallowRef } from 'vue';
import type { InjectionKey } from 'vue';
import type { Library } from '#shared/content/library.ts';
import { livingFoeGroups, summaryOf } from '#shared/engine/menus.ts';
import { objectionTo, Session } from '#shared/engine/session.ts';
import type { GameEvent } from '#shared/state/events.ts';
import { Game } from '#shared/state/game.ts';
import type { Command, Prompt } from '#shared/state/prompt.ts';
import { partyOf } from '#shared/state/state.ts';
import { logLines } from '#shared/text/events.ts';
import type { LogLine } from '#shared/text/events.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import type { Sheet } from '#shared/text/sheets.ts';
import { Wording } from '#shared/text/wording.ts';
import type { Scene } from '../view/dungeon-view.ts';

/** What the screens show between one command and the next. */
export interface Moment {
  prompt: Prompt;
  party: Sheet[];
  foes: string[];
  scene: Scene | undefined;
  log: (LogLine & { key: number })[];
  /** The key of the first line that the last command added. */
  newFrom: number;
}

const longestLog = 300;

/** Holds the running session outside Vue's reactivity, and publishes a Moment after each command. */
export class Adventure {
  readonly library: Library;
  readonly words: Wording;
  readonly moment = shallowRef<Moment>();
  private session: Session | undefined;
  private linesSoFar = 0;

  constructor(library: Library) {
    this.library = library;
    this.words = new Wording(library);
  }

  begin(): void {
    this.start(Session.begin(new Game(this.library), crypto.getRandomValues(new Int32Array(1))[0]!), []);
  }

  load(save: unknown): void {
    this.start(Session.load(new Game(this.library), save), [{ text: this.words.say('screen.loaded'), tone: 'aside' }]);
  }

  save(): unknown {
    return this.session?.save();
  }

  end(): void {
    this.session = this.moment.value = undefined;
  }

  /** A command that is not open now, such as a late click, is ignored. */
  send(command: Command): void {
    const { session } = this;
    if (session && !objectionTo(session.prompt, command)) this.publish(session, session.send(command), []);
  }

  note(text: string): void {
    if (this.session) this.publish(this.session, [], [{ text, tone: 'aside' }]);
  }

  private start(session: Session, notes: LogLine[]): void {
    this.end();
    this.session = session;
    this.publish(session, session.takeEvents(), notes);
  }

  private publish(session: Session, events: GameEvent[], notes: LogLine[]): void {
    const { words } = this;
    const before = this.moment.value;
    const firstNew = this.linesSoFar;
    const lines = [...notes, ...logLines(words, events)].map((line) => ({ ...line, key: this.linesSoFar++ }));
    this.moment.value = {
      prompt: session.prompt,
      party: partyOf(session.state).map((member) => sheetOf(words, session.game, member)),
      foes: livingFoeGroups(session.state).map((group) => words.group(summaryOf(group))),
      scene: this.sceneOf(session, events),
      log: before && lines.length === 0 ? before.log : [...(before?.log ?? []), ...lines].slice(-longestLog),
      newFrom: lines.length > 0 ? firstNew : (before?.newFrom ?? 0),
    };
  }

  private sceneOf({ state, game }: Session, events: GameEvent[]): Scene | undefined {
    const { library } = this;
    const { map, x, y, facing, picture } = state.world;
    const grid = game.grid(map);
    const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
    const foes = livingFoeGroups(state).map((group) => ({
      picture: library.get('monster', summaryOf(group).monster.id)?.picture ?? null,
      distance: group.distance,
    }));
    const figures = foes.length > 0 || picture === null ? foes : [{ picture, distance: 10 }];
    const motion = has('teleported') || !this.moment.value ? 'cut' : has('bumped') ? 'bump' : 'glide';
    return grid && { library, grid, x, y, facing, figures, motion };
  }
}

export const adventureKey: InjectionKey<Adventure> = Symbol('adventure');

export function useAdventure(): Adventure {
  return inject(adventureKey)!;
}
