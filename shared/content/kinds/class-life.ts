/* What a class brings with it besides numbers. */
import { choice, formula, group, integer, list, prose, reference, section } from '../../fields/define.ts';
import type { TextField } from '../../fields/field.ts';
import { itemTypes } from './item.ts';

export const alignments = { lawful: 'Lawful', neutral: 'Neutral', chaotic: 'Chaotic' };
export type Alignment = keyof typeof alignments;

export const alignment = choice('Alignment', 'Decides the god, for a class that has gods.', alignments, {
  initial: 'neutral',
});

const level = integer('From level', 'The level at which it comes.', { min: 1, max: 999 });
const item = reference('Item', 'What is carried.', 'item');
const god = (label: string): TextField => prose(label, 'Shown on the sheet, and by {god} in a special.');

export const classLifeFields = {
  ...section(
    'By level',
    {
      titles: list(
        'Rank titles',
        'The highest that a member has reached is shown.',
        group('Title', { level, title: prose('Title', 'Such as Minstrel.', { required: true }) }),
      ),
      intrinsics: list(
        'Intrinsics',
        'Statuses that a member has for as long as it has the level. Nothing cures them.',
        group('Intrinsic', {
          level,
          status: reference('Status', 'Its modifiers, resistances, stealth and events apply.', 'status'),
        }),
      ),
      techniques: list(
        'Techniques',
        'Class actions that come with a level. Each action has its own cooldown.',
        group('Technique', { level, action: reference('Action', 'What the member can do.', 'action') }),
      ),
    },
    true,
  ),
  ...section(
    'Starting equipment',
    {
      kit: list(
        'Kit',
        'For a new character, as far as the pack has room. Equipment is put on.',
        group('Piece', {
          chance: integer('Chance', 'How often there is one at all.', { max: 100, initial: 100, unit: '%' }),
          count: formula('How many', 'Such as 2d5.', ['char'], { initial: '1' }),
          oneOf: list(
            'One of',
            'One is picked, by weight.',
            group('Alternative', {
              item,
              weight: integer('Weight', 'Twice the weight is twice as likely.', { min: 1, max: 1000 }),
            }),
            { least: 1 },
          ),
        }),
      ),
      substitutions: list(
        'Substitutions by race',
        'With several for the same race and item, the character gets them all.',
        group('Substitution', {
          race: reference('Race', 'Who gets something else.', 'race'),
          item: { ...item, label: 'Instead of' },
          gets: { ...item, label: 'Gets' },
        }),
      ),
    },
    true,
  ),
  ...section(
    'Lore and magic',
    {
      casting: reference(
        'Casting attribute',
        'Its modifier is attribut in the formulas of the member’s spells.',
        'attribute',
        { blank: 'None' },
      ),
      castingChance: formula(
        'Chance to cast',
        'Out of 100. VALUE is the casting attribute. A failed spell is still paid for.',
        ['char', 'ability', 'value'],
        {
          blank: 'Never fails',
          test: 'percent',
        },
      ),
      specialSpell: reference('Special spell', 'Known from the start, and it never fails.', 'spell', { blank: 'None' }),
      randomLore: formula('Items known at random', 'How many unidentified items a new member knows on sight.', [
        'char',
      ]),
      knownTypes: list(
        'Known on sight',
        'While a member is in the party, items of these types need no identifying.',
        choice('Type', '', itemTypes),
      ),
      wards: list(
        'Wards',
        'Spells that members know from the start, whatever their school.',
        reference('Spell', '', 'spell'),
      ),
    },
    true,
  ),
  ...section(
    'Gods and quest',
    {
      gods: group('Gods', { lawful: god('Lawful'), neutral: god('Neutral'), chaotic: god('Chaotic') }),
      quest: reference('Class quest', 'It begins once a member of the party has the level.', 'quest', {
        blank: 'None',
      }),
      questLevel: { ...level, label: 'At level' },
      summons: reference('Its call', 'A special that runs as the quest begins.', 'special', { blank: 'None' }),
    },
    true,
  ),
};
