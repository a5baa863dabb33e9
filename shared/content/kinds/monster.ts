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
import type { Subject } from '../../fields/field.ts';
import { modifiers, name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { resistanceFields } from '../resistances.ts';
import { attributes, skills } from './creatures.ts';
import { lootFields } from './loot.ts';
import { behaviourFields, breathFields, magicFields, messageFields, specialAttackFields } from './monster-powers.ts';
import { allegianceFields } from './sides.ts';

const itself: Subject[] = ['monster', 'world'];
const extra = reference('Extra damage', 'A hit also causes this, unless the target saves.', 'affliction', {
  blank: 'None',
});
const shoots = { field: 'kind', is: ['foe', 'group', 'spell'] };

const tactic = choice('Tactic', 'What it does in that round.', {
  advance: 'Move, or attack once it is close',
  attack: 'Attack, even if out of reach',
  dependent: 'Attack if close, else its ranged attack',
  special: 'Its ranged attack',
  random: 'Choose at random',
  nothing: 'Nothing',
});

export const monster = defineKind({
  noun: 'monster',
  plural: 'monsters',
  help: 'A foe, or a companion. Its level, hit points, armour class and rewards are rolled for each one when it is met.',
  fields: {
    name,
    plural: prose('Plural', 'The name for several. Left empty, the name is shown with a number.'),
    type: reference('Type', 'Weapons can slay it, and armour can ward it off.', 'monstertype', { blank: 'None' }),
    picture: { ...picture, blank: 'Its type’s' },
    size: integer('Size', 'How tall it stands in the view.', { min: 10, max: 150, initial: 100, unit: '%' }),
    ...section('Strength', {
      level: formula('Level', 'Read as monster.lv in its other formulas. At most 99,999.', ['world'], { initial: '1' }),
      hp: formula('Hit points', 'From 1 to 999,999,999.', itself, { initial: '2d4' }),
      ac: formula('Armour class', 'From -99 to 999. Lower is harder to hit: 10 is unarmoured.', itself, {
        initial: '10',
      }),
      resistance: integer('Magic resistance', 'Spell immunity: the chance that a spell shatters on its group.', {
        max: 999,
        unit: '%',
      }),
      recovery: integer('Regeneration', 'Hit points that it regains, or loses, each round.', {
        min: -99_999,
        max: 99_999,
        initial: 0,
      }),
      illusion: boolean('Illusion', 'It can be dispelled, and gains no levels.'),
      deaf: boolean('Deaf to songs', 'No performed song touches it.'),
      invincible: boolean('Invincible', 'It takes no damage, and cannot be killed, tamed or frightened.'),
    }),
    ...section('Attack', {
      damage: formula('Damage', 'The damage of one blow, and never less than 0.', [...itself, 'target'], {
        initial: '1d4',
      }),
      attacks: formula('Attacks', 'Blows in one attack, up to 99. It is rolled afresh each time.', itself, {
        initial: '1',
      }),
      range: choice('Range', 'How far its blows carry. The party’s back row stands 10 feet behind the front.', {
        normal: 'Normal: 10 feet',
        short: 'Short: to 20 feet',
        medium: 'Medium: to 50 feet',
        long: 'Long: any distance',
        shortIndirect: 'Short indirect: 20 to 30 feet',
        longIndirect: 'Long indirect: from 20 feet',
        shortAndIndirect: 'Short and short indirect: to 30 feet',
      }),
      style: choice(
        'Attack type',
        'Only the wording of its blows.',
        {
          attacks: 'Attacks',
          strikes: 'Strikes',
          slashes: 'Slashes',
          thrusts: 'Thrusts',
          bites: 'Bites',
          claws: 'Claws',
          charges: 'Charges',
          stings: 'Stings',
          touches: 'Touches',
          shoots: 'Shoots',
        },
        { when: { field: 'verb', is: [''] } },
      ),
      verb: prose('Attack phrase', 'Such as “bites at”. It replaces the attack type.'),
      extra,
      double: boolean('Double attack', 'It attacks twice in a round, at the same target or another.'),
      tactics: list('Tactics', 'One for each round, and then again from the first.', tactic, {
        least: 1,
        most: 4,
        captions: ['Round 1', 'Round 2', 'Round 3', 'Round 4'],
        when: { field: 'behaviour', is: ['usual', 'cycle'] },
      }),
    }),
    ...specialAttackFields,
    ...section(
      'Ranged attack',
      {
        ranged: group('Ranged attack', {
          kind: choice('Type', 'One foe is rolled for as a blow is. A group saves for half.', {
            none: 'None',
            foe: 'At one foe',
            group: 'At the whole party',
            spell: 'A spell',
          }),
          spell: reference('Spell', 'Cast at no cost.', 'spell', { when: { field: 'kind', is: ['spell'] } }),
          verb: prose('Phrase', 'Such as “breathes at”.', { when: shoots }),
          damage: formula('Damage', 'For a spell, it replaces the spell’s own.', [...itself, 'target'], {
            blank: 'The spell’s, or none',
            when: shoots,
          }),
          element: reference('Element', 'The element of its damage.', 'element', {
            blank: 'None',
            when: { field: 'kind', is: ['foe', 'group'] },
          }),
          extra: { ...extra, when: shoots },
          range: integer('Range', 'For a spell, it replaces the spell’s own.', {
            min: 10,
            max: 90,
            initial: 30,
            unit: 'feet',
            when: shoots,
          }),
        }),
      },
      true,
    ),
    ...breathFields,
    ...magicFields,
    ...resistanceFields,
    ...behaviourFields,
    ...section('Encounter', {
      groupSize: formula(
        'Group size',
        'How many appear together, from 1 to 99, or as many as the map allows.',
        ['world'],
        { initial: '1' },
      ),
      distance: integer('Distance', 'The furthest at which it appears.', { min: 10, max: 90, unit: 'feet' }),
      speed: integer('Speed', 'How far it advances in a round.', { max: 90, initial: 10, unit: 'feet' }),
      wanders: boolean('Wanders', 'It can be met on any map whose difficulty is its level.', { initial: true }),
    }),
    ...section(
      'Friends and followers',
      {
        friendly: integer('Friendly', 'How often it offers peace, when it leads a wandering band.', {
          max: 100,
          unit: '%',
        }),
        followChance: integer('Followed', 'How often another group comes with it, unless its own size was given.', {
          max: 100,
          unit: '%',
        }),
        followers: picks(
          'Followers',
          'Monster numbers or names, such as 1,5,10-14,20. One is picked, and may be followed in its turn.',
          'monster',
          { blank: 'None' },
        ),
      },
      true,
    ),
    ...section('Rewards', {
      experience: formula('Experience', 'Shared among the party when it is slain. At most 999,999,999,999.', itself, {
        blank: 'By the rules',
      }),
      gold: formula('Gold', 'Shared among the living when it is slain.', itself, { initial: '1d10' }),
    }),
    ...lootFields,
    ...section(
      'Until identified',
      {
        unknownName: prose(
          'Uncertain name',
          'Such as “Scaly thing”. With neither this nor an uncertain picture, it is known on sight.',
        ),
        unknownPlural: prose('Uncertain plural', 'Left empty, the uncertain name is shown with a number.'),
        unknownPicture: reference('Uncertain picture', 'Shown until it is identified.', 'picture', {
          blank: 'Its type’s',
        }),
      },
      true,
    ),
    ...messageFields,
    ...section(
      'Catalogue',
      {
        unlisted: boolean('Hidden', 'It has no entry in the catalogue, not even an empty one.'),
        description: prose(
          'Description',
          'Its entry in the game’s catalogue, 6 lines to a page. <p> starts a new page.',
          { multiline: true, paged: true },
        ),
      },
      true,
    ),
    ...section(
      'Music',
      {
        music: choice(
          'Battle music',
          'A special’s music comes first, and then that of the nearest group that has a say.',
          { usual: 'The game’s', own: 'Its own', none: 'Silence', unchanged: 'No change from exploring' },
        ),
        tune: reference('Tune', 'Heard during the fight.', 'sound', { when: { field: 'music', is: ['own'] } }),
      },
      true,
    ),
    ...section(
      'When wounded',
      {
        onWounded: reference('Special', 'Runs once in a fight, after the round that wounds it.', 'special', {
          blank: 'None',
        }),
        woundedAt: integer('At', 'The share of its hit points at or below which it counts as wounded.', {
          max: 99,
          initial: 50,
          unit: '%',
        }),
      },
      true,
    ),
    ...section('Attributes and skills', { attributes, skills }, true),
    ...section('Modifiers', { modifiers }, true),
    ...allegianceFields,
  },
});
