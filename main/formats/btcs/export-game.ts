/* A project as the original's files. What does not fit is found by reading each thing back, and comparing. */
import { isMoving } from '#shared/content/frames.ts';
import { directionOf, directions, Grid } from '#shared/content/grid.ts';
import type { Placement } from '#shared/content/grid.ts';
import { mark, placement } from '#shared/content/kinds/world.ts';
import { allOf } from '#shared/content/library.ts';
import { Notation } from '#shared/content/notation/plain-values.ts';
import { fieldsOf, kinds, newRecord, titleOf } from '#shared/content/records.ts';
import type { Kind, RecordOf, Summary } from '#shared/content/records.ts';
import { scriptOn } from '#shared/content/script/parameters.ts';
import { everyStep } from '#shared/content/script/script.ts';
import { Vocabulary } from '#shared/content/vocabulary.ts';
import type { Variant } from '#shared/fields/field.ts';
import { withoutDefaults } from '#shared/fields/walk.ts';
import { hasText } from '../../files/read-input.ts';
import type { ProjectFile } from '../../project/project-file.ts';
import { stockMedia } from '../../project/stock.ts';
import { decodePicture } from '../pictures/decode.ts';
import { iff } from '../pictures/iff/iff.ts';
import { compile } from './compile.ts';
import type { Converter } from './converter.ts';
import { noteDifferences } from './differences.ts';
import { writeExport } from './export-folder.ts';
import { ExportNumbering, Numbers } from './export-numbering.ts';
import { items } from './items.ts';
import {
  itemFile,
  mapLimits,
  mapSettings,
  monsterFile,
  mostEntries,
  readMap,
  shopSize,
  spellFile,
  squareOfCell,
  startFile,
  storedSides,
  titleFile,
  writeMap,
} from './layout.ts';
import type { ListFormat, StoredMap } from './layout.ts';
import { monsters } from './monsters.ts';
import { idPrefix } from './numbering.ts';
import type { Note } from './numbering.ts';
import { firstSlot, slotSize, writeSlot } from './slots.ts';
import { spells } from './spells.ts';

const isStock = ({ image }: RecordOf<'picture'>): boolean => stockMedia(image) !== undefined;

class GameExport {
  readonly files = new Map<string, Uint8Array>();
  readonly notes = new Set<string>();
  private readonly project: ProjectFile;
  private readonly notation: Notation;
  private readonly numbering: ExportNumbering;

  constructor(project: ProjectFile) {
    this.project = project;
    this.notation = new Notation(new Vocabulary(project));
    this.numbering = new ExportNumbering(project);
  }

  async run(): Promise<void> {
    this.addList('item', 'DEFAULT.ITM', itemFile, items);
    this.addList('spell', 'DEFAULT.SPL', spellFile, spells);
    this.addList('monster', 'DEFAULT.MON', monsterFile, monsters);
    if (this.project.list('spell').length > 100)
      this.notes.add(`There are ${this.project.list('spell').length} spells, and the original’s editor takes 100.`);
    for (const map of allOf(this.project, 'map')) this.addMap(map);
    this.addGame();
    await this.addPictures();
  }

  private noteOn(kind: Kind, record: Summary): Note {
    return (cause) => void this.notes.add(`${titleOf(kind, record)}: ${cause}.`);
  }

  private addList<K extends 'item' | 'spell' | 'monster', Entry>(
    kind: K,
    name: string,
    format: ListFormat<Entry>,
    converter: Converter<K, Entry>,
  ): void {
    const [all, numbering] = [allOf(this.project, kind), this.numbering.within()];
    if (all.length > mostEntries) this.notes.add(`The ${kinds[kind].plural} after the 32,000th are left out.`);
    const bytes = format.write(all.slice(0, mostEntries).map((record) => converter.toEntry(record, numbering)));
    this.files.set(name, bytes);
    format.read(bytes, name).forEach((entry, index) => {
      const record = all[index]!;
      noteDifferences(
        this.notation,
        fieldsOf(kind),
        record,
        newRecord(
          kind,
          converter.toRecord(entry, numbering, () => undefined),
        ),
        this.noteOn(kind, record),
      );
    });
  }

  private addMap(map: RecordOf<'map'>): void {
    const { project } = this;
    const { side } = mapLimits;
    const [grid, note] = [new Grid(project, map), this.noteOn('map', map)];
    const own = project.list('special').filter(({ id }) => id.startsWith(`${map.id}_special_`));
    const specials = new Numbers(own, `${map.id}_special_`, mapLimits.specials);
    /** A special that takes something from its square is written once for each thing that it is given. */
    const instances = new Map<string, Placement>();
    if (map.width !== side || map.height !== side)
      note(
        `it is ${map.width} × ${map.height}, and is ${map.width > side || map.height > side ? 'cut' : 'filled out with rock'} to 22 × 22`,
      );

    const cells = Array.from({ length: side * side }, (_, index) => {
      const square = squareOfCell(index);
      const noteHere = (cause: string): void => note(`square ${square.x}, ${square.y}: ${cause}`);
      if (!grid.contains(square)) return { walls: 0x55, special: -1 };
      const sides = directions.map((direction) => grid.side(square, direction));
      const walls = sides.reduce(
        (bits, each, direction) =>
          bits | ((each === 'locked' || each === 'revealed' ? 2 : storedSides.indexOf(each)) << (direction * 2)),
        0,
      );
      if (sides.includes('locked')) noteHere('its locked door becomes a plain one');
      noteDifferences(
        this.notation,
        mark.fields,
        { ...mark.initial, ...grid.markAt(square), note: '', side: 'floor' },
        mark.initial,
        noteHere,
      );
      if (grid.placementsAt(square).some((each) => each.side !== 'floor')) noteHere('a special on a wall is left out');
      const placed = grid.placementAt(square);
      if (!placed?.special) return { walls, special: -1 };
      const given = JSON.stringify(withoutDefaults(placement.fields, { ...placed, x: 0, y: 0, special: null }));
      const key = given === '{}' ? placed.special : `${placed.special} ${given}`;
      instances.set(key, placed);
      const special = specials.numberOf(key) ?? -1;
      if (special < 0) noteHere('its special is left out, since the map has 30 already');
      return { walls, special };
    });

    const written: StoredMap['specials'] = [];
    // Writing one special can give numbers to others.
    for (const [number, key] of specials.ids) {
      const special = project.get('special', key.split(' ')[0]!) ?? newRecord('special', { name: 'Nothing' });
      const noteIn = this.noteOn('special', special);
      const compare = ({ label, fields }: Variant, wanted: object, got: object): void =>
        noteDifferences(this.notation, fields, wanted, got, noteIn, `${label}: `);
      const script = scriptOn(special, instances.get(key));
      if (everyStep(script).some(([, step]) => step.type === 'print' && /\{.+\}/.test(step.text)))
        noteIn('its blanks in braces are printed as they are');
      if (special.name.length > 24) noteIn('its name is cut to 24 letters');
      written[number] = {
        name: special.name,
        lines: compile(script, this.numbering.within(specials), noteIn, compare),
      };
    }

    const name = this.numbering.files.map.nameOf(map);
    const wallSet = [
      mapSettings.findIndex((each) => each.wallSet === map.wallSet),
      map.light === 'outdoors' ? 3 : 0,
    ].find((code) => code >= 0)!;
    const header = {
      name: map.name,
      wallSet,
      level: map.level,
      difficulty: map.difficulty,
      chance: map.wanderChance,
      stem: name.split('.')[0]!,
    };
    const bytes = writeMap({
      ...header,
      cells,
      specials: Array.from(written, (special) => special ?? { name: 'Nothing', lines: [] }),
    });
    const stored = readMap(bytes, name);
    this.files.set(name, bytes);
    noteDifferences(
      this.notation,
      kinds.map.fields,
      map,
      newRecord('map', {
        name: stored.name,
        level: stored.level,
        difficulty: stored.difficulty,
        wanderChance: stored.chance,
        ...mapSettings[wallSet],
      }),
      note,
    );
  }

  private addGame(): void {
    const { project } = this;
    const game = project.get('game', 'game');
    const map = project.summary('map', game?.start.map ?? '');
    if (!game || !map) return void this.notes.add('The game has no start, so there is no START.BRD.');
    const { x, y, facing } = game.start;
    this.files.set(
      'START.BRD',
      startFile.write([{ map: this.numbering.files.map.nameOf(map), x, y, facing: directionOf(facing) }]),
    );
    if (Math.max(x, y) >= mapLimits.side) this.notes.add('The start is off the 22 × 22 squares that are kept.');
    if (game.introduction.trim()) this.notes.add('The opening words are left out.');
    const title = project.get('picture', game.picture ?? '');
    if (title && !isStock(title)) this.addScreen(titleFile, title);

    const first = project
      .list('item')
      .slice(0, shopSize)
      .map(({ id }) => id);
    for (const id of this.numbering.numbers.shop.used.keys()) {
      const shop = project.get('shop', id)!;
      if (shop.stock.map(({ item }) => item).join() !== first.join())
        this.noteOn('shop', shop)('it sells the first ten items instead of its own stock');
    }
    for (const id of this.numbering.numbers.global.used.keys()) {
      if (project.get('flag', id)!.scope === 'map')
        this.noteOn('flag', project.get('flag', id)!)('it is kept for the whole game, rather than apart for each map');
    }
  }

  private addScreen(name: string, picture: RecordOf<'picture'>): void {
    const original = this.project.media(picture.original);
    if (original && iff.recognises(original) && !hasText(original, 8, 'ANIM')) this.files.set(name, original);
    else
      this.noteOn('picture', picture)(`${name} is not written, since it was not imported from a Deluxe Paint picture`);
  }

  private async addPictures(): Promise<void> {
    const { project, numbering } = this;
    for (const [id, name] of numbering.files.screen.used) this.addScreen(name, project.get('picture', id)!);
    for (const [id, number] of numbering.numbers.picture.used) {
      const picture = project.get('picture', id)!;
      const note = this.noteOn('picture', picture);
      const isStandIn = id.startsWith(idPrefix('picture')) && isStock(picture);
      if (!isStandIn && number < firstSlot) note(`the original shows its own picture ${number} instead`);
      const image = isStandIn || number < firstSlot ? undefined : project.media(picture.image);
      if (!image) continue;
      const { pixels, palette } = writeSlot(
        await decodePicture(Buffer.from(image), picture.name),
        picture.width,
        picture.height,
      );
      this.files.set(`PICS/SLOT${number}.PIC`, pixels).set(`PICS/SLOT${number}.PAC`, palette);
      if (picture.width !== slotSize.width || picture.height !== slotSize.height || isMoving(picture))
        note('it becomes a still of 112 × 88 pixels in 256 colours');
    }
  }
}

/** Into a folder. Gives a line for each thing that does not fit. */
export async function exportBtcs(project: ProjectFile, folder: string): Promise<string[]> {
  const exporting = new GameExport(project);
  await exporting.run();
  const { files, notes } = exporting;
  writeExport(folder, files, notes);
  return [...notes];
}
