import type { Library } from '#shared/content/library.ts';
import type { Kind, Summary } from '#shared/content/records.ts';
import { valueAt } from '#shared/fields/walk.ts';
import { mostEntries } from './layout.ts';
import { idPrefix, nameOfStem } from './numbering.ts';
import type { Filed, Numbering, Series } from './numbering.ts';
import { firstSlot } from './slots.ts';

/** Gives out numbers below a limit. A record that was imported keeps the number that it had. */
export class Numbers {
  readonly ids = new Map<number, string>();
  /** Those that have been asked for, in the order of asking. */
  readonly used = new Map<string, number>();
  private readonly first: number;
  private readonly limit: number;

  constructor(candidates: readonly { id: string }[], prefix: string, limit: number, first = 0) {
    this.first = first;
    this.limit = limit;
    for (const { id } of candidates) {
      const number =
        id.startsWith(prefix) && /^\d+$/.test(id.slice(prefix.length)) ? Number(id.slice(prefix.length)) : Infinity;
      if (number < limit) this.ids.set(number, id);
    }
  }

  numberOf(id: string): number | undefined {
    let number = this.used.get(id) ?? [...this.ids].find(([, each]) => each === id)?.[0];
    if (number === undefined) for (number = this.first; this.ids.has(number);) number++;
    if (number >= this.limit) return undefined;
    this.ids.set(number, id);
    this.used.set(id, number);
    return number;
  }
}

/** File names of at most eight letters, each different. */
class FileNames {
  readonly used = new Map<string, string>();
  private readonly prefix: string;
  private readonly extension: string;

  constructor(series: Filed, extension: string) {
    this.prefix = idPrefix(series);
    this.extension = extension;
  }

  nameOf({ id, name }: Summary): string {
    const wanted =
      (id.startsWith(this.prefix) ? nameOfStem(id.slice(this.prefix.length)) : name.toUpperCase()).replace(
        /[^A-Z0-9_!#$&@~-]/g,
        '',
      ) || 'X';
    const taken = new Set(this.used.values());
    for (let tries = 0; !this.used.has(id); tries++) {
      const suffix = tries === 0 ? '' : String(tries);
      const stem = wanted.slice(0, 8 - suffix.length) + suffix;
      if (!taken.has(`${stem}.${this.extension}`) && !/^(CON|PRN|AUX|NUL|COM\d|LPT\d)$/.test(stem))
        this.used.set(id, `${stem}.${this.extension}`);
    }
    return this.used.get(id)!;
  }

  idOf(fileName: string): string | undefined {
    return [...this.used].find(([, name]) => name === fileName)?.[0];
  }
}

/** The numbers and names that a project's records get in the files. */
export class ExportNumbering {
  readonly numbers: Record<Exclude<Series, 'item' | 'spell' | 'monster' | 'special'>, Numbers>;
  readonly files = { map: new FileNames('map', 'MAP'), screen: new FileNames('screen', 'LBM') };
  private readonly library: Library;
  private readonly positions: Record<'item' | 'spell' | 'monster', Map<string, number>>;

  constructor(library: Library) {
    const numbers = (kind: Kind, series: Series, limit: number, first = 0): Numbers =>
      new Numbers(library.list(kind), idPrefix(series), limit, first);
    const positions = (kind: Kind): Map<string, number> =>
      new Map(
        library
          .list(kind)
          .slice(0, mostEntries)
          .map(({ id }, index) => [id, index]),
      );
    this.library = library;
    this.positions = { item: positions('item'), spell: positions('spell'), monster: positions('monster') };
    this.numbers = {
      local: numbers('flag', 'local', 16),
      global: numbers('flag', 'global', 16),
      counter: numbers('counter', 'counter', 1),
      shop: numbers('shop', 'shop', 1),
      picture: numbers('picture', 'picture', mostEntries, firstSlot),
      sound: numbers('sound', 'sound', mostEntries),
    };
    for (const map of library.list('map')) this.files.map.nameOf(map);
  }

  /** With the numbers of one map's specials. */
  within(specials?: Numbers): Numbering {
    const { library, positions, numbers, files } = this;
    return {
      idOf(series, key) {
        if (series === 'map' || series === 'screen') return files[series].idOf(key as string);
        if (series === 'item' || series === 'spell' || series === 'monster')
          return library.list(series)[key as number]?.id;
        return (series === 'special' ? specials : numbers[series])?.ids.get(key as number);
      },
      keyOf(series, id) {
        if (series === 'item' || series === 'spell' || series === 'monster') return positions[series].get(id);
        const kind = ({ local: 'flag', global: 'flag', screen: 'picture' }[series as string] ?? series) as Kind;
        const record = library.get(kind, id);
        if (!record || (kind === 'flag' && (valueAt(record, ['scope']) === 'visit') !== (series === 'local')))
          return undefined;
        if (series === 'sound' && !id.startsWith(idPrefix('sound'))) return undefined;
        if (series === 'map' || series === 'screen') return files[series].nameOf(record);
        return (series === 'special' ? specials : numbers[series])?.numberOf(id);
      },
    };
  }
}
