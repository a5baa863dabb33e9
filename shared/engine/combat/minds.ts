/* The turn of a creature whose mind is not its own. It comes before whatever was planned. */
import { useAbility } from '../../rules/abilities.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { livingFoeGroups, opponentsIn, restraint } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { carryOut } from '../orders.ts';
import { flee } from './monster-deeds.ts';
import { bite } from './tactics.ts';

function bolt(run: Run, actor: Creature): void {
  const isFoe = actor.group !== run.state.groups[0].uid;
  const isCornered = run.state.frames.some((frame) => frame.type === 'combat' && frame.inescapable);
  if (isFoe && !isCornered && new Context(run, actor).passes(run.game.rules.pattern.bolts)) flee(run, actor);
  else run.events?.push({ type: 'cowered', target: actor.who });
}

/** `aim` is whom the player has told a possessed foe to attack. */
export function actUnderSway(run: Run, actor: Creature, aim: number): void {
  if (actor.restraints & restraint.afraid) return bolt(run, actor);
  const attack = bite(run);
  if (!attack) return;
  if (actor.restraints & (restraint.insane | restraint.possessed))
    return carryOut(run, actor, { ...attack, crossed: true }, aim);
  // A tame foe, which fights for the party from where it stands.
  useAbility(run, actor, attack, () => livingFoeGroups(run.state).flatMap(opponentsIn).slice(0, 1));
}

/** Whether it loses this turn, as one who is slowed does now and then. */
export function falters(run: Run, actor: Creature): boolean {
  if ((actor.restraints & restraint.falters) === 0) return false;
  const isLost = actor.attachments.some((each) => run.dice.chance(run.game.bearing(each).falters));
  if (isLost) run.events?.push({ type: 'faltered', target: actor.who });
  return isLost;
}
