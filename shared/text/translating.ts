/* A game's text, and its translations. A translation holds only for as long as its source is unchanged. */
import { distance } from 'fastest-levenshtein';
import { mapIdOfChunk } from '../content/chunks.ts';
import { localeOf } from '../content/kinds/translation.ts';
import { allOf } from '../content/library.ts';
import type { Library } from '../content/library.ts';
import { fieldsOf, kindNames, kinds } from '../content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '../content/records.ts';
import { conditions } from '../content/script/conditions.ts';
import { siteIn, titleOfSite } from '../content/sites.ts';
import type { Field } from '../fields/field.ts';
import { mapFields, visitFields } from '../fields/walk.ts';
import { normalName } from '../formula/suggest.ts';
import { english } from './catalogue.ts';
import type { Catalogue } from './catalogue.ts';
import { Wording } from './wording.ts';

type Translation = RecordOf<'translation'>;
type Entry = Translation['entries'][number];

export interface SourceText extends Pick<Entry, 'context' | 'place' | 'source'> {
  /** Absent for a phrase of the player's screens. */
  field?: Field;
  /** For the translator. */
  describe(): string;
}

/** As a share of its letters. */
const mostUnlike = 0.6;
const answersField = conditions.replyIs.fields.answers;
const isRead = (field: Field): boolean =>
  !field.private && (field.kind === 'message' || (field.kind === 'text' && field.translated === true));
export const keyOfText = ({ context, source }: Pick<Entry, 'context' | 'source'>): string => `${context}\n${source}`;

/** Steps move about within their record, so their place is no part of this. */
const contextOf = (kind: Kind, id: string, field: Field): string =>
  `${kind === 'chunk' ? `map/${mapIdOfChunk(id)} square` : `${kind}/${id}`} ${normalName(field.label)}`;

/** All that a player can read, each once for each context. */
export function sourceTexts(library: Library): SourceText[] {
  const texts = new Map<string, SourceText>();
  const add = (text: SourceText): unknown => texts.has(keyOfText(text)) || texts.set(keyOfText(text), text);
  for (const kind of kindNames.filter((each) => each !== 'translation' && each !== 'table')) {
    for (const record of allOf(library, kind)) {
      visitFields(fieldsOf(kind), record, (field, value, path) => {
        if (!isRead(field) || (value as string).trim() === '') return;
        const describe = (): string =>
          titleOfSite(library, siteIn(kind, record, path)) +
          (field === answersField.of ? '. Put | between several right answers.' : '');
        add({
          context: contextOf(kind, record.id, field),
          place: path.join('.'),
          source: value as string,
          field,
          describe,
        });
      });
    }
  }
  for (const [key, source] of Object.entries(english))
    add({ context: `phrase ${key}`, place: '', source, describe: () => 'The player’s screens' });
  return [...texts.values()];
}

/** What an entry's source has most likely become: the text in its place, or else the one most like it. */
function successorOf({ place, source }: Entry, texts: readonly SourceText[]): SourceText | undefined {
  const inPlace = texts.find((text) => text.place === place);
  if (inPlace) return inPlace;
  const unlikeness = texts.map((text) => distance(text.source, source) / Math.max(text.source.length, source.length));
  const least = unlikeness.reduce((best, each) => Math.min(best, each), mostUnlike);
  return texts[unlikeness.indexOf(least)];
}

/** Each text with its entry: one made for it, or else a stale one, made for what it was before. */
export function withEntries(
  texts: readonly SourceText[],
  entries: readonly Entry[],
): { text: SourceText; entry?: Entry; isStale: boolean }[] {
  const current = new Set(texts.map(keyOfText));
  const exact = new Map(entries.map((entry) => [keyOfText(entry), entry]));
  const untranslated = Map.groupBy(
    texts.filter((text) => !exact.has(keyOfText(text))),
    ({ context }) => context,
  );
  const earlier = new Map<SourceText | undefined, Entry>();
  for (const entry of entries) {
    if (!current.has(keyOfText(entry))) earlier.set(successorOf(entry, untranslated.get(entry.context) ?? []), entry);
  }
  return texts.map((text) => {
    const own = exact.get(keyOfText(text));
    const entry = own ?? earlier.get(text);
    return { text, entry, isStale: entry !== undefined && (!own || own.isDoubtful) };
  });
}

export function progressOf(
  texts: readonly SourceText[],
  { entries }: Translation,
): { done: number; stale: number; missing: number } {
  const counts = { done: 0, stale: 0, missing: 0 };
  for (const { entry, isStale } of withEntries(texts, entries))
    counts[!entry ? 'missing' : isStale ? 'stale' : 'done']++;
  return counts;
}

/** The game's own first. */
export function languagesOf(library: Library): string[] {
  const codes = [
    library.get('game', 'game')?.language ?? 'en',
    ...allOf(library, 'translation').map(({ language }) => language),
  ];
  const locales = [...new Set(codes.flatMap((code) => localeOf(code) ?? []))];
  return locales.length > 0 ? locales : ['en'];
}

/** The game as it reads in one language. What has no translation stays as it was written. */
export function wordingIn(library: Library, locale: string): Wording {
  const entries = allOf(library, 'translation').flatMap((each) =>
    localeOf(each.language) === locale ? each.entries : [],
  );
  const texts = new Map(entries.filter(({ isDoubtful }) => !isDoubtful).map((entry) => [keyOfText(entry), entry.text]));
  // The phrases are written in British English.
  const formats = locale === 'en' ? 'en-GB' : locale;
  if (texts.size === 0) return new Wording(library, english, formats);

  const done = new WeakMap<AnyRecord, AnyRecord>();
  function translate(kind: Kind, record: AnyRecord): AnyRecord {
    const textOf = (field: Field, source: string): string | undefined =>
      texts.get(keyOfText({ context: contextOf(kind, record.id, field), source }));
    return mapFields(fieldsOf(kind), record, (field, value) => {
      // The original answers stay right, for a player who knows them.
      if (field === answersField)
        return (value as string[]).flatMap((answer) => [
          ...(textOf(answersField.of, answer)
            ?.split('|')
            .filter((each) => each.trim()) ?? []),
          answer,
        ]);
      return isRead(field) && field !== answersField.of ? (textOf(field, value as string) ?? value) : value;
    });
  }
  const translated: Library = {
    list: (kind) => library.list(kind).map((summary) => translated.summary(kind, summary.id) ?? summary),
    summary(kind, id) {
      const summary = library.summary(kind, id);
      const name =
        summary &&
        texts.get(keyOfText({ context: contextOf(kind, id, kinds[kind].fields.name), source: summary.name }));
      return name ? { ...summary, name } : summary;
    },
    get<K extends Kind>(kind: K, id: string) {
      const record = library.get(kind, id) as AnyRecord | undefined;
      if (record && !done.has(record)) done.set(record, kind === 'translation' ? record : translate(kind, record));
      return record && done.get(record);
    },
  };
  const phrases = Object.entries(english).map(([key, source]) => [
    key,
    texts.get(keyOfText({ context: `phrase ${key}`, source })) ?? source,
  ]);
  return new Wording(translated, Object.fromEntries(phrases) as Catalogue, formats);
}
