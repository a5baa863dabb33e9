/* Translations as gettext's PO files. */
import { basename, extname } from 'node:path';
import { po } from 'gettext-parser';
import { languageName, localeOf } from '#shared/content/kinds/translation.ts';
import { allOf } from '#shared/content/library.ts';
import type { Library } from '#shared/content/library.ts';
import { newRecord } from '#shared/content/records.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { shownValue, storedValue } from '#shared/content/references.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { splitBlanks, wordBlankOf } from '#shared/formula/blanks.ts';
import { keyOfText, sourceTexts, withEntries } from '#shared/text/translating.ts';
import type { SourceText } from '#shared/text/translating.ts';
import { cannot } from '../files/file-errors.ts';
import { readText } from '../files/read-text.ts';

export const isPo = (path: string): boolean => /\.pot?$/i.test(path);

const translationInto = (library: Library, locale: string): RecordOf<'translation'> | undefined =>
  allOf(library, 'translation').find(({ language }) => localeOf(language) === locale);

const shown = (vocabulary: Vocabulary, { field }: SourceText, text: string): string =>
  field ? (shownValue(vocabulary, field, text) as string) : text;

/** With no language, a template. A stale entry is marked fuzzy, with the text that it was made for. */
export function writePo(library: Library, code: string | undefined): Buffer {
  const locale = code && localeOf(code);
  if (code && !locale) throw new Refusal(`“${code}” is not a language’s code, such as de, ja or pt-BR.`);
  const vocabulary = new Vocabulary(library);
  const translations: Parameters<typeof po.compile>[0]['translations'] = {};
  for (const { text, entry, isStale } of withEntries(
    sourceTexts(library),
    (locale && translationInto(library, locale)?.entries) || [],
  )) {
    const msgid = shown(vocabulary, text, text.source);
    const previous = entry &&
      entry.source !== text.source && { previous: `msgid ${JSON.stringify(shown(vocabulary, text, entry.source))}` };
    const comments = {
      extracted: text.describe().replace(/\s+/g, ' '),
      ...(isStale && { flag: 'fuzzy' }),
      ...previous,
    };
    // Without a prototype, since an author's text may be any word.
    const byId = (translations[text.context] ??= Object.create(null) as (typeof translations)[string]);
    byId[msgid] = {
      msgctxt: text.context,
      msgid,
      msgstr: [entry ? shown(vocabulary, text, entry.text) : ''],
      comments,
    };
  }
  const { name = '', version = '' } = library.get('game', 'game') ?? {};
  const headers = {
    'Project-Id-Version': `${name} ${version}`.replace(/\s+/g, ' '),
    Language: locale?.replaceAll('-', '_') ?? '',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return Buffer.from(po.compile({ charset: 'utf-8', headers, translations }));
}

const blanksIn = (text: string): string[] =>
  splitBlanks(text)
    .filter((_, index) => index % 2 === 1)
    .map((blank) => blank.trim());

/** Entries that the file lacks or leaves empty stay as they are. One for text that has changed since is kept, as stale. */
export function readPo(library: Library, path: string): { record: RecordOf<'translation'>; notes: string[] } {
  let file: ReturnType<typeof po.parse>;
  const content = readText(path);
  try {
    file = po.parse(content);
  } catch (error) {
    throw cannot('import', path, `it is not a PO file (${messageOf(error)})`);
  }
  const locale =
    localeOf(file.headers?.Language ?? '') ?? localeOf(basename(path, extname(path)).split(/[ .]/).at(-1)!);
  if (!locale)
    throw cannot('import', path, 'it does not say its language. Set its Language header, or name it as in fr.po');

  const vocabulary = new Vocabulary(library);
  const texts = Map.groupBy(sourceTexts(library), ({ context }) => context);
  const old =
    translationInto(library, locale) ?? newRecord('translation', { name: languageName(locale), language: locale });
  const entries = new Map(old.entries.map((entry) => [keyOfText(entry), entry]));
  const faults: string[] = [];
  let [known, unknown] = [0, 0];
  for (const { msgctxt: context = '', msgid, msgstr: [given = ''] = [], comments } of Object.values(
    file.translations,
  ).flatMap((byId) => Object.values(byId))) {
    const candidates = texts.get(context);
    if (candidates) known++;
    else if (msgid !== '') unknown++;
    if (!candidates || given.trim() === '') continue;
    const text = candidates.find((each) => shown(vocabulary, each, each.source) === msgid);
    const { field } = text ?? candidates[0]!;
    const isDoubtful = /\bfuzzy\b/.test(comments?.flag ?? '');
    const stray = blanksIn(given).find(
      (blank) => !blanksIn(msgid).includes(blank) && !(field?.kind === 'message' && wordBlankOf(blank)),
    );
    if (stray !== undefined && !isDoubtful)
      faults.push(
        `“${context}”: the translation of “${msgid}” has {${stray}}, which the original has not. Blanks in braces stay as they are.`,
      );
    const stored = (each: string): string => (field ? (storedValue(vocabulary, field, each) as string) : each);
    const source = text?.source ?? stored(msgid);
    const key = keyOfText({ context, source });
    entries.set(key, {
      context,
      place: text?.place ?? entries.get(key)?.place ?? '',
      source,
      text: stored(given),
      isDoubtful,
    });
  }
  if (known === 0)
    throw cannot(
      'import',
      path,
      'none of its entries is a text of this game. Start from a PO file that was exported from it',
    );
  if (faults.length > 0) throw new Refusal([`Nothing was imported from “${path}”.`, ...faults.slice(0, 30)].join('\n'));
  // An entry that no text has a use for, even as a stale one, is dropped.
  const kept = new Set(
    withEntries([...texts.values()].flat(), [...entries.values()]).flatMap(({ entry }) => entry ?? []),
  );
  return {
    record: { ...old, entries: [...kept] },
    notes: unknown > 0 ? [`${unknown} entries of “${path}” are for texts that are gone, and were passed over.`] : [],
  };
}
