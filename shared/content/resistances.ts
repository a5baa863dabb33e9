import { choice, group, keyed, section } from '../fields/define.ts';

/** What a creature can be proof against, or open to. The rules say which status each of the first six is. */
export const conditionNames = {
  silence: 'Silence',
  sleep: 'Sleep',
  poison: 'Poison',
  paralysis: 'Paralysis',
  stone: 'Petrification',
  knockout: 'Knockout',
  critical: 'Critical hits',
  death: 'Instant death',
  drain: 'Draining',
  mind: 'Mind',
};

export type Ailment = keyof typeof conditionNames;

const degrees = { normal: 'Normal', resists: 'Resists', weak: 'Weak' };
export type Degree = keyof typeof degrees;

const never =
  'One who resists never suffers it, and one who is weak has no saving throw. Mind is madness, possession, fear, taming and slowness. Breath of this kind is scaled.';
const byCondition = Object.fromEntries(
  Object.entries(conditionNames).map(([key, label]) => [key, choice(label, never, degrees)]),
) as Record<Ailment, ReturnType<typeof choice<Degree>>>;

const scaled = 'The rules say by how much damage is scaled.';

export const resistanceFields = section(
  'Resistances and weaknesses',
  {
    resists: group('Resistances and weaknesses', {
      ...byCondition,
      plain: choice('No element', `Spells and breath that have none. ${scaled}`, degrees),
      elements: keyed('Elements', scaled, 'element', choice('Degree', '', degrees)),
    }),
  },
  true,
);

export type Resistances = typeof resistanceFields.resists.initial;

export const resistedAs = choice(
  'Resisted as',
  'Scales the damage for those who resist this condition, or are weak to it. It never causes the condition.',
  { none: 'Its element alone', ...conditionNames },
);
