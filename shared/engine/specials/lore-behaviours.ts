import { plainNotes } from '../../content/melody.ts';
import type { Condition } from '../../content/script/conditions.ts';
import type { loreConditions, questSteps } from '../../content/script/lore-steps.ts';
import { advanceQuest } from '../../rules/quests.ts';
import type { Compiled } from '../../state/compiled.ts';
import { stageOf } from '../../state/quests.ts';
import { partyOf } from '../../state/state.ts';
import type { Stage, StepBehaviours } from './stage.ts';

export const questBehaviours: StepBehaviours<typeof questSteps> = {
  quest: {
    run(stage, step) {
      const quest = stage.run.game.get('quest', stage.known('quest', step.quest) ?? null);
      if (quest && step.stage > quest.stages.length) stage.fault(`“${quest.name}” has no stage ${step.stage}.`);
      else if (quest && (step.back || step.stage > stageOf(stage.world, quest.id)))
        advanceQuest(stage.run, quest.id, step.stage);
    },
  },
};

type Tested<Type> = Compiled<Extract<Condition, { type: Type }>>;

export const loreTests: {
  [Type in keyof typeof loreConditions]: { holds(stage: Stage, condition: Tested<Type>): boolean };
} = {
  questIs: {
    holds({ world }, { quest, is, stage }) {
      const reached = stageOf(world, quest);
      return { equal: reached === stage, atLeast: reached >= stage, below: reached < stage }[is];
    },
  },
  tuneIs: { holds: ({ state }, { notes }) => state.replies.tune !== '' && state.replies.tune === plainNotes(notes) },
  songIs: {
    holds: ({ state }, { song }) =>
      state.replies.song === song ||
      state.performances.some((each) => each.song === song) ||
      state.spells.some(({ ability }) => ability.kind === 'song' && ability.id === song),
  },
  hasAlignment: {
    holds: ({ state }, { alignment }) =>
      partyOf(state).some(({ who, past }) => who.kind === 'hero' && past.alignment === alignment),
  },
};
