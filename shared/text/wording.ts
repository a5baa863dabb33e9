import { clamp } from '../clamp.ts';
import type { Library } from '../content/library.ts';
import { isKind } from '../content/records.ts';
import type { Kind } from '../content/records.ts';
import { spellBehind } from '../state/abilities.ts';
import type { GroupSummary, ItemName } from '../state/prompt.ts';
import type { AbilityKey, Identity } from '../state/shapes.ts';
import { creatureName } from '../state/state.ts';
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

  creature(who: Identity): string {
    return creatureName(this.library, who);
  }

  /** A monster's own is its spell, where it casts one. */
  ability(key: AbilityKey): string {
    if (key.kind === 'breath') return this.say('event.breath');
    return key.kind === 'monster'
      ? (spellBehind(this.library, key)?.name ?? this.say('event.rangedAttack'))
      : this.name(key.kind, key.id);
  }

  item({ item, unknown, count = 1 }: ItemName): string {
    const disguise = unknown ? this.library.get('item', item)?.unknownName.trim() : '';
    const name = disguise || this.name('item', item);
    return count > 1 ? this.say('item.counted', { name, count }) : name;
  }

  /** By its key, such as "pool.max:life". */
  stat(key: string): string {
    const [part = '', id = ''] = key.split(':');
    const kind = part.split('.')[0]!;
    return isKind(kind) ? this.name(kind, id) : this.say('screen.levelWord');
  }

  /** In a skill that rises with use. */
  rank(rank: number): string {
    return this.say(`rank.${clamp(Math.floor(rank), 0, 3) as 0 | 1 | 2 | 3}`);
  }

  signed(value: number): string {
    return (value > 0 ? '+' : '') + this.number(value);
  }

  clock(day: number, hour: number): string {
    const twoDigits = (value: number): string => String(Math.floor(value + 1e-9)).padStart(2, '0');
    return this.say('screen.clock', { day, time: `${twoDigits(hour)}:${twoDigits((hour * 60 + 1e-6) % 60)}` });
  }

  /** Its abbreviation where it has one. */
  short(kind: 'pool' | 'attribute' | 'stat' | 'class', id: string): string {
    const record = this.library.get(kind, id);
    return record?.abbreviation.trim() ? record.abbreviation : (record?.name ?? '?');
  }

  headcount({ monster, count }: GroupSummary): string {
    const record = this.library.get('monster', monster.id);
    const plural = record?.[monster.unknown && record.unknownName.trim() ? 'unknownPlural' : 'plural'].trim() ?? '';
    const key = count === 1 ? 'group.one' : plural ? 'group.plural' : 'group.counted';
    return this.say(key, { count, name: key === 'group.plural' ? plural : this.creature(monster) });
  }

  group(group: GroupSummary): string {
    return this.say('group.distant', { group: this.headcount(group), distance: group.distance });
  }
}
