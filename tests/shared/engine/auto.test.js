import { describe, expect, test } from 'vitest';
import { fightWith, woundsOf } from '../../support/fights.js';

const autoFor = (player, rounds) => player.choose(...Array(rounds).fill('auto'));
const damageDone = (player) => woundsOf(player, 'monster').map(({ amount }) => amount);

describe('Auto turns to the better blow as things change', () => {
  const tiring = { type: 'modify', path: 'char.attributes.@strength', change: '-4', aim: 'actor' };
  const duel = (lunge, foe = {}, items = []) =>
    fightWith(
      { attacks: '0', ...foe },
      {
        game: { party: ['brannoc'] },
        hero: { brannoc: { items, attributes: { strength: 18 }, pools: { life: 100 } } },
        item: { edge: { type: 'weapon', damage: 'target.pools.@life / 4' } },
        action: {
          attack: { tiers: [{ damage: '7' }] },
          lunge: { type: 'physical', target: 'foe', tiers: [lunge] },
        },
      },
    );

  test.each([
    ['the round', duel({ damage: '16 - 4 * turn' }), [12, 8, 7, 7]],
    ['the foe', duel({ damage: 'target.pools.@life / 4' }, { hp: '48' }), [12, 9, 7, 7]],
    ['a stat of the hero', duel({ damage: 'char.attributes.@strength - 5', effects: [tiring] }), [13, 9, 7, 7]],
    ['what the weapon reads', duel({ damage: 'weapon.damage' }, { hp: '48' }, [{ item: 'edge' }]), [12, 9, 7, 7]],
  ])('with %s', (_what, player, expected) => {
    expect(damageDone(autoFor(player, 4))).toEqual(expected);
  });
});

test('Auto shoots while that is best and there are arrows', () => {
  const player = fightWith(
    { attacks: '0' },
    {
      game: { party: ['sable'] },
      class: { rogue: { actions: [] } },
      item: { arrows: { charges: 2 } },
      action: { attack: { tiers: [{ damage: '3' }] }, shoot: { tiers: [{ damage: '9' }] } },
    },
  );
  expect(damageDone(autoFor(player, 3))).toEqual([9, 9, 3]);
});
