import { boolean, choice, group, integer, list } from '../fields/define.ts';
import { effectList } from './effects.ts';

export const actionTypes = {
  physical: 'Physical action',
  magical: 'Magical action',
  class: 'Class action',
  potion: 'Potion action',
  item: 'Item action',
  roll: 'Dice roll',
};

const moments = {
  roundStart: 'A round starts',
  attack: 'An attack is made',
  beforeDamage: 'Before damage',
  afterDamage: 'After damage',
  tokenAdded: 'A token is added',
  specialTokenAdded: 'A special token is added',
};

export type Moment = keyof typeof moments;

const deeds = { field: 'on', is: Object.keys(moments).filter((moment) => moment !== 'roundStart') };

export const triggerList = list(
  'Events',
  'Effects that happen by themselves. At a round’s start they run for each bearer, who is then both char and target.',
  group('Event', {
    on: choice('When', 'The moment that sets it off.', moments),
    firedBy: choice(
      'Fired by',
      'Whose deed sets it off.',
      { anyone: 'Anyone', owner: 'The owner only', bearer: 'One of its targets only' },
      { when: deeds },
    ),
    aimedAtBearer: boolean('Aimed at one of its targets', 'Only deeds done to one who bears it count.', {
      when: deeds,
    }),
    actionType: choice(
      'Type of action',
      'Only deeds of this type count.',
      { any: 'Any', ...actionTypes },
      { when: deeds },
    ),
    turn: choice('Rounds', 'Whose rounds count. A round in the game is the players’ and the game master’s at once.', {
      any: 'All rounds',
      players: 'Players’ rounds',
      master: 'Game master’s rounds',
    }),
    firstRound: integer('First round', 'The first round that counts. Its own rounds are counted, from 1.', { min: 1 }),
    lastRound: integer('Last round', 'The last round that counts, or 0 for no end.'),
    every: integer('Every', 'Counts one round in this many, from the first.', { min: 1, unit: 'rounds' }),
    effects: effectList,
  }),
);

export type Trigger = (typeof triggerList.initial)[number];
