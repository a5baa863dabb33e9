import { MemoryLibrary } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { newRecord } from '../content/records.ts';
import type { RecordOf } from '../content/records.ts';
import { Refusal } from '../content/refusal.ts';
import { SeededDice } from '../formula/dice.ts';
import type { Dice } from '../formula/dice.ts';
import { addFoeGroup } from '../rules/creatures.ts';
import type { Run } from '../rules/run.ts';
import { startRun } from '../rules/start-run.ts';
import type { GameEvent } from '../state/events.ts';
import { Game } from '../state/game.ts';
import { packState, unpackState } from '../state/saves.ts';
import { creatureByUid, emptyState, everyone, meleeRange } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { logLines } from '../text/events.ts';
import type { LogLine } from '../text/events.ts';
import { Wording } from '../text/wording.ts';
import { parseTable, tableText } from './saved-table.ts';
import type { SavedTable } from './saved-table.ts';

const longestLog = 200;

/** Rolls one die at a time, so that the log can show each face. */
function openDice(dice: Dice, events: GameEvent[]): Dice {
  return {
    roll(count, sides) {
      const faces = Array.from({ length: count }, () => dice.roll(1, sides));
      events.push({ type: 'diceRolled', sides, faces });
      return faces.reduce((sum, face) => sum + face, 0);
    },
    chance(percent) {
      const happened = dice.chance(percent);
      if (percent > 0 && percent < 100) events.push({ type: 'chanceRolled', percent, happened });
      return happened;
    },
  };
}

/** A game master's table: two sides and no map, on the engine that games use. `moves.ts` has what can be done at it. */
export class Table {
  readonly run: Run;
  readonly words: Wording;
  /** The project, without the table's own records. */
  readonly project: Library;
  private readonly library: MemoryLibrary;
  private readonly dice: SeededDice;
  private readonly events: GameEvent[] = [];
  private readonly kept: Omit<SavedTable, 'state'>;

  /** `from` is a table's text, or the seed of an empty one. Throws a Refusal for text that is damaged. */
  constructor(project: Library, from: string | number) {
    const saved = typeof from === 'string' ? parseTable(from) : undefined;
    const { claims = [], statuses = [], log = [] } = saved ?? {};
    this.kept = { claims, statuses, log };
    this.project = project;
    this.library = new MemoryLibrary({ item: claims.map(({ item }) => item), status: statuses }, project);
    this.words = new Wording(this.library);

    const game = new Game(this.library);
    const state = saved ? unpackState(game, saved.state) : emptyState(game.settings.start, Number(from));
    this.dice = new SeededDice(state.random);
    this.run = startRun(game, state, openDice(this.dice, this.events));
    this.run.events = this.events;
    if (state.groups.length === 1) addFoeGroup(this.run, meleeRange, true);
  }

  get log(): readonly LogLine[] {
    const { log } = this.kept;
    log.push(...logLines(this.words, this.events.splice(0)));
    return log;
  }

  creature(uid: number): Creature {
    const creature = creatureByUid(this.run.state, uid);
    if (!creature) throw new Refusal(`Nobody at the table has the ID ${uid}.`);
    return creature;
  }

  note(text: string): void {
    this.events.push({ type: 'printed', text });
  }

  /** Takes a copy of one of the project's items as it is now, and returns the copy's id. */
  copyItem(source: string): string {
    const original = this.project.get('item', source);
    if (!original) throw new Refusal('That item is no longer in the project.');
    const item = { ...original, id: this.newId() };
    this.kept.claims.push({ source, item });
    this.library.add('item', item);
    return item.id;
  }

  sourceOf(copy: string): string {
    return this.kept.claims.find(({ item }) => item.id === copy)?.source ?? copy;
  }

  /** Whether the project's item has changed since this copy was taken. */
  isStale(copy: string): boolean {
    const [now, then] = [this.project.get('item', this.sourceOf(copy)), this.library.get('item', copy)];
    const values = (item: RecordOf<'item'>): string => JSON.stringify({ ...item, id: '', sort: '' });
    return now !== undefined && then !== undefined && values(now) !== values(then);
  }

  inventStatus(name: string, modifiers: RecordOf<'status'>['modifiers']): string {
    const status = newRecord('status', { id: this.newId(), name, modifiers });
    this.kept.statuses.push(status);
    this.library.add('status', status);
    return status.id;
  }

  save(): string {
    const { game, state } = this.run;
    state.random = this.dice.state;
    const inUse = new Set(
      everyone(state).flatMap(({ items, attachments }) => [...items, ...attachments].map(({ id }) => id)),
    );
    return tableText({
      state: packState(game, state),
      claims: this.kept.claims.filter(({ item }) => inUse.has(item.id)),
      statuses: this.kept.statuses.filter(({ id }) => inUse.has(id)),
      log: this.log.slice(-longestLog),
    });
  }

  private newId(): string {
    return `at_the_table_${++this.run.state.lastUid}`;
  }
}
