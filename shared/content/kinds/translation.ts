import { boolean, group, list, text } from '../../fields/define.ts';
import type { TextField } from '../../fields/field.ts';
import { capitalised } from '../../fields/walk.ts';
import { workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

export const languageCode = (label: string, help: string, initial = ''): TextField =>
  text(label, `${help} A code such as en, de, ja or pt-BR.`, { initial, required: true });

export const translation = defineKind({
  noun: 'translation',
  plural: 'translations',
  help: 'The game in another language. Export its PO file, fill that in with a tool such as Poedit, and import it. One into the game’s own language rewords the player’s screens.',
  fields: {
    name: workingName,
    language: languageCode('Language', 'What it is translated into.'),
    entries: list(
      'Entries',
      'Each text that has been translated.',
      group('Entry', {
        context: text('Context', 'Its record and field, or its phrase.'),
        place: text('Place', 'Where in the record it was.', { private: true }),
        source: text('Source', 'The text as it was when it was translated.'),
        text: text('Translation', ''),
        isDoubtful: boolean('Doubtful', 'The translator has marked it as needing work.'),
      }),
      { hidden: true },
    ),
  },
});

/** In its usual spelling, or undefined for what is no language's code. */
export function localeOf(code: string): string | undefined {
  try {
    return /^[a-z]{2,3}([-_]|$)/i.test(code.trim())
      ? Intl.getCanonicalLocales(code.trim().replaceAll('_', '-'))[0]
      : undefined;
  } catch {
    return undefined;
  }
}

/** As its own speakers write it. */
export const languageName = (locale: string): string =>
  capitalised(new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale);
