import { chargesLeft } from '../rules/equipment.ts';
import { costsOfUse } from '../rules/repertoire.ts';
import type { Use } from '../rules/repertoire.ts';
import type { Run } from '../rules/run.ts';
import { wordOption } from '../state/prompt.ts';
import type { GroupSummary, Hindrance, Option, Prompt, Topic } from '../state/prompt.ts';
import type { Carried, Identity } from '../state/shapes.ts';
import { isAlive } from '../state/state.ts';
import type { Creature, GameState, Group } from '../state/state.ts';

export function hindered(option: Option, hindrance: Hindrance | undefined): Option {
  return hindrance ? { ...option, hindrance } : option;
}

export function menuWithBack(topic: Topic, options: Option[]): Prompt {
  return { type: 'menu', topic, options: [...options, wordOption('back')] };
}

export function memberOption({ who }: Creature): Option {
  return { id: `member:${who.uid}`, label: { type: 'creature', who } };
}

export function itemOption(run: Run, carried: Carried, holder: Identity | null = null): Option {
  const { uid, id, equipped } = carried;
  return { id: `item:${uid}`, label: { type: 'item', id, equipped, chargesLeft: chargesLeft(run, carried), holder } };
}

export function idOfUse({ ability, tier, item }: Use): string {
  const parts = [...(item ? ['item', item.uid] : []), ability.key.kind, ability.key.id];
  return [...parts, ...(ability.tiers.length > 1 ? [tier + 1] : [])].join(':');
}

export function useOption(run: Run, member: Creature, use: Use, hindrance: Hindrance | undefined): Option {
  const { ability, tier, item } = use;
  const label: Option['label'] = item
    ? itemOption(run, item).label
    : {
        type: 'ability',
        ability: ability.key,
        tier: ability.tiers.length > 1 ? tier : null,
        costs: costsOfUse(run, member, use),
      };
  return hindered({ id: idOfUse(use), label }, hindrance);
}

/** The group must have a member. */
export function summaryOf({ members, distance }: Group): GroupSummary {
  return { monster: members[0]!.who, count: members.filter(isAlive).length, distance };
}

export function livingFoeGroups(state: GameState): Group[] {
  return state.groups.filter(({ side, members }) => side === 'foes' && members.some(isAlive));
}
