import type { fightSteps } from '../../content/script/party-steps.ts';
import { companions, defect } from '../../rules/summons.ts';
import type { Foes } from '../../state/shapes.ts';
import { isAlive, livingFoeGroups } from '../../state/state.ts';
import { beginFight, bringOn, foesOf, reportCrowding, wanderersHere } from '../fights.ts';
import { isFighting } from '../play.ts';
import { moveBack } from '../travel.ts';
import type { Ending, Stage, StepBehaviours } from './stage.ts';

type Listed = Parameters<typeof foesOf>[1];

function groupsOf(stage: Stage, groups: Listed): Foes {
  return foesOf(
    stage.context(),
    groups.map(({ monster, count }) => ({ monster: stage.given('monster', monster) ?? null, count })),
  );
}

function engage({ play, state }: Stage, foes: Foes, terms?: Parameters<typeof beginFight>[3]): void {
  if (isFighting(state)) bringOn(play, foes);
  else beginFight(play, foes, 'special', terms);
}

function afterFight({ run, state, frame }: Stage, { onEscape }: { onEscape: string }): Ending | undefined {
  if (state.replies.wonFight || onEscape === 'continue') return undefined;
  if (frame.spot === 'floor') moveBack(run);
  return 'retreat';
}

export const fightBehaviours: StepBehaviours<typeof fightSteps> = {
  fight: {
    run(stage, { groups, onEscape, eachRound, music }) {
      const foes = [...stage.state.replies.queued.splice(0), ...groupsOf(stage, groups)];
      if (foes.length === 0) stage.fault('It starts a fight with no monsters in it.');
      else engage(stage, foes, { inescapable: onEscape === 'never', eachRound, music });
      // Fate may have settled it on the spot.
      const isSettled = foes.length > 0 && !isFighting(stage.state) && stage.state.frames.at(-1) === stage.frame;
      return isSettled ? afterFight(stage, { onEscape }) : undefined;
    },
    resume: afterFight,
  },
  queueGroup: {
    run(stage, group) {
      const { queued } = stage.state.replies;
      if (queued.length >= stage.run.game.rules.groups) reportCrowding(stage.run);
      else queued.push(...groupsOf(stage, [group]));
    },
  },
  wander: {
    run(stage) {
      const foes = wanderersHere(stage.play);
      if (foes.length > 0) engage(stage, foes, { friendly: 'maybe' });
    },
  },
  turnHostile: {
    run(stage, { monster }) {
      const turncoats = companions(stage.state, monster)
        .filter(isAlive)
        .slice(0, monster === null ? undefined : 1);
      for (const creature of turncoats) defect(stage.run, creature);
      if (turncoats.length > 0) engage(stage, []);
    },
  },
  endFight: {
    run(stage) {
      const groups = livingFoeGroups(stage.state);
      if (groups.length > 0) stage.tell({ type: 'foesWithdrew' });
      for (const group of groups) group.members = group.members.filter((member) => !isAlive(member));
    },
  },
};
