import type { PoolSlots } from '../state/layout.ts';
import type { Ages, Attachment, LaidField } from '../state/shapes.ts';
import { creatureByUid, groupOf, isAlive, restraint } from '../state/state.ts';
import type { Creature, Side, Turn } from '../state/state.ts';
import { canPay, costsFor, pay } from './costs.ts';
import { endField } from './fields.ts';
import { playOn } from './performing.ts';
import { changePool } from './pools.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { countDownSpells, runSpells } from './running-spells.ts';
import { hasTimed, removeAttachments } from './statuses.ts';
import { isInDaylight } from './surroundings.ts';
import { reactToRoundStart } from './triggers.ts';

const isTurnOf = (side: Side, turn: Turn): boolean => turn === 'both' || (turn === 'players') === (side === 'party');

function age(ages: Ages, turn: Turn): void {
  ages[0]++;
  if (turn !== 'master') ages[1]++;
  if (turn !== 'players') ages[2]++;
}

/** A field with no owner needs no upkeep; one whose owner has died or left gets none. */
function keepUp(run: Run, field: LaidField): void {
  const { state } = run;
  const upkeep = run.game.get('field', field.id)?.upkeep ?? [];
  if (upkeep.length === 0 || field.owner === 0) return;
  const owner = creatureByUid(state, field.owner);
  if (owner && isAlive(owner)) {
    if (!isTurnOf(groupOf(state, owner).side, state.turn)) return;
    const context = new Context(run, owner);
    const costs = costsFor(context, upkeep);
    if (canPay(run, owner, costs)) return pay(context, costs);
  }
  run.events?.push({ type: 'upkeepUnpaid', field: field.id });
  endField(run, field);
}

const isSunnedNow = ({ state }: Run, { daylight }: PoolSlots): boolean =>
  daylight > 0 && state.world.time % daylight === 0;

function gain(run: Run, member: Creature, isDaylight: boolean): void {
  const { pools } = run.game.layout;
  for (let index = 0; index < pools.length; index++) {
    const pool = pools[index]!;
    const amount = Math.trunc(member.stats[pool.gain]!) + (isDaylight && isSunnedNow(run, pool) ? 1 : 0);
    if (amount !== 0 && isAlive(member)) changePool(run, member, pool, amount);
  }
}

/** Pools gain, owners pay their upkeep, spells run, and then come the events of the round's start. */
export function beginRound(run: Run): void {
  const { state, game } = run;
  state.world.time++;
  const isDaylight = game.layout.pools.some((pool) => isSunnedNow(run, pool)) && isInDaylight(run);
  for (const { side, members } of state.groups) {
    const gains = isTurnOf(side, state.turn);
    for (let place = 0; place < members.length; place++) {
      const member = members[place]!;
      if (member.moments !== 0) for (const { ages } of member.attachments) age(ages, state.turn);
      if (gains && (isDaylight || member.restraints & restraint.hasGain)) gain(run, member, isDaylight);
    }
  }
  for (const field of state.fields) {
    age(field.ages, state.turn);
    keepUp(run, field);
  }
  runSpells(run);
  reactToRoundStart(run);
}

const runsOut = (timed: Attachment | LaidField): boolean => timed.rounds > 0 && --timed.rounds === 0;

/** Statuses, fields and spells count down. The round in which one arrives is its first. */
export function endRound(run: Run): void {
  if (run.state.performances.length > 0) playOn(run);
  for (const group of run.state.groups) {
    for (const member of group.members) if (hasTimed(member)) removeAttachments(run, member, runsOut);
  }
  for (const field of run.state.fields) if (runsOut(field)) endField(run, field);
  countDownSpells(run);
}
