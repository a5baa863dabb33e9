import { squareNumber } from '../../content/grid.ts';
import type { Placement, Square } from '../../content/grid.ts';
import { allOf } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import type { Resource } from '../../content/script/define.ts';
import { withCallees } from '../../content/script/parameters.ts';
import { everyStep } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import type { Game } from '../../state/game.ts';
import { wanderingOn } from '../wandering.ts';
import type { Wandering } from '../wandering.ts';
import { callOf } from './granted.ts';
import type { Region } from './regions.ts';
import { idOfNamed, isCondition, namedByFields, namedByFormulas, partsOf, readsOf, writesOf } from './step-names.ts';
import type { Instruction } from './step-names.ts';

/** Where a special can run. What is left out could be anything. */
interface Setting {
  map?: string;
  at?: Square;
}

/** How far a counter is followed. Beyond `bound` it counts as "that much or up to `slack` more", in steps of `unit`. */
export interface CounterRange {
  bound: number;
  slack: number;
  unit: number;
}

const harmless: Resource[] = ['creatures', 'gold', 'reply', 'chance'];
/** In units. */
const widestRange = { bound: 50, slack: 20 };

const commonFactor = (first: number, second: number): number => (second ? commonFactor(second, first % second) : first);

const wholeOrNaN = (text: string): number => (/^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN);

const mindsFacing = (part: Instruction): boolean =>
  readsOf(part).includes('place') ||
  part.type === 'moveForward' ||
  (part.type === 'shift' && part.runs) ||
  ('side' in part && part.side === 'ahead');

/** What can be known of a game by reading its specials: what is worth following, and which squares can change. */
export class Survey {
  /** By `kind/id`: the items, counters, monsters and heroes that some special tests. */
  readonly tested = new Set<string>();
  /** By `kind/id`: how many the specials could hand out, were each to run once. */
  readonly supply = new Map<string, number>();
  /** Items that a special wants everyone to carry. */
  readonly sharedOut = new Set<string>();
  /** Items that start a special which can change something. */
  readonly tools: RecordOf<'item'>[];
  /** Items that some shop sells. */
  readonly wares: Set<string | null>;
  readonly hasTimers: boolean;
  /** Classes with a quest, of which the party has or could make a member. */
  readonly callings: string[];
  /** Items on which notes can be played, if any special listens for them. */
  readonly instruments: string[];
  readonly testsCityLevels: boolean;
  /** Some special tests an answer or a fight that was not its own, so those must be remembered while exploring. */
  keepsReplies = false;
  /** Wanderers can be called up anywhere, by camping or with an item. */
  private readonly hasAmbushes: boolean;
  private readonly countsHeads: boolean;
  private readonly game: Game;
  private readonly tunes = new Map<string, Set<string>>();
  private readonly thresholds = new Set<string>();
  private readonly busy = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly closures = new Map<string, Instruction[]>();
  private readonly everyPart: Instruction[];

  constructor(game: Game) {
    this.game = game;
    const { library, settings } = game;
    this.everyPart = allOf(library, 'special').flatMap(({ script }) => partsIn(script));
    this.wares = new Set(allOf(library, 'shop').flatMap(({ stock }) => stock.map(({ item }) => item)));
    this.hasTimers = this.everyPart.some(({ type }) => type === 'later');
    this.hasAmbushes = [settings.camp, ...allOf(library, 'item').map(({ special }) => special)].some((special) =>
      this.partsOf(special ?? '').some(({ type }) => type === 'wander'),
    );
    this.countsHeads = this.everyPart.some(({ type }) => type === 'allCarrying');
    this.testsCityLevels = this.everyPart.some((part) => part.type === 'cityIs' && part.is === 'level');
    this.tools = allOf(library, 'item').filter(({ special }) => this.matters(special));
    for (const { id, special } of this.tools) {
      this.tested.add(`item/${id}`);
      this.start(special, {}, true);
    }
    this.start(settings.camp, {}, true);
    const has = (type: Instruction['type']): boolean => this.everyPart.some((part) => part.type === type);
    const isAtHand = (id: string): boolean =>
      has('guild') || settings.startsAtGuild || allOf(library, 'hero').some((hero) => hero.class === id);
    this.callings = library
      .list('class')
      .flatMap(({ id }) => (library.summary('special', callOf(id)) && isAtHand(id) ? id : []));
    for (const id of this.callings) this.start(callOf(id), {}, true);
    this.instruments = allOf(library, 'item').flatMap(({ id, type }) =>
      type === 'instrument' && has('tuneIs') ? id : [],
    );
    for (const id of this.instruments) this.tested.add(`item/${id}`);
    for (const kind of ['city', 'side'] as const)
      for (const { id } of library.list(kind)) this.tested.add(`${kind}/${id}`);
    for (const { onChosen } of allOf(library, 'siderules')) this.start(onChosen, {}, false);
    for (const { onWounded } of allOf(library, 'monster')) this.start(onWounded, {}, false);
    for (const map of allOf(library, 'map')) {
      this.start(map.onEnter, { map: map.id }, false);
      for (const at of game.grid(map.id)!.placements()) this.start(at.special, { map: map.id, at }, false);
    }
  }

  isBusy(map: string, square: Square): boolean {
    return this.isAllBusy(map) || this.busy.has(`${map} ${squareNumber(square)}`);
  }

  /** Some special that can run anywhere on the map depends on just where that is. */
  isAllBusy(map: string): boolean {
    return this.busy.has('') || this.busy.has(map);
  }

  /** Whether the party can be sent from this square back to the one that it came from. */
  mindsArrival(map: string, square: Square): boolean {
    return this.isAllBusy(map) || this.thresholds.has(`${map} ${squareNumber(square)}`);
  }

  /** The steps and conditions of a special and of those that it calls. */
  partsOf(special: string): Instruction[] {
    let parts = this.closures.get(special);
    if (!parts) {
      parts = withCallees(this.game.library, special).flatMap(({ script }) => partsIn(script));
      this.closures.set(special, parts);
    }
    return parts;
  }

  /** Whether running it can change anything that the solver follows. In a fight, more foes change nothing. */
  matters(special: string | null, isInFight = false): boolean {
    return this.partsOf(special ?? '').some((part) => {
      const writes = writesOf(part);
      if (writes.includes('fight') && (isInFight || part.type === 'wander')) return writes.includes('members');
      return part.type === 'endGame' || writes.some((each) => !harmless.includes(each));
    });
  }

  /** A party that did not walk on to its square is moved back by the way that it faces. */
  mindsFacing(special: string, hasWalked: boolean): boolean {
    return this.partsOf(special).some(
      (part) => mindsFacing(part) || (!hasWalked && part.type !== 'teleport' && writesOf(part).includes('place')),
    );
  }

  /** For each of a monster's drops that some special tests, what it could be. Null is nothing of the kind. */
  prizesOf(monster: string, map: string): (string | null)[][] {
    const loot = this.game.get('monster', monster)?.loot;
    const drops = (this.game.get('droptable', loot?.table ?? null) ?? loot)?.items ?? [];
    return drops.flatMap(({ chance, items }) => {
      const prizes = items.filter((id) => this.tested.has(`item/${id}`));
      const isSure =
        chance >= 100 && prizes.length === items.length && !this.trapsOf(monster, map).some(({ ruins }) => ruins);
      return chance > 0 && prizes.length > 0 ? [[...new Set(prizes), ...(isSure ? [] : [null])]] : [];
    });
  }

  private leavesChest(monster: string): boolean {
    return !this.game.settings.directLoot && this.game.library.get('monster', monster)?.loot.direct === false;
  }

  /** Those that can be on the chest which a monster leaves. */
  trapsOf(monster: string, map: string): RecordOf<'trap'>[] {
    const { game } = this;
    if (!this.leavesChest(monster)) return [];
    const { loot } = game.get('monster', monster)!;
    const lists = [game.get('droptable', loot.table)?.traps, loot.traps, game.get('map', map)?.traps];
    return (lists.find((each) => each?.length) ?? []).flatMap((id) => game.library.get('trap', id ?? '') ?? []);
  }

  /** Those that can be on any monster's chest. A map's own list counts once some monster has none. */
  chestTraps(): Set<RecordOf<'trap'>> {
    const { library } = this.game;
    const maps = library.list('map');
    const monsters = library.list('monster');
    const ownTraps = monsters.map(({ id }) => this.trapsOf(id, ''));
    const plain = monsters.find(({ id }, index) => ownTraps[index]!.length === 0 && this.leavesChest(id));
    return new Set([...ownTraps.flat(), ...(plain ? maps.flatMap(({ id }) => this.trapsOf(plain.id, id)) : [])]);
  }

  private hasWanderers(map: string): boolean {
    return this.hasAmbushes || this.game.grid(map)!.map.wanderChance > 0;
  }

  private wanderingAt(map: string, squares: readonly Square[]): Wandering[] {
    const grid = this.game.grid(map)!;
    const tables = new Set(squares.map((square) => grid.markAt(square)?.encounters ?? grid.map.encounters));
    return [...tables].flatMap((table) => wanderingOn(this.game, grid.map, table)).filter(({ weight }) => weight > 0);
  }

  wanderersIn({ map, squares }: Region): string[] {
    const wandering = this.hasWanderers(map) ? this.wanderingAt(map, squares) : [];
    return wandering.flatMap(({ groups }) => groups.map(({ monster }) => monster));
  }

  /** The wanderers of a region that are worth looking for. */
  quarryIn({ map, squares }: Region): string[] {
    return this.hasWanderers(map) ? this.quarryAt(map, squares) : [];
  }

  quarryAt(map: string, squares: readonly Square[]): string[] {
    const leaders = this.wanderingAt(map, squares).map(({ groups }) => groups[0]!.monster);
    return [...new Set(leaders)].filter(
      (monster) =>
        this.prizesOf(monster, map).length > 0 || this.matters(this.game.get('monster', monster)!.onWounded, true),
    );
  }

  /** Those that a special on this square may listen for. */
  tunesAt(map: string, square: Square): string[] {
    return [...(this.tunes.get(`${map} ${squareNumber(square)}`) ?? [])];
  }

  /** Every answer that these specials could take as right. */
  answersFor(specials: string[]): string[] {
    const parts = this.keepsReplies ? this.everyPart : specials.flatMap((each) => this.partsOf(each));
    return [...new Set(parts.flatMap((part) => (part.type === 'replyIs' ? part.answers : [])))];
  }

  /** Undefined where every value has to be told apart. */
  rangeOf(counter: string): CounterRange | undefined {
    const { vocabulary } = this.game;
    let [highest, step, unit, falls] = [0, 0, 0, false];
    for (const part of this.everyPart) {
      if (namedByFormulas(vocabulary, part).some(({ kind, id }) => kind === 'counter' && id === counter))
        return undefined;
      if ((part.type !== 'counter' && part.type !== 'count') || part.counter !== counter) continue;
      const amount = wholeOrNaN(part.amount);
      if (Number.isNaN(amount)) return undefined;
      if (part.type === 'count') unit = commonFactor(unit, Math.abs(amount));
      if (part.type === 'counter' || part.how === 'set') highest = Math.max(highest, Math.abs(amount));
      else [step, falls] = [Math.max(step, Math.abs(amount)), falls || (part.how === 'add') !== amount >= 0];
    }
    if (!falls) return { bound: highest + 1, slack: 0, unit: 1 };
    const bound = widestRange.bound * unit;
    return highest < bound && step <= widestRange.slack * unit ? { bound, slack: step, unit } : undefined;
  }

  /** `isPortable` is for a special that runs wherever the party happens to stand. */
  private start(special: string | null, setting: Setting, isPortable: boolean): void {
    const key = `${special} ${setting.map} ${setting.at && squareNumber(setting.at)} ${isPortable}`;
    if (special === null || this.seen.has(key)) return;
    this.seen.add(key);
    const { map, at } = setting;
    const placements = map && at ? (this.game.grid(map)?.placementsAt(at) ?? []) : [];
    const written = new Set<Resource>();
    for (const part of this.partsOf(special)) {
      const needs = part.type === 'replyIs' ? 'reply' : part.type === 'wonFight' ? 'fight' : undefined;
      if (needs && !written.has(needs)) this.keepsReplies = true;
      for (const each of writesOf(part)) written.add(each);
      this.noteNames(part, placements);
      if (part.type === 'tuneIs' && at) {
        const square = `${map} ${squareNumber(at)}`;
        this.tunes.set(square, (this.tunes.get(square) ?? new Set<string>()).add(part.notes));
      }
      for (const id of part.type === 'visitCity' ? [part.city, ...placements.map(({ city }) => city)] : []) {
        const { streets = null, onTaken = null } = this.game.library.get('city', id ?? '') ?? {};
        for (const each of [streets, onTaken]) this.start(each, setting, false);
      }
      this.noteSquares(part, setting, isPortable);
    }
  }

  private noteNames(part: Instruction, placements: readonly Placement[]): void {
    for (const { kind, id } of namedByFormulas(this.game.vocabulary, part)) this.tested.add(`${kind}/${id}`);
    for (const named of namedByFields(part)) {
      for (const id of named.isGiven ? placements.map((each) => idOfNamed(named, each)) : [named.id]) {
        if (id === null) continue;
        const key = `${named.kind}/${id}`;
        if (isCondition(part) || (this.countsHeads && writesOf(part).includes('members'))) this.tested.add(key);
        if (part.type === 'allCarrying') this.sharedOut.add(id);
        const count = part.type === 'giveItem' ? wholeOrNaN(part.count) || 6 : isCondition(part) ? 0 : 1;
        this.supply.set(key, (this.supply.get(key) ?? 0) + count);
      }
    }
  }

  private noteSquares(part: Instruction, setting: Setting, isPortable: boolean): void {
    const { map, at } = setting;
    const occupy = (where: Setting): void =>
      void this.busy.add(where.map && where.at ? `${where.map} ${squareNumber(where.at)}` : (where.map ?? ''));
    if (at && part.type !== 'teleport' && writesOf(part).includes('place'))
      this.thresholds.add(`${map} ${squareNumber(at)}`);
    if ('square' in part) {
      const { map: named, from, x, y } = part.square as Extract<Step, { type: 'setWall' }>['square'];
      const square = from === 'here' ? at && { x: at.x + x, y: at.y + y } : { x, y };
      const targetMap = named ?? map;
      for (const id of targetMap ? [targetMap] : this.game.library.list('map').map((each) => each.id)) {
        occupy({ map: id, at: square });
        if (part.type === 'setSpecial') this.start(part.special, { map: id, at: square }, false);
      }
    } else if (part.type === 'changeSpecial') {
      occupy(setting);
      this.start(part.special, setting, false);
    } else if (part.type === 'later') this.start(part.special, { map }, true);
    else if (part.type === 'fight') this.start(part.eachRound, setting, false);
    if (isPortable && (mindsFacing(part) || part.type === 'shift' || part.type === 'moveBack')) occupy({ map });
  }
}

const partsIn = (script: readonly Step[]): Instruction[] => everyStep(script).flatMap(([, step]) => partsOf(step));
