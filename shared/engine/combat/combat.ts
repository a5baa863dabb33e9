import { addFoeGroup, addMonster, largestGroup } from '../../rules/creatures.ts';
import { dropEmptyFields } from '../../rules/fields.ts';
import { share } from '../../rules/rewards.ts';
import { clamp, Context, reportFault } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { removeAttachments } from '../../rules/statuses.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Prompt } from '../../state/prompt.ts';
import type { FrameOf, Order } from '../../state/shapes.ts';
import { canAct, isAlive, leaderOf, meleeRange, partyOf } from '../../state/state.ts';
import { livingFoeGroups, summaryOf } from '../menus.ts';
import { chosen, endGame, pop, push, worldContext } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { playRound } from './round.ts';

type Combat = FrameOf<'combat'>;

function muster(play: Play, frame: Combat): undefined {
  const { run } = play;
  const { game, state } = run;
  if (frame.foes.length > game.rules.groups) {
    reportFault(run, `A fight can have at most ${game.rules.groups} groups. The others stay away.`);
  }
  for (const { monster: id, count } of frame.foes.slice(0, game.rules.groups)) {
    const monster = game.get('monster', id);
    if (!monster) continue;
    const furthest = Math.max(1, Math.floor(monster.distance / meleeRange));
    const group = addFoeGroup(run, run.dice.roll(1, furthest) * meleeRange);
    const size = clamp(count ?? worldContext(play).whole(monster.groupSize), 1, largestGroup);
    for (let made = 0; made < size; made++) addMonster(run, monster, group);
  }
  if (state.groups.length === 1) reportFault(run, 'A fight began with no monsters in it.');
  else run.events?.push({ type: 'encountered', groups: livingFoeGroups(state).map(summaryOf) });
  state.round = 1;
  frame.phase = 'stance';
}

/** Counts up what the slain were worth, and clears them away along with the party's fallen monsters. */
function clearTheFallen({ state }: Run, frame: Combat): void {
  for (const group of state.groups) {
    if (group.members.every(isAlive)) continue;
    for (const member of group.members) {
      if (group.side === 'party' || isAlive(member)) continue;
      frame.experience += member.experience;
      frame.gold += member.gold;
    }
    group.members = group.members.filter((member) => isAlive(member) || member.who.kind === 'hero');
  }
  const [party, ...foes] = state.groups;
  state.groups = [party, ...foes.filter(({ members }) => members.length > 0)];
}

function leave(play: Play, frame: Combat, won: boolean): undefined {
  const { run } = play;
  const { state, game } = run;
  state.groups = [state.groups[0]];
  state.round = 0;
  if (frame.scripted) state.replies.wonFight = won;
  dropEmptyFields(run);
  for (const member of partyOf(state)) {
    removeAttachments(
      run,
      member,
      ({ kind, id }) => kind === 'status' && game.get('status', id)?.endsWithCombat === true,
    );
  }
  return pop(play);
}

function fight(run: Run, frame: Combat, orders: Order[] | null): undefined {
  playRound(run, orders);
  clearTheFallen(run, frame);
  frame.orders = [];
  frame.phase = 'stance';
}

function stance(play: Play, frame: Combat): Prompt | undefined {
  const { run } = play;
  if (!partyOf(run.state).some(isAlive)) {
    run.events?.push({ type: 'defeated' });
    return endGame(play, false);
  }
  const groups = livingFoeGroups(run.state);
  if (groups.length === 0) {
    run.events?.push({ type: 'won' });
    share(run, 'experience', frame.experience);
    share(run, 'gold', frame.gold);
    return leave(play, frame, true);
  }
  const canAdvance = groups.every(({ distance }) => distance > meleeRange);
  const options = [wordOption('fight'), ...(canAdvance ? [wordOption('advance')] : []), wordOption('run')];
  return { type: 'menu', topic: { type: 'stance', groups: groups.map(summaryOf) }, options };
}

function askNextHero(play: Play, frame: Combat): undefined {
  const { run } = play;
  const hasOrders = (uid: number): boolean => frame.orders.some(({ actor }) => actor === uid);
  const next = partyOf(run.state).find(
    (member) => member.who.kind === 'hero' && canAct(member) && !hasOrders(member.who.uid),
  );
  if (!next) return fight(run, frame, frame.orders);
  frame.phase = 'asked';
  run.state.replies.order = null;
  return push(play, { type: 'order', member: next.who.uid, listing: 'all', inCombat: true, chosen: null });
}

/** No order means that the player went back: to the hero before, or to the choice of fighting at all. */
function takeOrder({ run }: Play, frame: Combat): undefined {
  const { replies } = run.state;
  if (replies.order) frame.orders.push(replies.order);
  frame.phase = replies.order || frame.orders.pop() ? 'orders' : 'stance';
  replies.order = null;
}

function tryToRun(play: Play, frame: Combat): void {
  const { run } = play;
  const nearest = livingFoeGroups(run.state).reduce((best, group) => (group.distance < best.distance ? group : best));
  const escapes = new Context(run, leaderOf(run.state)!, nearest.members.find(isAlive)).passes(run.game.rules.escape);
  run.events?.push({ type: escapes ? 'escaped' : 'escapeFailed' });
  if (escapes) leave(play, frame, false);
  else fight(run, frame, null);
}

const phases = { muster, stance, orders: askNextHero, asked: takeOrder };

export const combat: FrameBehaviour<Combat> = {
  advance: (play, frame) => phases[frame.phase](play, frame),
  answer(play, frame, command) {
    const { run } = play;
    if (chosen(command) === 'fight') frame.phase = 'orders';
    else if (chosen(command) === 'run') tryToRun(play, frame);
    else {
      for (const group of livingFoeGroups(run.state))
        group.distance = Math.max(meleeRange, group.distance - meleeRange);
      run.events?.push({ type: 'partyAdvanced' });
      fight(run, frame, null);
    }
  },
};
