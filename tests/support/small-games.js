import { squareOfNumber } from '#shared/analysis/naming.ts';
import { placeKey, replayWalkthrough } from '#shared/analysis/solver/replay.ts';
import { solve } from '#shared/analysis/solver/solve.ts';
import { blankDrawing } from '#shared/content/drawing.ts';
import { directions, facings, Grid } from '#shared/content/grid.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { isRock } from '#shared/content/maps/digging.ts';
import { squaresOf } from '#shared/content/maps/regions.ts';
import { advanceFrame, answerFrame, Session } from '#shared/engine/session.ts';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { addMonster } from '#shared/rules/creatures.ts';
import { addItem } from '#shared/rules/equipment.ts';
import { Game } from '#shared/state/game.ts';
import { partyOf } from '#shared/state/state.ts';
import { libraryWith, when } from './games.js';

// Small games made at random, and a plain search of them to hold the solver against.

const sides = ['open', 'open', 'open', 'open', 'door', 'secret', 'wall', 'wall', 'wall', 'locked'];
const size = { width: 3, height: 2 };

export function smallGame(seed) {
  const dice = new SeededDice(randomStateFrom(seed));
  const any = (choices) => choices[dice.roll(1, choices.length) - 1];
  const maps = ['upper', 'lower'];
  const square = () => ({ x: dice.roll(1, size.width) - 1, y: dice.roll(1, size.height) - 1 });
  const item = () => any(['token', 'token', 'skeleton_key']);
  const flag = () => any(['first', 'first', 'brief']);
  const specials = {};
  const condition = () =>
    any([
      () => ({ type: any(['flagIsSet', 'flagIsClear']), flag: flag() }),
      () => ({ type: 'carrying', item: item() }),
      () => ({ type: 'carrying', item: item() }),
      () => ({ type: 'counter', counter: 'tally', is: any(['above', 'equal']), amount: '1' }),
      () => ({ type: 'formula', test: 'flags.@first and not counters.@tally' }),
      () => ({ type: 'hasMonster', monster: 'tilda' }),
      () => ({ type: 'facing', facing: any(facings) }),
      () => ({ type: any(['chance', 'daytime']) }),
      () => ({ type: 'answersYes', question: 'Well?' }),
    ])();
  const give = (id) => when({ type: 'carrying', item: id }, [], [{ type: 'giveItem', item: id }]);
  const deed = () =>
    any([
      () => [{ type: any(['setFlag', 'setFlag', 'clearFlag']), flag: flag() }],
      () => [give(item())],
      () => [give(item()), { type: 'clearSpecial' }],
      () => [{ type: 'takeItem', item: item() }],
      () => [
        when({ type: 'counter', counter: 'tally', is: 'below', amount: '2' }, [{ type: 'count', counter: 'tally' }]),
      ],
      () => [{ type: 'teleport', to: { map: any(maps), ...square() }, runs: dice.chance(30) }],
      () => [{ type: any(['moveBack', 'moveBack', 'moveForward', 'spin', 'clearSpecial']) }],
      () => [
        { type: 'setWall', square: { map: any(maps), ...square() }, side: any(facings), to: any(['open', 'wall']) },
      ],
      () => [{ type: 'setLock', square: { from: 'here' }, side: 'ahead' }],
      () => [{ type: 'setZone', square: square(), zone: 'water', on: dice.chance(50) }],
      () => [{ type: 'setSpecial', square: square(), special: any([null, 'barrier']) }],
      () => [when({ type: 'hasMonster', monster: 'tilda' }, [], [{ type: 'join', monster: 'tilda' }])],
      () => [{ type: 'fight', groups: [{ monster: 'orc' }], onEscape: any(['retreat', 'never']) }],
      () => [{ type: 'ask' }, when({ type: 'replyIs', answers: ['moon'] }, [], [{ type: 'moveBack' }])],
      () => [{ type: 'shop', shop: 'stall' }],
    ])();
  const script = () =>
    any([deed, () => [when(condition(), deed(), deed())], () => [when(condition(), [...deed(), ...deed()])]])();
  const ending = [{ type: 'endGame', text: 'Done.' }];
  const placed = [
    ['upper', [{ type: 'teleport', to: { map: 'lower', ...square() } }]],
    ...Array.from({ length: 5 }, () => [any(maps), script()]),
    ['lower', dice.chance(30) ? ending : [when(condition(), ending)]],
  ];
  placed.forEach(([, steps], index) => (specials[`special_${index}`] = { script: steps }));
  const library = libraryWith({
    game: { game: { start: { map: 'upper', x: 0, y: 0 }, party: ['brannoc'], roster: [], camp: null } },
    hero: { brannoc: { items: [] } },
    map: { upper: size, lower: size },
    item: { token: {}, skeleton_key: { type: 'key' } },
    shop: { stall: { stock: [] } },
    flag: { first: {}, brief: { scope: 'visit' } },
    counter: { tally: {} },
    special: { ...specials, barrier: { script: [{ type: 'moveBack' }] } },
  });
  const chunk = maps.flatMap((map) => {
    const drawing = blankDrawing(library.get('map', map));
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        for (const direction of [0, 1]) {
          drawing.setEdge(
            { x, y },
            direction,
            drawing.isRim({ x, y }, direction) && dice.chance(70) ? 'wall' : any(sides),
          );
          if (dice.chance(12)) drawing.setSide({ x, y }, direction, any(sides));
        }
      }
    }
    placed.forEach(([on], index) => {
      const spot = index > 0 && dice.chance(25) ? any(facings) : 'floor';
      if (on === map) drawing.place(square(), `special_${index}`, spot, { once: index > 0 && dice.chance(25) });
    });
    return drawing.writes().flatMap(({ record }) => record ?? []);
  });
  return new MemoryLibrary({ chunk }, library);
}

/** Tries every command in every state of the real game, and tells states apart by all that could matter. */
export function searchPlainly(library, goal) {
  const { run } = Session.setUp(new Game(library), 0);
  const { state } = run;
  run.events = null;
  let [picks, picked] = [[], 0];
  const pick = (ways) => (picks[picked++] ??= { way: 0, ways }).way;
  const isInScript = () => state.frames.at(-1).type === 'script';
  const fate = {
    dice: { roll: (count, sides) => count + (sides === 4 ? pick(4) : 0), chance: () => pick(2) === 0 },
    isDaytime: () => pick(2) === 0,
    canPay: () => !isInScript() || pick(2) === 0,
    fight: (_foes, inescapable) => (inescapable || pick(2) === 0 ? 'won' : 'fled'),
    aids: { noWanderers: true },
  };
  const play = { run, fate, steps: 0, noteSpecial() {} };
  const [hero, tilda] = [partyOf(state)[0], addMonster(run, run.game.get('monster', 'tilda'), state.groups[0])];
  partyOf(state).pop();
  const trodden = new Set();
  const pack = (isAtRest) => {
    const { map, x, y, facing, cameFrom, flags, counters, maps, pending } = state.world;
    const memories = Object.entries(maps)
      .sort()
      .map(([id, memory]) => [
        id,
        {
          ...memory,
          sides: Object.fromEntries(Object.entries(memory.sides).filter(([, side]) => side !== 'revealed')),
        },
      ])
      .filter(([, memory]) => Object.keys({ ...memory.sides, ...memory.squares }).length > 0);
    return JSON.stringify({
      world: {
        map,
        x,
        y,
        facing: isAtRest ? 0 : facing,
        cameFrom,
        flags: flags.toSorted(),
        counters,
        maps: Object.fromEntries(memories),
        pending,
      },
      items: [...state.keys, ...hero.items].map(({ id }) => id).sort(),
      hasTilda: partyOf(state).length > 1,
      frames: state.frames,
      replies: isAtRest ? undefined : state.replies,
    });
  };
  const unpack = (text) => {
    const { world, items, hasTilda, frames, replies } = JSON.parse(text);
    Object.assign(state.world, world);
    Object.assign(state, { keys: [], frames, replies: replies ?? { text: '', yes: false, choice: 0, queued: [] } });
    state.groups[0].members = hasTilda ? [hero, tilda] : [hero];
    hero.items = [];
    for (const id of items) addItem(run, hero, id);
  };
  const states = new Map();
  const isGoal = () => goal && placeKey(state.world) === placeKey(goal);
  const attempt = (from, change) => {
    const ends = [];
    for (picks = [], picked = 0; ; picked = 0) {
      unpack(from);
      play.steps = 99_000;
      change();
      let [prompt, hasArrived] = [undefined, false];
      do {
        trodden.add(placeKey(state.world));
        hasArrived ||= isGoal();
      } while (picks.length < 12 && !(prompt = advanceFrame(play)));
      if (!prompt) throw new RangeError('Too much luck');
      // The solver does not count on the engine's cutting short a special that never ends.
      if (play.steps > 100_000) throw new RangeError('An endless special');
      const key = hasArrived || (!goal && prompt.won) ? 'goal' : pack(prompt.type === 'explore');
      if (!states.has(key)) states.set(key, { prompt, careful: [], careless: [] });
      if (states.size > 3000) throw new RangeError('Too many states');
      ends.push(key);
      while (picks.length > 0 && ++picks.at(-1).way === picks.at(-1).ways) picks.pop();
      if (picks.length === 0) return ends;
    }
  };
  const starts = attempt(pack(false), () => {});
  const loseToken = () => void (hero.items = []);
  for (const [key, { prompt, careful, careless }] of states) {
    if (key === 'goal' || prompt.type === 'over') continue;
    const send = (command, facing) =>
      careful.push(
        ...attempt(key, () => ((state.world.facing = facing ?? state.world.facing), answerFrame(play, command))),
      );
    if (prompt.type === 'text') for (const text of ['moon', 'sun']) send({ type: 'reply', text });
    else if (prompt.type === 'explore') {
      for (const facing of directions) {
        for (const way of ['forward', 'backward', 'stepLeft', 'stepRight']) send({ type: 'move', way }, facing);
        send({ type: 'choose', option: 'examine' }, facing);
      }
      careless.push(...attempt(key, loseToken), ...attempt(key, () => (state.groups[0].members = [hero])));
    } else if (prompt.topic.type === 'shop') {
      send({ type: 'choose', option: 'exit' });
      careful.push(...attempt(key, loseToken));
    } else for (const { id } of prompt.options) send({ type: 'choose', option: id });
  }
  const flood = (from, next) => {
    const found = new Set(from);
    for (const key of found) for (const other of next(key)) found.add(other);
    return found;
  };
  const sources = new Map([...states.keys()].map((key) => [key, []]));
  for (const [key, { careful, careless }] of states)
    for (const to of [...careful, ...careless]) sources.get(to).push(key);
  const winning = flood(states.has('goal') ? ['goal'] : [], (key) => sources.get(key));
  const reached = flood(starts, (key) => states.get(key).careful);
  const isDeadEnd = (key) => !winning.has(key) && states.get(key).prompt.type === 'explore';
  return { isReachable: states.has('goal'), hasDeadEnd: states.has('goal') && [...reached].some(isDeadEnd), trodden };
}

/** What the two say of one game, or nothing if it is too large for the plain search. */
export function bothAnswers(seed) {
  const library = smallGame(seed);
  const goal = seed % 4 === 0 ? { map: 'lower', x: seed % size.width, y: 1 } : undefined;
  let plain;
  try {
    plain = searchPlainly(library, goal);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const { verdict, deadEnds, exhaustive, steps, maps } = solve(library, { goal });
  const everySquare = ['upper', 'lower'].flatMap((map) =>
    squaresOf({ x: 0, y: 0, ...size })
      .filter((square) => !isRock(new Grid(library, library.get('map', map)), square))
      .map((square) => placeKey({ map, ...square })),
  );
  const unreached = maps
    .filter(({ map }) => map === 'upper' || map === 'lower')
    .flatMap(({ map, unreached }) => unreached.map((number) => placeKey({ map, ...squareOfNumber(number) })));
  return {
    solver: {
      ...{ seed, verdict, exhaustive, hasDeadEnd: deadEnds.length > 0, unreached: unreached.sort() },
      replays: verdict === 'reachable' && replayWalkthrough(library, steps).hasReached(goal),
    },
    plain: {
      ...{
        seed,
        verdict: plain.isReachable ? 'reachable' : 'unreachable',
        exhaustive: true,
        hasDeadEnd: plain.hasDeadEnd,
      },
      unreached: goal ? [] : everySquare.filter((key) => !plain.trodden.has(key)).sort(),
      replays: plain.isReachable,
    },
  };
}
