import { clamp } from '../../clamp.ts';
import type { Side } from '../../content/chunks.ts';
import type { Direction, Grid } from '../../content/grid.ts';
import { allOf } from '../../content/library.ts';
import type { Kind } from '../../content/records.ts';
import { addMonster, enlist, standIn } from '../../rules/creatures.ts';
import { newCarried, stow, typeOf } from '../../rules/equipment.ts';
import type { Run } from '../../rules/run.ts';
import { companions } from '../../rules/summons.ts';
import { memoryKey } from '../../state/memory.ts';
import { setStage, stageOf } from '../../state/quests.ts';
import type { Carried, SquareMemory, World } from '../../state/shapes.ts';
import { awayFromGuild, partyOf } from '../../state/state.ts';
import type { Creature, GameState } from '../../state/state.ts';
import { squareOfNumber } from '../naming.ts';
import { taughtFlag } from './granted.ts';
import { realmFacts } from './realm-facts.ts';
import type { CounterRange, Survey } from './survey.ts';

// The parts of a running game that the solver follows, each with the values that it has been seen to take.

/** Past this many values of one fact, the solver no longer knows what it is. */
const mostValues = 128;
const mostCounted = 60;
export const beyond = '?';

export interface Handling<Value> {
  read(run: Run): Value;
  /** Given a state in which the fact is as in an empty game. */
  write(run: Run, value: Value): void;
  /** Where one value stands for several, such as "nine or more". */
  standsFor?(value: Value): Value[];
  /** What it can become at a shop or a guild, or by the party's own doing. */
  errands?(value: Value): [Errand['type'], Value][];
}

export interface Errand {
  type: 'buy' | 'sell' | 'drop' | 'dismiss' | 'enlist' | 'bench';
  id: string;
}

export class Fact {
  readonly index: number;
  readonly kind: string;
  readonly id: string;
  /** As JSON. The first is how a new game finds it. */
  readonly values: string[] = [];
  readonly handling: Handling<unknown>;

  constructor(index: number, kind: string, id: string, handling: Handling<unknown>) {
    this.index = index;
    this.kind = kind;
    this.id = id;
    this.handling = handling;
  }

  textIn(run: Run): string {
    return JSON.stringify(this.handling.read(run));
  }

  /** Adds the value if it is new. */
  indexOf(text: string): number {
    const index = this.values.indexOf(text);
    if (index >= 0) return index;
    return text !== beyond && this.values.length >= mostValues ? this.indexOf(beyond) : this.values.push(text) - 1;
  }
}

export const carriedOf = (state: GameState, id: string): Carried[] =>
  [...state.keys, ...partyOf(state).flatMap(({ items }) => items)]
    .filter((each) => each.id === id)
    .sort((first, second) => second.used - first.used);

/** The charges spent by each one that the party has. */
function itemFact(id: string, most: number, isKey: boolean, isTool: boolean): Handling<number[]> {
  return {
    read: ({ state }) =>
      carriedOf(state, id)
        .flatMap(({ used, count }) => [isTool ? used : 0, ...new Array<number>(count - 1).fill(0)])
        .slice(0, most),
    write(run, units) {
      const party = partyOf(run.state);
      units.forEach((used, index) => stow(run, party[index % party.length]!, { ...newCarried(run, id), used }));
    },
    standsFor: (units) => (units.length < most ? [units] : [units, [...units, 0]]),
    errands: (units) => [
      ['buy', [...units, 0].slice(0, most)],
      ...(isKey || units.length === 0 ? [] : (['sell', 'drop'] as const)).map((type): [Errand['type'], number[]] => [
        type,
        units.slice(1),
      ]),
    ],
  };
}

function monsterFact(id: string, most: number): Handling<number> {
  return {
    read: ({ state }) => Math.min(most, companions(state, id).length),
    write(run, count) {
      for (let made = 0; made < count; made++) addMonster(run, run.game.get('monster', id)!, run.state.groups[0]);
    },
    standsFor: (count) => (count < most ? [count] : [count, count + 1]),
    errands: (count) => (count > 0 ? [['dismiss', count - 1]] : []),
  };
}

function heroFact(id: string): Handling<'party' | 'guild' | 'away'> {
  const isIt = ({ who }: Creature): boolean => who.kind === 'hero' && who.id === id;
  return {
    read({ state }) {
      if (partyOf(state).some(isIt)) return 'party';
      return state.roster.some((each) => isIt(each) && each.group !== awayFromGuild) ? 'guild' : 'away';
    },
    write(run, where) {
      const { state } = run;
      const hero = { ...standIn(run), who: { uid: ++state.lastUid, kind: 'hero' as const, id, name: id } };
      const others = partyOf(state).filter((each) => !isIt(each));
      // A party with nobody in it would count as fallen.
      state.groups[0].members = others.length > 0 ? others : [standIn(run)];
      state.roster = where === 'guild' ? [...state.roster, hero] : state.roster;
      if (where === 'party') enlist(hero, state.groups[0]);
    },
    errands: (where) => (where === 'away' ? [] : where === 'party' ? [['bench', 'guild']] : [['enlist', 'party']]),
  };
}

function counterFact(key: string, range: CounterRange | undefined): Handling<number> {
  const { bound = Infinity, slack = 0, unit = 1 } = range ?? {};
  return {
    read: ({ state }) =>
      clamp(Object.hasOwn(state.world.counters, key) ? state.world.counters[key]! : 0, -bound, bound),
    write: ({ state }, value) => void (state.world.counters[key] = value),
    standsFor: (value) =>
      Math.abs(value) < bound
        ? [value]
        : Array.from({ length: slack / unit + 1 }, (_, more) => value + Math.sign(value) * more * unit),
  };
}

const flagFact = (key: string): Handling<boolean> => ({
  // A game that is really played keeps its songs with the heroes.
  read: ({ state }) =>
    state.world.flags.includes(key) ||
    partyOf(state).some(({ past }) => past.songs.some((song) => taughtFlag(song) === key)),
  write: ({ state }, isSet) => void (isSet && state.world.flags.push(key)),
});

const questFact = (id: string): Handling<number> => ({
  read: ({ state }) => stageOf(state.world, id),
  write: ({ state }, stage) => setStage(state, id, stage),
});

const timerFact: Handling<string | null> = {
  read: ({ state }) => state.world.timer?.special ?? null,
  write: ({ state }, special) => void (state.world.timer = special === null ? null : { special, at: Infinity }),
};

/** A secret door is as good as none. */
function sideFact(grid: Grid, number: number): Handling<Side> {
  const { id } = grid.map;
  const authored = grid.side(squareOfNumber(number >> 2), (number & 3) as Direction);
  return {
    read({ state }) {
      const side = state.world.maps[id]?.sides[number] ?? authored;
      return side === 'secret' || side === 'revealed' ? 'open' : side;
    },
    write: ({ state }, side) => void (state.world.maps[id]!.sides[number] = side),
  };
}

/** Only what differs from the author's square, and can bar the way or start a special. */
function squareFact(grid: Grid, number: number): Handling<SquareMemory> {
  const { id } = grid.map;
  return {
    read({ state }) {
      const { spots = {}, zones, opened } = state.world.maps[id]?.squares[number] ?? {};
      const changed = Object.entries(spots).filter(([, { over, special }]) => over !== special);
      const mark = grid.markAt(squareOfNumber(number));
      const laid = (['water', 'silent'] as const).filter(
        (zone) => (zones?.[zone] ?? mark?.[zone] ?? false) !== (mark?.[zone] ?? false),
      );
      return {
        ...(changed.length > 0 && { spots: Object.fromEntries(changed.sort(([a], [b]) => (a < b ? -1 : 1))) }),
        ...(laid.length > 0 && { zones: Object.fromEntries(laid.map((zone) => [zone, zones![zone]])) }),
        ...(opened && { opened }),
      };
    },
    write: ({ state }, memory) => void (state.world.maps[id]!.squares[number] = memory),
  };
}

/** Makes each fact when it is first named. */
export class Facts {
  readonly all = new Map<string, Fact>();
  /** Those that go back to their first value whenever the party changes map. */
  readonly ofVisit: Fact[];
  readonly timer: Fact;
  /** The party's side and its boat. */
  readonly ofSide: [Fact, Fact];
  private readonly start: Run;
  private readonly survey: Survey;

  constructor(start: Run, survey: Survey) {
    this.start = start;
    this.survey = survey;
    const { game, state } = start;
    this.timer = this.fact('timer', '', () => timerFact);
    this.ofSide = [this.fact('allegiance', '', realmFacts.allegiance), this.fact('boat', '', realmFacts.boat)];
    const forVisit = (['flag', 'counter'] as const).flatMap((kind) =>
      allOf(game.library, kind).flatMap(({ id, scope }) =>
        scope === 'visit' ? this.named(kind, id, state.world) : [],
      ),
    );
    this.ofVisit = [this.timer, ...forVisit];
  }

  /** None for a record that nothing tests. With a null id, every one of that kind. */
  named(kind: string, id: string | null, world: World): Fact[] {
    const { survey } = this;
    const { game, state } = this.start;
    if (id === null) return game.library.list(kind as Kind).flatMap((each) => this.named(kind, each.id, world));
    if (!survey.tested.has(`${kind}/${id}`) || !game.library.summary(kind as Kind, id)) return [];
    const key = kind === 'flag' || kind === 'counter' ? memoryKey(game.library, world, kind, id) : id;
    const supply = survey.supply.get(`${kind}/${id}`) ?? 0;
    const make = (): Handling<unknown> => {
      if (kind === 'flag') return flagFact(key);
      if (kind === 'counter') return counterFact(key, survey.rangeOf(id));
      if (kind === 'hero') return heroFact(id);
      if (kind === 'quest') return questFact(id);
      if (kind === 'side') return realmFacts.side(id);
      if (kind === 'city') return realmFacts.city(game.library.get('city', id)!, survey.testsCityLevels);
      if (kind === 'monster') return monsterFact(id, Math.min(mostCounted, supply + 1));
      const owned = carriedOf(state, id).length + (survey.sharedOut.has(id) ? partyOf(state).length + 1 : 0);
      const isTool = survey.tools.some((tool) => tool.id === id);
      return itemFact(id, Math.min(mostCounted, supply + owned + 1), typeOf(this.start, { id }) === 'key', isTool);
    };
    return [this.fact(kind, key, make)];
  }

  onMap(kind: 'wall' | 'square', map: string, number: number): Fact {
    const make = kind === 'wall' ? sideFact : squareFact;
    return this.fact(kind, `${map} ${number}`, () => make(this.start.game.grid(map)!, number));
  }

  private fact(kind: string, id: string, make: () => Handling<unknown>): Fact {
    let fact = this.all.get(`${kind}/${id}`);
    if (!fact) {
      this.all.set(`${kind}/${id}`, (fact = new Fact(this.all.size, kind, id, make())));
      fact.indexOf(fact.textIn(this.start));
    }
    return fact;
  }
}
