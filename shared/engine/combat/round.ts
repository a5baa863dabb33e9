import type { Use } from '../../rules/repertoire.ts';
import { beginRound, endRound } from '../../rules/rounds.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import type { Order } from '../../state/shapes.ts';
import { canAct, isAlive, meleeRange, partyOf } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import { summaryOf } from '../menus.ts';
import { carryOut, useOf } from '../orders.ts';
import { monsterUse } from './tactics.ts';

interface Turn {
  actor: Creature;
  use: Use;
  aim: number;
  initiative: number;
}

function advanceFoes(run: Run, group: Group): void {
  const speed = run.game.get('monster', group.members[0]?.who.id ?? null)?.speed ?? 0;
  if (group.distance <= meleeRange || speed <= 0 || !group.members.some(canAct)) return;
  group.distance = Math.max(meleeRange, group.distance - speed);
  run.events?.push({ type: 'foesAdvanced', group: summaryOf(group) });
}

/** One round. With no orders the party does nothing, as when it has advanced or failed to run. */
export function playRound(run: Run, orders: readonly Order[] | null): void {
  const { state } = run;
  run.events?.push({ type: 'roundBegan', round: state.round, turn: state.turn });
  beginRound(run);

  const turns: Turn[] = [];
  const idle: Group[] = [];
  for (const group of state.groups) {
    if (group.side === 'party' && !orders) continue;
    const before = turns.length;
    for (const actor of group.members) {
      if (!canAct(actor)) continue;
      const order = orders?.find((each) => each.actor === actor.who.uid);
      const use = order ? useOf(run, actor, order) : actor.who.kind === 'monster' ? monsterUse(run, actor) : undefined;
      if (!use) continue;
      const initiative = use.ability.first
        ? Number.MAX_VALUE
        : new Context(run, actor).value(run.game.rules.initiative);
      turns.push({ actor, use, aim: order?.target ?? 0, initiative });
    }
    if (group.side === 'foes' && turns.length === before) idle.push(group);
  }
  // The sort is stable and the party was listed first, so the party wins ties.
  turns.sort((first, second) => second.initiative - first.initiative);

  for (const { actor, use, aim } of turns) {
    if (canAct(actor)) carryOut(run, actor, use, aim);
  }
  if (partyOf(state).some(isAlive)) for (const group of idle) advanceFoes(run, group);
  endRound(run);
  state.round++;
}
