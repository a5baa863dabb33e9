import { clamp } from '#shared/clamp.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { directions, facings } from '#shared/content/grid.ts';
import type { Library } from '#shared/content/library.ts';
import { compareCells } from '#shared/content/notation/columns.ts';
import { kinds, newRecord, titleOf } from '#shared/content/records.ts';
import type { AnyRecord, Kind, RecordOf } from '#shared/content/records.ts';
import { mediaOf, referencesOf } from '#shared/content/references.ts';
import { Refusal } from '#shared/content/refusal.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import { capitalised, valueAt } from '#shared/fields/walk.ts';
import { cannot } from '../../files/file-errors.ts';
import type { Media } from '../../project/media.ts';
import { stockMedia, withStock } from '../../project/stock.ts';
import type { Incoming } from '../../project/text-reader.ts';
import { pictureRecord } from '../pictures/import-picture.ts';
import type { Converter } from './converter.ts';
import { decompile } from './decompile.ts';
import { isWholeGame, readGameFiles } from './game-files.ts';
import type { GameFile } from './game-files.ts';
import { items } from './items.ts';
import {
  itemFile,
  mapLimits,
  mapSettings,
  monsterFile,
  readMap,
  shopSize,
  spellFile,
  squareOfCell,
  startFile,
  storedSides,
  titleFile,
} from './layout.ts';
import type { ListFormat, StoredMap } from './layout.ts';
import { monsters } from './monsters.ts';
import { idPrefix, nameOfStem, stemOf } from './numbering.ts';
import type { Numbering } from './numbering.ts';
import { firstSlot, readSlot } from './slots.ts';
import { spells } from './spells.ts';
import { standInPicture, standInSound } from './stand-ins.ts';

const extensions = { item: 'ITM', spell: 'SPL', monster: 'MON' };
type Listed = keyof typeof extensions;

class GameImport {
  readonly records: Incoming['records'] = [];
  readonly media: Media = new Map();
  readonly notes: string[] = [];
  private readonly files: Map<string, GameFile>;
  private readonly project: Library;
  private readonly lists: Partial<Record<Listed, string[]>> = {};
  private readonly maps: Map<string, StoredMap>;

  constructor(files: readonly GameFile[], project: Library) {
    this.files = new Map(files.map((file) => [file.name, file]));
    this.project = project;
    this.maps = new Map(
      files
        .filter(({ name }) => name.endsWith('.MAP'))
        .map(({ name, bytes, path }) => [idPrefix('map') + stemOf(name), readMap(bytes, path)]),
    );
  }

  async run(isWhole: boolean): Promise<void> {
    const [itemEntries, spellEntries, monsterEntries] = [
      this.entriesOf('item', itemFile, isWhole),
      this.entriesOf('spell', spellFile, isWhole),
      this.entriesOf('monster', monsterFile, isWhole),
    ];
    this.addList('item', itemEntries, items);
    this.addList('spell', spellEntries, spells);
    this.addList('monster', monsterEntries, monsters);
    for (const [id, map] of this.maps) this.addMap(id, map);
    if (isWhole) await this.addGame();
    await this.addWhatIsNamed();
  }

  private add<K extends Kind>(kind: K, values: Partial<RecordOf<K>>): void {
    this.records.push({ kind, record: newRecord(kind, values) as AnyRecord, unsorted: true });
  }

  private entriesOf<Entry>(kind: Listed, format: ListFormat<Entry>, isWhole: boolean): Entry[] {
    const found = [...this.files.values()].filter(({ name }) => name.endsWith(`.${extensions[kind]}`));
    if (found.length > 1)
      throw cannot(
        'import',
        found[0]!.path,
        `“${found[1]!.name}” is a list of ${kinds[kind].plural} too. Take away the one that the game does not use`,
      );
    const [file] = found;
    const entries = file ? format.read(file.bytes, file.path) : [];
    // A list of another name is added beside the game's own, rather than over it.
    const stem = !file || isWhole || file.name.startsWith('DEFAULT.') ? '' : `${stemOf(file.name)}_`;
    if (file) this.lists[kind] = entries.map((_, index) => `${idPrefix(kind)}${stem}${index}`);
    return entries;
  }

  private numbering(map?: string): Numbering {
    const known = (kind: Kind, id: string): string | undefined => this.project.summary(kind, id)?.id;
    return {
      keyOf: () => undefined,
      idOf: (series, key) => {
        const id = idPrefix(series) + (typeof key === 'string' ? stemOf(key) : key);
        if (series === 'item' || series === 'spell' || series === 'monster')
          return this.lists[series] ? this.lists[series][key as number] : known(series, id);
        if (series === 'map') return this.maps.has(id) ? id : known('map', id);
        if (series === 'screen')
          return this.files.has(`${nameOfStem(stemOf(key as string))}.LBM`) ? id : known('picture', id);
        if (series === 'special') return this.maps.get(map!)?.specials[key as number] && `${map}_special_${key}`;
        return Number(key) >= 0 && (Number(key) < 16 || (series !== 'local' && series !== 'global')) ? id : undefined;
      },
    };
  }

  private addList<K extends Listed, Entry extends { name: string }>(
    kind: K,
    entries: Entry[],
    converter: Converter<K, Entry>,
  ): void {
    entries.forEach((entry, index) => {
      const values = converter.toRecord(entry, this.numbering(), (cause) =>
        this.notes.push(`${titleOf(kind, entry)}: ${cause}.`),
      );
      this.add(kind, { ...values, id: this.lists[kind]![index] });
    });
  }

  private addMap(id: string, stored: StoredMap): void {
    const { side } = mapLimits;
    const name = stored.name.trim() || nameOfStem(id.slice(idPrefix('map').length));
    const values = {
      name,
      width: side,
      height: side,
      level: clamp(stored.level, 0, 9999),
      difficulty: Math.max(0, stored.difficulty),
      wanderChance: clamp(stored.chance, 0, 100),
    };
    const map = newRecord('map', { id, ...values, ...(mapSettings[stored.wallSet] ?? mapSettings[0]) });
    const drawing = blankDrawing(map);
    const numbering = this.numbering(id);
    stored.cells.forEach(({ walls, special }, index) => {
      const square = squareOfCell(index);
      for (const direction of directions)
        drawing.setSide(square, direction, storedSides[(walls >> (direction * 2)) & 3]!);
      const placed = special < 0 ? null : numbering.idOf('special', special);
      if (placed === undefined)
        this.notes.push(
          `${titleOf('map', map)}, square ${square.x}, ${square.y}: it names special ${special}, which is not there.`,
        );
      if (placed) drawing.place(square, placed);
    });
    this.add('map', map);
    for (const { record } of drawing.writes()) if (record) this.records.push({ kind: 'chunk', record });
    stored.specials.forEach((special, index) => {
      const note = (cause: string): void =>
        void this.notes.push(`${titleOf('map', map)}, special “${special.name}”, ${cause}.`);
      this.add('special', {
        id: `${id}_special_${index}`,
        name: special.name.trim() || 'Unnamed',
        tags: name.replaceAll(',', ''),
        script: decompile(special.lines, numbering, note),
      });
    });
  }

  private async addPicture(id: string, name: string, bytes: () => Buffer, path: string): Promise<boolean> {
    try {
      this.add('picture', { ...(await pictureRecord(bytes(), path, this.media)), id, name, smooth: false, aspect: 83 });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notes.push(error.message);
      return false;
    }
  }

  private async addGame(): Promise<void> {
    const game = this.project.get('game', 'game');
    const [file, title] = [this.files.get('START.BRD'), this.files.get(titleFile)];
    const [stored] = file ? startFile.read(file.bytes, file.path) : [];
    const named = stored && this.numbering().idOf('map', stored.map);
    const map = named ?? [...this.maps.keys()][0];
    if (!named)
      this.notes.push(
        `${stored ? `The game starts on ${stored.map}, which is not there` : 'There is no START.BRD'}. Choose the start on the Maps tab.`,
      );
    const within = (value = 0): number => clamp(named ? value : 0, 0, mapLimits.side - 1);
    const start = map && {
      map,
      x: within(stored?.x),
      y: within(stored?.y),
      facing: facings[(named ? stored.facing : 0) & 3]!,
    };
    const picture =
      title &&
      (await this.addPicture(idPrefix('screen') + stemOf(titleFile), 'Title', () => title.bytes, title.path)) &&
      idPrefix('screen') + stemOf(titleFile);
    if (game)
      this.records.push({
        kind: 'game',
        record: {
          ...game,
          ...(start && { start, startsAtGuild: true, introduction: '' }),
          ...(picture && { picture }),
        },
      });
  }

  /** Flags, the counter, the shop, pictures and sounds, which the files have only as numbers. */
  private async addWhatIsNamed(): Promise<void> {
    const vocabulary = new Vocabulary(this.project);
    const uses = this.records.flatMap(({ kind, record }) =>
      referencesOf(vocabulary, kind, record).map((used) => ({ ...used, user: record, isMonster: kind === 'monster' })),
    );
    const present = new Set(this.records.map(({ record }) => record.id));
    const wanted = Map.groupBy(
      uses.filter(({ id }) => id.startsWith('btcs_') && !present.has(id)),
      ({ id }) => id,
    );
    let standIns = 0;
    for (const [id, users] of [...wanted].sort(([first], [second]) => compareCells(first, second))) {
      const [, series, key = ''] = /^btcs_([a-z]+)_(.*)$/.exec(id)!;
      const [pixels, palette, screen] = [`SLOT${key}.PIC`, `SLOT${key}.PAC`, `${nameOfStem(key)}.LBM`].map((name) =>
        this.files.get(name),
      );
      if (series === 'shop') this.addShop(id);
      else if (
        series === 'picture' &&
        pixels &&
        palette &&
        (await this.addPicture(id, `Picture ${key}`, () => readSlot(pixels, palette), pixels.path))
      )
        continue;
      else if (
        series === 'screen' &&
        screen &&
        (await this.addPicture(id, screen.name, () => screen.bytes, screen.path))
      )
        continue;
      else if (this.project.summary(users[0]!.kind, id)) continue;
      else if (series === 'local' || series === 'global')
        this.add('flag', { id, name: `${capitalised(series)} ${key}`, scope: series === 'local' ? 'visit' : 'global' });
      else if (series === 'counter') this.add('counter', { id, name: 'Counter' });
      else {
        const hints = users
          .flatMap(({ user, path }) => [
            valueAt(user, [...path.slice(0, -2), Number(path.at(-2)) + 1, 'text']) as string | undefined,
            user.name,
          ])
          .filter((hint) => hint !== undefined);
        const stock =
          series === 'sound'
            ? standInSound(Number(key))
            : standInPicture(
                Number(key) || 0,
                hints,
                users.some(({ isMonster }) => isMonster),
              );
        const kind = series === 'sound' ? 'sound' : 'picture';
        for (const hash of mediaOf(kind, stock)) this.media.set(hash, stockMedia(hash)!);
        this.add(kind, { ...stock, id, name: `${capitalised(kind)} ${key} (${stock.name})`, tags: 'stand-in' });
        if (series === 'picture' && Number(key) >= firstSlot && !(pixels && palette))
          this.notes.push(`Picture ${key}: PICS/SLOT${key}.PIC or its .PAC is not there.`);
        standIns++;
      }
    }
    if (standIns > 0)
      this.notes.push(
        `Stock pictures and sounds stand in for ${standIns} that are not in the files. They are tagged “stand-in”.`,
      );
  }

  private addShop(id: string): void {
    const wares = Array.from({ length: shopSize }, (_, index) => this.numbering().idOf('item', index)).filter(
      (item) => item !== undefined,
    );
    if (this.lists.item || !this.project.summary('shop', id))
      this.add('shop', {
        id,
        name: 'Equipment shop',
        picture: 'place_shop',
        stock: wares.map((item) => ({ item, tier: 1 })),
      });
  }
}

/** A whole game, or single files. What cannot be carried over is noted, and the rest still comes. */
export async function readBtcs(inputs: readonly string[], project: Library): Promise<Incoming & { notes: string[] }> {
  const whole = inputs.find(isWholeGame);
  if (whole && inputs.length > 1)
    throw cannot('import', whole, 'it is a whole BTCS game, which is imported without any other BTCS files');
  const reading = new GameImport((await Promise.all(inputs.map(readGameFiles))).flat(), project);
  await reading.run(whole !== undefined);
  return { ...withStock(reading, project), notes: reading.notes };
}
