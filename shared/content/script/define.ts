/* What the definitions of steps and conditions have in common. */
import { choice, formula, group, integer, message, reference } from '../../fields/define.ts';
import type {
  Fields,
  FormulaField,
  Given,
  MessageField,
  ReferenceField,
  Subject,
  Variant,
} from '../../fields/field.ts';
import { capitalised } from '../../fields/walk.ts';

/** The parts of a game that a step can depend on or change, for tools that reason about specials. */
export type Resource =
  | 'place'
  | 'squares'
  | 'flags'
  | 'counters'
  | 'quests'
  | 'music'
  | 'items'
  | 'gold'
  | 'members'
  | 'sides'
  | 'creatures'
  | 'reply'
  | 'fight'
  | 'chance'
  | 'time';

export interface Access {
  reads?: Resource[];
  writes?: Resource[];
}

export function step<F extends Fields>(
  label: string,
  help: string,
  fields: F,
  access: Access = {},
): Variant & Access & { fields: F } {
  return { label, help, fields, ...access };
}

/** Puts steps under one heading of the editor's menu. */
export function under<Steps extends Record<string, Variant>>(heading: string, steps: Steps): Steps {
  return Object.fromEntries(Object.entries(steps).map(([type, each]) => [type, { ...each, heading }])) as Steps;
}

export const scriptSubjects: readonly Subject[] = ['char', 'world', 'script'];

export const amount = (help: string, initial: string, label = 'Amount'): FormulaField =>
  formula(label, `${help} char is the party’s leader.`, scriptSubjects, { initial });

export const words = (label: string, help: string, options?: Partial<MessageField>): MessageField =>
  message(label, `${help} Braces fill in {leader}, {god}, {answer}, {placement} or any formula.`, scriptSubjects, {
    required: true,
    ...options,
  });

/** A reference that, left empty, is supplied by each square that the special is placed on. */
export const given = (kind: Exclude<Given, 'to'>, help: string): ReferenceField =>
  reference(capitalised(kind), help, kind, { blank: `The placement’s ${kind}`, given: kind });

export const question = words('Question', 'What the player is asked.');

export const counter = reference('Counter', 'A number that the game remembers.', 'counter');

export const extra = reference('Extra damage', 'Suffered by those who fail their saving throw.', 'affliction', {
  blank: 'None',
});

export const whom = choice('On', 'Which members.', {
  everyone: 'Everyone',
  leader: 'The leader',
  random: 'One member, at random',
});

export const square = group(
  'Square',
  {
    map: reference('Map', 'The map that the square is on.', 'map', { blank: 'This map' }),
    from: choice('Counted from', 'What X and Y are counted from.', {
      corner: 'The south-west corner',
      here: 'This square',
    }),
    x: integer('X', 'Squares east.', { min: -255, max: 255, initial: 0 }),
    y: integer('Y', 'Squares north.', { min: -255, max: 255, initial: 0 }),
  },
  { isPlace: true },
);
