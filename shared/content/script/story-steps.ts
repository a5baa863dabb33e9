import { boolean, choice, list, reference, text } from '../../fields/define.ts';
import { amount, counter, given, question, step, under, words } from './define.ts';

export const storySteps = under('Story', {
  print: step('Print', 'Adds a line to the log.', {
    text: words('Text', 'What the player reads.', { multiline: true }),
  }),
  say: step('Say', 'Someone speaks, a page at a time.', {
    speaker: words('Speaker', 'Who is speaking.', { required: false }),
    picture: reference('Picture', 'Shown until the special ends.', 'picture', { blank: 'Leave as it is' }),
    pages: list('Pages', 'The player goes on after each.', words('Page', 'What is said.', { multiline: true }), {
      least: 1,
    }),
  }),
  ask: step(
    'Ask for a typed answer',
    'The player types an answer, which a later If can test.',
    { question: { ...question, required: false } },
    { writes: ['reply'] },
  ),
  wait: step('Wait for a key', 'Pauses until the player goes on.', {}),
  showPicture: step('Show a picture', 'Shows a picture until the special ends.', {
    picture: reference('Picture', 'The picture to show.', 'picture', { blank: 'Hide the picture' }),
    full: boolean('Fill the view', 'Covers the whole view, rather than standing in it.'),
  }),
  caption: step('Print under the picture', 'Shown until the special ends.', {
    text: words('Caption', 'Such as a name.', { required: false }),
  }),
  clearLog: step('Clear the log', 'Empties the player’s log.', {}),
  playSound: step('Play a sound', 'Plays it once.', { sound: reference('Sound', 'What is heard.', 'sound') }),
  playMusic: step('Change the music', 'It plays until the party leaves the map.', {
    music: reference('Music', 'What is heard.', 'sound', { blank: 'The map’s own' }),
  }),
  endGame: step('End the game', 'Shows the ending screen.', {
    text: words('Ending', 'The closing words.', { multiline: true }),
    picture: reference('Picture', 'Shown with them.', 'picture', { blank: 'No picture' }),
    lost: boolean('A defeat', 'The player has lost, rather than won.'),
  }),
});

const flag = given('flag', 'A fact that the game remembers.');
const label = text('Label', 'A name of your choosing.', { required: true });
const special = reference('Special', 'The special to run.', 'special');

export const flowSteps = under('Flow and memory', {
  setFlag: step('Set a flag', 'Remembers that something happened.', { flag }, { writes: ['flags'] }),
  clearFlag: step('Clear a flag', 'Forgets it again.', { flag }, { writes: ['flags'] }),
  count: step(
    'Change a counter',
    'Sets it, adds to it or takes from it.',
    {
      counter,
      how: choice('How', 'What is done with the amount.', { add: 'Add', subtract: 'Subtract', set: 'Set to' }),
      amount: amount('A whole number.', '1'),
    },
    { reads: ['counters'], writes: ['counters'] },
  ),
  label: step('Label', 'Marks a place that Go to can jump to.', { label }),
  goTo: step('Go to', 'Jumps to a label in this special, forwards or back.', { label }),
  call: step('Call a special', 'Runs another special, and then goes on here.', { special }),
  later: step(
    'Run a special later',
    'One can be waiting at a time, and leaving the map cancels it.',
    { special, minutes: amount('Ten steps are a minute.', '5', 'Minutes') },
    { writes: ['time'] },
  ),
  cancelLater: step('Cancel the waiting special', 'It will not run.', {}, { writes: ['time'] }),
  note: step('Note', 'Does nothing. For your own use.', {
    text: text('Note', 'Players never see it.', { multiline: true, private: true }),
  }),
  stop: step('Stop', 'Ends the special.', {}),
});
