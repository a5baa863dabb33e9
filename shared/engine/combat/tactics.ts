/* What monsters do in a round. */
import type { RecordOf } from '../../content/records.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { groupsInReach, isHostile } from '../../rules/targeting.ts';
import { meleeRange, type Creature, type Group } from '../../state/state.ts';

type Tactic = RecordOf<'monster'>['tactics'][number];

/** The plain attack, which takes no skill of a monster. */
export function bite({ game }: Run): Use | undefined {
  const ability = game.action(game.rules.attack ?? '');
  return ability && { ability, tier: 0, innate: true };
}

function ifInReach(run: Run, creature: Creature, use: Use | undefined): Use | undefined {
  return use && (!isHostile(use.ability) || groupsInReach(run, creature, use.ability).length > 0) ? use : undefined;
}

/** A monster in the party only ever attacks. */
export function companionUse(run: Run, creature: Creature): Use | undefined {
  return ifInReach(run, creature, bite(run));
}

/** A group advances as one, which takes its whole round. Otherwise the result gives each member's deed. */
export function planOf(run: Run, group: Group): 'advance' | (() => Use | undefined) {
  const { game, state, dice } = run;
  const first = group.members[0];
  const monster = game.get('monster', first?.who.id ?? null);
  if (!first || !monster) return () => undefined;
  const tactic: Tactic = monster.tactics[(state.round - 1) % monster.tactics.length] ?? 'advance';
  const ability = game.rangedAttack(monster.id);
  const near = ifInReach(run, first, bite(run));
  const far = ifInReach(run, first, ability && { ability, tier: 0, innate: true });
  const canAdvance = !near && monster.speed > 0 && group.distance > meleeRange;
  switch (tactic) {
    case 'nothing':
      return () => undefined;
    case 'attack':
      return () => near;
    case 'special':
      return () => far;
    case 'advance':
      return canAdvance ? 'advance' : () => near;
    case 'dependent':
      return canAdvance && !far ? 'advance' : () => near ?? far;
    case 'random':
      if (canAdvance && (!far || dice.chance(50))) return 'advance';
      return () => (near && far ? (dice.chance(50) ? near : far) : (near ?? far));
  }
}
