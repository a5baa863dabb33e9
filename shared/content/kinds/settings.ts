/* The two records of which a project has exactly one. */
import { formula, group, integer, list, prose, reference, section, text } from '../../fields/define.ts';
import type { ReferenceField } from '../../fields/field.ts';
import { placeFields } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const game = defineKind({
  noun: 'game',
  plural: 'game',
  help: 'The game’s title, and how it begins.',
  single: true,
  fields: {
    name: prose('Title', 'Shown on the title screen, and the name of the built game.', { required: true }),
    author: text('Author', 'Shown on the title screen.'),
    version: text('Version', 'Your own number for this release.', { initial: '1.0' }),
    picture: reference('Title picture', 'Shown on the title screen.', 'picture', { blank: 'No picture' }),
    identity: text('Identity', 'Names the folder of players’ saves, whatever the title.', { hidden: true }),
    ...section('Beginning', {
      introduction: prose('Opening words', 'The first thing in the log.', { multiline: true }),
      start: group('Start', placeFields, { isPlace: true, help: 'The square on which a new game begins.' }),
      party: list('Party', 'The heroes who set out, in marching order.', reference('Hero', '', 'hero'), { least: 1 }),
    }),
  },
});

const optional = (label: string, help: string, to: string): ReferenceField =>
  reference(label, help, to, { blank: 'None' });

export const rules = defineKind({
  noun: 'rules',
  plural: 'rules',
  help: 'Tells the engine which records play which part, and holds the formulas of combat.',
  single: true,
  fields: {
    name: text('Name', 'The name of this rule system.', { required: true }),
    ...section('Sizes', {
      partySize: integer('Party', 'The most members that a party can have.', { min: 1, max: 12, initial: 7 }),
      frontRank: integer('Front rank', 'How many members can strike, and be struck, hand to hand.', {
        min: 1,
        max: 12,
        initial: 4,
      }),
      packSize: integer('Pack', 'The most items that a member can carry.', { min: 1, max: 99, initial: 8 }),
      groups: integer('Groups', 'The most groups of monsters in a fight.', { min: 1, max: 8, initial: 4 }),
    }),
    ...section('Pools and states', {
      life: reference('Life', 'A creature dies when this pool is empty.', 'pool'),
      shield: optional('Shield', 'Damage to life is taken from this pool first.', 'pool'),
      magic: optional('Magic', 'Spells are paid for from this pool.', 'pool'),
      death: reference('Death', 'The status of the dead.', 'status'),
    }),
    ...section('Values', {
      armourClass: optional('Armour class', 'Set by a monster’s Armour class.', 'stat'),
      attacks: optional('Attacks', 'Set by a monster’s Attacks.', 'stat'),
      physicalArmour: optional('Physical armour', 'Raised by an item’s Physical armour.', 'stat'),
      magicalArmour: optional('Magical armour', 'Raised by an item’s Magical armour.', 'stat'),
      hitChance: optional('Chance to hit', 'The actor’s multiplier on hit formulas.', 'stat'),
      getHitChance: optional('Chance to be hit', 'The target’s multiplier on hit formulas.', 'stat'),
    }),
    ...section('Combat', {
      attack: reference('Attack', 'The plain attack of heroes and monsters.', 'action'),
      defend: optional('Defend', 'What a hero does who holds back.', 'action'),
      bareHands: formula('Bare hands', 'weapon.damage for a hero with no weapon.', ['char', 'target'], {
        initial: '1d2',
      }),
      bareElement: optional('Element of plain blows', 'For bare hands, claws, and weapons that name none.', 'element'),
      initiative: formula(
        'Initiative',
        'Rolled each round. The highest acts first, and the party wins ties.',
        ['char'],
        {
          initial: '1d20',
        },
      ),
      savingThrow: formula('Saving throw', 'Whether char saves against what target does.', ['char', 'target'], {
        initial: '25%',
        test: 'plain',
      }),
      escape: formula(
        'Running away',
        'char is the leader, and target the nearest monster.',
        ['char', 'target', 'world'],
        {
          initial: '50%',
          test: 'plain',
        },
      ),
      experience: formula('Experience', 'For a monster that names none.', ['monster', 'ability', 'world'], {
        initial: 'monster.lv * 10',
      }),
    }),
  },
});
