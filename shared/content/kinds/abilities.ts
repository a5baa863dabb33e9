import {
  boolean,
  choice,
  formula,
  group,
  integer,
  list,
  prose,
  reference,
  section,
  text,
} from '../../fields/define.ts';
import type { Subject } from '../../fields/field.ts';
import { description, name, picture, rank, rankNames } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';
import { actionTypes } from '../triggers.ts';

const subjects: Subject[] = ['char', 'target', 'ability', 'world'];

export const targeting = {
  target: choice('Target', 'Who it reaches.', {
    foe: 'One foe',
    foeGroup: 'A group of foes',
    allFoes: 'All foes',
    self: 'The user',
    ally: 'One ally',
    allies: 'All allies',
    none: 'No target',
  }),
  range: integer('Range', 'How far it reaches. An action of 10 feet is for the front rank only.', {
    min: 10,
    max: 90,
    unit: 'feet',
    when: { field: 'target', is: ['foe', 'foeGroup', 'allFoes'] },
  }),
  combatOnly: boolean('Only in combat', 'Cannot be used while exploring.'),
};

export const costList = list(
  'Costs',
  'Points that are paid each time.',
  group('Cost', {
    pool: reference('Pool', 'What is spent.', 'pool'),
    amount: formula('Amount', 'How much.', ['char', 'ability'], { initial: '1', steady: true }),
  }),
);

const durations = {
  permanent: 'Permanent: starts, and is never undone',
  one: 'One round',
  short: 'Short',
  medium: 'Medium',
  long: 'Long',
  combat: 'Until the fight is over',
  continuous: 'Continuous: runs until dispelled, and is never undone',
  indefinite: 'Indefinite: runs until dispelled',
};

export const spell = defineKind({
  noun: 'spell',
  plural: 'spells',
  help: 'Magic that heroes learn by school and level, and that items, monsters and specials can cast.',
  fields: {
    name,
    picture: { ...picture, label: 'Icon', help: 'Shown in lists, and as it is cast.' },
    sound: reference('Sound', 'Heard as it is cast.', 'sound', { blank: 'The usual' }),
    phrase: prose('Phrase', 'Added to the log as it is cast, such as “Flame surrounds {target}.”'),
    description,
    ...section('Learning and casting', {
      code: text('Code', 'Four letters that the player can type to cast it.'),
      school: reference('School', 'Heroes know the spell once this skill reaches its level.', 'skill', {
        blank: 'None: heroes cannot learn it',
      }),
      level: integer(
        'Level',
        'The skill in its school that it takes. Above the rules’ highest, only items, monsters and specials cast it.',
        { min: 1, max: 99 },
      ),
      cost: integer('Cost', 'Spell points spent on casting it.', { initial: 2 }),
      purpose: choice(
        'Monsters use it as',
        'By its effects, one aimed at foes is offensive, a remedy is healing, and other help is support.',
        { usual: 'By its effects', offensive: 'Offensive', support: 'Support', healing: 'Healing', never: 'Never' },
      ),
      secret: boolean(
        'Secret',
        'Left out of the caster’s list, and the spell book, until it is taught or its code is typed.',
      ),
    }),
    ...section('Aim', {
      ...targeting,
      doubleRange: boolean('Double range', 'Reaches twice as far, for half the damage beyond its range.', {
        when: targeting.range.when,
      }),
      hit: formula('Hit', 'Rolled for each target: a comparison or a chance.', subjects, {
        blank: 'Always hits',
        test: 'hit',
      }),
    }),
    ...section('Effects', {
      duration: choice(
        'Duration',
        'Effects start at once, run again each round that the spell lasts, and are undone at its end.',
        durations,
      ),
      renews: boolean('Renews', 'Casting it again on the same targets replaces it, rather than adding to it.', {
        when: { field: 'duration', is: Object.keys(durations).slice(1) },
      }),
      effects: effectList,
    }),
  },
});

const leastRank: typeof rank = { ...rank, initial: 'normal' };

const tier = group('Tier', {
  requires: list(
    'Skill filters',
    'All must be met to use this tier.',
    group('Filter', {
      skill: reference('Skill', 'The skill needed.', 'skill'),
      rank: leastRank,
    }),
  ),
  costs: costList,
  hit: formula('Hit', 'Rolled for each target: a comparison or a chance.', subjects, {
    blank: 'Always hits',
    test: 'hit',
  }),
  damage: formula('Damage', 'Dealt on a hit, before the effects, which read it as DAMAGE.', subjects, {
    blank: 'No damage',
  }),
  effects: effectList,
  missEffects: { ...effectList, label: 'On a miss', help: 'What happens instead when the hit formula fails.' },
});

const notRoll = { field: 'type', is: Object.keys(actionTypes).filter((type) => type !== 'roll') };

export const action = defineKind({
  noun: 'action',
  plural: 'actions',
  help: 'Anything else that a creature can do, from a plain attack to a dice roll at the table.',
  fields: {
    name,
    description,
    type: choice(
      'Type',
      'Physical and magical actions are open to all who meet a tier’s filters. The others come with a class or an item.',
      actionTypes,
    ),
    roll: formula('Roll', 'What is rolled.', subjects, { initial: '1d20', when: { field: 'type', is: ['roll'] } }),
    cooldown: formula('Cooldown', 'The rounds before its user can use it again.', ['char'], {
      blank: 'None',
      when: notRoll,
    }),
    attribute: reference('Attribute', 'Its modifier is attribut in formulas.', 'attribute', { blank: 'None' }),
    skill: reference('Skill', 'Its value is m_skill in formulas.', 'skill', { blank: 'None' }),
    ...section('Aim', {
      target: { ...targeting.target, when: notRoll },
      range: targeting.range,
      combatOnly: { ...targeting.combatOnly, when: notRoll },
      first: boolean('Acts first', 'Happens before anything else in the round.', { when: notRoll }),
      withWeapon: boolean('With the weapon', 'The weapon’s phrases and extra damage apply.', { when: notRoll }),
      element: reference('Element', 'The element of its damage.', 'element', { blank: 'The weapon’s', when: notRoll }),
      times: formula('Times', 'How often it strikes in one use.', ['char'], { initial: '1', when: notRoll }),
    }),
    ...section('Tiers', {
      tiers: list('Tiers', 'A creature can use each tier whose filters it meets.', tier, {
        least: 1,
        most: 4,
        captions: rankNames.slice(1),
        when: notRoll,
      }),
    }),
  },
});
