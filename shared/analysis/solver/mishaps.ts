import type { Effect } from '../../content/effects.ts';
import { allOf } from '../../content/library.ts';
import type { Library } from '../../content/library.ts';
import { titleOf } from '../../content/records.ts';
import type { AnyRecord, Kind } from '../../content/records.ts';
import { keyOf, withDependencies } from '../../content/references.ts';
import type { Reference } from '../../content/references.ts';
import { everyStep } from '../../content/script/script.ts';
import { cached } from '../../state/cached.ts';
import { neededIn, titleIn } from './doubts.ts';
import { holdersOf, placedIn } from './magic.ts';
import type { Solver } from './solver.ts';
import { isCastAtOnce, isCondition, partsOf, referencesIn } from './step-names.ts';
import type { Instruction } from './step-names.ts';
import type { Deed } from './walkthrough.ts';

// Effects that the solver does not run, and that can take away a way on. None of them opens one.

interface Mishap {
  /** Follows the title of what can bring it about. */
  words: string;
  /** The records that do it. */
  causes: () => Reference[];
  isAtStake: boolean;
  /** Whether this deed of a walkthrough may fail once it has happened. */
  spoils: (deed: Deed) => boolean;
}

/** The kinds through which an effect comes upon the party, without its using anything. */
const carriers: Kind[] = ['spell', 'action', 'affliction', 'status', 'field', 'monster', 'droptable', 'trap'];

const ownPartsOf = (library: Library, special: string): Instruction[] =>
  everyStep(library.get('special', special)?.script ?? []).flatMap(([, step]) => partsOf(step));

const runsOut = (holder: AnyRecord): boolean =>
  'duration' in holder && ['one', 'short', 'medium', 'long'].includes(holder.duration);

function mishapsIn(solver: Solver): Mishap[] {
  const { original: library, graph } = solver;
  const holding = (type: Effect['type']): Reference[] => holdersOf(library, (effect) => effect.type === type);
  const hasUsefulTrap = (special: string): boolean =>
    graph.survey.matters(special) && ownPartsOf(library, special).some(({ type }) => type === 'trap');
  const needed = neededIn(solver);
  return [
    {
      words: 'can destroy a trap that does more than wound',
      causes: () => holding('destroyTraps'),
      isAtStake: [...graph.probe.started].some(hasUsefulTrap),
      spoils: ({ type, id }) => type === 'special' && hasUsefulTrap(id),
    },
    {
      words: 'can keep away, for good, wanderers that are needed',
      causes: () => [
        ...holdersOf(library, ({ type }, holder) => type === 'safety' && !runsOut(holder)),
        ...allOf(library, 'status').flatMap(({ id, stealth }) =>
          stealth < 100 ? [] : { kind: 'status' as const, id },
        ),
      ],
      isAtStake: graph.nodes.some(({ edges }) => edges.some(({ intent }) => intent?.type === 'hunt')),
      spoils: ({ type }) => type === 'hunt',
    },
    {
      words: 'can drain an item that is needed',
      causes: () => holding('drainCharges'),
      isAtStake: allOf(library, 'item').some(
        ({ id, type, charges, consumed, special }) =>
          needed.has(`item/${id}`) &&
          charges > 0 &&
          type !== 'key' &&
          (consumed || special !== null || type === 'instrument'),
      ),
      // It picks its item at random, so luck can spare any.
      spoils: () => false,
    },
  ];
}

/** The mishaps that bear on a game, and what can bring each about. */
export class Mishaps {
  private readonly solver: Solver;
  private readonly possible: (Mishap & { keys: Set<string> })[];
  private readonly placed: (kind: 'spell' | 'monster') => string[];

  constructor(solver: Solver) {
    this.solver = solver;
    this.placed = cached((kind) => placedIn(solver.original, kind));
    this.possible = mishapsIn(solver)
      .filter(({ isAtStake }) => isAtStake)
      .map((mishap) => ({ ...mishap, keys: new Set(mishap.causes().map(keyOf)) }))
      .filter(({ keys }) => keys.size > 0);
  }

  /** With any of these, a dead end could be missed. */
  doubts(): string[] {
    if (this.possible.length === 0) return [];
    const { graph, original } = this.solver;
    const bySpecials = [...graph.probe.started].flatMap((special) =>
      this.notes(titleIn(graph.game, special), this.comingOf(this.usedBy(ownPartsOf(original, special)))),
    );
    const byMaps = [...Map.groupBy(new Set(graph.nodes.map(({ region }) => region)), ({ map }) => map)].flatMap(
      ([id, regions]) => {
        const map = graph.game.get('map', id)!;
        const monsters = new Set(regions.flatMap((region) => graph.survey.wanderersIn(region)));
        const met = [
          ...[...monsters].map((monster) => ({ kind: 'monster' as const, id: monster })),
          ...map.traps.map((trap) => ({ kind: 'trap' as const, id: trap ?? '' })),
        ];
        return this.notes(`What is met on ${titleOf('map', map)}`, this.comingOf(met));
      },
    );
    return [...bySpecials, ...byMaps];
  }

  /** Why a walkthrough, which was played without these effects, may not hold with them. It buys no spells. */
  doubtsAlong(deeds: readonly Deed[]): string[] {
    const { graph, original } = this.solver;
    const seen = new Set<string>();
    return deeds.flatMap(({ type, id }, index) => {
      if (type !== 'special' || seen.has(id)) return [];
      seen.add(id);
      const spoiling = this.possible.filter(({ spoils }) => deeds.slice(index).some(spoils));
      if (spoiling.length === 0) return [];
      const unasked = ownPartsOf(original, id).filter((part) => part.type !== 'cast' || isCastAtOnce(part));
      return this.notes(titleIn(graph.game, id), this.comingOf(this.usedBy(unasked)), spoiling);
    });
  }

  private notes(title: string, coming: string[], among = this.possible): string[] {
    return among.flatMap(({ words, keys }) =>
      coming.some((key) => keys.has(key)) ? `${title} ${words}, which the solver does not follow.` : [],
    );
  }

  /** A spell that is taught is the party's own to cast. */
  private usedBy(parts: Instruction[]): Reference[] {
    return parts
      .filter((part) => !isCondition(part) && part.type !== 'teach' && !(part.type === 'status' && part.remove))
      .flatMap(referencesIn)
      .flatMap(({ kind, id, isGiven }) => {
        const ids = isGiven && (kind === 'spell' || kind === 'monster') ? this.placed(kind) : [id ?? ''];
        return ids.map((each) => ({ kind: kind as Kind, id: each }));
      });
  }

  /** The keys of these records, and of all that they can bring upon the party. */
  private comingOf(roots: Reference[]): string[] {
    const { original, graph } = this.solver;
    const following = (from: Reference[]): Reference[] =>
      withDependencies(original, from, ({ kind }) => !carriers.includes(kind)).map(({ kind, record }) => ({
        kind,
        id: record.id,
      }));
    const found = following(roots);
    // A monster names its schools, and not each spell.
    const known = found.flatMap(({ kind, id }) => (kind === 'monster' ? (graph.game.arsenal(id)?.spells ?? []) : []));
    return [...found, ...following(known.map(({ ability }) => ({ kind: 'spell', id: ability.key.id })))].map(keyOf);
  }
}
