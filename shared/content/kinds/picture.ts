import { boolean, group, integer, list, media, text } from '../../fields/define.ts';
import type { IntegerField } from '../../fields/field.ts';
import { credit, workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const hidden = { hidden: true };

const pixels = (label: string, help: string): IntegerField => integer(label, help, { max: 8192 });

/** The choices by which a picture is made from its file. */
export const treatment = group(
  'Treatment',
  {
    crop: group('Crop', {
      x: pixels('Left', 'Pixels cut off.'),
      y: pixels('Top', 'Pixels cut off.'),
      width: pixels('Width', 'Pixels kept, or 0 for all.'),
      height: pixels('Height', 'Pixels kept, or 0 for all.'),
    }),
    columns: integer('Columns', 'Slices a sheet into frames, so many across.', { min: 1, max: 1000 }),
    rows: integer('Rows', 'Slices a sheet into frames, so many down.', { min: 1, max: 1000 }),
    transparent: text('Transparent colour', 'A place in the palette, or a colour such as #ff00ff.'),
    frameCount: integer('Frames used (0: all)', 'Leaves out those at the end.', { max: 1000 }),
    rate: integer('Frames a second', 'Or 0 for the file’s own timing.', { max: 60 }),
    cycles: boolean('Colour cycling', 'Turns the ranges of the palette that the file marks.'),
    ignoresMask: boolean(
      'Ignore its stencil',
      'A stencil that was left on while painting would cut holes in the picture.',
    ),
    usesStoredColours: boolean(
      'Use all 64 colours',
      'For a file that claims extra half-brite, but has 64 colours of its own.',
    ),
  },
  { hidden: true, private: true },
);

export type Treatment = typeof treatment.initial;
export const untreated: Treatment = treatment.initial;

export const picture = defineKind({
  noun: 'picture',
  plural: 'pictures',
  help: 'An imported picture. The project keeps the original file, and a form of it that the game can show.',
  fields: {
    name: workingName,
    smooth: boolean('Smooth scaling', 'Blends pixels when it is enlarged. Leave it off for pixel art.'),
    aspect: integer('Pixel width', 'Against its height. Pictures made for 320 × 200 screens look right at 83.', {
      min: 10,
      max: 1000,
      initial: 100,
      unit: '%',
    }),
    credit,
    width: integer('Width', 'Of one frame.', hidden),
    height: integer('Height', 'Of one frame.', hidden),
    image: media('Image', 'What the game shows: the frames in rows, as many across as make it nearest to square.'),
    original: { ...media('Original', 'The file as it was imported.'), private: true },
    treatment,
    delays: list(
      'Frames',
      'How long each is shown. A still picture has none.',
      integer('Delay', '', { unit: 'ms' }),
      hidden,
    ),
    cycles: list(
      'Colour cycles',
      'Ranges of the palette that turn.',
      group('Cycle', {
        places: list(
          'Places',
          'The place in the palette that shows each cell of the ring, or -1.',
          integer('Place', '', { min: -1, max: 255 }),
        ),
        colours: text('Colours', 'Six hexadecimal digits for each cell.'),
        delay: integer('Delay', 'Between steps.', { min: 1, unit: 'ms' }),
        reverse: boolean('Reverse', ''),
      }),
      hidden,
    ),
    palette: text('Palette', 'For cycling: six hexadecimal digits for each colour.', hidden),
    indices: {
      ...media('Indices', 'For cycling: laid out as the image is, with each pixel’s place in the palette as its grey.'),
      optional: true,
    },
  },
});

export const font = defineKind({
  noun: 'font',
  plural: 'fonts',
  help: 'A typeface for the game, as TTF, OTF, WOFF or WOFF2. Check that its licence lets you ship it.',
  fields: {
    name: workingName,
    credit,
    file: media('File', 'The font as it was imported.'),
  },
});
