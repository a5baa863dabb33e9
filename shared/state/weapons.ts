import { allOf } from '../content/library.ts';
import { statKey } from '../content/stat-keys.ts';
import { cached } from './cached.ts';
import type { CompiledRecords, Weapon } from './compiled.ts';
import type { Attachment } from './shapes.ts';
import { classOf } from './state.ts';
import type { Creature } from './state.ts';

export interface Weapons {
  /** What is in its hand, or else its claws or its bare hands. */
  of: (creature: Creature) => Weapon;
  held: (id: string, tier: number) => Weapon;
  /** For a creature to keep, which is plain data and cannot hold the weapon itself. */
  numberFor: (creature: Creature, held: Attachment | undefined) => number;
}

export function weaponsFor(game: CompiledRecords): Weapons {
  const numbered: (Weapon | undefined)[] = [undefined];

  function weapon(given: Partial<Weapon>): number {
    const { bareHands: damage, bareElement: element } = game.rules;
    const made = {
      item: null,
      damage,
      element,
      skillSlot: -1,
      tier: 1,
      hit: 0,
      extra: null,
      extraChance: 100,
      slays: [],
    };
    return numbered.push({ ...made, ...given }) - 1;
  }

  const claws = cached((id) => {
    const monster = game.get('monster', id);
    return weapon(monster ? { damage: monster.damage, extra: monster.extra } : {});
  });

  const bareHands = cached((calling) => {
    const damage = game.get('class', calling)?.bareHands;
    const skill = allOf(game.library, 'skill').find(({ unarmed }) => unarmed);
    return weapon({
      skillSlot: game.layout.statOf(statKey.skill, skill?.id ?? null),
      ...(damage && !damage.blank && { damage }),
    });
  });

  const items = cached((id) =>
    cached((tier: number) => {
      const item = game.get('item', id);
      if (!item) return weapon({});
      const { damage, hit, extra, extraChance, slays } = item;
      const [element, skillSlot] = [
        item.element ?? game.rules.bareElement,
        game.layout.statOf(statKey.skill, item.category),
      ];
      return weapon({ item: id, damage, element, skillSlot, tier, hit, extra, extraChance, slays });
    }),
  );

  function numberFor(creature: Creature, held?: Attachment): number {
    if (held) return items(held.id)(held.tier);
    return creature.who.kind === 'monster' ? claws(creature.who.id) : bareHands(classOf(creature) ?? '');
  }

  return {
    held: (id, tier) => numbered[items(id)(tier)]!,
    of: (creature) => numbered[creature.weapon || numberFor(creature)]!,
    numberFor,
  };
}
