import type { Library } from '#shared/content/library.ts';
import { languagesOf } from '#shared/text/translating.ts';
import { settings } from './settings.ts';

/** The player's choice or, until there is one, the first of their system's languages that the game has. */
export function chosenLanguage(library: Library): string {
  const offered = languagesOf(library);
  const family = (locale: string): string => locale.split('-')[0]!;
  const nearest = (wanted: string): string[] => [
    ...offered.filter((each) => each === wanted),
    ...offered.filter((each) => family(each) === family(wanted)),
  ];
  return [settings.language, ...navigator.languages].flatMap(nearest)[0] ?? offered[0]!;
}

/** The screens are made afresh in a new language, and then open the settings again. */
export const languageChange = { isUnderWay: false };
