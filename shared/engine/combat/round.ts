import type { Use } from '../../rules/repertoire.ts';
import { beginRound, endRound } from '../../rules/rounds.ts';
import { Context, type Run } from '../../rules/run.ts';
import { dismiss } from '../../rules/summons.ts';
import type { Order } from '../../state/shapes.ts';
import { canAct, hasOwnMind, isDefeated, meleeRange, summaryOf, type Creature, type Group } from '../../state/state.ts';
import { carryOut, useOf } from '../orders.ts';
import { bite, companionUse, planOf } from './tactics.ts';

interface Turn {
  actor: Creature;
  use: Use | undefined;
  aim: number;
  initiative: number;
}

function advanceFoes(run: Run, group: Group): void {
  const speed = run.game.get('monster', group.members[0]?.who.id ?? null)?.speed ?? 0;
  if (group.distance <= meleeRange || !group.members.some(canAct)) return;
  group.distance = Math.max(meleeRange, group.distance - speed);
  run.events?.push({ type: 'foesAdvanced', group: summaryOf(group) });
}

/** A mind that is not its own when its turn comes attacks its own side, whatever was planned. */
function take(run: Run, { actor, use, aim }: Turn): void {
  if (hasOwnMind(actor)) {
    const isStale = use?.crossed && actor.group !== run.state.groups[0].uid;
    if (use && !isStale) carryOut(run, actor, use, aim);
    return;
  }
  const attack = bite(run);
  if (attack) carryOut(run, actor, { ...attack, crossed: true }, use?.crossed ? aim : 0);
}

/** One round. With no orders the party does nothing, as when it has advanced or failed to run. */
export function playRound(run: Run, orders: readonly Order[] | null): void {
  const { state } = run;
  const fading = (run.fading = new Set<Creature>());
  run.events?.push({ type: 'roundBegan', round: state.round, turn: state.turn });
  beginRound(run);
  const turns: Turn[] = [];
  const advancing: Group[] = [];
  for (const group of state.groups) {
    const plan = group.side === 'foes' ? planOf(run, group) : undefined;
    if (plan === 'advance') advancing.push(group);
    for (const actor of group.members) {
      if (!canAct(actor)) continue;
      const order = orders?.find((each) => each.actor === actor.who.uid);
      let use = order && useOf(run, actor, order);
      if (!order && plan) use = plan === 'advance' ? undefined : plan();
      else if (!order && orders && actor.who.kind === 'monster') use = companionUse(run, actor);
      if (!use && hasOwnMind(actor)) continue;
      const initiative = use?.ability.first
        ? Number.MAX_VALUE
        : new Context(run, actor).value(run.game.rules.initiative);
      turns.push({ actor, use, aim: order?.target ?? 0, initiative });
    }
  }
  // The sort is stable and the party was listed first, so the party wins ties.
  turns.sort((first, second) => second.initiative - first.initiative);
  for (const turn of turns) if (canAct(turn.actor)) take(run, turn);
  if (!isDefeated(state)) for (const group of advancing) advanceFoes(run, group);
  endRound(run);
  run.fading = null;
  for (const creature of fading) dismiss(run, creature);
  state.round++;
}
