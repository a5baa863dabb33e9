import { boolean, choice, formula, group, integer, reference, section, startingAs, text } from '../../fields/define.ts';
import type { Subject } from '../../fields/field.ts';
import { description, name } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';
import { costList, targeting } from './abilities.ts';

const classic = { field: 'style', is: ['classic'] };
const subjects: Subject[] = ['char', 'ability', 'world'];

const performance = group(
  'Performance',
  {
    preferred: reference('Preferred instrument', 'Less often resisted.', 'instrument'),
    alternative: reference('Alternative', 'Used when the preferred one is not at hand.', 'instrument', {
      blank: 'None',
    }),
    spell: reference('Spell', 'The performer must know it, unless the rules waive that.', 'spell', {
      blank: 'None needed',
    }),
    length: integer('Length', 'Its effects come in each.', { min: 1, max: 99, initial: 4, unit: 'turns' }),
    level: integer('Difficulty', 'Read as difficulty in its formulas.', { min: 1, max: 99 }),
    listeners: choice('Touches', 'Below Skilled, a song for foes touches the party’s pets too, more mildly.', {
      foes: 'All foes in reach',
      pets: 'Only the party’s pets',
    }),
    reach: formula('Reach', 'In feet. song.skill runs from 1, unskilled, to 4, expert.', subjects, {
      initial: '10 + 10 * song.skill + char.level',
      steady: true,
    }),
    begins: formula('Chance to begin', 'Out of 100.', subjects, { blank: 'Always', test: 'percent' }),
    sways: formula('Sways a listener', 'Rolled for each one in each turn.', [...subjects, 'target'], {
      blank: 'Always',
      initial: '1d20 + song.skill * if(song.preferred, 4, 2) >= 6 + 2 * target.level',
      test: 'plain',
    }),
    melody: text(
      'Melody',
      'Heard on the instrument in hand. C to B, then c to b an octave up; B, is an octave down, ^F sharp, _B flat, E2 twice as long and z a rest.',
      { multiline: true, melody: true },
    ),
    effects: { ...effectList, help: 'For each listener that is swayed, in each turn.' },
  },
  { when: { field: 'style', is: ['performed'] } },
);

export const song = defineKind({
  noun: 'song',
  plural: 'songs',
  help: 'A classic song is played on an equipped instrument, with one effect while exploring and another in a fight. A performed one takes several turns and can be interrupted. Anti-magic stops neither, but silence does.',
  fields: {
    name,
    description,
    style: choice('Style', 'A performed song costs nothing, needs a certain kind of instrument, and can be resisted.', {
      classic: 'Classic',
      performed: 'Performed',
    }),
    ...section('Playing', {
      skill: reference(
        'Skill',
        'A classic song is known with enough of it. A performed one is offered to the classes that can reach Basic.',
        'skill',
      ),
      level: integer('Level', 'How much of the skill it takes.', { min: 1, max: 99, when: classic }),
      tune: reference('Tune', 'Heard while it is played, unless it has a melody.', 'sound', { blank: 'None' }),
      secret: boolean('Secret', 'Nobody is offered it until a special has taught it.'),
      costs: { ...costList, when: classic },
    }),
    ...section('Performance', { performance }),
    ...section('While exploring', {
      exploring: group(
        'While exploring',
        {
          target: startingAs(targeting.target, 'none'),
          rounds: formula('Length', 'The rounds for which it plays. A new song ends the last.', ['char'], {
            initial: '60',
          }),
          effects: { ...effectList, help: 'They start at once, and run each round.' },
        },
        { when: classic },
      ),
    }),
    ...section('In a fight', {
      fighting: group(
        'In a fight',
        {
          target: startingAs(targeting.target, 'allies'),
          first: boolean('Acts first', 'Sung before anything else in the round.', { initial: true }),
          effects: { ...effectList, help: 'They happen once. Bonuses last the round.' },
        },
        { when: classic },
      ),
    }),
  },
});
