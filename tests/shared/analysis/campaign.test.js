import { expect, test } from 'vitest';
import { playCampaign } from '#shared/analysis/campaign/campaign.ts';
import { summarise } from '#shared/analysis/campaign/summary.ts';
import { classic, roomWith, when } from '../../support/games.js';

const ending = { type: 'endGame', text: 'The end.' };
const fightWith = (monster, count = '1') => ({ type: 'fight', groups: [{ monster, count }], onEscape: 'never' });

/** A room with a review board and a temple, rich and harmless wanderers, and this script ahead. */
function keep(script, changes = {}) {
  const monster = { sheep: { level: '77', hp: '1', damage: '0', experience: '3000', gold: '400' }, ...changes.monster };
  const map = { room: { name: 'Keep', wanderChance: 10, difficulty: 77, ...changes.map } };
  return roomWith([], { monster, map, special: { lair: { script } } }, (drawing) =>
    drawing
      .place({ x: 2, y: 1 }, null)
      .place({ x: 4, y: 4 }, 'lair')
      .place({ x: 0, y: 0 }, 'review_board', 'west')
      .place({ x: 0, y: 1 }, 'temple', 'west')
      .place({ x: 0, y: 2 }, 'shop', 'west'),
  );
}

test('wins the starter game with real fights, and one seed plays one game', () => {
  const [first, again] = playCampaign(classic, [3, 3]);
  expect(first).toMatchObject({ won: true, maps: [{ map: 'town' }, { map: 'cellars' }, { map: 'crypt' }] });
  expect(first.maps[1].fights).toBeGreaterThan(3);
  expect(again).toEqual(first);
});

test('the starter game gives a level in 10 to 25 fights, and is won with no long grind', () => {
  const { wins, games, maps } = summarise(playCampaign(classic, [1, 2, 3, 4, 5]));
  const cellars = maps.find(({ map }) => map === 'cellars');
  const toLevelTwo = classic.get('game', 'game').party.length * 2000;
  const fights = toLevelTwo / (cellars.experience / cellars.fights);
  expect(fights).toBeGreaterThan(10);
  expect(fights).toBeLessThan(25);
  expect(wins).toBe(5);
  expect(Math.max(...games.map(({ maps }) => maps[1].grindFights))).toBeLessThan(25);
});

test('grinds and levels after defeats, and tells where it died', () => {
  const [game] = playCampaign(keep([fightWith('ogre', '9'), ending]), [1], { direct: true });
  expect(game.won).toBe(true);
  expect(game.level).toBeGreaterThan(1.9);
  expect(game.defeats[0]).toEqual({ map: 'room', x: 4, y: 4, level: 1, foes: '9 Ogres' });
  expect(game.maps[0].grindFights).toBeGreaterThan(0);
});

test('earns the level and the gold that a gate asks for', () => {
  const toll = when({ type: 'formula', test: 'pt.lv >= 3' }, [when({ type: 'canPay', amount: '3000' }, [ending])]);
  expect(playCampaign(keep([toll]), [1])[0]).toMatchObject({ won: true, defeats: [] });
});

test('plays the tune and the song that specials listen for', () => {
  const [{ id: song }] = classic.list('song');
  const door = when({ type: 'tuneIs', notes: 'CAGED' }, [{ type: 'setFlag', flag: 'heard' }]);
  const exit = when({ type: 'flagIsSet', flag: 'heard' }, [when({ type: 'songIs', song }, [ending])]);
  const instruments = { instrument: { strings: {} }, item: { lute: { instrument: 'strings' } }, flag: { heard: {} } };
  const library = roomWith([door], { ...instruments, special: { way_out: { script: [exit] } } }, (drawing) =>
    drawing.place({ x: 4, y: 4 }, 'way_out'),
  );
  expect(playCampaign(library, [1])[0].ending).toBe('It reached the ending.');
});

test('gives up at a foe that cannot be beaten, and the summary calls the map deadly', () => {
  const library = keep([fightWith('doom'), ending], {
    monster: { doom: { hp: '99999', damage: '9999', attacks: '20', level: '50' } },
    map: { wanderChance: 0 },
  });
  const { wins, games, maps } = summarise(playCampaign(library, [1]));
  expect({ wins, ending: games[0].ending, remark: maps[0].remark }).toEqual({
    wins: 0,
    ending: 'It was defeated 20 times, and gave up at Keep 4,4.',
    remark: 'deadly',
  });
});

test('refuses a game with no way to its ending', () => {
  expect(() => playCampaign(keep([]), [1])).toThrow('no way to the ending');
});
