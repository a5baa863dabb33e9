import { htmlEscape } from 'escape-goat';
import { allOf, type Library } from '../content/library.ts';
import { kinds, type RecordOf, type Summary } from '../content/records.ts';
import { applies } from '../fields/field.ts';
import type { PhraseKey } from './catalogue.ts';
import type { Wording } from './wording.ts';

/** Whom a spell reaches, and how far. */
export function spellAim(words: Wording, spell: RecordOf<'spell'>): string {
  const target = words.say(`spell.target.${spell.target}`);
  if (!applies(kinds.spell.fields.range, spell)) return target;
  return words.say(spell.doubleRange ? 'spell.doubleRange' : 'spell.range', { target, range: spell.range });
}

/** The spells that heroes can learn with only those secret ones that are `found`, by school and then by level. */
export function spellsBySchool(
  library: Library,
  found = new Set<string>(),
): { school: Summary; levels: [number, RecordOf<'spell'>[]][] }[] {
  const highest = library.get('rules', 'rules')?.spellLevels ?? Infinity;
  const listed = allOf(library, 'spell').filter(
    ({ id, secret, level }) => found.has(id) || (!secret && level <= highest),
  );
  const bySchool = Map.groupBy(
    listed.sort((first, second) => first.level - second.level),
    ({ school }) => school,
  );
  return library.list('skill').flatMap((school) => {
    const spells = bySchool.get(school.id);
    return spells ? [{ school, levels: [...Map.groupBy(spells, ({ level }) => level)] }] : [];
  });
}

const style = `
@page { margin: 18mm 16mm; }
body { max-width: 52em; margin: 2em auto; color: #231c12; font: 11pt/1.35 Georgia, 'Noto Serif', serif; }
h1, .subtitle { margin: 0; text-align: center; }
h1 { font-size: 2.4em; }
.subtitle { color: #7a5a1c; font-size: 1.3em; font-variant: small-caps; letter-spacing: 0.1em; }
h2 { margin: 1.4em 0 0.3em; border-bottom: 2px solid #7a5a1c; break-after: avoid; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 0.25em 0.5em; text-align: left; vertical-align: top; overflow-wrap: anywhere; }
thead th { color: #6b6252; font-size: 0.85em; font-weight: normal; }
tr { break-inside: avoid; }
td { border-top: 1px solid #ddd3bd; }
.level { background: #f3ecda; break-after: avoid; }
code { font-size: 1.05em; font-weight: bold; }
td p { margin: 0; color: #4d4536; font-style: italic; white-space: pre-wrap; }
@media print { body { margin: 0; } }`;

/** A page for players, complete in itself. */
export function spellbookHtml(words: Wording): string {
  const say = (key: PhraseKey, values?: Record<string, number>): string => htmlEscape(words.say(key, values));
  const title = htmlEscape(words.name('game', 'game'));
  const row = (spell: RecordOf<'spell'>): string => {
    const cells = [
      `<strong>${htmlEscape(spell.name)}</strong><p>${htmlEscape(spell.description)}</p>`,
      `<code>${htmlEscape(spell.code.toUpperCase())}</code>`,
      words.number(spell.cost),
      htmlEscape(spellAim(words, spell)),
      say(`spell.duration.${spell.duration}`),
    ];
    return `<tr><td>${cells.join('</td><td>')}</td></tr>`;
  };
  const widths = { name: 46, code: 10, cost: 7, aim: 21, lasts: 16 };
  const head = Object.entries(widths).map(
    ([key, width]) => `<th style="width: ${width}%">${say(`spell.${key as keyof typeof widths}`)}</th>`,
  );
  const schools = spellsBySchool(words.library).flatMap(({ school, levels }) => [
    `<h2>${htmlEscape(school.name)}</h2>`,
    `<table><thead><tr>${head.join('')}</tr></thead><tbody>`,
    ...levels.flatMap(([level, spells]) => [
      `<tr class="level"><th colspan="5">${say('screen.level', { level })}</th></tr>`,
      ...spells.map(row),
    ]),
    '</tbody></table>',
  ]);
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${title}: ${say('spell.book')}</title><style>${style}</style></head><body>`,
    `<h1>${title}</h1><p class="subtitle">${say('spell.book')}</p>`,
    ...(schools.length > 0 ? schools : [`<p>${say('spell.none')}</p>`]),
    '</body></html>\n',
  ].join('\n');
}
