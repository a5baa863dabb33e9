/* Songs made ready to play. */
import type { RecordOf } from '../content/records.ts';
import { statKey } from '../content/stat-keys.ts';
import { ability, tier } from './abilities.ts';
import { blankFormula } from './compiled.ts';
import type { Ability, Compiled } from './compiled.ts';
import type { Layout } from './layout.ts';

type Song = Compiled<RecordOf<'song'>>;

export function abilityOfSong(song: Song, fighting: boolean, layout: Layout): Ability {
  const skillSlot = layout.statOf(statKey.skill, song.skill);
  const key = { kind: 'song', id: song.id, fighting } as const;
  if (song.style === 'performed') {
    const performance = { ...song.performance, rankSlot: layout.statOf(statKey.skillRank, song.skill) };
    const tiers = [tier({ effects: performance.effects })];
    return ability({
      type: 'class',
      target: 'none',
      skillSlot,
      level: performance.level,
      secret: song.secret,
      performance,
      key,
      tiers,
    });
  }
  const { target, effects } = fighting ? song.fighting : song.exploring;
  return ability({
    type: 'class',
    target,
    first: fighting && song.fighting.first,
    skillSlot,
    level: song.level,
    secret: song.secret,
    duration: 'one',
    rounds: fighting ? blankFormula : song.exploring.rounds,
    key,
    tiers: [tier({ requires: [{ slot: skillSlot, least: Math.max(1, song.level) }], costs: song.costs, effects })],
  });
}
