import type { FormulaField } from '../fields/field.ts';
import { resolvePath } from '../formula/names.ts';
import { parseFormula } from '../formula/parse.ts';
import { attempt, FormulaError, pathsIn } from '../formula/syntax.ts';
import { allOf } from './library.ts';
import { kinds, titleOf } from './records.ts';
import type { Kind } from './records.ts';
import { statKey } from './stat-keys.ts';
import { allSubjects } from './vocabulary.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface StatDefinition {
  key: string;
  label: string;
  /** The formula that gives its base, with the record and field that hold it. */
  base?: { kind: Kind; id: string; key: string; field: FormulaField; text: string; origin: string };
  /** The stat that VALUE means in that formula. */
  valueKey?: string;
  /** Its base depends on itself, and so is left out. */
  circular?: boolean;
  /** The keys of the stats that its base reads. */
  reads?: string[];
}

function definitions({ library }: Vocabulary): StatDefinition[] {
  const base = <K extends 'attribute' | 'pool' | 'stat'>(
    kind: K,
    record: { id: string; name: string },
    key: keyof (typeof kinds)[K]['fields'] & string,
    text: string,
  ): StatDefinition['base'] => {
    const field = (kinds[kind].fields as Record<string, unknown>)[key] as FormulaField;
    return { kind, id: record.id, key, field, text, origin: `${titleOf(kind, record)}, ${field.label}` };
  };
  return [
    { key: statKey.level, label: 'Level' },
    ...allOf(library, 'attribute').flatMap((each) => [
      { key: statKey.attribute(each.id), label: each.name },
      {
        key: statKey.attributeModifier(each.id),
        label: `${each.name} modifier`,
        base: base('attribute', each, 'modifier', each.modifier),
        valueKey: statKey.attribute(each.id),
      },
    ]),
    ...allOf(library, 'pool').flatMap((each) => [
      {
        key: statKey.poolMaximum(each.id),
        label: `${each.name}, maximum`,
        base: base('pool', each, 'maximum', each.maximum),
      },
      {
        key: statKey.poolGain(each.id),
        label: `${each.name}, gain per round`,
        base: base('pool', each, 'gain', each.gain),
      },
    ]),
    ...library.list('skill').flatMap(({ id, name }) => [
      { key: statKey.skill(id), label: name },
      { key: statKey.skillRank(id), label: `${name} rank` },
    ]),
    ...library.list('element').map(({ id, name }) => ({ key: statKey.resistance(id), label: `${name} resistance` })),
    ...allOf(library, 'stat').map((each) => ({
      key: statKey.value(each.id),
      label: each.name,
      base: base('stat', each, 'base', each.base),
    })),
  ];
}

function statsRead(vocabulary: Vocabulary, { base, valueKey }: StatDefinition): Set<string> {
  const keys = new Set<string>(valueKey ? [valueKey] : []);
  const shorthands = new Set<string>();
  const pending = base ? [{ text: base.text, subjects: base.field.subjects }] : [];
  for (const { text, subjects } of pending) {
    const meanings = attempt(() =>
      pathsIn(parseFormula(text)).map((path) => resolvePath(vocabulary.names(subjects), path)),
    );
    for (const meaning of meanings instanceof FormulaError ? [] : meanings) {
      if (meaning.type === 'stat') keys.add(meaning.key);
      if (meaning.type !== 'shorthand' || shorthands.has(meaning.id)) continue;
      shorthands.add(meaning.id);
      pending.push({ text: vocabulary.library.get('shorthand', meaning.id)?.formula ?? '', subjects: allSubjects });
    }
  }
  return keys;
}

/** Every number that creatures have, each after those that its base reads. */
export function statTree(vocabulary: Vocabulary): StatDefinition[] {
  const waiting = new Map(definitions(vocabulary).map((each) => [each.key, each]));
  const ordered: StatDefinition[] = [];
  const trail: StatDefinition[] = [];
  const visit = (definition: StatDefinition): void => {
    if (trail.includes(definition)) {
      for (const each of trail.slice(trail.indexOf(definition))) each.circular = true;
      return;
    }
    trail.push(definition);
    definition.reads = [...statsRead(vocabulary, definition)];
    for (const key of definition.reads) {
      const needed = waiting.get(key);
      if (needed) visit(needed);
    }
    trail.pop();
    waiting.delete(definition.key);
    ordered.push(definition);
  };
  for (const definition of waiting.values()) visit(definition);
  return ordered;
}
