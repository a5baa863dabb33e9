import { kinds } from '../content/records.ts';
import type { Meaning } from '../content/vocabulary.ts';
import { spell } from '../formula/names.ts';
import type { NameNode } from '../formula/names.ts';
import { withNames } from '../formula/rename.ts';

import { Context } from '../rules/run.ts';
import { baseOf, refresh } from '../rules/stats.ts';
import type { Game } from '../state/game.ts';
import type { Attachment } from '../state/shapes.ts';
import type { Creature } from '../state/state.ts';
import type { Table } from './table.ts';

export interface StatEntry {
  slot: number;
  label: string;
  /** As formulas write it. */
  path: string;
  /** The heading of its branch of the tree. */
  branch: string;
}

export interface Explanation {
  /** The formula that gives the base, if one does. */
  formula: string | undefined;
  /** What the creature itself adds to that formula, or its whole base. */
  own: number;
  base: number;
  steps: { source: string; change: string; amount: number; result: number }[];
  value: number;
}

/** Every number that modifiers can change, in the order of the tree. */
export function statEntries({ vocabulary, layout }: Game): StatEntry[] {
  const entries = new Map<string, StatEntry>();
  const visit = (node: NameNode<Meaning>, path: string, branch: string | undefined): void => {
    for (const child of node.children?.().filter(({ bracketed }) => !bracketed) ?? []) {
      const { meaning, children, help } = child;
      const written = path + spell(node, child, 'dot');
      if (meaning?.type === 'stat' && !entries.has(meaning.key)) {
        const slot = layout.stat(meaning.key);
        entries.set(meaning.key, { slot, label: layout.stats[slot]!.label, path: written, branch: branch ?? 'Values' });
      }
      if (children) visit(child, written, branch ?? help);
    }
  };
  visit(vocabulary.names(['char']).children!()[0]!, 'char', undefined);
  return [...entries.values()];
}

export function describeSource({ run, words }: Table, { kind, id, tier, source, boost }: Attachment): string {
  if (kind === 'boost') return boost?.by ? `${words.ability(boost.by)} (effect)` : 'An effect';
  const field = run.state.fields.find(({ uid }) => uid === source);
  const detail = field
    ? `from the field ${words.name('field', field.id)}`
    : kind === 'item'
      ? `tier ${tier}`
      : kinds[kind].noun;
  return `${words.name(kind, id)} (${detail})`;
}

/** The base, and then each modifier in the order applied, with where it came from. */
export function explain(table: Table, creature: Creature, slot: number): Explanation {
  const { run } = table;
  const { vocabulary, layout } = run.game;
  const contributions = refresh(run, creature).filter((each) => each.slot === slot);
  const { base } = layout.stats[slot]!;
  return {
    formula: base && base.text.trim() !== '0' ? withNames(vocabulary.namesFor(base.field), base.text) : undefined,
    own: creature.own[slot]!,
    base: baseOf(new Context(run, creature), slot, 'stats'),
    steps: contributions.map(({ attachment, change, amount, result }) => ({
      source: describeSource(table, attachment),
      change: withNames(vocabulary.names(['char']), change.text),
      amount,
      result,
    })),
    value: creature.stats[slot]!,
  };
}
