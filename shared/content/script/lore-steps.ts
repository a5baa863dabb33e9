import { boolean, choice, integer, reference, text } from '../../fields/define.ts';
import { alignment } from '../kinds/class-life.ts';
import { step, under } from './define.ts';

const quest = reference('Quest', 'A thread of the story.', 'quest');
const stage = integer('Stage', 'Its number in the quest, from 1, or 0 for not begun.', {
  max: 9999,
  initial: 1,
  isStage: true,
});

export const questSteps = under('Flow and memory', {
  quest: step(
    'Set a quest’s stage',
    'Adds that stage’s entry to the journal. A quest that is further on already stays as it is, unless it may go back.',
    { quest, stage, back: boolean('May go back', 'Sets the stage whatever it was.') },
    { reads: ['quests'], writes: ['quests'] },
  ),
});

export const loreConditions = {
  questIs: step(
    'A quest’s stage is',
    'Compares the stage that a quest has reached.',
    { quest, is: choice('Is', 'The comparison.', { equal: 'Exactly', atLeast: 'At least', below: 'Before' }), stage },
    { reads: ['quests'] },
  ),
  tuneIs: step(
    'The tune played is',
    'True if the party has just played these notes here. A special that tests this runs when notes are played on its square, or facing its wall.',
    { notes: text('Notes', 'Letters from A to G, such as CAGED.', { required: true }) },
    { reads: ['music'] },
  ),
  songIs: step(
    'A song is being played',
    'True while a member plays it. A special that tests this runs when a song is begun on its square, or facing its wall.',
    { song: reference('Song', 'The song listened for.', 'song') },
    { reads: ['music'] },
  ),
  hasAlignment: step(
    'An alignment is in the party',
    'True if any hero is of it.',
    { alignment },
    { reads: ['creatures'] },
  ),
};
