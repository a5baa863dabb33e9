import { isSpell } from '../state/abilities.ts';
import type { Ability } from '../state/compiled.ts';
import type { RunningSpell } from '../state/shapes.ts';
import { canAct, creatureByUid, groupOf, isAlive, leaderOf } from '../state/state.ts';
import type { Creature, GameState } from '../state/state.ts';
import { runEffects } from './effects.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';
import { endSongs, endSpell } from './spell-ends.ts';
import { isHostile } from './targeting.ts';

const mostRunning = 100;

/** One roll for them all, against the highest resistance. Nobody resists the help of their own side. */
export function shatters({ run, dealer }: Context, ability: Ability, targets: readonly Creature[]): boolean {
  const slot = run.game.slots.magicResistance;
  if (slot < 0 || !isSpell(ability)) return false;
  let highest = 0;
  for (const target of targets) {
    if (isHostile(ability) || (dealer && target.group !== dealer.group))
      highest = Math.max(highest, target.stats[slot]!);
  }
  const isShattered = highest > 0 && run.dice.chance(highest);
  if (isShattered) run.events?.push({ type: 'spellShattered' });
  return isShattered;
}

/** A spell of double range does half its damage beyond its own range. */
export function powerOn(state: GameState, dealer: Creature | null, ability: Ability, target: Creature): number {
  if (!ability.doubleRange || !dealer) return 1;
  return Math.max(groupOf(state, dealer).distance, groupOf(state, target).distance) > ability.range ? 0.5 : 1;
}

function roundsOf(context: Context, { duration, rounds }: Ability): number {
  if (!rounds.blank) return Math.max(1, context.whole(rounds));
  if (duration === 'short' || duration === 'medium' || duration === 'long') {
    return Math.max(1, context.whole(context.run.game.rules[duration]));
  }
  return duration === 'one' ? 1 : 0;
}

function bind(context: Context, ability: Ability, spell: RunningSpell): void {
  context.spell = spell;
  context.source = ability.duration === 'continuous' ? 0 : spell.uid;
}

/** Sets a lasting ability running, before its effects start. Returns false if there is no room for it. */
export function beginSpell(context: Context, ability: Ability, creatures: readonly Creature[]): boolean {
  const { run, state } = context;
  const targets = creatures.map(({ who }) => who.uid);
  if (ability.key.kind === 'song') endSongs(run);
  for (const old of ability.renews ? state.spells : []) {
    const isSameAim = ability.target === 'none' || old.targets.every((uid) => targets.includes(uid));
    if (old.ability.kind === ability.key.kind && old.ability.id === ability.key.id && isSameAim)
      endSpell(run, old, false);
  }
  if (state.spells.length >= mostRunning) {
    run.events?.push({ type: 'fizzled' });
    return false;
  }
  const spell = {
    uid: ++state.lastUid,
    ability: ability.key,
    caster: context.dealer?.who.uid ?? 0,
    targets,
    rounds: roundsOf(context, ability),
    fresh: !run.fading,
  };
  state.spells = [...state.spells, spell];
  bind(context, ability, spell);
  return true;
}

function runSpell(run: Run, spell: RunningSpell): void {
  const { state } = run;
  const ability = run.game.ability(spell.ability);
  const caster = creatureByUid(state, spell.caster);
  const present = spell.targets.flatMap((uid) => creatureByUid(state, uid) ?? []);
  const anyone = caster ?? present[0] ?? leaderOf(state);
  if (ability?.key.kind === 'song' && !(caster && canAct(caster))) return endSpell(run, spell);
  if (!ability || !anyone) return endSpell(run, spell, false);
  const targets = ability.target === 'none' ? [anyone] : isHostile(ability) ? present.filter(isAlive) : present;

  const context = new Context(run, anyone);
  context.ability = ability;
  context.dealer = caster ?? null;
  context.isRepeat = true;
  if (targets.length === 0 || shatters(context, ability, targets)) return endSpell(run, spell, false);
  bind(context, ability, spell);
  targets.forEach((target, index) => {
    context.aimAt(target);
    context.power = powerOn(state, context.dealer, ability, target);
    runEffects(context, ability.tiers[0]!.effects, index > 0);
  });
}

export function runSpells(run: Run): void {
  for (const spell of run.state.spells) {
    if (spell.fresh) spell.fresh = false;
    // An earlier one may have dispelled it.
    else if (run.state.spells.includes(spell)) runSpell(run, spell);
  }
}

export function countDownSpells(run: Run): void {
  for (const spell of run.state.spells) {
    if (spell.rounds > 0 && --spell.rounds === 0) endSpell(run, spell, run.state.round === 0);
  }
}

/** Ends the spells that last a fight, and those whose targets have all gone. */
export function endCombatSpells(run: Run): void {
  for (const spell of run.state.spells) {
    const ability = run.game.ability(spell.ability);
    const hasTargets = spell.targets.some((uid) => creatureByUid(run.state, uid));
    if (ability?.duration === 'combat' || !hasTargets) endSpell(run, spell, false);
  }
}
