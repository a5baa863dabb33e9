import { expect, test } from 'vitest';
import { noAids } from '#shared/engine/play.ts';
import { atCity, inTheMarches, Leader, runs, winning, withSides } from '../../support/sides.js';
import { playTwins } from '../../support/twins.js';

const unopposed = { fate: { ...winning, aids: { ...noAids, noWanderers: true } } };

test('a bot plays the Marches, and the same when saved and loaded at every prompt', () => {
  const tally = playTwins(inTheMarches(), 3, 400);
  expect([tally.citySeen > 0, tally.fault]).toEqual([true, undefined]);
});

test('the Marches can be won, and the herald’s quest awards an army and a runestone', () => {
  const player = new Leader(inTheMarches(), unopposed);
  player.move('stepLeft').choose('assault', 'sack');
  player.choose('exit').move('backward', 'backward', 'backward', 'backward').choose('continue').choose(player.open[0]);
  expect([player.side.armies.length, player.session.state.world.realm.inlaid.length]).toEqual([7, 1]);
  player.move('stepRight', ...Array(10).fill('forward')).choose('fealty');
  while (player.topic !== 'explore') player.choose(player.open.at(-1));
  expect(player.move('forward').prompt).toMatchObject({ type: 'over', won: true });
});

test('a signpost leads home, and the marching orders lead back', () => {
  const player = new Leader(withSides, unopposed);
  while (player.topic !== 'side.pick') player.choose(player.open[0]);
  const home = player.place;
  player.choose('side:lion_banner', 'lead', 'yes').move('backward').choose('yes');
  expect(player.place).toBe(home);
  while (player.topic !== 'explore') player.choose(player.open.at(-1));
  player.choose('use').pick('Brannoc', 'Marching orders').choose('yes');
  expect(player.place).toMatch(/^the_marches 6,1/);
});

test.each([
  ['none', false],
  ['forNow', false],
  ['forGood', true],
])('with three other cities and Highcrown’s ruin “%s”, the throne is won: %s', (ruin, isWon) => {
  const player = runs([
    ...['molehill', 'cogford'].map((city) => ({ type: 'changeCity', city, holder: 'party' })),
    { type: 'changeCity', city: 'highcrown', ruin },
    { type: 'call', special: 'marches_crown' },
  ]);
  expect(player.topic).toBe(isWon ? 'over' : 'explore');
});

test('the reprisal leaves time to raise a garrison, and comes only once', () => {
  const onlyCity = { city: { lionsgate: { owner: 'cog_guild' } } };
  const player = atCity({ owner: 'red_horde', builder: 'oath_knights', onTaken: 'marches_reprisal' }, onlyCity);
  const takeAndWait = (deed) => {
    player.choose('assault', deed);
    expect(player.topic).toBe('city.hall');
    player.choose('exit').move('backward').pace(40);
  };
  takeAndWait('occupy');
  expect(player.city().isHeld).toBe(false);
  player.move('forward');
  takeAndWait('rebuild');
  expect([player.city().isHeld, player.eventsOf('raided').length]).toEqual([true, 1]);
});
