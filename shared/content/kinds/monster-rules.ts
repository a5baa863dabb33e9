/* The part of the rules that only monsters with more than a Classic one's powers need. */
import { choice, formula, group, integer, reference, section } from '../../fields/define.ts';
import type { FormulaField, ReferenceField, Subject } from '../../fields/field.ts';
import { conditionNames } from '../resistances.ts';
import type { Ailment } from '../resistances.ts';

const bound = (key: Ailment): ReferenceField =>
  reference(conditionNames[key], 'The status that special attacks cause, and resistances stop.', 'status', {
    blank: 'None',
  });

const odds = (label: string, help: string, subjects: Subject[], initial: string): FormulaField =>
  formula(label, `${help} Out of 100.`, [...subjects, 'world'], { initial, test: 'percent' });

export const monsterRules = {
  ...section('Special attacks and resistances', {
    conditions: group('Statuses', {
      silence: bound('silence'),
      sleep: bound('sleep'),
      poison: bound('poison'),
      paralysis: bound('paralysis'),
      stone: bound('stone'),
      knockout: bound('knockout'),
    }),
    specialAttack: odds(
      'Special attack success rate',
      'char attacks target.',
      ['char', 'target'],
      'clamp(30 + 3 * (char.level - target.level), 5, 95)',
    ),
    lifeDrain: odds('Hit point drain success rate', 'char attacks target.', ['char', 'target'], '100'),
    sleepRounds: formula('Sleep lasts', 'In rounds, counting the one in which it comes.', ['char', 'target'], {
      initial: '1 + 1d4',
    }),
    knockoutRounds: formula('Knockout lasts', 'In rounds, counting the one in which it comes.', ['char', 'target'], {
      initial: '2',
    }),
    resisted: integer('Damage to one who resists', 'Of an element, or of breath.', {
      max: 9999,
      initial: 50,
      unit: '%',
    }),
    exposed: integer('Damage to one who is weak', 'Of an element, or of breath.', {
      max: 9999,
      initial: 200,
      unit: '%',
    }),
    slaying: integer('Damage of a weapon that slays', 'Against a monster type that it is good against.', {
      max: 9999,
      initial: 200,
      unit: '%',
    }),
    warding: integer('Blows that warding turns', 'From a monster type that the target’s equipment wards off.', {
      max: 100,
      initial: 50,
      unit: '%',
    }),
    drainedToNothing: choice(
      'Drained to level 0',
      'A hero who is lost cannot be revived, and leaves all belongings to the party.',
      {
        dead: 'Is dead',
        lost: 'Is lost for good',
      },
    ),
    callsUpTo: integer('Calls fill a group to', 'On a map that has no limit of its own.', {
      min: 1,
      max: 99,
      initial: 9,
    }),
    earners: choice('Experience goes to', 'Who shares that of a fight.', {
      living: 'All the living',
      able: 'Those who can move',
    }),
  }),
  ...section('Monsters’ normal pattern', {
    pattern: group('Monsters’ normal pattern', {
      flees: odds(
        'Flees',
        'Checked first.',
        ['monster'],
        'clamp(5 * (pt.lv - monster.lv) + if(monster.hp < monster.maxhp / 3, 25, 5), 0, 60)',
      ),
      heals: odds(
        'Heals',
        'Checked next, if an ally is below half its life or has an ill that it can cure.',
        ['monster'],
        '60',
      ),
      strikes: odds(
        'Considers attacking',
        'For a caster with no special attack. Others always consider it.',
        ['monster'],
        '50',
      ),
      breathes: odds(
        'Considers breathing',
        'The deed is picked at random among those considered.',
        ['monster'],
        'if(monster.hp >= monster.maxhp / 2, 100, 30)',
      ),
      calls: odds(
        'Considers calling',
        'The deed is picked at random among those considered.',
        ['monster'],
        'if(monster.lv > pt.lv, 15, 60)',
      ),
      defends: odds(
        'Defends instead',
        'VALUE is its place in its group, from 1.',
        ['monster', 'value'],
        'min(30, 3 * VALUE)',
      ),
      bolts: odds('Runs when afraid', 'In any pattern. Otherwise it cowers.', ['monster'], '50'),
      answered: odds('A call is answered', 'In any pattern.', ['monster'], '60'),
    }),
  }),
  ...section('Uncertain monsters and chests', {
    identify: odds(
      'Identifying',
      'Rolled for each member who can act, on meeting and after each round.',
      ['char', 'target'],
      'clamp(5 + char.level - target.level, 2, 50)',
    ),
    inspect: odds(
      'Inspecting a chest',
      'One who fails names a trap at random.',
      ['char'],
      'clamp(40 + char.level - trap.lv, 5, 95)',
    ),
    unlock: odds(
      'Disarming a chest',
      'For one who has named the right trap.',
      ['char'],
      'clamp(40 + char.level - trap.lv, 5, 95)',
    ),
    fumble: odds('Setting a trap off', 'After failing to inspect or disarm it.', ['char'], '20'),
  }),
};
