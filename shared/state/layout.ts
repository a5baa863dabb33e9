import { allOf } from '../content/library.ts';
import { countKey, statKey } from '../content/stat-keys.ts';
import { statTree } from '../content/stat-tree.ts';
import type { StatDefinition } from '../content/stat-tree.ts';
import type { Vocabulary } from '../content/vocabulary.ts';

export interface PoolSlots {
  id: string;
  count: number;
  maximum: number;
  gain: number;
  /** The rounds of daylight in which a point returns, or 0. */
  daylight: number;
}

/** Gives every stat and count its place in a creature's arrays. A stat comes after those that its base reads. */
export class Layout {
  readonly stats: StatDefinition[];
  readonly countKeys: string[];
  readonly pools: PoolSlots[];
  readonly level: number;
  /** Of every skill's value and rank. */
  readonly skillSlots: number[];
  readonly attributes: { id: string; slot: number; usual: number }[];
  private readonly statSlots: Map<string, number>;
  private readonly countSlots: Map<string, number>;

  constructor(vocabulary: Vocabulary) {
    const ids = (kind: 'pool' | 'token'): string[] => vocabulary.library.list(kind).map(({ id }) => id);
    this.stats = statTree(vocabulary);
    this.countKeys = [...ids('pool').map(countKey.pool), ...ids('token').map(countKey.token)];
    this.statSlots = new Map(this.stats.map(({ key }, slot) => [key, slot]));
    this.countSlots = new Map(this.countKeys.map((key, slot) => [key, slot]));
    this.level = this.stat(statKey.level);
    this.skillSlots = vocabulary.library
      .list('skill')
      .flatMap(({ id }) => [this.stat(statKey.skill(id)), this.stat(statKey.skillRank(id))]);
    this.attributes = allOf(vocabulary.library, 'attribute').map(({ id, usual }) => ({
      id,
      slot: this.stat(statKey.attribute(id)),
      usual,
    }));
    this.pools = ids('pool').map((id) => ({
      id,
      count: this.count(countKey.pool(id)),
      maximum: this.stat(statKey.poolMaximum(id)),
      gain: this.stat(statKey.poolGain(id)),
      daylight: vocabulary.library.get('pool', id)?.daylight ?? 0,
    }));
  }

  /** -1 for a stat that the game does not have. */
  stat(key: string): number {
    return this.statSlots.get(key) ?? -1;
  }

  /** The slot of an optional reference, or -1. */
  statOf(toKey: (id: string) => string, id: string | null): number {
    return id === null ? -1 : this.stat(toKey(id));
  }

  count(key: string): number {
    return this.countSlots.get(key) ?? -1;
  }

  pool(id: string | null): PoolSlots | undefined {
    return this.pools.find((pool) => pool.id === id);
  }
}
