import { Grid } from '../../content/grid.ts';
import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import type { RecordOf } from '../../content/records.ts';
import { Reckoner } from '../../content/sides/reckoner.ts';
import { withTraits } from '../../content/sides/traits.ts';
import { lazily } from '../../lazily.ts';
import type { Compiled } from '../compiled.ts';
import type { RecordCompiler } from '../record-compiler.ts';
import type { Place } from '../shapes.ts';
import { cityIdOf } from './cities.ts';

/** The side rules of a compiled game. */
export class SideBook {
  readonly reckoner: Reckoner;
  readonly rules: Compiled<RecordOf<'siderules'>>;
  private readonly library: Library;

  /** The monsters and heroes that have a trait. */
  readonly armies = lazily(() => withTraits(this.library, 'monster'));
  readonly heroes = lazily(() => withTraits(this.library, 'hero'));

  /** The first square on which the author has placed each city. */
  readonly sites = lazily(() => {
    const { library } = this;
    const sites = new Map<string | null, Place>();
    for (const map of allOf(library, 'map')) {
      for (const placed of new Grid(library, map).placements()) {
        const special = library.get('special', placed.special ?? '');
        const city = special ? cityIdOf(special, placed) : null;
        if (!sites.has(city)) sites.set(city, { map: map.id, x: placed.x, y: placed.y });
      }
    }
    return sites;
  });

  constructor(library: Library, compiler: RecordCompiler) {
    this.library = library;
    this.reckoner = new Reckoner(library);
    this.rules = compiler.record('siderules', this.reckoner.rules);
  }
}
