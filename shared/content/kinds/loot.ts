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
import type { FormulaField, PicksField } from '../../fields/field.ts';
import { name, workingName } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';

const drops = list(
  'Items',
  'Each is rolled for by itself.',
  group('Item', {
    chance: integer('Discovery rate', 'How often it is there.', { max: 100, initial: 100, unit: '%' }),
    items: picks(
      'One of',
      'Item numbers or names, such as 1,5,10-14. One that is listed twice is twice as likely.',
      'item',
    ),
  }),
  { most: 3 },
);

const gold = (blank: string): FormulaField =>
  formula('Gold in the loot', 'Rolled once for the fight, and shared among the living.', ['monster', 'world'], {
    blank,
  });

const traps = (blank: string): PicksField =>
  picks('Traps', 'Trap numbers or names, with -1 for no trap: -1,-1,0,1 is no trap half the time.', 'trap', {
    blank,
    offersNone: true,
  });

const trapLevel = (blank: string): FormulaField =>
  formula('Trap level', 'From 0 to 9,999. It is trap.lv when the chest is inspected or disarmed.', ['world'], {
    blank,
  });

export const lootFields = section(
  'Loot',
  {
    loot: group(
      'Loot',
      {
        table: reference(
          'Drop table',
          'Its items replace these. Its gold and traps do too, where it has any.',
          'droptable',
          {
            blank: 'None',
          },
        ),
        gold: gold('The map’s'),
        trapLevel: trapLevel('The map’s level'),
        traps: traps('The map’s'),
        direct: boolean('No chest', 'The loot is handed over at once, with no trap.'),
        items: { ...drops, when: { field: 'table', is: [null] } },
      },
      { help: 'Found after a fight in which this monster leads the first group.' },
    ),
  },
  true,
);

export const mapLootFields = section('Loot after fights', { gold: gold('None'), traps: traps('None') }, true);

export const dropTable = defineKind({
  noun: 'drop table',
  plural: 'drop tables',
  help: 'Loot that several monsters share. It comes before a monster’s own, and a monster’s before the map’s.',
  fields: {
    name: workingName,
    ...section('Loot', {
      gold: gold('The monster’s'),
      trapLevel: trapLevel('The monster’s'),
      traps: traps('The monster’s'),
      items: drops,
    }),
  },
});

export const trap = defineKind({
  noun: 'trap',
  plural: 'traps',
  help: 'Guards a chest that monsters leave. Players inspect the chest, and must name the trap to disarm it.',
  firstNumber: 0,
  fields: {
    name,
    reach: choice('Strikes', 'Who suffers its effects.', {
      opener: 'Whoever sets it off',
      random: 'One member, at random',
      everyone: 'Everyone',
    }),
    special: reference('Special', 'Runs after the effects, as an alarm or a teleporter would.', 'special', {
      blank: 'None',
    }),
    ruins: boolean('Ruins the loot', 'Nothing is left once it has gone off.'),
    message: prose('Message', 'Printed when it goes off.', { multiline: true }),
    ...section('Effects', {
      effects: { ...effectList, help: 'What happens, in order. trap.lv is the chest’s trap level.' },
    }),
  },
});
