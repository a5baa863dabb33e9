import { directionOf } from '../../content/grid.ts';
import type { Condition, OfferCondition } from '../../content/script/conditions.ts';
import { raceOf } from '../../rules/growth.ts';
import type { Compiled } from '../../state/compiled.ts';
import { counterValue, isFlagSet } from '../../state/memory.ts';
import type { Carried, Identity } from '../../state/shapes.ts';
import { classOf, partyOf } from '../../state/state.ts';
import { canAfford, isDay, push } from '../play.ts';
import { loreTests } from './lore-behaviours.ts';
import { sideTests } from './side-behaviours.ts';
import type { Stage } from './stage.ts';

export interface ConditionBehaviour<C> {
  /** Pushes a frame, which finishes before the test. */
  prepare?(stage: Stage, condition: C): void;
  holds(stage: Stage, condition: C): boolean;
}

type AnyCondition = Condition | OfferCondition;

/** Letters and digits only, without accents, so that "It's a SHADOW!" is "its a shadow". */
function plainAnswer(text: string): string {
  const bare = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase();
  return bare.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || text.trim();
}

function isFlagged(stage: Stage, flag: string | null): boolean {
  return isFlagSet(stage.run.game.library, stage.world, stage.given('flag', flag) ?? null);
}

function carries(stage: Stage, item: string | null, howMany: 'some' | 'every'): boolean {
  const wanted = stage.given('item', item);
  const holds = (items: Carried[]): boolean => items.some(({ id }) => id === wanted);
  return holds(stage.state.keys) || partyOf(stage.state)[howMany](({ items }) => holds(items));
}

const hasMember = ({ state }: Stage, kind: Identity['kind'], id: string | null | undefined): boolean =>
  partyOf(state).some(({ who }) => who.kind === kind && who.id === id);

export const conditionBehaviours: {
  [Type in AnyCondition['type']]: ConditionBehaviour<Compiled<Extract<AnyCondition, { type: Type }>>>;
} = {
  ...sideTests,
  ...loreTests,
  always: { holds: () => true },
  answersYes: {
    prepare: (stage, { question }) => push(stage.play, { type: 'ask', style: 'yesNo', text: stage.say(question) }),
    holds: ({ state }) => state.replies.yes,
  },
  flagIsSet: { holds: (stage, { flag }) => isFlagged(stage, flag) },
  flagIsClear: { holds: (stage, { flag }) => !isFlagged(stage, flag) },
  counter: {
    holds(stage, { counter, is, amount }) {
      const gap = counterValue(stage.run.game.library, stage.world, counter) - stage.whole(amount);
      return Math.sign(gap) === { above: 1, equal: 0, below: -1 }[is];
    },
  },
  replyIs: {
    holds: ({ state }, { answers }) =>
      answers.some((answer) => plainAnswer(answer) === plainAnswer(state.replies.text)),
  },
  carrying: { holds: (stage, { item }) => carries(stage, item, 'some') },
  allCarrying: { holds: (stage, { item }) => carries(stage, item, 'every') },
  canPay: { holds: (stage, { amount }) => canAfford(stage.play, stage.whole(amount)) },
  hasMonster: { holds: (stage, { monster }) => hasMember(stage, 'monster', stage.given('monster', monster)) },
  hasHero: { holds: (stage, { hero }) => hasMember(stage, 'hero', hero) },
  hasClass: {
    holds: ({ state }, wanted) =>
      wanted.class !== null && partyOf(state).some((member) => classOf(member) === wanted.class),
  },
  hasRace: {
    holds: ({ state }, { race }) => race !== null && partyOf(state).some((member) => raceOf(member) === race),
  },
  facing: { holds: ({ world }, { facing }) => world.facing === directionOf(facing) },
  daytime: { holds: ({ play }) => isDay(play) },
  wonFight: { holds: ({ state }) => state.replies.wonFight },
  chance: { holds: (stage, { percent }) => stage.play.fate.dice.chance(stage.context().value(percent)) },
  formula: { holds: (stage, { test }) => stage.context().passes(test) },
};
