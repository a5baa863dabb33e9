import { boolean, group, integer, list, media, text } from '../../fields/define.ts';
import { credit, workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

const hidden = { hidden: true };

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
        low: integer('From', '', { max: 255 }),
        high: integer('To', '', { max: 255 }),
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
