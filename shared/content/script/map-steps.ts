import { boolean, choice, group, reference } from '../../fields/define.ts';
import { facing, placeFields, sideNames, zoneNames } from '../common-fields.ts';
import { amount, square, step, under } from './define.ts';
import type { Access } from './define.ts';

const moves: Access = { writes: ['place'] };
const alters: Access = { writes: ['squares'] };
const runs = boolean('Run the special there', 'A special on the new square runs, as if the party had walked on to it.');
const compass = facing.options as Record<typeof facing.initial, string>;
const side = choice('Side', 'Which side of the square.', { ...compass, ahead: 'The way the party faces' });

export const moveSteps = under('Moving', {
  teleport: step(
    'Teleport',
    'Moves the party and ends the special.',
    {
      to: group(
        'To',
        { ...placeFields, map: { ...placeFields.map, blank: 'The placement’s destination', given: 'to' } },
        { isPlace: true },
      ),
      runs,
    },
    moves,
  ),
  shift: step(
    'Teleport by an offset',
    'Moves the party so many squares, on this map or to another, and ends the special.',
    {
      map: reference('Map', 'Where the party arrives.', 'map', { blank: 'This map' }),
      east: amount('Squares east, or west if negative.', '0', 'East'),
      north: amount('Squares north, or south if negative.', '0', 'North'),
      facing: choice('Facing', 'The way the party then looks.', { same: 'As before', ...compass }),
      runs,
    },
    moves,
  ),
  goHome: step('Return to the start', 'Teleports the party to where the game began, and ends the special.', {}, moves),
  moveBack: step('Move back', 'Returns the party to the square that it came from and ends the special.', {}, moves),
  moveForward: step('Move forward', 'One square, unless a wall is in the way. It ends the special.', {}, moves),
  face: step('Turn the party', 'It looks that way.', { facing }, moves),
  spin: step('Spin the party', 'It faces a random way, and loses its bearings.', {}, { ...moves, reads: ['chance'] }),
});

export const mapSteps = under('The map', {
  zoneHere: step('Darkness, silence or anti-magic', 'Lasts for as long as the party stays on this square.', {
    zone: choice('Zone', 'What falls on the party.', {
      dark: zoneNames.dark,
      silent: zoneNames.silent,
      antiMagic: zoneNames.antiMagic,
    }),
  }),
  setZone: step(
    'Set a zone',
    'Changes a square for good.',
    {
      square,
      zone: choice('Zone', 'What changes.', zoneNames),
      on: boolean('On', 'Untick it to lift the zone.', { initial: true }),
    },
    alters,
  ),
  setWall: step(
    'Change a wall',
    'Builds, removes or replaces one side of a square.',
    {
      square,
      side,
      to: choice('To', 'What it becomes.', sideNames),
      oneSided: boolean('This side only', 'Leaves the other face as it is.'),
    },
    alters,
  ),
  setLock: step(
    'Lock or unlock a door',
    'Changes both faces. Anything but a door is left alone.',
    { square, side, locked: boolean('Locked', 'Untick it to unlock the door.') },
    alters,
  ),
  setDecoration: step(
    'Set a decoration',
    'Changes what stands on a square.',
    { square, decoration: reference('Decoration', 'What is seen there.', 'decoration', { blank: 'Nothing' }) },
    alters,
  ),
  setSpecial: step(
    'Place or remove a special',
    'Changes what happens on another square.',
    { square, special: reference('Special', 'What runs there.', 'special', { blank: 'None: clear the square' }) },
    alters,
  ),
  clearSpecial: step('Clear this special', 'It finishes, and never runs on this square again.', {}, alters),
  changeSpecial: step(
    'Change this special',
    'It finishes, and next time the other one runs.',
    { special: reference('Special', 'What runs from now on.', 'special') },
    alters,
  ),
});
