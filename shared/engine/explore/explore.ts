import { turned } from '../../content/grid.ts';
import type { Direction } from '../../content/grid.ts';
import { actionsOf, itemUsesOf, spellsOf } from '../../rules/repertoire.ts';
import { beginRound, endRound } from '../../rules/rounds.ts';
import { isHostile } from '../../rules/targeting.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option, Way } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { isAlive, partyOf } from '../../state/state.ts';

import { beginFight, chosen, endGame, push } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { clearedKey, moveTo } from '../travel.ts';

const quarterTurns = { left: 3, right: 1, around: 2 };

function arrive(play: Play): void {
  const { state, game } = play.run;
  const { map, x, y } = state.world;
  const grid = game.grid(map);
  if (!grid || !partyOf(state).some(isAlive)) return;
  const special = grid.specialAt({ x, y });
  if (special !== null && !state.world.cleared.includes(clearedKey(state.world, special))) {
    push(play, { type: 'script', special, at: { map, x, y }, line: 0, waiting: false });
    play.markSpecialStart(special);
    return;
  }
  const { wanderers, wanderChance } = grid.map;
  if (wanderers.length === 0 || !play.fate.dice.chance(wanderChance)) return;
  const monster = wanderers[play.fate.dice.roll(1, wanderers.length) - 1];
  if (monster) beginFight(play, [{ monster, count: null }], false);
}

function step(play: Play, direction: Direction): void {
  const { run } = play;
  const { world } = run.state;
  const grid = run.game.grid(world.map);
  const through = grid?.side(world, direction) ?? 'wall';
  if (!grid || through === 'wall') {
    run.events?.push({ type: 'bumped' });
    return;
  }
  moveTo(run, { map: world.map, ...grid.neighbour(world, direction) });
  run.events?.push({ type: 'stepped', through });
  beginRound(run);
  endRound(run);
  arrive(play);
}

function move(play: Play, way: Way): void {
  const { world } = play.run.state;
  if (way === 'forward' || way === 'backward') return step(play, turned(world.facing, way === 'forward' ? 0 : 2));
  world.facing = turned(world.facing, quarterTurns[way]);
  play.run.events?.push({ type: 'turned' });
}

function options({ run }: Play): Option[] {
  const party = partyOf(run.state);
  const offer = (word: 'cast' | 'use', list: typeof spellsOf): Option =>
    wordOption(word, party.some((member) => list(run, member).length > 0) ? undefined : 'nothing');
  const hasActions = party.some((member) =>
    actionsOf(run, member).some(({ ability }) => !ability.combatOnly && !isHostile(ability)),
  );
  return [
    offer('cast', spellsOf),
    offer('use', itemUsesOf),
    ...(hasActions ? [wordOption('act')] : []),
    wordOption('view'),
  ];
}

const listings = { cast: 'spells', use: 'items', act: 'actions' } as const;

export const explore: FrameBehaviour<FrameOf<'explore'>> = {
  advance(play) {
    const { run } = play;
    if (partyOf(run.state).some(isAlive)) return { type: 'explore', options: options(play) };
    run.events?.push({ type: 'defeated' });
    return endGame(play, false);
  },
  answer(play, _frame, command) {
    if (command.type === 'move') return move(play, command.way);
    const option = chosen(command) as keyof typeof listings | 'view';
    if (option === 'view') push(play, { type: 'sheet', member: 0, item: 0 });
    else push(play, { type: 'order', member: 0, listing: listings[option], inCombat: false, chosen: null });
  },
};
