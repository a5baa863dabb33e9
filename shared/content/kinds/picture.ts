import { boolean, integer, media, text } from '../../fields/define.ts';
import { defineKind } from '../kind.ts';

export const picture = defineKind({
  noun: 'picture',
  plural: 'pictures',
  help: 'An imported picture. The project keeps the original file and a PNG for the game.',
  fields: {
    name: text('Name', 'For your own use: players never see it.', { required: true }),
    smooth: boolean('Smooth scaling', 'Blends pixels when it is enlarged. Leave it off for pixel art.'),
    credit: text('Credit', 'Who made it, and under what licence. Built games list every credit.', { multiline: true }),
    width: integer('Width', '', { hidden: true }),
    height: integer('Height', '', { hidden: true }),
    image: media('Image', 'The PNG that the game shows.'),
    original: media('Original', 'The file as it was imported.'),
  },
});
