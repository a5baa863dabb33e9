import { boolean, choice, formula, group, integer, list, prose, reference, section } from '../../fields/define.ts';
import type { Subject } from '../../fields/field.ts';
import { modifiers, name, picture } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';
import { attributes, skills } from './creatures.ts';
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
  help: 'A foe, or a companion. Its formulas are rolled for each one when it is met.',
  fields: {
    name,
    plural: prose('Plural', 'The name for several. Left empty, the name is shown with a number.'),
    picture,
    size: integer('Size', 'How tall it stands in the view.', { min: 10, max: 150, initial: 100, unit: '%' }),
    ...section('Strength', {
      level: formula('Level', 'Read as monster.lv in its other formulas.', ['world'], { initial: '1' }),
      hp: formula('Hit points', 'At least 1.', itself, { initial: '2d4' }),
      ac: formula('Armour class', 'Lower is harder to hit: 10 is unarmoured.', itself, { initial: '10' }),
      resistance: integer('Magic resistance', 'The chance that a spell shatters on its group.', {
        max: 999,
        unit: '%',
      }),
      illusion: boolean('Illusion', 'It can be dispelled, and gains no levels.'),
    }),
    ...section('Attack', {
      damage: formula('Damage', 'The damage of one blow.', [...itself, 'target'], { initial: '1d4' }),
      attacks: formula('Attacks', 'Blows in a round.', itself, { initial: '1' }),
      verb: prose('Attack phrase', 'Such as “bites at”.'),
      extra,
      tactics: list('Tactics', 'One for each round, and then again from the first.', tactic, {
        least: 1,
        most: 4,
        captions: ['Round 1', 'Round 2', 'Round 3', 'Round 4'],
      }),
    }),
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
    ...section('Encounter', {
      groupSize: formula('Group size', 'How many appear together, from 1 to 99.', ['world'], { initial: '1' }),
      distance: integer('Distance', 'The furthest at which it appears.', { min: 10, max: 90, unit: 'feet' }),
      speed: integer('Speed', 'How far it advances in a round.', { max: 90, initial: 10, unit: 'feet' }),
      wanders: boolean('Wanders', 'It can be met on any map whose difficulty is its level.', { initial: true }),
    }),
    ...section('Rewards', {
      experience: formula('Experience', 'Shared among the living when it is slain.', itself, { blank: 'By the rules' }),
      gold: formula('Gold', 'Shared among the living when it is slain.', itself, { initial: '1d10' }),
    }),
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

export const encounter = defineKind({
  noun: 'encounter table',
  plural: 'encounter tables',
  help: 'What wanders on a map, or on some of its squares.',
  fields: {
    name: { ...name, translated: false, help: 'For your own use: players never see it.' },
    ...section('Encounters', {
      entries: list(
        'Encounters',
        'One is picked, by weight, among those whose time it is.',
        group('Encounter', {
          weight: integer('Weight', 'One with twice the weight is met twice as often.', { min: 1, max: 1000 }),
          time: choice('Time', 'When it can be met.', { any: 'Day and night', day: 'By day', night: 'By night' }),
          groups: list(
            'Groups',
            'The monsters.',
            group('Group', {
              monster: reference('Monster', 'What the group is made of.', 'monster'),
              count: formula('How many', 'The size of the group.', ['world'], { blank: 'The monster’s group size' }),
            }),
            { least: 1 },
          ),
        }),
        { least: 1 },
      ),
    }),
  },
});

export const affliction = defineKind({
  noun: 'extra damage',
  plural: 'kinds of extra damage',
  help: 'What a weapon, a monster or a trap can do besides wounding. The target first gets a saving throw.',
  fields: { name, ...section('Effects', { effects: effectList }) },
});
