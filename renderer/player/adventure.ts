import { inject, ref, shallowRef } from 'vue';
import type { InjectionKey } from 'vue';
import type { Library } from '#shared/content/library.ts';
import { chosen } from '#shared/engine/play.ts';
import type { Fate } from '#shared/engine/play.ts';
import { objectionTo, Session } from '#shared/engine/session.ts';
import { isInZone } from '#shared/rules/surroundings.ts';
import type { GameEvent } from '#shared/state/events.ts';
import { Game } from '#shared/state/game.ts';
import type { Command } from '#shared/state/prompt.ts';
import { logLine } from '#shared/text/events.ts';
import type { LogLine } from '#shared/text/events.ts';
import { wordingIn } from '#shared/text/translating.ts';
import type { Wording } from '#shared/text/wording.ts';
import { flashesOf, melodyFor, musicFor, soundOf, voiceOf } from './cues.ts';
import type { Flash } from './cues.ts';
import { chosenLanguage } from './language.ts';
import { afterEvent, momentOf } from './moment.ts';
import type { Moment } from './moment.ts';
import { settings, textSpeeds } from './settings.ts';
import { Speaker } from './speaker.ts';

const longestLog = 300;
/** However many lines a round has, it takes no longer than this many would. */
const mostPacedLines = 30;
const flashMilliseconds = 900;

/** Holds the running session outside Vue's reactivity, and plays each command's events out to the screens. */
export class Adventure {
  readonly library: Library;
  readonly fate: Partial<Fate> | undefined;
  readonly words: Wording;
  readonly language: string;
  readonly speaker: Speaker;
  readonly moment = shallowRef<Moment>();
  readonly log = shallowRef<(LogLine & { key: number })[]>([]);
  /** The key of the first line that the last command added. */
  readonly newFrom = ref(0);
  readonly flashes = shallowRef<Flash[]>([]);
  /** A round is being told, a line at a time. */
  readonly isPlaying = ref(false);
  readonly isAutoFighting = ref(false);
  /** Told of each command's events once they have been shown. */
  onSettled: (events: GameEvent[]) => void = () => undefined;
  /** Told of each command before it is carried out. */
  onCommand: (command: Command) => void = () => undefined;
  thumbnail: () => string | undefined = () => undefined;
  session: Session | undefined;
  private lastKey = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private finish: (() => void) | undefined;

  constructor(library: Library, fate?: Partial<Fate>) {
    this.fate = fate;
    this.language = chosenLanguage(library);
    this.words = wordingIn(library, this.language);
    this.library = this.words.library;
    this.speaker = new Speaker(library);
  }

  begin(): void {
    this.start(Session.begin(new Game(this.library), crypto.getRandomValues(new Int32Array(1))[0]!, this.fate));
  }

  load(save: unknown, log: LogLine[] = []): void {
    this.start(Session.load(new Game(this.library), save, this.fate));
    this.log.value = [...log.map((line) => ({ ...line, key: ++this.lastKey })), ...this.log.value];
    this.note(this.words.say('screen.loaded'));
  }

  start(session: Session, keepsLog = false): void {
    const log = this.log.value;
    this.end();
    if (keepsLog) this.log.value = log;
    this.session = session;
    this.show(session.takeEvents());
  }

  end(): void {
    clearTimeout(this.timer);
    this.speaker.accompany(null, '');
    this.session = this.moment.value = this.finish = undefined;
    this.isPlaying.value = this.isAutoFighting.value = false;
    this.log.value = [];
  }

  /** A command that is not open now, such as a late click, is ignored. Returns whether it was taken. */
  send(command: Command): boolean {
    const { session } = this;
    if (!session || this.isPlaying.value || objectionTo(session.prompt, command)) return false;
    if (command.type === 'choose') this.speaker.effect(session.game.settings.sounds.click);
    this.isAutoFighting.value = chosen(command) === 'auto';
    this.onCommand(command);
    this.show(session.send(command));
    return true;
  }

  /** Each in turn, for as long as they are taken. */
  choose(...options: string[]): boolean {
    return options.every((option) => this.send({ type: 'choose', option }));
  }

  /** Shows the rest of the round at once, and ends an auto-fight. */
  interrupt(): void {
    this.isAutoFighting.value = false;
    this.finish?.();
  }

  note(text: string): void {
    this.addLines([{ text, tone: 'aside' }]);
  }

  show(events: GameEvent[]): void {
    const lines = events.map((event) => logLine(this.words, event));
    // A built game keeps these in its log.
    for (const event of events) if (event.type === 'fault') console.warn(event.message);
    const told = lines.filter(Boolean).length;
    if (told > 0 && events[0]?.type !== 'bumped') this.newFrom.value = this.lastKey + 1;
    const isRound = this.moment.value !== undefined && events.some(({ type }) => type === 'roundBegan');
    const pace = isRound
      ? (textSpeeds[settings.textSpeed] * Math.min(1, mostPacedLines / told)) / (this.isAutoFighting.value ? 2 : 1)
      : 0;
    let next = 0;
    const finish = (this.finish = (): void => {
      clearTimeout(this.timer);
      this.tell(events.slice(next), lines.slice(next));
      this.settle(events);
    });
    const playOn = (): void => {
      const from = next;
      // Timers are coarse, so a long round goes several lines at a time.
      for (let spent = 0; next < events.length && spent < 40; next++) if (lines[next]) spent += pace;
      this.tell(events.slice(from, next), lines.slice(from, next));
      this.moment.value = events.slice(from, next).reduce(afterEvent, this.moment.value!);
      this.timer = setTimeout(next < events.length ? playOn : finish, Math.max(40, pace));
    };
    this.isPlaying.value = pace > 0;
    (pace > 0 ? playOn : finish)();
  }

  private tell(events: GameEvent[], lines: (LogLine | undefined)[]): void {
    const { party = [], foes = [] } = this.moment.value ?? {};
    const cleared = events.findLastIndex(({ type }) => type === 'logCleared');
    if (cleared >= 0) this.log.value = [];
    this.addLines(lines.slice(cleared + 1).filter((line) => line !== undefined));
    const isMember = (uid: number): boolean => party.some((member) => member.uid === uid);
    const isChangingMap = events.some(({ type }) => type === 'enteredMap');
    const heard = isInZone(this.session!.run, 'silent')
      ? []
      : events.filter(({ type }) => type !== 'teleported' || !isChangingMap);
    const sounds = new Set(heard.flatMap((event) => soundOf(this.library, event, isMember) ?? []));
    for (const sound of [...sounds].slice(-3))
      this.speaker.effect(sound, this.library.get('sound', sound)?.loops ? 3 : undefined);
    for (const event of heard)
      if (event.type === 'notesPlayed') this.speaker.notes(voiceOf(this.library, event.instrument.item), event.notes);
    const placeOf = (uid: number): number => foes.find(({ members }) => members.includes(uid))?.uid ?? uid;
    const fresh = events
      .slice(-24)
      .flatMap((event) => flashesOf(this.words, event, placeOf))
      .map((flash) => ({ ...flash, key: ++this.lastKey }));
    if (fresh.length === 0) return;
    this.flashes.value = [...this.flashes.value, ...fresh].slice(-40);
    setTimeout(
      () => (this.flashes.value = this.flashes.value.filter((flash) => !fresh.includes(flash))),
      flashMilliseconds,
    );
  }

  private addLines(given: LogLine[]): void {
    // Walking into a wall again and again is told once.
    const lines =
      given.length === 1 &&
      given[0]!.tone === 'aside' &&
      !this.isPlaying.value &&
      given[0]!.text === this.log.value.at(-1)?.text
        ? []
        : given;
    if (lines.length > 0)
      this.log.value = [
        ...this.log.value,
        ...lines.slice(-longestLog).map((line) => ({ ...line, key: ++this.lastKey })),
      ].slice(-longestLog);
  }

  private settle(events: GameEvent[]): void {
    const session = this.session!;
    const { prompt } = (this.moment.value = momentOf(session, this.words, events));
    this.finish = undefined;
    this.isPlaying.value = false;
    this.speaker.music(musicFor(session));
    this.speaker.accompany(...melodyFor(session));
    // An auto-fight hands back control when a hero falls.
    const hasLoss = events.some((event) => event.type === 'died' && event.target.kind === 'hero');
    this.isAutoFighting.value &&= !hasLoss && prompt.type === 'menu' && prompt.topic.type === 'stance';
    if (this.isAutoFighting.value) this.timer = setTimeout(() => this.isAutoFighting.value && this.choose('auto'), 120);
    this.onSettled(events);
  }
}

export const adventureKey: InjectionKey<Adventure> = Symbol('adventure');

export function useAdventure(): Adventure {
  return inject(adventureKey)!;
}
