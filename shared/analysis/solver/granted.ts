import { allOf, MemoryLibrary } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { newRecord } from '../../content/records.ts';
import type { RecordOf } from '../../content/records.ts';
import type { Condition, OfferCondition } from '../../content/script/conditions.ts';
import { branchesOf, makeStep } from '../../content/script/script.ts';
import type { Step } from '../../content/script/script.ts';
import { Vocabulary } from '../../content/vocabulary.ts';
import { withValueAt } from '../../fields/walk.ts';
import { parseFormula } from '../../formula/parse.ts';
import { printFormula } from '../../formula/print.ts';
import type { Expression } from '../../formula/syntax.ts';
import { Game } from '../../state/game.ts';
import { readyHeroes, withHeroes } from '../ready-party.ts';
import { DeadlySteps } from './deadly.ts';
import { formulasOf, isCastAtOnce, meaningsIn, partsOf, readsOf, writesOf } from './step-names.ts';

// The game as the solver plays it: its own specials, with all that is taken for granted written into them.

export const assumptions = {
  fights: 'Every fight can be won, and the party is never defeated.',
  gold: 'Any amount of gold can be earned.',
  chance: 'Chance can go either way.',
  time: 'The party can come by day or by night.',
  party: 'A test of the heroes themselves, such as their level or class, can go either way.',
  wounds: 'The party survives traps and wounds, short of certain death.',
  haste: 'The party can be quicker than any special that is set for later.',
  answers: 'The player knows the answers to riddles.',
  songs: 'Any song that a special listens for can be played, and a secret one once it has been taught.',
  room: 'There is room in the packs for what is needed, and in the party for whoever joins.',
  noPhaseDoor: 'Nobody casts a phase door.',
  phaseDoor: 'A phase door can be cast wherever the map allows one.',
  care: 'Throwing an item away, or sending a member off, is no dead end.',
};
export type Assumption = keyof typeof assumptions;

/** A menu with more conditions than this has them tested one at a time, rather than in every combination. */
const mostConditions = 2;
const heldCounter = 'cities_held_by_the_party';
/** The flag that stands for the party having been taught a secret song. */
export const taughtFlag = (song: string): string => `party_was_taught_${song}`;

const eitherWay = { type: 'chance', percent: '50' } as Condition & OfferCondition;

/** Whether a formula reads the heroes, their gold or the clock, none of which the solver follows. */
export function readsParty(vocabulary: Vocabulary, formula: string | Expression): boolean {
  return meaningsIn(vocabulary, formula).some(
    (meaning) =>
      meaning.type !== 'memory' &&
      !(meaning.type === 'circumstance' && (meaning.name === 'placementNumber' || meaning.name === 'trapLevel')),
  );
}

class Granter {
  readonly taken = new Set<Assumption>();
  private readonly vocabulary: Vocabulary;
  private readonly deadly: DeadlySteps;
  private labels = 0;

  constructor(vocabulary: Vocabulary, deadly: DeadlySteps) {
    this.vocabulary = vocabulary;
    this.deadly = deadly;
  }

  steps(list: readonly Step[]): Step[] {
    return list.flatMap((step) => this.step(step));
  }

  /** Cities are counted one at a time, so that they need not be tried in every combination. */
  private step(step: Step): Step[] {
    const cities = this.vocabulary.library.list('city').map(({ id }) => id);
    const ifHeld = (city: string, then: Step[]): Step =>
      makeStep('if', { condition: { type: 'cityIs', city, is: 'held', side: null, level: 1 }, then });
    if (step.type === 'raid') {
      const attack = (city: string | null): Step => makeStep('if', { condition: eitherWay, then: [{ ...step, city }] });
      return step.city === null ? cities.map((city) => ifHeld(city, [attack(city)])) : [attack(step.city)];
    }
    if (!partsOf(step).some(({ type }) => type === 'holdsCities')) return this.plainStep(step);
    const count = (how: string, amount: string): Step => makeStep('count', { counter: heldCounter, how, amount });
    const clear = count('set', '0');
    const cleared = branchesOf(step).reduce(
      (each, [path, branch]) => withValueAt(each, path, [clear, ...branch]),
      step,
    );
    return [...cities.map((city) => ifHeld(city, [count('add', '1')])), ...this.plainStep(cleared), clear];
  }

  private plainStep(step: Step): Step[] {
    if (step.type === 'if') {
      const condition = this.condition(step.condition);
      return [{ ...step, condition, then: this.steps(step.then), otherwise: this.steps(step.otherwise) }];
    }
    if (step.type === 'choose') return this.menu(step);
    if (step.type === 'teachSong')
      return this.isSecret(step.song) ? [step, makeStep('setFlag', { flag: taughtFlag(step.song!) })] : [];
    const writes = writesOf(step);
    if (writes.includes('fight')) this.taken.add('fights');
    if (readsOf(step).includes('gold')) this.taken.add('gold');
    if (step.type === 'later') this.taken.add('haste');
    if (step.type === 'spin' || step.type === 'trap') this.taken.add('chance');
    if (step.type === 'trap') return [makeStep('if', { condition: eitherWay, then: [makeStep('stop')] })];
    if (step.type === 'chest') return [makeStep('chest', { item: step.item, gold: step.gold })];
    const end = this.deadly.endFor(step);
    if (end) return [end];
    const isOnMembers = step.type === 'cast' ? isCastAtOnce(step) : writes.join() === 'creatures';
    if (!isOnMembers && step.type !== 'rest') return [step];
    if (step.type === 'damage' || step.type === 'drain') this.taken.add('wounds');
    return [];
  }

  private isSecret(song: string | null): boolean {
    return this.vocabulary.library.get('song', song ?? '')?.secret ?? false;
  }

  private menu(step: Extract<Step, { type: 'choose' }>): Step[] {
    const choices = step.choices.map((each) => ({
      ...each,
      when: this.condition(each.when),
      then: this.steps(each.then),
    }));
    const conditional = choices.filter(({ when }) => when.type !== 'always').length;
    if (conditional <= mostConditions || conditional === choices.length) return [{ ...step, choices }];
    const label = `solver asks again ${++this.labels}`;
    const otherwise = [makeStep('goTo', { label })];
    const tested = choices.map(({ text, when, then }) => ({
      text,
      when: { type: 'always' } as const,
      then: when.type === 'always' ? then : [makeStep('if', { condition: when, then, otherwise })],
    }));
    return [makeStep('label', { label }), { ...step, choices: tested }];
  }

  private condition<C extends Condition | OfferCondition>(condition: C): C {
    if (condition.type === 'holdsCities') {
      const amount = /^\s*\d+\s*$/.test(condition.amount)
        ? String(Number(condition.amount) - 1)
        : `(${condition.amount}) - 1`;
      return this.condition({ type: 'counter', counter: heldCounter, is: 'above', amount } as C);
    }
    if (condition.type === 'songIs') {
      this.taken.add('songs');
      // The song stays on it, for the walkthrough to name.
      const percent = this.isSecret(condition.song) ? `50 * flags.${taughtFlag(condition.song!)}` : '50';
      return { ...condition, ...eitherWay, percent };
    }
    const reads = readsOf(condition);
    if (condition.type === 'replyIs') this.taken.add('answers');
    if (condition.type === 'chance') this.taken.add('chance');
    if (reads.includes('time')) this.taken.add('time');
    if (reads.includes('gold')) {
      this.taken.add('gold');
      return condition;
    }
    const isLoose = formulasOf(condition).some((text) => readsParty(this.vocabulary, text));
    if (condition.type === 'formula') {
      if (/%|\dd|\}d/i.test(condition.test)) this.taken.add('chance');
      if (!isLoose) return condition;
    } else if (!isLoose && !reads.includes('creatures')) return condition;
    this.taken.add('party');
    if (condition.type !== 'formula') return eitherWay as C;
    return { ...condition, test: printFormula(this.loosened(parseFormula(condition.test))) };
  }

  /** Keeps the parts of a test that read only flags and counters. */
  private loosened(node: Expression): Expression {
    if (!readsParty(this.vocabulary, node)) return node;
    if (node.type === 'not') return { ...node, operand: this.loosened(node.operand) };
    if (node.type === 'binary' && (node.operator === 'and' || node.operator === 'or'))
      return { ...node, left: this.loosened(node.left), right: this.loosened(node.right) };
    return parseFormula('50%');
  }
}

/** The special that stands for a member of this class reaching the level of its quest. */
export const callOf = (calling: string): string => `quest call of ${calling}`;

function questCall({ id, name, quest, summons }: RecordOf<'class'>): RecordOf<'special'>[] {
  const then = [
    makeStep('quest', { quest, stage: 1 }),
    ...(summons === null ? [] : [makeStep('call', { special: summons })]),
  ];
  const script = [makeStep('if', { condition: { type: 'questIs', quest, is: 'equal', stage: 0 }, then })];
  return quest === null ? [] : [newRecord('special', { id: callOf(id), name: `The quest of the ${name}`, script })];
}

/** `taken` has what each special took for granted. */
export function grantedGame(original: Library): { game: Game; taken: Map<string, Set<Assumption>> } {
  const vocabulary = new Vocabulary(original);
  const deadly = new DeadlySteps(original);
  const taken = new Map<string, Set<Assumption>>();
  const callings = allOf(original, 'class');
  const special = [...allOf(original, 'special'), ...callings.flatMap(questCall)].map((record) => {
    const granter = new Granter(vocabulary, deadly);
    taken.set(record.id, granter.taken);
    if (record.id.startsWith(callOf(''))) granter.taken.add('party');
    return { ...record, script: granter.steps(record.script) };
  });
  // Anyone can use any item from the pack, one at a time.
  const item = allOf(original, 'item').map((record) => ({
    ...record,
    ...{ classes: [], stack: 1, unknownName: '' },
    type:
      record.type === 'key' || (record.type === 'instrument' && record.instrument !== null)
        ? record.type
        : ('miscellaneous' as const),
  }));
  const rules = allOf(original, 'rules').map((record) => ({ ...record, partySize: 999, packSize: 9999 }));
  const counter = [newRecord('counter', { id: heldCounter, name: 'Cities held' })];
  const flag = allOf(original, 'song').flatMap(({ id, secret }) =>
    secret ? newRecord('flag', { id: taughtFlag(id), name: taughtFlag(id) }) : [],
  );
  const library = new MemoryLibrary(
    { special, item, rules, counter, flag, class: callings.map((each) => ({ ...each, quest: null })) },
    withHeroes(original, readyHeroes(original)),
  );
  return { game: new Game(library), taken };
}
