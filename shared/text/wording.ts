import type { Library } from '../content/library.ts';
import type { Kind } from '../content/records.ts';
import type { GroupSummary } from '../state/prompt.ts';
import type { Identity } from '../state/shapes.ts';
import { english } from './catalogue.ts';
import type { Catalogue, PhraseKey } from './catalogue.ts';

/** Fills a game's phrases with names and numbers, in one language. */
export class Wording {
  readonly library: Library;
  private readonly catalogue: Catalogue;
  private readonly numbers: Intl.NumberFormat;
  private readonly lists: Intl.ListFormat;

  constructor(library: Library, catalogue: Catalogue = english, locale = 'en-GB') {
    this.library = library;
    this.catalogue = catalogue;
    this.numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
    this.lists = new Intl.ListFormat(locale);
  }

  say(key: PhraseKey, values: Record<string, string | number> = {}): string {
    return this.catalogue[key].replace(/\{(\w+)\}/g, (blank, name: string) => {
      const value = values[name] ?? blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    return this.numbers.format(value + 0);
  }

  list(parts: string[]): string {
    return this.lists.format(parts);
  }

  name(kind: Kind, id: string): string {
    return this.library.summary(kind, id)?.name ?? '?';
  }

  creature({ kind, id, name, named }: Identity): string {
    return named ? name : (this.library.summary(kind, id)?.name ?? name);
  }

  /** Its abbreviation where it has one. */
  short(kind: 'pool' | 'attribute' | 'stat' | 'class', id: string): string {
    const record = this.library.get(kind, id);
    return record?.abbreviation.trim() ? record.abbreviation : (record?.name ?? '?');
  }

  group({ monster, count, distance }: GroupSummary): string {
    const plural = this.library.get('monster', monster.id)?.plural.trim() ?? '';
    const key = count === 1 ? 'group.one' : plural ? 'group.plural' : 'group.counted';
    const group = this.say(key, { count, name: key === 'group.plural' ? plural : this.creature(monster) });
    return this.say('group.distant', { group, distance });
  }
}
