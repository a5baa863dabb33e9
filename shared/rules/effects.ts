import { clamp } from '../clamp.ts';
import { cached } from '../state/cached.ts';
import type { CompiledEffect, GameFormula } from '../state/compiled.ts';
import { groupOf, isAlive, meleeRange, petsOf, summaryOf } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { drainCharges } from './equipment.ts';
import { layField } from './fields.ts';
import { age, drainLevels, rejuvenate, restoreLevels } from './growth.ts';
import { identify } from './identifying.ts';
import { changePool, dealDamage, heal } from './pools.ts';
import { standingAgainstEffect } from './resistances.ts';
import { Context } from './run.ts';
import { dispel, dispelAll } from './spell-ends.ts';
import { addBoost, addStatus, kill, removeStatus } from './statuses.ts';
import { dismiss, summon } from './summons.ts';
import { addTokens } from './tokens.ts';
import { addAura, destroyTraps, findDoors, light, phaseDoor, scry } from './world-effects.ts';

type EffectOf<Type> = Extract<CompiledEffect, { type: Type }>;

interface Behaviour<Effect> {
  each?: (context: Context, effect: Effect, target: Creature) => void;
  /** Happens once, however many creatures it is aimed at. */
  once?: (context: Context, effect: Effect, targets: readonly Creature[]) => void;
  /** It reaches the dead too. */
  evenDead?: true;
  /** A lasting spell does this at its start, and not again each round. */
  startOnly?: true;
}

type Complete<Effect> = Behaviour<Effect> & ({ each: unknown } | { once: unknown });

/** One throw covers everything that a deed does to that creature. */
export function saves(context: Context, target: Creature): boolean {
  const { run } = context;
  if (context.saver !== target) {
    context.saver = target;
    context.hasSaved = new Context(run, target, context.dealer ?? target).passes(run.game.rules.savingThrow);
    if (context.hasSaved) run.events?.push({ type: 'saved', target: target.who });
  }
  return context.hasSaved;
}

/** One who resists always escapes the effect, and one who is weak to it never does. */
function escapes(context: Context, target: Creature, effect: EffectOf<'addStatus' | 'drainLevel'>): boolean {
  const standing = standingAgainstEffect(context, target, effect);
  if (standing > 0 && !context.isRepeat) context.run.events?.push({ type: 'saved', target: target.who });
  return standing === 0 ? effect.save && saves(context, target) : standing > 0;
}

/** Undefined for a time of no rounds, and 0 for no limit. */
function roundsOf(context: Context, rounds: GameFormula): number | undefined {
  if (rounds.blank) return 0;
  const rolled = Math.ceil(context.whole(rounds) * context.mildness);
  return rolled > 0 ? rolled : undefined;
}

const behaviours: { [Type in CompiledEffect['type']]: Complete<EffectOf<Type>> } = {
  damage: {
    each(context, effect, target) {
      const rolled = context.value(effect.amount) * context.power;
      dealDamage(context, target, effect.save && saves(context, target) ? rolled / 2 : rolled, effect);
    },
  },
  heal: { each: (context, effect, target) => heal(context, target, context.value(effect.amount), effect) },
  revive: {
    evenDead: true,
    each(context, { amount }, target) {
      const { run } = context;
      if (isAlive(target) || target.past.isLost) return;
      removeStatus(run, target, run.game.death);
      if (run.game.life) changePool(run, target, run.game.life, Math.max(0, context.whole(amount) - 1));
    },
  },
  addStatus: {
    each(context, effect, target) {
      const { status, rounds: time } = effect;
      const isHeld = context.isRepeat && target.attachments.some(({ kind, id }) => kind === 'status' && id === status);
      if (status === null || isHeld || escapes(context, target, effect)) return;
      const [rounds, owner] = [roundsOf(context, time), context.dealer?.who.uid];
      if (rounds !== undefined) addStatus(context.run, target, status, { rounds, owner, source: context.source });
    },
  },
  removeStatus: {
    evenDead: true,
    each({ run }, { status }, target) {
      if (status !== null) removeStatus(run, target, status);
    },
  },
  modify: {
    startOnly: true,
    each(context, { path, change, rounds: time, save }, target) {
      const { run, source, ability } = context;
      if (path < 0 || (save && saves(context, target))) return;
      const rounds = roundsOf(context, time);
      const boost = {
        stat: run.game.layout.stats[path]!.key,
        operation: change.operation,
        amount: context.value(change.amount),
        by: ability?.key ?? null,
      };
      if (rounds !== undefined) addBoost(run, target, boost, rounds, source);
    },
  },
  drainLevel: {
    each(context, effect, target) {
      if (!escapes(context, target, effect)) drainLevels(context.run, target, context.whole(effect.amount));
    },
  },
  restoreLevels: { each: ({ run }, _effect, target) => restoreLevels(run, target) },
  age: {
    each(context, { amount, save }, target) {
      if (!save || !saves(context, target)) age(context.run, target, context.whole(amount));
    },
  },
  youth: { each: ({ run }, _effect, target) => rejuvenate(run, target) },
  drainCharges: {
    each(context, { amount, save }, target) {
      if (!save || !saves(context, target)) drainCharges(context.run, target, context.whole(amount));
    },
  },
  addToken: {
    each(context, { token, amount }, target) {
      if (token !== null) addTokens(context, target, token, context.whole(amount));
    },
  },
  summon: {
    startOnly: true,
    once(context, { monster, amount, illusion }, [beside]) {
      if (monster === null || !beside) return;
      summon(context.run, monster, context.whole(amount), groupOf(context.state, beside), {
        bond: context.source,
        illusion,
      });
    },
  },
  dispelIllusion: {
    each({ run, state }, _effect, target) {
      if (target.illusion) (groupOf(state, target).side === 'party' ? dismiss : kill)(run, target);
    },
  },
  identify: { each: ({ run, state }, _effect, target) => identify(run, groupOf(state, target)) },
  dispel: {
    evenDead: true,
    each: ({ run, ability, spell }, _effect, target) =>
      ability?.target === 'none' ? dispelAll(run, spell) : dispel(run, target, spell),
  },
  setDistance: {
    each(context, { amount }, target) {
      const group = groupOf(context.state, target);
      const distance = clamp(Math.round(context.value(amount) / meleeRange), 1, 9) * meleeRange;
      if (group.side === 'party' || group.distance === distance || context.movedGroup === group.uid) return;
      [group.distance, context.movedGroup] = [distance, group.uid];
      context.run.events?.push({ type: 'groupMoved', group: summaryOf(group) });
    },
  },
  addField: {
    startOnly: true,
    once(context, { field, rounds: time, aim }, targets) {
      const rounds = roundsOf(context, time);
      const group = aim === 'targetGroup' || aim === 'actorGroup' ? targets[0]?.group : 0;
      if (field !== null && rounds !== undefined)
        layField(context.run, field, targets, { owner: context.dealer?.who.uid, group, rounds });
    },
  },
  light: { once: (context, { squares }) => light(context, squares) },
  scry: { startOnly: true, once: (context, { squares }) => scry(context, squares) },
  findDoors: { once: (context, { squares }) => findDoors(context, squares) },
  destroyTraps: { once: (context, { squares }) => destroyTraps(context, squares) },
  phaseDoor: { startOnly: true, once: phaseDoor },
  compass: { once: (context) => addAura(context, 'compass') },
  safety: { once: (context) => addAura(context, 'safety') },
};

/** All in one shape, which keeps reading them quick. */
const behaviourOf = cached((type: CompiledEffect['type']): Behaviour<CompiledEffect> => {
  const { each, once, evenDead, startOnly } = behaviours[type] as Behaviour<CompiledEffect>;
  return { each, once, evenDead, startOnly };
});

function aimedAt(context: Context, { aim }: CompiledEffect): readonly Creature[] {
  switch (aim) {
    case 'target':
      return [context.target];
    case 'actor':
      return [context.char];
    case 'owner':
      return [context.owner];
    case 'pets':
      return petsOf(context.state);
    case 'bearers':
      return context.bearers.length > 0 ? context.bearers : [context.target];
    case 'targetGroup':
      return [...groupOf(context.state, context.target).members];
    case 'actorGroup':
      return [...groupOf(context.state, context.char).members];
  }
}

const isWide = (aim: CompiledEffect['aim']): boolean =>
  aim === 'pets' || aim === 'targetGroup' || aim === 'actorGroup' || aim === 'bearers';

/**
 * Runs effects against `context.target`. When one deed has several targets, `isAnother` is set for all but the
 * first of a group, so that an effect on the whole group, or on the dungeon, happens once and not once for each.
 */
export function runEffects(context: Context, effects: readonly CompiledEffect[], isAnother = false): void {
  const { target } = context;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index]!;
    const { type, aim } = effect;
    const { each, once, evenDead, startOnly } = behaviourOf(type);
    const isDone = (isAnother && (isWide(aim) || (once && type !== 'addField'))) || (context.isRepeat && startOnly);
    if (isDone || !context.passes(effect.chance)) continue;
    if (once) once(context, effect, aimedAt(context, effect));
    else if (aim === 'target') {
      if (evenDead || isAlive(target)) each!(context, effect, target);
    } else {
      for (const creature of aimedAt(context, effect)) {
        if (isWide(aim)) context.target = creature;
        if (evenDead || isAlive(creature)) each!(context, effect, creature);
      }
      context.target = target;
    }
  }
}

/** Extra damage, unless the target saves. */
export function afflict(context: Context, id: string | null): void {
  const { target, source } = context;
  const effects = context.run.game.get('affliction', id)?.effects;
  if (!effects || !isAlive(target)) return;
  if (!effects.some((effect) => standingAgainstEffect(context, target, effect) < 0) && saves(context, target)) return;
  // It is no part of any spell that carried it, and outlasts that spell.
  context.source = 0;
  runEffects(context, effects);
  context.source = source;
}
