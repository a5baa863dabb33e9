import { group, initialVariant, list, variant } from '../../fields/define.ts';
import type { FieldPath, ListField, MessageText, Variant, VariantField, VariantValue } from '../../fields/field.ts';
import { conditions, offerConditions } from './conditions.ts';
import type { Condition, OfferCondition } from './conditions.ts';
import { question, step, under, words } from './define.ts';
import type { Access } from './define.ts';
import { questSteps } from './lore-steps.ts';
import { mapSteps, moveSteps } from './map-steps.ts';
import { belongingSteps, fightSteps, memberSteps, townSteps } from './party-steps.ts';
import { sideSteps } from './side-steps.ts';
import { flowSteps, storySteps } from './story-steps.ts';

const plainSteps = {
  ...storySteps,
  ...flowSteps,
  ...questSteps,
  ...moveSteps,
  ...fightSteps,
  ...belongingSteps,
  ...memberSteps,
  ...mapSteps,
  ...townSteps,
  ...sideSteps,
};

export type PlainStep = VariantValue<typeof plainSteps>;

export type Step =
  | PlainStep
  | { type: 'if'; condition: Condition; then: Step[]; otherwise: Step[] }
  | { type: 'choose'; question: MessageText; choices: { text: MessageText; when: OfferCondition; then: Step[] }[] };

export const stepKinds: Record<string, Variant & Access> = { ...plainSteps };

export const stepField: VariantField = {
  kind: 'variant',
  label: 'Step',
  options: stepKinds,
  initial: initialVariant(stepKinds, 'print'),
};

function steps(label: string, help: string): Omit<ListField, 'initial'> & { initial: Step[] } {
  return { kind: 'list', label, help, of: stepField, initial: [] };
}

// Added last, because their branches hold steps in their turn.
Object.assign(
  stepKinds,
  under('Flow and memory', {
    if: step('If', 'Runs one list of steps or the other.', {
      condition: variant('Condition', conditions),
      then: steps('Then', 'Runs when the condition holds.'),
      otherwise: steps('Otherwise', 'Runs when it does not.'),
    }),
  }),
  under('Story', {
    choose: step(
      'Offer choices',
      'The player picks one of those whose condition holds.',
      {
        question: { ...question, required: false },
        choices: list(
          'Choices',
          'What the player can pick.',
          group('Choice', {
            text: words('Text', 'What the player picks.'),
            when: variant('Offered', offerConditions),
            then: steps('Then', 'Runs if it is picked.'),
          }),
          { least: 1 },
        ),
      },
      { reads: ['reply'] },
    ),
  }),
);

export const script = steps('Steps', 'What happens, from top to bottom.');

/** The lists of steps inside a step, each with its path from that step. */
export function branchesOf(each: Step): [FieldPath, Step[]][] {
  if (each.type === 'choose') return each.choices.map(({ then }, index) => [['choices', index, 'then'], then]);
  return each.type === 'if'
    ? [
        [['then'], each.then],
        [['otherwise'], each.otherwise],
      ]
    : [];
}

/** Every step, in the order written, with its path from the list. */
export function everyStep(list: readonly Step[], path: FieldPath = []): [FieldPath, Step][] {
  return list.flatMap((each, index): [FieldPath, Step][] => [
    [[...path, index], each],
    ...branchesOf(each).flatMap(([within, branch]) => everyStep(branch, [...path, index, ...within])),
  ]);
}

/** With defaults for all that is not given. */
export const makeStep = (type: Step['type'], values: object = {}): Step =>
  ({ ...initialVariant(stepKinds, type), ...values }) as Step;
