import { oneOf } from '../../formula/dice.ts';
import { runEffects } from '../../rules/effects.ts';
import { isCaster } from '../../rules/repertoire.ts';
import { Context } from '../../rules/run.ts';
import type { Run } from '../../rules/run.ts';
import { isGuardedFromTraps } from '../../rules/world-effects.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Hindrance, Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { canAct, creatureByUid, hasOwnMind, isAlive, isDefeated, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { hindered, memberOption, menuWithBack, recordOption } from '../menus.ts';
import { chosen, idIn, orderFrame, pop, push, startSpecial, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { handOver } from './spoils.ts';

/* A chest that monsters have left: inspecting it, naming its trap, and opening it. */

type Chest = FrameOf<'loot'>;

const isAble = (member: Creature): boolean => member.who.kind === 'hero' && canAct(member) && hasOwnMind(member);

function spring(play: Play, frame: Chest, opener: Creature): void {
  const { run } = play;
  const trap = run.game.get('trap', frame.trap);
  frame.step = 'opened';
  if (!trap) return;
  if (isGuardedFromTraps(run)) {
    run.events?.push({ type: 'trapFoiled' });
    return;
  }
  run.events?.push({ type: 'trapSprung' }, { type: 'printed', text: trap.message.trim() || trap.name });
  const living = partyOf(run.state).filter(isAlive);
  const victims = trap.reach === 'everyone' ? living : [trap.reach === 'opener' ? opener : oneOf(run.dice, living)!];
  victims.forEach((victim, index) => {
    const context = new Context(run, victim);
    context.dealer = null;
    runEffects(context, trap.effects, index > 0);
  });
  if (trap.ruins) Object.assign(frame, { items: [], gold: 0 });
  if (trap.special !== null) startSpecial(play, trap.special);
}

const fumbles = (run: Run, frame: Chest, member: Creature): boolean =>
  frame.trap !== null && new Context(run, member).passes(run.game.rules.fumble);

/** One who fails names any trap, or none, with as much confidence as one who succeeds. */
function inspect(play: Play, frame: Chest, member: Creature): void {
  const { run } = play;
  const sees = new Context(run, member).passes(run.game.rules.inspect);
  frame.inspectors.push(member.who.uid);
  if (!sees && fumbles(run, frame, member)) return spring(play, frame, member);
  const guesses = [null, ...run.game.library.list('trap').map(({ id }) => id)];
  const trap = sees ? frame.trap : (oneOf(run.dice, guesses) ?? null);
  run.events?.push({ type: 'inspected', target: member.who, trap });
  frame.step = 'chest';
}

/** Naming the wrong trap sets the real one off. */
function disarm(play: Play, frame: Chest, member: Creature, named: string): void {
  const { run } = play;
  if (named !== frame.trap) return spring(play, frame, member);
  const succeeds = new Context(run, member).passes(run.game.rules.unlock);
  if (!succeeds && fumbles(run, frame, member)) return spring(play, frame, member);
  run.events?.push({ type: succeeds ? 'disarmed' : 'failed', target: member.who });
  frame.step = succeeds ? 'opened' : 'chest';
}

function empty(play: Play, { items, gold, wonFight }: Chest): undefined {
  const { state, events } = play.run;
  pop(play);
  // A fight that the trap began must not be taken for the one that left the chest.
  state.replies.wonFight = wonFight;
  if (isDefeated(state)) return;
  events?.push({ type: items.length > 0 || gold > 0 ? 'chestOpened' : 'lootRuined' });
  handOver(play, items, gold);
}

function choices(run: Run, { inspectors }: Chest): Option[] {
  const able = partyOf(run.state).filter(isAble);
  const needs = (some: readonly unknown[]): Hindrance | undefined => (some.length > 0 ? undefined : 'nobody');
  const hasTraps = run.game.library.list('trap').length > 0;
  const wary = [
    wordOption('inspect', needs(able.filter(({ who }) => !inspectors.includes(who.uid)))),
    wordOption('disarm', needs(able)),
    ...(able.some((member) => isCaster(run, member)) ? [wordOption('cast')] : []),
  ];
  return [wordOption('open'), ...(hasTraps ? wary : []), wordOption('leave')];
}

/** With no hero fit to do it, any living member can open it. */
function openers(run: Run, { step, inspectors }: Chest): Option[] {
  const party = partyOf(run.state);
  const isFit = step === 'open' && !party.some(isAble) ? isAlive : isAble;
  return party.map((member) =>
    hindered(
      memberOption(member),
      !isFit(member) ? 'restrained' : step === 'inspect' && inspectors.includes(member.who.uid) ? 'looked' : undefined,
    ),
  );
}

export const loot: FrameBehaviour<Chest> = {
  advance(play, frame) {
    const { run } = play;
    const { step } = frame;
    if (step === 'opened' || isDefeated(run.state)) return empty(play, frame);
    if (step === 'chest') return { type: 'menu', topic: { type: 'loot' }, options: choices(run, frame) };
    const who = creatureByUid(run.state, frame.member)?.who;
    if (!who) return menuWithBack({ type: step }, openers(run, frame));
    return menuWithBack(
      { type: 'trap', who },
      run.game.library.list('trap').map(({ id }) => recordOption('trap', id)),
    );
  },

  answer(play, frame, command) {
    const { state } = play.run;
    const option = chosen(command);
    const member = creatureByUid(state, frame.member || uidIn(option));
    frame.member = 0;
    if (option === 'leave') pop(play);
    else if (option === 'cast') push(play, orderFrame('spells'));
    else if (option === 'back') frame.step = 'chest';
    else if (!member) frame.step = option as Chest['step'];
    else if (frame.step === 'open') spring(play, frame, member);
    else if (frame.step === 'inspect') inspect(play, frame, member);
    else if (option.startsWith('trap:')) disarm(play, frame, member, idIn(option));
    else frame.member = member.who.uid;
  },
};
