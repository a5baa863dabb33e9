import { colour, group, integer, list, reference, section, text } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { script } from '../script.ts';

const workingName = text('Name', 'For your own use: players never see it.', { required: true });
const notes = text('Notes', 'For your own use.', { multiline: true });

export const largestMapSide = 256;
const size = { min: 1, max: largestMapSide, initial: 16, hidden: true };

export const map = defineKind({
  noun: 'map',
  plural: 'maps',
  help: 'A grid of squares. Where the outer wall is missing, the party walks round to the other side.',
  fields: {
    name,
    width: integer('Width', 'Squares from west to east.', size),
    height: integer('Height', 'Squares from south to north.', size),
    wallSet: reference('Wall set', 'What its walls, doors, floor and ceiling look like.', 'wallset'),
    level: integer('Level', 'How deep or dangerous it is: trap.lv in formulas.', { max: 9999, initial: 1 }),
    ...section('Wandering monsters', {
      wanderChance: integer('Chance', 'The chance of meeting some after each step.', { max: 100, unit: '%' }),
      wanderers: list(
        'Monsters',
        'One is picked at random. List one twice to meet it more often.',
        reference('Monster', '', 'monster'),
      ),
    }),
  },
});

export const chunk = defineKind({
  noun: 'part of a map',
  plural: 'parts of maps',
  help: 'The squares of a map, 16 by 16, so that drawing costs the same on a map of any size.',
  internal: true,
  fields: {
    name: text('Name', ''),
    sides: text('Sides', 'Four letters a square, for north, east, south and west, in rows from the south.'),
    placements: list(
      'Specials',
      '',
      group('Special', { x: integer('X', ''), y: integer('Y', ''), special: reference('Special', '', 'special') }),
    ),
  },
});

export const wallSet = defineKind({
  noun: 'wall set',
  plural: 'wall sets',
  help: 'The pictures from which the first-person view is built. Square pictures suit it best.',
  fields: {
    name: workingName,
    wall: reference('Wall', 'Covers one side of a square.', 'picture'),
    door: reference('Door', 'Covers one side of a square.', 'picture'),
    floor: reference('Floor', 'Covers one square.', 'picture'),
    ceiling: reference('Ceiling', 'Covers one square.', 'picture', { blank: 'Open to the fog' }),
    fog: colour('Fog', 'The colour into which things fade.', '#06060c'),
  },
});

export const special = defineKind({
  noun: 'special',
  plural: 'specials',
  help: 'A script that runs when the party steps on a square. One special can be placed on many squares.',
  fields: { name: workingName, notes, ...section('Steps', { script }) },
});

export const flag = defineKind({
  noun: 'flag',
  plural: 'flags',
  help: 'A fact that specials set, clear and test.',
  fields: { name: workingName, notes },
});
