import { boolean, colour, group, integer, list, reference, section } from '../../fields/define.ts';
import type { ReferenceField } from '../../fields/field.ts';
import { workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const optional = (label: string, help: string, blank = 'None'): ReferenceField =>
  reference(label, help, 'picture', { blank });

const face = group('Variant', {
  picture: reference('Picture', 'Covers one side of a square.', 'picture'),
  glow: optional('Glow', 'Laid over it at full brightness, except in daylight. For lit windows.'),
});

export const wallSet = defineKind({
  noun: 'wall set',
  plural: 'wall sets',
  help: 'The pictures from which the first-person view is built. Square pictures suit it best.',
  fields: {
    name: workingName,
    fog: colour('Fog', 'The colour into which things fade. Outdoors it darkens at night.', '#06060c'),
    ...section('Walls', {
      walls: list('Walls', 'Each wall of the map shows one of these. The first is seen most.', face, {
        least: 1,
        most: 8,
      }),
    }),
    ...section('Doors and ground', {
      door: reference('Door', 'A wall with a closed door in it.', 'picture'),
      doorway: optional(
        'Doorway',
        'The same with the door cut out. The middle half of the door then swings behind it.',
        'The whole door swings',
      ),
      floor: reference('Floor', 'Covers one square.', 'picture'),
      ceiling: optional('Ceiling', 'Covers one square.', 'Open to the sky'),
      water: optional('Water', 'Covers each square of water.', 'Plain blue'),
    }),
    ...section(
      'Outdoors',
      {
        daySky: optional('Sky by day', 'Goes the whole way round, with the horizon at its foot.', 'The fog’s colour'),
        nightSky: optional('Sky by night', 'The same for the night.', 'The fog’s colour'),
        upper: list(
          'Upper storeys',
          'One of these stands on each wall, where there is no ceiling. Transparent pixels are cut out.',
          face,
          { most: 8 },
        ),
        trees: list(
          'Trees',
          'With any, each wall is a row of these, and only doors stand in walls.',
          group('Tree', {
            picture: reference('Picture', 'A cut-out.', 'picture'),
            size: integer('Size', 'Its height, as a share of a wall’s.', { min: 5, max: 400, initial: 200, unit: '%' }),
          }),
          { most: 8 },
        ),
      },
      true,
    ),
  },
});

export const decoration = defineKind({
  noun: 'decoration',
  plural: 'decorations',
  help: 'Something seen on a square or a wall: a chest, a lever, stairs, a person. It does nothing without a special.',
  fields: {
    name: workingName,
    picture: reference('Picture', 'What is seen. Transparent pixels are cut out.', 'picture'),
    size: integer('Size', 'Its height, as a share of a wall’s.', { min: 5, max: 300, initial: 60, unit: '%' }),
    flat: boolean('Lies flat', 'On the floor it lies like a rug or a pit, rather than standing.'),
    raised: boolean('Hangs high', 'On a wall it hangs at the top, as a sign does, rather than in the middle.'),
    glows: boolean('Glows', 'It is bright even in the dark. On a wall it stands out, as a torch does.'),
  },
});
