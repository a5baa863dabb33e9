/* Writes docs/reference.md from the field lists. With --check it only says whether that page is current. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { effects } from '#shared/content/effects.ts';
import { mark, placement } from '#shared/content/kinds/world.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordSet } from '#shared/content/library.ts';
import { kinds, listedKinds, newRecord } from '#shared/content/records.ts';
import type { Kind } from '#shared/content/records.ts';
import { conditions } from '#shared/content/script/conditions.ts';
import { stepKinds } from '#shared/content/script/script.ts';
import { allSubjects, Vocabulary, vocabularyKinds } from '#shared/content/vocabulary.ts';
import type { Meaning } from '#shared/content/vocabulary.ts';
import type { Field, Fields, Variant } from '#shared/fields/field.ts';
import { capitalised } from '#shared/fields/walk.ts';
import type { Name, NameNode } from '#shared/formula/names.ts';
import { functions } from '#shared/formula/syntax.ts';
import { locations } from '../main/files/locations.ts';

const cell = (text: string): string => text.replaceAll('|', '\\|');

function typeOf(field: Field): string {
  switch (field.kind) {
    case 'integer':
      return `${field.min.toLocaleString('en')} to ${field.max.toLocaleString('en')}${field.unit ? ` ${field.unit}` : ''}`;
    case 'choice':
      return Object.keys(field.options)
        .map((key) => `\`${key}\``)
        .join(', ');
    case 'reference':
      return kinds[field.to as Kind].noun;
    case 'list':
      return `list of ${field.of.kind === 'reference' ? kinds[field.of.to as Kind].plural : field.of.label.toLowerCase()}`;
    case 'picks':
      return `${kinds[field.to as Kind].noun} numbers`;
    case 'keyed':
      return `one for each ${kinds[field.by as Kind].noun}`;
    case 'boolean':
      return 'yes or no';
    default:
      return field.kind === 'variant' ? field.label.toLowerCase() : field.kind;
  }
}

function rows(fields: Fields, prefix = ''): string[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (field.hidden) return [];
    const blank = 'blank' in field && field.blank ? ` Empty: ${field.blank.toLowerCase()}.` : '';
    const inner = field.kind === 'list' || field.kind === 'keyed' ? field.of : field;
    const row = `| \`${prefix}${key}\` | ${field.label} | ${typeOf(field)} | ${cell((field.help ?? '') + blank)} |`;
    return [row, ...(inner.kind === 'group' ? rows(inner.fields, `${prefix}${key}.`) : [])];
  });
}

function variants(title: string, options: Readonly<Record<string, Variant>>): string {
  const lines = Object.entries(options).map(
    ([type, { label, help, fields }]) =>
      `| \`${type}\` | ${label} | ${Object.keys(fields)
        .map((key) => `\`${key}\``)
        .join(' ')} | ${cell(help)} |`,
  );
  return [`## ${title}\n`, '| Type | Name | Fields | Does |', '|-|-|-|-|', ...lines].join('\n');
}

const table = (title: string, help: string, fields: Fields): string =>
  [`## ${title}\n`, `${help}\n`, '| Key | Label | Holds | Meaning |', '|-|-|-|-|', ...rows(fields)].join('\n');

/** Every path below these names, with one line for all the records of a kind. */
function pathRows(node: NameNode<Meaning>, prefix = ''): string[] {
  const rows = (node.children?.() ?? []).flatMap((child) => {
    const step = child.record ? `<${kinds[child.record.kind as Kind].noun}>` : child.name;
    const path = prefix + (child.bracketed ? `[${step}]` : prefix ? `.${step}` : step);
    const isCreature =
      prefix !== '' || child.name !== 'char' ? child.children?.().some(({ name }) => name === 'abi0') : false;
    if (isCreature) return [`| \`${path}\` | ${child.help}. It has all that \`char\` has. |`];
    const below = pathRows(child, path);
    return child.meaning && (below.length === 0 || !child.record)
      ? [
          `| \`${path}\` | ${(child.record && path.split('.')[0] !== 'char' && (node as Name<Meaning>).help) || child.help || (node as Name<Meaning>).help} |`,
          ...below,
        ]
      : below;
  });
  return [...new Set(rows)];
}

function formulas(): string {
  const samples = vocabularyKinds.map((kind) => [
    kind,
    kind === 'stat'
      ? (['char', 'armor', 'globals'] as const).map((branch) => newRecord(kind, { branch, name: 'Value' }))
      : [newRecord(kind, { id: 'sample', name: capitalised(kinds[kind].noun) })],
  ]);
  const library = new MemoryLibrary({
    ...(Object.fromEntries(samples) as RecordSet),
    rules: [newRecord('rules', { id: 'rules', life: 'sample' })],
  });
  const names = new Vocabulary(library).names([...allSubjects, 'value', 'script']);
  return [
    '## Formula functions\n',
    '| Write | Gives |',
    '|-|-|',
    ...Object.values(functions).map(({ usage, help }) => `| \`${usage}\` | ${help} |`),
    '\n## Formula paths\n',
    'Each field offers those that make sense for it. A word in angle brackets stands for the name of a record.\n',
    '| Path | Is |',
    '|-|-|',
    ...pathRows(names),
  ].join('\n');
}

const page = await format(
  [
    '# Reference',
    'Every kind of record, effect, step, condition, function and path, under the keys that the text form uses. `npm run docs` writes this page.',
    ...listedKinds
      .filter((kind) => kind !== 'table')
      .map((kind) => table(`${capitalised(kinds[kind].plural)} (\`${kind}\`)`, kinds[kind].help, kinds[kind].fields)),
    table('Placements', 'A special on one square.', placement.fields),
    table('Marks', 'A square’s zones and decoration.', mark.fields),
    variants('Effects', effects),
    variants('Steps', stepKinds),
    variants('Conditions', conditions),
    formulas(),
  ].join('\n\n'),
  { parser: 'markdown' },
);

const path = join(locations.root, 'docs', 'reference.md');
if (!process.argv.includes('--check')) writeFileSync(path, page);
else if (readFileSync(path, 'utf8') !== page) {
  console.error('docs/reference.md is out of date. Run: npm run docs');
  process.exitCode = 1;
}
