import { classic, Player, roomWith } from './games.js';

/** Every blow lands, for the weapon's damage alone. */
const sureHit = { attack: { tiers: [{ damage: 'weapon.damage' }] } };

const hardy = Object.fromEntries(
  classic.get('game', 'game').party.map((id) => [id, { pools: { life: 100_000 }, level: 5 }]),
);

/**
 * A fight with the monster "foe", in which every blow lands, nobody saves, and heroes are of level 5 with 100,000 hit
 * points. `rules`, `game` and `map` are changes to those records.
 */
export function fightWith(foe, { count = '1', seed, rules, game, map, script, base, draw, ...changes } = {}) {
  const library = roomWith(
    script ?? [{ type: 'fight', groups: [{ monster: 'foe', count }] }],
    {
      ...changes,
      action: { ...sureHit, ...changes.action },
      hero: { ...hardy, ...changes.hero },
      rules: { rules: { savingThrow: '0', ...rules } },
      game: { game },
      map: { room: map },
      monster: { foe: { name: 'Foe', hp: '9999', damage: '1', gold: '0', wanders: false, ...foe }, ...changes.monster },
    },
    draw,
    base,
  );
  return new Player(library, { seed }).move('forward');
}

/** Rounds in which the party does nothing. */
export function standBy(player, rounds = 1) {
  for (let round = 0; round < rounds && player.prompt.topic?.type === 'stance'; round++) {
    player.choose('fight');
    while (player.prompt.topic?.type === 'orders') player.choose('defend');
  }
  return player;
}

export const woundsOf = (player, kind = 'hero') =>
  player.eventsOf('damaged').filter(({ target }) => target.kind === kind);

/** The share of the values that each one has. */
export function sharesOf(values) {
  return Object.fromEntries(
    [...Map.groupBy(values, String)].map(([value, { length }]) => [value, length / values.length]),
  );
}
