import type { CompiledEffect, GameFormula } from '../state/compiled.ts';
import { groupOf, isAlive } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { layField } from './fields.ts';
import { changePool, dealDamage, heal } from './pools.ts';
import { Context } from './run.ts';
import { addStatus, removeStatus } from './statuses.ts';
import { summon } from './summons.ts';
import { addTokens } from './tokens.ts';

type EffectOf<Type> = Extract<CompiledEffect, { type: Type }>;

type Behaviour<Effect> =
  | { each(context: Context, effect: Effect, target: Creature): void }
  /** Happens once, however many creatures it is aimed at. */
  | { once(context: Context, effect: Effect, targets: readonly Creature[]): void };

function saves(context: Context, target: Creature): boolean {
  const { run } = context;
  const saved = new Context(run, target, context.dealer ?? target).passes(run.game.rules.savingThrow);
  if (saved) run.events?.push({ type: 'saved', target: target.who });
  return saved;
}

/** Undefined for a time of no rounds, and 0 for no limit. */
function roundsOf(context: Context, rounds: GameFormula): number | undefined {
  if (rounds.blank) return 0;
  const rolled = context.whole(rounds);
  return rolled > 0 ? rolled : undefined;
}

const behaviours: { [Type in CompiledEffect['type']]: Behaviour<EffectOf<Type>> } = {
  damage: {
    each(context, effect, target) {
      if (!isAlive(target)) return;
      const rolled = context.value(effect.amount);
      dealDamage(context, target, effect.save && saves(context, target) ? rolled / 2 : rolled, effect);
    },
  },
  heal: {
    each(context, effect, target) {
      if (isAlive(target)) heal(context, target, context.value(effect.amount), effect);
    },
  },
  revive: {
    each(context, { amount }, target) {
      const { run } = context;
      if (isAlive(target)) return;
      removeStatus(run, target, run.game.death);
      if (run.game.life) changePool(run, target, run.game.life, Math.max(0, context.whole(amount) - 1));
    },
  },
  addStatus: {
    each(context, { status, rounds: time, save }, target) {
      if (status === null || !isAlive(target) || (save && saves(context, target))) return;
      const rounds = roundsOf(context, time);
      if (rounds !== undefined) addStatus(context.run, target, status, { rounds, owner: context.dealer?.who.uid });
    },
  },
  removeStatus: {
    each({ run }, { status }, target) {
      if (status !== null) removeStatus(run, target, status);
    },
  },
  addToken: {
    each(context, { token, amount }, target) {
      if (token !== null && isAlive(target)) addTokens(context, target, token, context.whole(amount));
    },
  },
  summon: {
    once(context, { monster, amount }, [beside]) {
      if (monster !== null && beside)
        summon(context.run, monster, context.whole(amount), groupOf(context.state, beside));
    },
  },
  addField: {
    once(context, { field, rounds: time, aim }, targets) {
      const rounds = roundsOf(context, time);
      const group = aim === 'targetGroup' || aim === 'actorGroup' ? targets[0]?.group : 0;
      if (field !== null && rounds !== undefined)
        layField(context.run, field, targets, { owner: context.dealer?.who.uid, group, rounds });
    },
  },
};

function aimedAt(context: Context, { aim }: CompiledEffect): readonly Creature[] {
  switch (aim) {
    case 'target':
      return [context.target];
    case 'actor':
      return [context.char];
    case 'owner':
      return [context.owner];
    case 'bearers':
      return context.bearers.length > 0 ? context.bearers : [context.target];
    case 'targetGroup':
      return [...groupOf(context.state, context.target).members];
    case 'actorGroup':
      return [...groupOf(context.state, context.char).members];
  }
}

/**
 * Runs effects against `context.target`. When one deed has several targets, `isRepeat` is set for all
 * but the first, so that an effect on a whole group happens once and not once for each.
 */
export function runEffects(context: Context, effects: readonly CompiledEffect[], isRepeat = false): void {
  const { target } = context;
  for (const effect of effects) {
    const isWide = effect.aim === 'targetGroup' || effect.aim === 'actorGroup' || effect.aim === 'bearers';
    if ((isRepeat && isWide) || !context.passes(effect.chance)) continue;
    const behaviour = behaviours[effect.type] as Behaviour<CompiledEffect>;
    const targets = aimedAt(context, effect);
    if ('once' in behaviour) {
      behaviour.once(context, effect, targets);
      continue;
    }
    for (const each of targets) {
      if (isWide) context.target = each;
      behaviour.each(context, effect, each);
    }
    context.target = target;
  }
}
