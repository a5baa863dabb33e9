import { boolean, choice, group, integer, list, prose, reference, section, text } from '../../fields/define.ts';
import { name, placeFields, workingName, zoneNames } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { script } from '../script/script.ts';
import { mapLootFields } from './loot.ts';

const notes = text('Notes', 'For your own use.', { multiline: true, private: true });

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
    light: choice('Light', 'Outdoors follows the time of day, and spell points return there in daylight.', {
      lit: 'Torchlit',
      dark: 'Dark without a light',
      outdoors: 'Outdoors',
    }),
    level: integer('Level', 'How deep or dangerous it is: trap.lv in formulas.', { max: 9999, initial: 1 }),
    ...section('Wandering monsters', {
      wanderChance: integer('Chance', 'The chance of meeting some after each step.', { max: 100, unit: '%' }),
      encounters: reference('Encounter table', 'What wanders here.', 'encounter', { blank: 'By difficulty' }),
      difficulty: integer('Difficulty', 'Wandering monsters are those of exactly this level.', {
        max: 99_999,
        initial: 1,
        when: { field: 'encounters', is: [null] },
      }),
    }),
    ...section(
      'Limits on monsters',
      {
        mostGroups: integer('Most groups', 'Of wanderers and followers, or 0 for as many as the rules allow.', {
          max: 8,
        }),
        largestGroup: integer('Largest group', 'Or 0 for no limit. A special that gives a number is not bound by it.', {
          max: 99,
        }),
        noFriendly: boolean('No friendly monsters', 'None offers peace here.'),
      },
      true,
    ),
    ...mapLootFields,
    ...section(
      'More',
      {
        music: reference('Music', 'Heard while exploring it.', 'sound', { blank: 'None' }),
        onEnter: reference('On entering', 'Runs each time that the party arrives on this map.', 'special', {
          blank: 'Nothing',
        }),
        phaseProof: boolean('Stops phase doors', 'No spell opens its walls.'),
      },
      true,
    ),
  },
});

const position = { x: integer('X', '', { hidden: true }), y: integer('Y', '', { hidden: true }) };
export const spotNames = {
  floor: 'The floor',
  north: 'North wall',
  east: 'East wall',
  south: 'South wall',
  west: 'West wall',
};
const optional = (label: string, to: string): ReturnType<typeof reference> =>
  reference(label, 'Used by the steps that name none.', to, { blank: 'None' });

export const placement = group('Placement', {
  ...position,
  side: choice('On', 'On the floor it runs when stepped on. On a wall it runs when used or walked into.', spotNames, {
    hidden: true,
  }),
  special: reference('Special', 'What runs.', 'special'),
  once: boolean('Only once', 'It is gone once it has run, unless the party backed away.'),
  item: optional('Item', 'item'),
  monster: optional('Monster', 'monster'),
  spell: optional('Spell', 'spell'),
  flag: optional('Flag', 'flag'),
  city: optional('City', 'city'),
  number: integer('Number', 'Read as placement.number.', { min: -999_999_999, initial: 0 }),
  text: prose('Text', 'Fills in {placement}.', { multiline: true }),
  to: group('Destination', { ...placeFields, map: { ...placeFields.map, blank: 'None' } }, { isPlace: true }),
});

export const mark = group('Square', {
  ...position,
  dark: boolean(zoneNames.dark, 'No light works here.'),
  silent: boolean(zoneNames.silent, 'No song can be played, and nothing is heard.'),
  antiMagic: boolean(zoneNames.antiMagic, 'Running spells end, and none can be cast.'),
  water: boolean(zoneNames.water, 'The party needs a boat to go in, but can swim out.'),
  encounters: reference('Encounter table', 'What wanders on this square.', 'encounter', { blank: 'The map’s' }),
  decoration: reference('Decoration', 'What is seen here.', 'decoration', { blank: 'None' }),
  side: choice('Placed on', 'Where the decoration is.', spotNames),
  shownBy: reference('Shown by flag', 'It is there only while this flag is set.', 'flag', { blank: 'Always' }),
  hiddenBy: reference('Hidden by flag', 'It is gone while this flag is set.', 'flag', { blank: 'Never' }),
  note: text('Note', 'For your own use.', { multiline: true, private: true }),
});

export const chunk = defineKind({
  noun: 'part of a map',
  plural: 'parts of maps',
  help: 'The squares of a map, 16 by 16, so that drawing costs the same on a map of any size.',
  internal: true,
  fields: {
    name: text('Name', ''),
    sides: text('Sides', 'Four letters a square, for north, east, south and west, in rows from the south.'),
    placements: list('Specials', '', placement),
    marks: list('Squares', '', mark),
  },
});

export const special = defineKind({
  noun: 'special',
  plural: 'specials',
  help: 'A script. It runs where it is placed on a map, or from an item, a monster or another special. One special can serve many squares, each with its own item, number or destination.',
  fields: {
    name: workingName,
    decoration: reference('Looks like', 'Seen wherever it is placed.', 'decoration', { blank: 'Nothing' }),
    doneDecoration: reference('Afterwards', 'Seen once it is cleared, or its chest opened.', 'decoration', {
      blank: 'Nothing',
    }),
    notes,
    ...section('Steps', { script }),
  },
});

const scope = choice('Kept', 'How widely it holds.', {
  global: 'For the whole game',
  map: 'Apart for each map',
  visit: 'Until the party leaves the map',
});

export const flag = defineKind({
  noun: 'flag',
  plural: 'flags',
  help: 'A fact that specials set, clear and test. Formulas read it as flags.name.',
  fields: { name: workingName, scope, notes },
});

export const counter = defineKind({
  noun: 'counter',
  plural: 'counters',
  help: 'A whole number that specials change and test, starting at 0. Formulas and text read it as counters.name.',
  fields: { name: workingName, scope, notes },
});
