/**
 * Names each number that a creature has, by record id, in a way that outlasts renaming and reordering.
 * Saves hold these keys; a compiled game turns them into slots.
 */
export const statKey = {
  level: 'level',
  attribute: (id: string): string => `attribute:${id}`,
  attributeModifier: (id: string): string => `attribute.mod:${id}`,
  poolMaximum: (id: string): string => `pool.max:${id}`,
  poolGain: (id: string): string => `pool.add:${id}`,
  skill: (id: string): string => `skill:${id}`,
  skillRank: (id: string): string => `skill.rank:${id}`,
  resistance: (id: string): string => `element:${id}`,
  value: (id: string): string => `stat:${id}`,
} as const;

/** Counts are spent and gained rather than modified: what is in a pool, and tokens. */
export const countKey = {
  pool: (id: string): string => `pool:${id}`,
  token: (id: string): string => `token:${id}`,
} as const;
