import { choice, formula, group, list, prose, reference, variant } from '../fields/define.ts';
import type { Fields, FormulaField, ListField, Variant, VariantField, VariantValue } from '../fields/field.ts';
import { placeFields } from './common-fields.ts';

/** The parts of a game that a step can depend on or change, for tools that reason about specials. */
export type Resource = 'place' | 'flags' | 'specials' | 'items' | 'gold' | 'creatures' | 'reply' | 'fight' | 'chance';

export interface Access {
  reads?: Resource[];
  writes?: Resource[];
}

function step<F extends Fields>(
  label: string,
  help: string,
  fields: F,
  access: Access = {},
): Variant & Access & { fields: F } {
  return { label, help, fields, ...access };
}

const amount = (help: string, initial: string): FormulaField =>
  formula('Amount', `${help} char is the party’s leader.`, ['char', 'world'], { initial });

const item = reference('Item', 'The item in question.', 'item');
const flag = reference('Flag', 'A fact that the game remembers.', 'flag');
const question = prose('Question', 'What the player is asked.', { required: true });

export const conditions = {
  answersYes: step('The player says yes', 'Asks a yes-or-no question.', { question }, { reads: ['reply'] }),
  replyIs: step(
    'The typed answer is',
    'Compares the last typed answer, ignoring letter case and extra spaces.',
    { answer: prose('Answer', 'The right answer.', { required: true }) },
    { reads: ['reply'] },
  ),
  flagIsSet: step('A flag is set', 'True once a special has set the flag.', { flag }, { reads: ['flags'] }),
  carrying: step('Anyone is carrying', 'True if any member has the item.', { item }, { reads: ['items'] }),
  wonFight: step(
    'The party won the fight',
    'True if the last fight that a special began was won.',
    {},
    { reads: ['fight'] },
  ),
  formula: step(
    'A formula is true',
    'True unless the formula gives 0.',
    { test: formula('Formula', 'Such as 25% or pt.lv >= 3.', ['char', 'world'], { initial: '50%', test: 'plain' }) },
    { reads: ['chance', 'creatures'] },
  ),
};

export type Condition = VariantValue<typeof conditions>;

const plainActions = {
  print: step('Print', 'Adds a line to the log.', {
    text: prose('Text', 'What the player reads.', { required: true, multiline: true }),
  }),
  wait: step('Wait for a key', 'Pauses until the player goes on.', {}),
  showPicture: step('Show a picture', 'Shows a picture in the view until the special ends.', {
    picture: reference('Picture', 'The picture to show.', 'picture', { blank: 'Hide the picture' }),
  }),
  ask: step(
    'Ask for a typed answer',
    'The player types an answer, which a later If can test.',
    { question },
    { writes: ['reply'] },
  ),
  teleport: step(
    'Teleport',
    'Moves the party and ends the special. A special on the new square does not run.',
    { to: group('To', placeFields, { isPlace: true }) },
    { writes: ['place'] },
  ),
  moveBack: step(
    'Move back',
    'Returns the party to the square that it came from and ends the special.',
    {},
    { writes: ['place'] },
  ),
  fight: step(
    'Start a fight',
    'A party that runs away is moved back, and the special ends, unless it is set to go on.',
    {
      groups: list(
        'Groups',
        'The monsters, nearest group first.',
        group('Group', {
          monster: reference('Monster', 'What the group is made of.', 'monster'),
          count: formula('How many', 'The size of the group.', ['world'], { blank: 'The monster’s group size' }),
        }),
        { least: 1 },
      ),
      onEscape: choice('If the party runs', 'What happens after an escape.', {
        retreat: 'Move back and stop',
        continue: 'Go on with the special',
      }),
    },
    { writes: ['fight', 'creatures', 'gold', 'place'] },
  ),
  giveItem: step(
    'Give an item',
    'To the first member with room for it; with full packs, the player chooses what to leave.',
    { item },
    { writes: ['items'] },
  ),
  takeItem: step('Take an item', 'From the first member who has it.', { item }, { writes: ['items'] }),
  giveGold: step(
    'Give gold',
    'Shared among the living.',
    { amount: amount('Gold in all.', '100') },
    { writes: ['gold'] },
  ),
  giveExperience: step(
    'Give experience',
    'Shared among the living.',
    { amount: amount('Experience in all.', '100') },
    { writes: ['creatures'] },
  ),
  cast: step(
    'Cast a spell on the party',
    'Works on every member at no cost: a fountain, a trap, a temple.',
    { spell: reference('Spell', 'The spell to cast.', 'spell') },
    { writes: ['creatures'] },
  ),
  setFlag: step('Set a flag', 'Remembers that something happened.', { flag }, { writes: ['flags'] }),
  clearFlag: step('Clear a flag', 'Forgets it again.', { flag }, { writes: ['flags'] }),
  clearSpecial: step(
    'Clear this special',
    'Removes the special from this square once it has finished.',
    {},
    { writes: ['specials'] },
  ),
  stop: step('Stop', 'Ends the special.', {}),
  endGame: step('End the game', 'The player has won.', {
    text: prose('Ending', 'The closing words.', { required: true, multiline: true }),
  }),
};

export type PlainAction = VariantValue<typeof plainActions>;
export type Action = PlainAction | { type: 'if'; condition: Condition; then: Action[]; otherwise: Action[] };

export const actions: Record<string, Variant & Access> = { ...plainActions };

const action: VariantField = variant('Step', actions);

function steps(label: string, help: string): Omit<ListField, 'initial'> & { initial: Action[] } {
  return { kind: 'list', label, help, of: action, initial: [] };
}

// Added last, because its branches hold steps in their turn.
actions.if = step('If', 'Runs one list of steps or the other.', {
  condition: variant('Condition', conditions),
  then: steps('Then', 'Runs when the condition holds.'),
  otherwise: steps('Otherwise', 'Runs when it does not.'),
});

export const script = steps('Steps', 'What happens when the party steps on the square, from top to bottom.');
