import { titleOf } from '../content/records.ts';
import { momentBit } from '../state/compiled.ts';
import type { CompiledTrigger } from '../state/compiled.ts';
import type { Ages } from '../state/shapes.ts';
import { creatureByUid, isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { runEffects } from './effects.ts';
import { targetsOf } from './fields.ts';
import { Context, reportFault } from './run.ts';
import type { Run } from './run.ts';

const triggerLimits = { depth: 32, perCommand: 100_000 } as const;

/** A status on one creature, or a field over several, with an event for the moment at hand. */
interface Listener {
  kind: 'status' | 'field' | 'trait' | 'runestone';
  id: string;
  trigger: CompiledTrigger;
  owner: Creature | undefined;
  bearers: Creature[];
  ages: Ages;
  potency: number;
}

const mayBeAwaited = ({ game, state }: Run, bit: number): boolean =>
  (game.moments & bit) !== 0 || state.fields.length > 0;

/** Fields in the order laid, then statuses in marching order. */
function listenersFor(run: Run, bit: number): Listener[] {
  const { state, game } = run;
  const found: Listener[] = [];
  for (const field of state.fields) {
    for (const trigger of game.get('field', field.id)?.triggers ?? []) {
      if (momentBit[trigger.on] !== bit) continue;
      const owner = creatureByUid(state, field.owner);
      found.push({
        kind: 'field',
        id: field.id,
        trigger,
        owner,
        bearers: targetsOf(run, field),
        ages: field.ages,
        potency: 1,
      });
    }
  }
  for (const group of state.groups) {
    for (const member of group.members) {
      if ((member.moments & bit) === 0 || !isAlive(member)) continue;
      for (const attachment of member.attachments) {
        for (const trigger of game.bearing(attachment).triggers) {
          if (momentBit[trigger.on] !== bit) continue;
          const owner = creatureByUid(state, attachment.owner);
          found.push({
            kind: attachment.kind === 'trait' || attachment.kind === 'runestone' ? attachment.kind : 'status',
            id: attachment.id,
            trigger,
            owner,
            bearers: [member],
            ages: attachment.ages,
            potency: Math.max(1, attachment.tier),
          });
        }
      }
    }
  }
  return found;
}

function isItsRound({ state }: Run, { trigger, ages }: Listener): boolean {
  if (trigger.turn !== 'any' && state.turn !== 'both' && state.turn !== trigger.turn) return false;
  // Until a round has begun, what is left of the one in which it arrived counts as its first.
  const round = Math.max(1, ages[trigger.turn === 'any' ? 0 : trigger.turn === 'players' ? 1 : 2]);
  if (round < trigger.firstRound || (trigger.lastRound > 0 && round > trigger.lastRound)) return false;
  return (round - trigger.firstRound) % Math.max(1, trigger.every) === 0;
}

function fire(run: Run, listener: Listener, char: Creature, target: Creature, damage: number, isAnother = false): void {
  const { triggers } = run;
  if (triggers.halted) return;
  if (triggers.depth >= triggerLimits.depth || ++triggers.count > triggerLimits.perCommand) {
    // The whole chain is dropped: cutting only this link would leave 2³² others to try.
    triggers.halted = true;
    const title = titleOf(listener.kind, run.game.library.summary(listener.kind, listener.id) ?? { name: listener.id });
    const extent = triggers.depth >= triggerLimits.depth ? `${triggerLimits.depth} deep` : '100,000 times';
    reportFault(run, `${title}: Events set one another off ${extent}, and were stopped.`);
    return;
  }
  const context = new Context(run, char, target);
  context.owner = listener.owner ?? listener.bearers[0] ?? char;
  context.dealer = listener.owner ?? null;
  context.bearers = listener.bearers;
  context.damage = damage;
  context.tier = listener.potency - 1;
  triggers.depth++;
  runEffects(context, listener.trigger.effects, isAnother);
  if (--triggers.depth === 0 && triggers.count <= triggerLimits.perCommand) triggers.halted = false;
}

export function reactToDeed(bit: number, cause: Context, target: Creature, damage: number): void {
  if (mayBeAwaited(cause.run, bit)) tellListeners(bit, cause, target, damage);
}

function tellListeners(bit: number, { run, dealer, ability }: Context, target: Creature, damage: number): void {
  for (const listener of listenersFor(run, bit)) {
    const { trigger, owner, bearers } = listener;
    if (trigger.firedBy === 'owner' && (!owner || dealer !== owner)) continue;
    if (trigger.firedBy === 'bearer' && (!dealer || !bearers.includes(dealer))) continue;
    if (trigger.aimedAtBearer && !bearers.includes(target)) continue;
    if (trigger.actionType !== 'any' && trigger.actionType !== ability?.type) continue;
    if (isItsRound(run, listener)) fire(run, listener, dealer ?? target, target, damage);
  }
}

export function reactToRoundStart(run: Run): void {
  if (!mayBeAwaited(run, momentBit.roundStart)) return;
  for (const listener of listenersFor(run, momentBit.roundStart)) {
    if (!isItsRound(run, listener)) continue;
    listener.bearers.filter(isAlive).forEach((bearer, index) => fire(run, listener, bearer, bearer, 0, index > 0));
  }
}
