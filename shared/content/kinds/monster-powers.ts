/* What a monster can do besides striking, and how it chooses. */
import {
  boolean,
  choice,
  formula,
  group,
  integer,
  list,
  picks,
  prose,
  reference,
  section,
} from '../../fields/define.ts';
import type { Subject, TextField } from '../../fields/field.ts';
import { resistedAs } from '../resistances.ts';

const itself: Subject[] = ['monster', 'world'];

export const specialAttackFields = section(
  'Special attacks',
  {
    inflicts: group(
      'Special attacks',
      {
        knockout: boolean('Knockout', 'The target faints for a moment.'),
        sleep: boolean('Sleep', 'The target sleeps for a few rounds. It replaces a knockout.'),
        paralysis: boolean('Paralysis', 'It lasts until cured, and replaces sleep.'),
        stone: boolean('Petrification', 'It replaces paralysis, and a statue suffers nothing milder.'),
        critical: boolean('Critical', 'It kills outright.'),
        poison: integer('Poison', 'Damage each round, added to that of any poison already there.', { max: 99_999 }),
        drain: integer('Drain', 'Levels taken or, for hit points, tenths of the damage that heal the monster.', {
          max: 999,
        }),
        drainsLife: boolean('Drains hit points', 'The drain absorbs hit points instead of levels.'),
      },
      { help: 'Each is rolled once for each target that an attack hits, by the rules’ success rate.' },
    ),
  },
  true,
);

const breathes = { field: 'reach', is: ['one', 'row', 'all'] };

export const breathFields = section(
  'Breath',
  {
    breath: group('Breath', {
      reach: choice('Reach', 'It carries any distance.', {
        none: 'Does not breathe',
        one: 'One foe',
        row: 'The front or back row',
        all: 'All foes',
      }),
      element: reference('Element', 'Decides which resistance applies.', 'element', {
        blank: 'No element',
        when: breathes,
      }),
      resistedAs: { ...resistedAs, when: breathes },
      damage: formula('Damage', 'For each target. A saving throw halves it.', [...itself, 'target'], {
        initial: 'monster.hp / 2',
        when: breathes,
      }),
    }),
  },
  true,
);

export const magicFields = section(
  'Spells',
  {
    mp: formula('Spells of each level', 'How often it can cast from each level of each school, up to 99.', itself, {
      initial: '1',
    }),
    schools: list(
      'Schools',
      'It knows every spell of the school up to this level.',
      group('School', {
        school: reference('School', 'The skill that the spells belong to.', 'skill'),
        level: integer('Spell level', 'The highest that it can cast.', { max: 99, initial: 1 }),
      }),
    ),
  },
  true,
);

export const monsterActions = {
  attack: 'Attack',
  ranged: 'Ranged attack',
  breath: 'Breath',
  defend: 'Defend',
  call: 'Call for allies',
  flee: 'Flee',
  offensive: 'Offensive spell',
  support: 'Support spell',
  healing: 'Healing spell',
  spell: 'Specific spell',
};

export const behaviourFields = section(
  'Behaviour',
  {
    behaviour: choice(
      'Pattern',
      'By its powers is the normal pattern for one that breathes, casts, calls or flees, and otherwise its tactics.',
      {
        usual: 'By its powers',
        cycle: 'Its tactics',
        normal: 'Normal pattern',
        designated: 'Designated',
      },
    ),
    calls: boolean('Calls for allies', 'Another of its kind may join its group.'),
    flees: boolean('Flees', 'It may run away, and is then worth nothing.'),
    actions: list(
      'Actions',
      'One is picked at random among those that it can do and whose probability comes up. Failing that, it attacks or defends.',
      group('Action', {
        action: choice(
          'Action',
          'What it does. Breath, calling, fleeing and kinds of spell must be among its powers.',
          monsterActions,
        ),
        chance: formula('Probability', 'Out of 100, such as 30 or (turn > 2) * 50.', itself, {
          initial: '100',
          test: 'percent',
        }),
        spells: picks(
          'Spells',
          'Spell numbers or names. One is cast, whether or not it knows it, at no cost.',
          'spell',
          {
            when: { field: 'action', is: ['spell'] },
          },
        ),
      }),
      { most: 6, when: { field: 'behaviour', is: ['designated'] } },
    ),
  },
  true,
);

const cry = (label: string, help: string, ...tags: string[]): TextField =>
  prose(
    label,
    `${help} Offers ${['name', ...tags].map((tag) => `[${tag}]`).join(', ')}, <br> for a new line, and <> between messages, of which one is shown.`,
    {
      multiline: true,
      tags: ['name', ...tags],
    },
  );

export const spellsSpokenOf = picks('Spells', 'Spell numbers or names, such as 1,5,10-14.', 'spell', {
  blank: 'Any spell',
});

export const messageFields = section(
  'Battle messages',
  {
    messages: group('Battle messages', {
      attack: cry('Attack message', 'Before its blows.', 'target'),
      breath: cry('Breath message', 'As it breathes.'),
      defend: cry('Defend message', 'Without one, defending goes unmentioned.'),
      flee: cry('Flee message', 'As it runs away.'),
      call: cry('Call message', 'As it calls for allies.'),
      spells: list(
        'Spells',
        'The first that lists the spell is used.',
        group('Spell message', {
          spells: spellsSpokenOf,
          text: cry('Message', 'As it casts.', 'spell', 'target'),
        }),
      ),
    }),
  },
  true,
);
