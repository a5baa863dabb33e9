import { openOptions } from '#shared/analysis/solver/intent.ts';

/** Mostly forward, or the party would never leave its first room. */
const walk = [
  'forward',
  'forward',
  'forward',
  'forward',
  'forward',
  'left',
  'right',
  'backward',
  'around',
  'stepLeft',
  'stepRight',
];

/** Any command that the prompt allows, or nothing once the game is over. */
export function randomCommand(prompt, dice, answers = ['']) {
  const pick = (choices) => choices[dice.roll(1, choices.length) - 1];
  if (prompt.type === 'over') return undefined;
  if (prompt.type === 'text') return { type: 'reply', text: pick(answers) };
  if (prompt.type === 'explore' && dice.chance(92)) return { type: 'move', way: pick(walk) };
  const open = openOptions(prompt);
  // Leaning towards these lets fights and visits finish.
  const brisk = open.find(({ id }) => id === 'auto' || id === 'peace' || id === 'exit') ?? open[0];
  return { type: 'choose', option: (dice.chance(55) ? brisk : pick(open)).id };
}
