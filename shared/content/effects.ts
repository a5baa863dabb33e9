import { boolean, choice, formula, integer, list, modifier, reference, stat, variant } from '../fields/define.ts';
import type { Fields, FormulaField, Subject, Variant } from '../fields/field.ts';
import { resistedAs } from './resistances.ts';

const subjects: Subject[] = ['char', 'target', 'owner', 'ability', 'damage', 'world'];

const amount = (help: string, initial: string): FormulaField => formula('Amount', help, subjects, { initial });
const rounds = formula('Rounds', 'How many rounds it lasts.', subjects, { blank: 'As the spell, or for good' });
const element = reference('Element', 'Decides which multipliers and resistance apply.', 'element', { blank: 'None' });
const pool = reference('Pool', 'The pool that changes.', 'pool', { blank: 'Life' });
const save = boolean('Saving throw', 'A successful save halves damage and cancels anything else.');
const squares = (help: string, initial: number): ReturnType<typeof integer> =>
  integer('Reach', help, { max: 32, initial, unit: 'squares' });

const shared = {
  aim: choice('Aimed at', 'Who it touches.', {
    target: 'The target',
    actor: 'The actor',
    targetGroup: 'The target’s group',
    actorGroup: 'The actor’s group',
    pets: 'The party’s pets',
    bearers: 'The field’s targets',
    owner: 'The field’s owner',
  }),
  chance: formula('Chance', 'Whether it happens, such as 25% or 1d20 > 15.', subjects, {
    blank: 'Always',
    test: 'plain',
  }),
};

type Defined<F> = Variant & { fields: F & typeof shared };

function onCreatures<F extends Fields>(label: string, help: string, fields: F): Defined<F> {
  return { label, help, heading: 'On creatures', fields: { ...fields, ...shared } };
}

function onWorld<F extends Fields>(label: string, help: string, fields: F): Defined<F> {
  return {
    label,
    help,
    heading: 'On the dungeon',
    fields: { ...fields, ...shared, aim: { ...shared.aim, hidden: true } },
  };
}

export const effects = {
  damage: onCreatures('Damage', 'Takes points from a pool.', {
    amount: amount('Points before multipliers and resistance. DAMAGE is the damage just dealt.', '1d6'),
    element,
    pool,
    resistedAs,
    skipResistance: boolean('Skip resistance', 'Ignores the target’s multipliers and resistance.'),
    save,
  }),
  heal: onCreatures('Heal', 'Gives points back to any pool, up to its maximum.', {
    amount: amount('Points restored. DAMAGE is the damage just dealt.', '1d6'),
    element,
    pool,
  }),
  revive: onCreatures('Revive', 'Brings the dead back to life.', {
    amount: amount('The life that they come back with.', '1'),
  }),
  addStatus: onCreatures(
    'Add status',
    'Such as poison, stone, death or a blessing. The end of a lasting spell cures it.',
    {
      status: reference('Status', 'The status to attach.', 'status'),
      rounds,
      save,
    },
  ),
  removeStatus: onCreatures('Remove status', 'Cures it.', {
    status: reference('Status', 'The status to remove.', 'status'),
  }),
  modify: onCreatures('Bonus or penalty', 'Changes a value, such as armour class or the hit bonus, for a time.', {
    path: stat('Value', 'What changes, such as char.ac.'),
    change: modifier('Change', 'Worked out once, with char as the actor.'),
    rounds,
    save,
  }),
  drainLevel: onCreatures(
    'Drain levels',
    'Takes levels, with their experience and spell levels. Level 0 is death or, by the rules, worse.',
    {
      amount: amount('Levels.', '1'),
      save,
    },
  ),
  restoreLevels: onCreatures('Restore levels', 'Gives back all that were drained.', {}),
  age: onCreatures('Age', 'Lowers every attribute, to no less than 1. A monster loses levels instead.', {
    amount: amount('Points from each.', '1'),
    save,
  }),
  youth: onCreatures('Youth', 'Gives back all that age has taken.', {}),
  drainCharges: onCreatures('Drain an item', 'One carried item, picked at random, loses charges.', {
    amount: amount('Charges.', '5'),
    save,
  }),
  addToken: onCreatures('Add token', 'Gives tokens, or takes them away.', {
    token: reference('Token', 'The kind of token.', 'token'),
    amount: amount('How many. A negative number takes tokens away.', '1'),
  }),
  summon: onCreatures(
    'Summon',
    'Calls monsters to the side of whoever it is aimed at. They leave when a lasting spell ends.',
    {
      monster: reference('Monster', 'What appears.', 'monster'),
      amount: amount('How many.', '1'),
      illusion: boolean('As an illusion', 'It can be dispelled, and gains no levels.'),
    },
  ),
  dispelIllusion: onCreatures('Dispel illusion', 'An illusion vanishes. Real creatures are unharmed.', {}),
  identify: onCreatures('Identify', 'An uncertain monster’s group is seen for what it is.', {}),
  dispel: onCreatures(
    'Dispel magic',
    'Ends the spells running on the target or, in a spell with no target, all spells.',
    {},
  ),
  setDistance: onCreatures('Pull or push', 'Moves the target’s group.', {
    amount: amount('Its new distance, from 10 to 90 feet.', '10'),
  }),
  addField: onCreatures('Add field', 'Lays a field, owned by the actor, over whoever it is aimed at.', {
    field: reference('Field', 'The field to lay.', 'field'),
    rounds: { ...rounds, blank: 'Until it ends' },
  }),
  light: onWorld('Light', 'Lights dark maps, though not a zone of darkness.', {
    squares: squares('How far the party sees.', 4),
  }),
  scry: onWorld('Scry', 'Shows the map around the party.', { squares: squares('How far it reveals.', 5) }),
  findDoors: onWorld('Find secret doors', 'Reveals those near the party, for good.', {
    squares: squares('How far it searches.', 2),
  }),
  destroyTraps: onWorld(
    'Destroy traps',
    'On this square and those straight ahead, for good, and on a chest that monsters have left.',
    {
      squares: squares('How far ahead.', 3),
    },
  ),
  phaseDoor: onWorld('Phase door', 'Removes the wall ahead, until a lasting spell ends.', {}),
  compass: onWorld('Compass', 'The party knows which way it faces, even when spun or in the dark.', {}),
  safety: onWorld('Safety', 'Keeps wandering monsters away.', {}),
};

export const effectList = list('Effects', 'What happens, in order.', variant('Effect', effects));

export type Effect = (typeof effectList.initial)[number];
