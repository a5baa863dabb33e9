/* Ready-made runs of steps, filled in from a few answers. */
import { boolean, initialVariant, integer } from '../../fields/define.ts';
import type { Fields, MessageField } from '../../fields/field.ts';
import { conditions } from './conditions.ts';
import { amount, extra, given, square, words } from './define.ts';
import { makeStep, stepKinds } from './script.ts';
import type { Step } from './script.ts';

export interface Pattern {
  label: string;
  help: string;
  /** What the author is asked for. */
  fields: Fields;
  /** The flags that it needs of its own. Their names follow the special’s. */
  flags?: string[];
  steps(values: Record<string, unknown>, flags: string[]): Step[];
}

const print = (text: unknown): Step => makeStep('print', { text });
const when = (type: string, values: object, then: Step[], otherwise: Step[] = []): Step =>
  makeStep('if', { condition: { ...initialVariant(conditions, type), ...values }, then, otherwise });
const said = (label: string, help: string, initial: string): MessageField => words(label, help, { initial });

export const patterns: Record<string, Pattern> = {
  stairs: {
    label: 'Stairs',
    help: 'Asks, and then takes the party to another square.',
    fields: {
      question: said('Question', 'What the player is asked.', 'Stairs lead down. Take them?'),
      to: stepKinds.teleport!.fields.to!,
    },
    steps: ({ question, to }) => [when('answersYes', { question }, [makeStep('teleport', { to })])],
  },
  lockedDoor: {
    label: 'Locked door',
    help: 'Place it on the wall that has the locked door. A key opens it for good.',
    fields: {
      item: given('item', 'The key.'),
      keeps: boolean('The party keeps the key', 'Otherwise it is used up.', { initial: true }),
    },
    steps: ({ item, keeps }) => [
      when(
        'carrying',
        { item },
        [
          print('The key turns.'),
          ...(keeps ? [] : [makeStep('takeItem', { item })]),
          makeStep('setLock', { square: { ...square.initial, from: 'here' }, side: 'ahead' }),
          makeStep('clearSpecial'),
        ],
        [print('The door is locked.')],
      ),
    ],
  },
  riddle: {
    label: 'Riddle',
    help: 'Turns the party back until it types the answer.',
    fields: {
      question: said(
        'Riddle',
        'What the player is asked.',
        'I have a bed but never sleep, and a mouth but never speak. What am I?',
      ),
      answers: { ...conditions.replyIs.fields.answers, initial: ['river', 'a river'] },
    },
    steps: ({ question, answers }) => [
      makeStep('ask', { question }),
      when(
        'replyIs',
        { answers },
        [print('The way is open.'), makeStep('clearSpecial')],
        [print('Nothing stirs.'), makeStep('moveBack')],
      ),
    ],
  },
  trap: {
    label: 'Trap',
    help: 'Hurts the party unless a spell, a song or a rogue disarms it.',
    fields: {
      text: said('Message', 'Printed when it goes off.', 'Darts fly from the walls!'),
      amount: stepKinds.damage!.fields.amount!,
      extra,
    },
    steps: ({ text, ...harm }) => [makeStep('trap'), print(text), makeStep('damage', harm)],
  },
  chest: {
    label: 'Chest',
    help: 'Holds an item and gold, and opens once.',
    fields: {
      item: given('item', 'What is inside.'),
      gold: amount('Gold inside.', '5d20', 'Gold'),
      damage: stepKinds.chest!.fields.damage!,
    },
    steps: (values) => [makeStep('chest', values)],
  },
  oneFight: {
    label: 'One-time fight',
    help: 'Monsters that bar the way until they are beaten.',
    fields: {
      text: said('Message', 'Printed first.', 'Something bars the way.'),
      groups: stepKinds.fight!.fields.groups!,
    },
    steps: ({ text, groups }) => [print(text), makeStep('fight', { groups }), makeStep('clearSpecial')],
  },
  healer: {
    label: 'Healer',
    help: 'Heals the whole party for a price.',
    fields: {
      price: integer('Price', 'For everyone together.', { initial: 50, unit: 'gold' }),
      amount: amount('Hit points for each member.', '999'),
    },
    steps: ({ price, amount: points }) => [
      when('answersYes', { question: `“I can tend your wounds for ${String(price)} gold.” Pay?` }, [
        when(
          'canPay',
          { amount: String(price) },
          [makeStep('takeGold', { amount: String(price) }), makeStep('restore', { amount: points })],
          [print('“Come back when you can pay.”')],
        ),
      ]),
    ],
  },
  questGiver: {
    label: 'Quest giver',
    help: 'Asks for an item, and rewards the party once for bringing it.',
    fields: {
      request: said(
        'Request',
        'Said until the item is brought.',
        '“Bring back what was taken from me, and I will make it worth your while.”',
      ),
      item: given('item', 'What is to be brought.'),
      gold: amount('The reward.', '200', 'Gold'),
      experience: amount('The reward.', '500', 'Experience'),
    },
    flags: ['done'],
    steps: ({ request, item, gold, experience }, [flag]) => [
      when('flagIsSet', { flag }, [print('“I have not forgotten what you did.”'), makeStep('stop')]),
      when(
        'carrying',
        { item },
        [
          print('“You found it!”'),
          makeStep('takeItem', { item }),
          makeStep('giveGold', { amount: gold }),
          makeStep('giveExperience', { amount: experience }),
          makeStep('setFlag', { flag }),
        ],
        [print(request)],
      ),
    ],
  },
};
