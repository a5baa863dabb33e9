import { dropEmptyFields } from '../../rules/fields.ts';
import { noteInCatalogue, tryToIdentify } from '../../rules/identifying.ts';
import { performanceOf } from '../../rules/interruptions.ts';
import { share } from '../../rules/rewards.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { endCombatSpells } from '../../rules/running-spells.ts';
import { setRelation } from '../../rules/sides/allegiance.ts';
import { outfitParty, partyStride } from '../../rules/sides/outfit.ts';
import { removeAttachments } from '../../rules/statuses.ts';
import { clearTheDeparted } from '../../rules/summons.ts';
import { isHostile, lifeShare } from '../../rules/targeting.ts';
import type { Ability } from '../../state/compiled.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Prompt } from '../../state/prompt.ts';
import type { FrameOf, Order } from '../../state/shapes.ts';
import {
  canAct,
  hasLivingFoes,
  hasOwnMind,
  isAlive,
  isDefeated,
  leaderOf,
  livingFoeGroups,
  meleeRange,
  partyOf,
  restraint,
  summaryOf,
} from '../../state/state.ts';
import type { Creature, GameState, Group } from '../../state/state.ts';
import { bringOn } from '../fights.ts';
import { leaveLoot, lootGoldOf } from '../loot/spoils.ts';
import { idleOrder, obstacleToUse, useOf } from '../orders.ts';
import { chosen, orderFrame, pop, push, startSpecial } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { sensibleOrder } from './hero-tactics.ts';
import { playRound } from './round.ts';

type Combat = FrameOf<'combat'>;

const isInPlay = ({ side, members }: Group): boolean => side === 'party' || members.length > 0;

/** Counts up what the slain were worth, and clears them away. */
function clearTheFallen(run: Run, frame: Combat): void {
  const { state } = run;
  for (const group of state.groups) {
    if (group.side === 'party' || group.members.every(isAlive)) continue;
    for (const member of group.members) {
      if (isAlive(member)) continue;
      frame.experience += member.experience;
      frame.gold += member.gold;
      if (member.who.id === frame.leader) frame.slain++;
      noteInCatalogue(run, member.who.id, 1);
    }
    group.members = group.members.filter(isAlive);
  }
  if (!state.groups.every(isInPlay)) state.groups = state.groups.filter(isInPlay) as GameState['groups'];
  clearTheDeparted(run);
}

function leave(play: Play, frame: Combat, won: boolean): undefined {
  const { run } = play;
  const { state, game } = run;
  state.groups = [state.groups[0]];
  if (frame.origin === 'special') state.replies.wonFight = won;
  endCombatSpells(run);
  dropEmptyFields(run);
  for (const member of partyOf(state)) {
    removeAttachments(
      run,
      member,
      ({ kind, id }) => kind === 'status' && game.get('status', id)?.endsWithCombat === true,
    );
  }
  state.round = 0;
  return pop(play);
}

function win(play: Play, frame: Combat): undefined {
  const { run } = play;
  clearTheFallen(run, frame);
  run.events?.push({ type: 'won' });
  share(run, 'experience', frame.experience, run.game.rules.earners === 'able' ? canAct : isAlive);
  share(run, 'gold', frame.gold);
  leave(play, frame, true);
  // A fight that an author has staged may drop what the story needs, so it does however it is won.
  const isStaged = frame.origin === 'special' && frame.friendly !== 'maybe';
  if (frame.leader !== null && (isStaged || frame.slain > 0)) leaveLoot(play, frame.leader, frame.lootGold);
}

function fight(run: Run, frame: Combat, orders: Order[] | null): undefined {
  playRound(run, orders);
  if (hasLivingFoes(run.state) && frame.origin === 'brawl') frame.origin = 'wandering';
  clearTheFallen(run, frame);
  for (const group of run.state.groups) tryToIdentify(run, group);
  if (orders) frame.lastOrders = orders;
  frame.orders = [];
  frame.phase = 'events';
}

/** The nearest monster that has a say in the music. */
function themeOf({ game }: Run, groups: readonly Group[]): string | null {
  const monsterOf = ({ members }: Group): string => members[0]!.who.id;
  const musical = groups.filter((group) => (game.get('monster', monsterOf(group))?.music ?? 'usual') !== 'usual');
  return musical.sort((first, second) => first.distance - second.distance).map(monsterOf)[0] ?? null;
}

function offersPeace({ game, state, dice }: Run, { friendly, leader }: Combat): boolean {
  if (friendly !== 'maybe') return friendly === 'yes';
  return !game.get('map', state.world.map)?.noFriendly && dice.chance(game.get('monster', leader)?.friendly ?? 0);
}

function muster(play: Play, frame: Combat): undefined {
  const { run } = play;
  const turncoats = livingFoeGroups(run.state);
  if (turncoats.length > 0) run.events?.push({ type: 'encountered', groups: turncoats.map(summaryOf) });
  outfitParty(run);
  run.state.round = 1;
  bringOn(play, frame.foes);
  const groups = livingFoeGroups(run.state);
  const leader = groups[turncoats.length]?.members[0];
  frame.foes = [];
  frame.leader = leader?.who.id ?? null;
  frame.lootGold = leader ? lootGoldOf(run, leader) : 0;
  frame.theme = themeOf(run, groups);
  frame.phase = leader && turncoats.length === 0 && offersPeace(run, frame) ? 'parley' : 'events';
  if (frame.phase === 'parley') run.events?.push({ type: 'friendly' });
}

const parley = (): Prompt => ({
  type: 'menu',
  topic: { type: 'friendly' },
  options: [wordOption('letPass'), wordOption('attack')],
});

/** The specials that come between rounds, one at a time. */
function events(play: Play, frame: Combat): undefined {
  const { run } = play;
  for (const group of run.game.awaitsWounds ? livingFoeGroups(run.state) : []) {
    const monster = run.game.get('monster', group.members[0]!.who.id);
    if (!monster?.onWounded) continue;
    const wounded = group.members.find(
      (member) =>
        isAlive(member) && lifeShare(run, member) * 100 <= monster.woundedAt && !frame.wounded.includes(member.who.uid),
    );
    if (!wounded) continue;
    frame.wounded.push(wounded.who.uid);
    return startSpecial(play, monster.onWounded);
  }
  if (frame.eachRound !== null && frame.announced < run.state.round) {
    frame.announced = run.state.round;
    return startSpecial(play, frame.eachRound);
  }
  clearTheFallen(run, frame);
  frame.phase = 'stance';
}

const canAdvance = (groups: Group[]): boolean =>
  groups.length > 0 && groups.every(({ distance }) => distance > meleeRange);

function stance({ run }: Play, frame: Combat): Prompt {
  const groups = livingFoeGroups(run.state);
  const looking = [wordOption('view')];
  if (groups.length === 0)
    return { type: 'menu', topic: { type: 'brawl' }, options: [wordOption('fight'), wordOption('peace'), ...looking] };
  const options = [
    wordOption('fight'),
    ...(canAdvance(groups) ? [wordOption('advance')] : []),
    wordOption('run', frame.inescapable ? 'inescapable' : undefined),
    ...(frame.lastOrders.length > 0 ? [wordOption('repeat')] : []),
    wordOption('auto'),
    ...looking,
  ];
  return { type: 'menu', topic: { type: 'stance', groups: groups.map(summaryOf) }, options };
}

const takesOrders = (member: Creature): boolean => member.who.kind === 'hero' && canAct(member) && hasOwnMind(member);

function askNext(play: Play, frame: Combat): undefined {
  const { run } = play;
  const groups = livingFoeGroups(run.state);
  const isThrall = (foe: Creature): boolean =>
    canAct(foe) && (foe.restraints & (restraint.possessed | restraint.insane)) === restraint.possessed;
  // With one group there is nothing to ask.
  const thralls = groups.length > 1 ? groups.flatMap(({ members }) => members.filter(isThrall)) : [];
  const next = [...partyOf(run.state).filter(takesOrders), ...thralls].find(
    ({ who }) => !frame.orders.some(({ actor }) => actor === who.uid),
  );
  if (!next) return fight(run, frame, frame.orders);
  frame.phase = 'asked';
  run.state.replies.order = null;
  return push(play, orderFrame('all', next.who.uid));
}

/** No order means that the player went back: to the hero before, or to the choice of fighting at all. */
function takeOrder({ run }: Play, frame: Combat): undefined {
  const { replies } = run.state;
  if (replies.order) frame.orders.push(replies.order);
  frame.phase = replies.order || frame.orders.pop() ? 'orders' : 'stance';
  replies.order = null;
}

/** Each hero repeats the order in `earlier` where that still makes sense, and otherwise does what seems best. */
function ordersAfter(run: Run, earlier: readonly Order[]): Order[] {
  const orders: Order[] = [];
  for (const hero of partyOf(run.state)) {
    if (!takesOrders(hero)) continue;
    const last = earlier.find(({ actor }) => actor === hero.who.uid);
    const use = last && useOf(run, hero, last);
    if (performanceOf(run.state, hero)) {
      orders.push(idleOrder(hero));
      continue;
    }
    orders.push(last && use && !obstacleToUse(run, hero, use) ? last : sensibleOrder(run, hero, orders));
  }
  return orders;
}

const isAggressive = (ability: Ability): boolean => isHostile(ability) || ability.performance !== null;

function advance(run: Run, frame: Combat): void {
  const stride = partyStride(run);
  for (const group of livingFoeGroups(run.state)) group.distance = Math.max(meleeRange, group.distance - stride);
  run.events?.push({ type: 'partyAdvanced' });
  fight(run, frame, null);
}

const stances: Record<string, (play: Play, frame: Combat) => void> = {
  fight(_play, frame) {
    frame.phase = 'orders';
  },
  advance: ({ run }, frame) => advance(run, frame),
  repeat: ({ run }, frame) => fight(run, frame, ordersAfter(run, frame.lastOrders)),
  auto({ run }, frame) {
    const orders = ordersAfter(run, []);
    const doesHarm =
      run.state.performances.length > 0 ||
      orders.some(({ ability }) => ability !== null && isAggressive(run.game.ability(ability)!));
    if (!doesHarm && canAdvance(livingFoeGroups(run.state))) advance(run, frame);
    else fight(run, frame, orders);
  },
  run(play, frame) {
    const { run } = play;
    const nearest = livingFoeGroups(run.state).reduce((best, group) => (group.distance < best.distance ? group : best));
    const escapes = new Context(run, leaderOf(run.state)!, nearest.members.find(isAlive)).passes(run.game.rules.escape);
    run.events?.push({ type: escapes ? 'escaped' : 'escapeFailed' });
    if (escapes) leave(play, frame, false);
    else fight(run, frame, null);
  },
  peace(play, frame) {
    play.run.events?.push({ type: 'peace' });
    leave(play, frame, false);
  },
  letPass(play, frame) {
    play.run.events?.push({ type: 'partedInPeace' });
    leave(play, frame, false);
  },
  attack({ run }, frame) {
    if (frame.side !== null) setRelation(run, frame.side, 'enemy');
    frame.phase = 'events';
  },
  view: (play) => push(play, { type: 'sheet', member: 0, item: 0 }),
};

const phases = { muster, parley, events, stance, orders: askNext, asked: takeOrder };

export const combat: FrameBehaviour<Combat> = {
  advance(play, frame) {
    const { state } = play.run;
    if (frame.phase !== 'muster') {
      if (isDefeated(state)) return leave(play, frame, false);
      if (frame.origin !== 'brawl' && !hasLivingFoes(state)) return win(play, frame);
    }
    return phases[frame.phase](play, frame);
  },
  answer: (play, frame, command) => stances[chosen(command)]!(play, frame),
};
