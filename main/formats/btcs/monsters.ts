import { clamp } from '#shared/clamp.ts';
import { among, diceFor, feet, numberFor, placeIn, referred, wholeIn } from './converter.ts';
import type { Converter } from './converter.ts';
import type { StoredMonster } from './layout.ts';
import { fixedLists } from './numbering.ts';

const tacticList = ['attack', 'advance', 'dependent', 'special', 'random', 'nothing'] as const;
const rangedKinds = ['none', 'foe', 'group', 'spell'] as const;

export const monsters: Converter<'monster', StoredMonster> = {
  toRecord(entry, numbering, note) {
    const rounds = [entry.tactic1, entry.tactic2, entry.tactic3, entry.tactic4].map((code) =>
      among(tacticList, code, 'tactic', note),
    );
    const spell = entry.rangedKind >= 3 ? referred(numbering, 'spell', entry.rangedKind - 3, note) : null;
    const kind = entry.rangedKind >= 3 && spell === null ? 'none' : rangedKinds[clamp(entry.rangedKind, 0, 3)]!;
    const ranged = {
      kind,
      spell,
      verb: entry.rangedVerb.trim(),
      damage: entry.rangedDamage,
      element: null,
      extra: among(fixedLists.extra, kind === 'none' ? 0 : entry.rangedExtra, 'ranged extra damage', note),
      range: feet(entry.range),
    };
    return {
      name: entry.name.trim(),
      picture: referred(numbering, 'picture', entry.picture, note),
      level: String(Math.max(0, entry.level)),
      hp: entry.hp,
      ac: String(entry.ac),
      resistance: clamp(entry.resistance, 0, 999),
      illusion: entry.illusion !== 0,
      damage: entry.damage,
      attacks: String(Math.max(0, entry.attacks)),
      verb: entry.verb.trim(),
      extra: among(fixedLists.extra, entry.extra, 'extra damage', note),
      tactics: rounds.slice(
        0,
        [1, 2, 4].find((period) => rounds.every((each, round) => each === rounds[round % period])),
      ),
      ...(kind !== 'none' && { ranged }),
      groupSize: entry.groupSize > 1 ? `1d${Math.min(99, entry.groupSize)}` : '1',
      distance: feet(entry.distance >> 4),
      speed: clamp(entry.speed, 0, 9) * 10,
      gold: entry.gold,
    };
  },
  toEntry(monster, numbering) {
    const { ranged, tactics } = monster;
    const tactic = (round: number): number => placeIn(tacticList, tactics[round % tactics.length]);
    const spell = numberFor(numbering, 'spell', ranged.spell);
    return {
      ...monster,
      distance: Math.round(monster.distance / 10) * 16,
      speed: monster.speed / 10,
      attacks: wholeIn(monster.attacks),
      illusion: Number(monster.illusion),
      picture: numberFor(numbering, 'picture', monster.picture),
      tactic1: tactic(0),
      tactic2: tactic(1),
      tactic3: tactic(2),
      tactic4: tactic(3),
      extra: placeIn(fixedLists.extra, monster.extra),
      ac: wholeIn(monster.ac),
      groupSize: (monster.groupSize.match(/\d+/g) ?? ['1']).slice(0, 2).reduce((most, part) => most * Number(part), 1),
      hp: diceFor(monster.hp),
      damage: diceFor(monster.damage),
      rangedDamage: diceFor(ranged.damage),
      rangedExtra: placeIn(fixedLists.extra, ranged.extra),
      range: ranged.range / 10,
      rangedVerb: ranged.verb,
      rangedKind: ranged.kind !== 'spell' ? rangedKinds.indexOf(ranged.kind) : spell < 0 ? 0 : 3 + spell,
      level: wholeIn(monster.level),
      gold: diceFor(monster.gold),
    };
  },
};
