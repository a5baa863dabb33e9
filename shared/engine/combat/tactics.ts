import type { Use } from '../../rules/repertoire.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { groupsInReach, isHostile } from '../../rules/targeting.ts';
import { restraint } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';

/** What a monster does this round, on either side; nothing if it can reach nobody. */
export function monsterUse(run: Run, creature: Creature): Use | undefined {
  const { game } = run;
  const monster = game.get('monster', creature.who.id);
  const spell = monster?.spell && !(creature.restraints & restraint.cannotCast) ? game.spell(monster.spell) : undefined;
  if (monster && spell && (!isHostile(spell) || groupsInReach(run, creature, spell).length > 0)) {
    if (new Context(run, creature).passes(monster.casts)) return { ability: spell, tier: 0, innate: true };
  }
  const attack = game.rules.attack === null ? undefined : game.action(game.rules.attack);
  return attack && groupsInReach(run, creature, attack).length > 0
    ? { ability: attack, tier: 0, innate: true }
    : undefined;
}
