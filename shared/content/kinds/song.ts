import { boolean, formula, group, integer, prose, reference, section, startingAs } from '../../fields/define.ts';
import { name } from '../common-fields.ts';
import { effectList } from '../effects.ts';
import { defineKind } from '../kind.ts';
import { costList, targeting } from './abilities.ts';

export const song = defineKind({
  noun: 'song',
  plural: 'songs',
  help: 'Played on an equipped instrument, with one effect while exploring and another in a fight. Anti-magic does not stop it, but silence does.',
  fields: {
    name,
    description: prose('Description', 'Shown to the player beside its name.', { multiline: true }),
    ...section('Playing', {
      skill: reference('Skill', 'Those with enough of this skill know the song.', 'skill'),
      level: integer('Level', 'How much of the skill it takes.', { min: 1, max: 99 }),
      tune: reference('Tune', 'Heard while it is played.', 'sound', { blank: 'None' }),
      costs: costList,
    }),
    ...section('While exploring', {
      exploring: group('While exploring', {
        target: startingAs(targeting.target, 'none'),
        rounds: formula('Length', 'The rounds for which it plays. A new song ends the last.', ['char'], {
          initial: '60',
        }),
        effects: { ...effectList, help: 'They start at once, and run each round.' },
      }),
    }),
    ...section('In a fight', {
      fighting: group('In a fight', {
        target: startingAs(targeting.target, 'allies'),
        first: boolean('Acts first', 'Sung before anything else in the round.', { initial: true }),
        effects: { ...effectList, help: 'They happen once. Bonuses last the round.' },
      }),
    }),
  },
});
