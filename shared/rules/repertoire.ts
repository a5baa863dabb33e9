import type { Ability } from '../state/compiled.ts';
import type { Cost, Hindrance } from '../state/prompt.ts';
import type { Carried } from '../state/shapes.ts';
import { canAct, restraint } from '../state/state.ts';
import type { Creature } from '../state/state.ts';
import { canPay, costsFor } from './costs.ts';
import { chargesLeft, classOf, isEquipment } from './equipment.ts';
import { Context } from './run.ts';
import type { Run } from './run.ts';

/** One way in which a creature might use an ability. */
export interface Use {
  ability: Ability;
  tier: number;
  item?: Carried;
  /** Takes no skill and costs nothing: a monster's own spell, or one cast by a special. */
  innate?: boolean;
}

export function contextFor(run: Run, actor: Creature, { ability, tier }: Use): Context {
  const context = new Context(run, actor);
  context.ability = ability;
  context.tier = tier;
  return context;
}

/** A spell in an item draws on the item, not on whoever holds it. */
function isFree({ ability, item, innate }: Use): boolean {
  return innate === true || (item !== undefined && ability.key.kind === 'spell');
}

export function meetsFilters(actor: Creature, ability: Ability, tier: number): boolean {
  return (
    ability.tiers[tier]?.requires.every(({ slot, least }) => (slot < 0 ? 0 : actor.stats[slot]!) >= least) ?? false
  );
}

export function costsOfUse(run: Run, actor: Creature, use: Use): Cost[] {
  const listed = use.ability.tiers[use.tier]?.costs;
  return !listed?.length || isFree(use) ? [] : costsFor(contextFor(run, actor, use), listed);
}

/** Why the creature cannot do this now, wherever its target may be. */
export function hindranceTo(run: Run, actor: Creature, use: Use): Hindrance | undefined {
  const { ability, tier, item } = use;
  const isSilenced = ability.type === 'magical' && !item && (actor.restraints & restraint.cannotCast) !== 0;
  if (!canAct(actor) || isSilenced) return 'restrained';
  if (item && !item.equipped && isEquipment(run, item.id)) return 'unequipped';
  if (item && chargesLeft(run, item) === 0) return 'spent';
  if (!isFree(use) && !meetsFilters(actor, ability, tier)) return 'unskilled';
  const costs = costsOfUse(run, actor, use);
  return costs.length === 0 || canPay(new Context(run, actor), costs) ? undefined : 'cost';
}

export function usesOf(actor: Creature, ability: Ability | undefined, item?: Carried): Use[] {
  if (!ability || ability.type === 'roll') return [];
  return ability.tiers.flatMap((_, tier) => (meetsFilters(actor, ability, tier) ? [{ ability, tier, item }] : []));
}

export function spellsOf(run: Run, actor: Creature): Use[] {
  return run.game.schoolSpells().flatMap((spell) => usesOf(actor, spell));
}

export function actionsOf({ game }: Run, actor: Creature): Use[] {
  const own = game.get('class', classOf(actor))?.actions.map((id) => (id === null ? undefined : game.action(id))) ?? [];
  return [...new Set([...own, ...game.openActions()])].flatMap((action) => usesOf(actor, action));
}

export function itemUsesOf({ game }: Run, actor: Creature): Use[] {
  return actor.items.flatMap((item) => {
    const { spell, action } = game.get('item', item.id) ?? {};
    const cast = spell ? game.spell(spell) : undefined;
    return [
      ...(cast ? [{ ability: cast, tier: 0, item }] : []),
      ...usesOf(actor, action ? game.action(action) : undefined, item),
    ];
  });
}
