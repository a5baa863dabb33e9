import { performanceOf } from '../../rules/interruptions.ts';
import { playVerse } from '../../rules/performing.ts';
import { settlePets } from '../../rules/pets.ts';
import { beginRound, endRound } from '../../rules/rounds.ts';
import { Context, insertInOrder } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { strideOf } from '../../rules/sides/outfit.ts';
import { dismiss } from '../../rules/summons.ts';
import type { Arsenal } from '../../state/monsters.ts';
import type { Order } from '../../state/shapes.ts';
import { canAct, hasOwnMind, isDefeated, isTame, meleeRange, summaryOf } from '../../state/state.ts';
import type { Creature, Group } from '../../state/state.ts';
import { carryOut, useOf } from '../orders.ts';
import { actUnderSway, falters } from './minds.ts';
import { performDeed } from './monster-deeds.ts';
import type { MonsterDeed } from './patterns.ts';
import { companionDeed, planOf } from './tactics.ts';

interface Turn {
  actor: Creature;
  deed: MonsterDeed | undefined;
  /** For a monster that has chosen for itself. */
  arsenal: Arsenal | undefined;
  /** The lowest goes first. */
  rank: number;
}

function advanceFoes(run: Run, group: Group): void {
  const speed = run.game.get('monster', group.members[0]?.who.id ?? null)?.speed ?? 0;
  if (group.distance <= meleeRange || !group.members.some(canAct)) return;
  group.distance = Math.max(meleeRange, group.distance - strideOf(run, group.members[0]!, speed));
  run.events?.push({ type: 'foesAdvanced', group: summaryOf(group) });
}

const isSwayed = ({ state }: Run, actor: Creature): boolean =>
  !hasOwnMind(actor) || (isTame(actor) && actor.group !== state.groups[0].uid);

function take(run: Run, { actor, deed, arsenal }: Turn): void {
  const planned = typeof deed === 'object' ? deed : undefined;
  if (isSwayed(run, actor)) actUnderSway(run, actor, planned?.use.crossed ? planned.aim : 0);
  else if (!deed) playVerse(run, actor);
  else if (arsenal) performDeed(run, actor, arsenal, deed);
  else if (planned && !(planned.use.crossed && actor.group !== run.state.groups[0].uid))
    carryOut(run, actor, planned.use, planned.aim);
}

function initiativeOf(context: Context, actor: Creature): number {
  const { rules, slots } = context.run.game;
  context.char = context.target = context.owner = context.dealer = actor;
  return context.value(rules.initiative) + (slots.speed < 0 ? 0 : actor.stats[slots.speed]!);
}

const arsenalIn = ({ game }: Run, creature: Creature | undefined): Arsenal | undefined =>
  creature?.who.kind === 'monster' ? game.arsenal(creature.who.id) : undefined;

/** One round. With no orders the party does nothing, as when it has advanced or failed to run. */
export function playRound(run: Run, orders: readonly Order[] | null): void {
  const { state } = run;
  const fading: Creature[] = (run.fading = []);
  run.events?.push({ type: 'roundBegan', round: state.round, turn: state.turn });
  beginRound(run);

  const context = new Context(run, state.groups[0].members[0]!);
  const turns: Turn[] = [];
  const advancing: Group[] = [];
  for (const group of state.groups) {
    const shared = group.side === 'foes' ? arsenalIn(run, group.members[0]) : undefined;
    const plan = shared && planOf(run, group, shared);
    for (const actor of group.members) {
      if (!canAct(actor)) continue;
      const order = shared && hasOwnMind(actor) ? undefined : orders?.find((each) => each.actor === actor.who.uid);
      const use = order && useOf(run, actor, order);
      const arsenal = order ? undefined : (shared ?? (orders ? arsenalIn(run, actor) : undefined));
      const deed = arsenal
        ? plan
          ? plan.deedOf(actor)
          : companionDeed(run, actor, arsenal)
        : use && { use, aim: order.target };
      if (!deed && !isSwayed(run, actor) && !performanceOf(state, actor)) continue;
      const isFirst = typeof deed === 'object' && deed.use.ability.first;
      const initiative = isFirst ? Number.MAX_VALUE : initiativeOf(context, actor);
      // The party is listed first, so it wins ties.
      insertInOrder(turns, { actor, deed, arsenal, rank: -initiative });
    }
    if (plan?.advances) advancing.push(group);
  }

  for (const turn of turns) if (canAct(turn.actor) && !falters(run, turn.actor)) take(run, turn);

  if (!isDefeated(state)) for (const group of advancing) advanceFoes(run, group);
  endRound(run);
  run.fading = null;
  for (const creature of fading) dismiss(run, creature);
  settlePets(run);
  state.round++;
}
