import { chargesLeft, nameOf } from '../rules/equipment.ts';
import { costsOfUse } from '../rules/repertoire.ts';
import type { Use } from '../rules/repertoire.ts';
import type { Run } from '../rules/run.ts';
import { wordOption } from '../state/prompt.ts';
import type { Hindrance, Label, MenuWord, Option, Prompt, Topic } from '../state/prompt.ts';
import type { Carried, Identity } from '../state/shapes.ts';
import { summaryOf } from '../state/state.ts';
import type { Creature, Group } from '../state/state.ts';
import { canAfford } from './play.ts';
import type { Play } from './play.ts';

export function hindered(option: Option, hindrance: Hindrance | undefined): Option {
  return hindrance ? { ...option, hindrance } : option;
}

export function priced(play: Play, option: Option, price: number, hindrance?: Hindrance): Option {
  return hindered({ ...option, price }, hindrance ?? (canAfford(play, price) ? undefined : 'gold'));
}

export function menuWithBack(topic: Topic, options: Option[], back: MenuWord = 'back'): Prompt {
  return { type: 'menu', topic, options: [...options, wordOption(back)] };
}

export function memberOption({ who }: Creature): Option {
  return { id: `member:${who.uid}`, label: { type: 'creature', who } };
}

export function groupOption(group: Group): Option {
  return { id: `group:${group.uid}`, label: { type: 'group', group: summaryOf(group) } };
}

export function recordOption(kind: Extract<Label, { type: 'record' }>['kind'], id: string): Option {
  return { id: `${kind}:${id}`, label: { type: 'record', kind, id } };
}

/** An item that nobody has yet, for asking whether it would fit and what it would be called. */
export function freshItem(id: string, tier = 1, unknown = false): Carried {
  return { uid: 0, id, tier, equipped: false, used: 0, count: 1, unknown };
}

export function itemOption(run: Run, carried: Carried, holder: Identity | null = null): Option {
  const { uid, tier, count, equipped, unknown } = carried;
  const charges = unknown ? null : chargesLeft(run, carried);
  return {
    id: `item:${uid}`,
    label: { type: 'item', ...nameOf(carried), tier, count, equipped, chargesLeft: charges, holder },
  };
}

export function idOfUse({ ability, tier, item }: Use): string {
  const parts = [...(item ? ['item', item.uid] : []), ability.key.kind, ability.key.id];
  return [...parts, ...(ability.tiers.length > 1 ? [tier + 1] : [])].join(':');
}

export function useOption(run: Run, member: Creature, use: Use, hindrance: Hindrance | undefined): Option {
  const { ability, tier, item } = use;
  const label: Option['label'] =
    item && !ability.performance
      ? itemOption(run, item).label
      : {
          type: 'ability',
          ability: ability.key,
          tier: ability.tiers.length > 1 ? tier : null,
          costs: costsOfUse(run, member, use),
        };
  return hindered({ id: idOfUse(use), label }, hindrance);
}
