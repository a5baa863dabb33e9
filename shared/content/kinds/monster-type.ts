import { boolean, reference } from '../../fields/define.ts';
import { name, picture } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const monsterType = defineKind({
  noun: 'monster type',
  plural: 'monster types',
  help: 'A family of monsters, which weapons can slay and armour can ward off. monster.Type[7] is 1 for one of type 7.',
  firstNumber: 0,
  fields: {
    name,
    picture: { ...picture, help: 'For a monster of this type that has none.' },
    unknownPicture: reference('Uncertain picture', 'The same, until it is identified.', 'picture', {
      blank: 'No picture',
    }),
    deaf: boolean('Deaf to songs', 'No performed song touches monsters of this type.'),
  },
});
