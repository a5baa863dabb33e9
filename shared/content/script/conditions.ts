import { choice, formula, list, prose, reference } from '../../fields/define.ts';
import type { VariantValue } from '../../fields/field.ts';
import { facing } from '../common-fields.ts';
import { amount, counter, given, question, scriptSubjects, step } from './define.ts';
import { loreConditions } from './lore-steps.ts';
import { sideConditions } from './side-steps.ts';

const item = given('item', 'The item in question.');
const flag = given('flag', 'A fact that the game remembers.');

/** These ask the player nothing, so they can also decide whether a choice is offered. */
const silentConditions = {
  flagIsSet: step('A flag is set', 'True once a special has set the flag.', { flag }, { reads: ['flags'] }),
  flagIsClear: step('A flag is clear', 'True until a special sets the flag.', { flag }, { reads: ['flags'] }),
  counter: step(
    'A counter is',
    'Compares a counter with a number.',
    {
      counter,
      is: choice('Is', 'The comparison.', { above: 'Greater than', equal: 'Equal to', below: 'Less than' }),
      amount: amount('What it is compared with.', '0'),
    },
    { reads: ['counters'] },
  ),
  replyIs: step(
    'The typed answer is',
    'Compares the last typed answer, ignoring letter case, accents, punctuation and extra spaces.',
    { answers: list('Answers', 'Any of these is right.', prose('Answer', '', { required: true }), { least: 1 }) },
    { reads: ['reply'] },
  ),
  carrying: step('Anyone is carrying', 'True if any member has the item.', { item }, { reads: ['items'] }),
  allCarrying: step('Everyone is carrying', 'True if every member has the item.', { item }, { reads: ['items'] }),
  canPay: step(
    'The party can pay',
    'True if the members have this much gold among them.',
    { amount: amount('Gold.', '100') },
    { reads: ['gold'] },
  ),
  hasMonster: step(
    'A monster is in the party',
    'True if one of that kind has joined.',
    { monster: given('monster', 'The monster looked for.') },
    { reads: ['members'] },
  ),
  hasHero: step(
    'A hero is in the party',
    'True if that ready-made hero is a member.',
    { hero: reference('Hero', 'The hero looked for.', 'hero') },
    { reads: ['members'] },
  ),
  hasClass: step(
    'A class is in the party',
    'True if any member is of the class.',
    { class: reference('Class', 'The class looked for.', 'class') },
    { reads: ['creatures'] },
  ),
  hasRace: step(
    'A race is in the party',
    'True if any member is of the race.',
    { race: reference('Race', 'The race looked for.', 'race') },
    { reads: ['creatures'] },
  ),
  ...loreConditions,
  facing: step('The party is facing', 'True if it looks that way.', { facing }, { reads: ['place'] }),
  daytime: step('It is daytime', 'True from 6 in the morning to 6 in the evening.', {}, { reads: ['time'] }),
  wonFight: step(
    'The party won the fight',
    'True if the last fight that a special began was won.',
    {},
    { reads: ['fight'] },
  ),
  ...sideConditions,
  chance: step(
    'By chance',
    'True this often.',
    { percent: amount('Out of 100.', '50', 'Percent') },
    { reads: ['chance'] },
  ),
  formula: step(
    'A formula is true',
    'True unless the formula gives 0.',
    {
      test: formula('Formula', 'Such as pt.lv >= 3 and flags.met.', scriptSubjects, { initial: '50%', test: 'plain' }),
    },
    { reads: ['chance', 'creatures', 'flags', 'counters'] },
  ),
};

export const conditions = {
  answersYes: step('The player says yes', 'Asks a yes-or-no question.', { question }, { reads: ['reply'] }),
  ...silentConditions,
};

export const offerConditions = { always: step('Always', 'The choice is always offered.', {}), ...silentConditions };

export type Condition = VariantValue<typeof conditions>;
export type OfferCondition = VariantValue<typeof offerConditions>;
