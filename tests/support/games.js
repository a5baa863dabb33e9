import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { parseRecord } from '#shared/content/parse-record.ts';
import { Session } from '#shared/engine/session.ts';
import { tableFormula } from '#shared/playground/moves.ts';
import { Context } from '#shared/rules/run.ts';
import { Game } from '#shared/state/game.ts';
import { logLines } from '#shared/text/events.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import { Wording } from '#shared/text/wording.ts';
import { merge } from '../../main/project/merge.ts';
import { readPack, readTemplate } from '../../main/project/templates.ts';
import { libraryOf } from '../../main/project/text-reader.ts';

export const classic = libraryOf(readTemplate('classic'));

export function withPack(name, base) {
  const library = new MemoryLibrary({}, base);
  for (const { kind, record } of merge(base, readPack(name, base).records)) library.add(kind, record);
  return library;
}

/** `base` with records added or changed: `{ monster: { rat: { hp: '3' } } }`. A record's name defaults to its id. */
export function libraryWith(changes, base = classic) {
  const records = Object.entries(changes).map(([kind, byId]) => [
    kind,
    Object.entries(byId).map(([id, values], index) =>
      parseRecord(
        kind,
        { id, name: id, sort: `b${String(10 + index)}`, ...base.get(kind, id), ...values },
        `${kind} ${id}`,
      ),
    ),
  ]);
  return new MemoryLibrary(Object.fromEntries(records), base);
}

/** A walled 5 × 5 room entered at 2,0 facing north, with the special "ahead" on the next square. */
export function roomWith(script, changes = {}, draw = () => {}, base = classic) {
  const start = { map: 'room', x: 2, y: 0, facing: 'north' };
  const library = libraryWith(
    {
      ...changes,
      game: { game: { start, introduction: '', ...changes.game?.game } },
      map: { ...changes.map, room: { width: 5, height: 5, wallSet: 'dungeon', ...changes.map?.room } },
      special: { ahead: { script }, ...changes.special },
    },
    base,
  );
  const drawing = blankDrawing(library.get('map', 'room')).enclose().place({ x: 2, y: 1 }, 'ahead');
  draw(drawing);
  return new MemoryLibrary({ chunk: drawing.writes().flatMap(({ record }) => record ?? []) }, library);
}

export const print = (text) => ({ type: 'print', text });
export const when = (condition, then, otherwise = []) => ({ type: 'if', condition, then, otherwise });
export const withParty = (...party) => ({ game: { game: { party } } });
export const savingThrows = (formula) => ({ rules: { rules: { savingThrow: formula } } });

/** A game in which the party has just walked on to a square with this script. */
export function stepOn(script, changes, options) {
  return new Player(roomWith(script, changes, options?.draw), options).move('forward');
}

/** Drives a session in few words, and keeps its log. */
export class Player {
  /** Players who are given one compiled game, in place of a library, start far sooner. */
  constructor(source, { seed = 1, save, fate } = {}) {
    const game = source instanceof Game ? source : new Game(source);
    this.session = save ? Session.load(game, JSON.parse(JSON.stringify(save)), fate) : Session.begin(game, seed, fate);
    this.words = new Wording(game.library);
    this.events = this.session.takeEvents();
  }

  send(command) {
    this.events.push(...this.session.send(command));
    return this;
  }

  move(...ways) {
    for (const way of ways) this.send({ type: 'move', way });
    return this;
  }

  choose(...options) {
    for (const option of options) this.send({ type: 'choose', option });
    return this;
  }

  /** Always takes the first open option, until the fight is over. */
  fightOn() {
    for (let turn = 0; this.session.state.frames.some(({ type }) => type === 'combat'); turn++) {
      if (turn > 5000) throw new Error('The fight did not end.');
      this.choose(this.prompt.options.find(({ hindrance }) => !hindrance).id);
    }
    return this;
  }

  get prompt() {
    return this.session.prompt;
  }

  get place() {
    const { map, x, y, facing } = this.session.state.world;
    return `${map} ${x},${y} ${'NESW'[facing]}`;
  }

  get party() {
    return this.session.state.groups[0].members;
  }

  get log() {
    return logLines(this.words, this.events).map(({ text }) => text);
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  hero(name) {
    return this.party.find(({ who }) => who.name === name);
  }

  /** Evaluates a formula, with a member as char. */
  read(text, member = this.party[0]) {
    const { run, game } = this.session;
    return new Context(run, member).value(game.compiler.formula(tableFormula, text, text));
  }

  statusesOf({ attachments }) {
    return attachments.flatMap(({ kind, id }) => (kind === 'status' ? [id] : []));
  }

  /** Chooses options by what they say. */
  pick(...texts) {
    for (const text of texts) {
      const option = this.prompt.options.find((each) => wordedOption(this.words, each).text === text);
      this.choose(option?.id ?? text);
    }
    return this;
  }

  reply(text) {
    return this.send({ type: 'reply', text });
  }

  /** Walks to and fro on the square that the party starts on and the one west of it, a round a step. */
  pace(rounds) {
    for (let round = 0; round < rounds; round++) this.move(this.session.state.world.x === 2 ? 'stepLeft' : 'stepRight');
    return this;
  }

  hindranceOf(text) {
    return this.prompt.options.find((each) => wordedOption(this.words, each).text === text).hindrance;
  }

  get foes() {
    return this.session.state.groups.slice(1).flatMap(({ members }) => members);
  }

  pool(creature, id = 'life') {
    return creature.counts[this.session.game.layout.pool(id).count];
  }
}
