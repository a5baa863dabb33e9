import { facings, turned } from '../../content/grid.ts';
import type { Spot } from '../../content/grid.ts';
import { instrumentsOf } from '../../rules/instruments.ts';
import { beginClassQuest } from '../../rules/quests.ts';
import { actionsOf, isCaster, itemSpecialsOf, itemUsesOf, songsOf } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { boatAfloat, outfitParty } from '../../rules/sides/outfit.ts';
import { hasAura, tellTime, terrainOf } from '../../rules/surroundings.ts';
import { isHostile } from '../../rules/targeting.ts';
import { wordOption } from '../../state/prompt.ts';
import type { MenuWord, Option, Way } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { ownSide } from '../../state/sides/realm.ts';
import { canAct, isAlive, isDefeated, livingFoeGroups, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { beginFight, wanderersHere } from '../fights.ts';
import { chosen, endGame, orderFrame, push, startSpecial } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { settleSide } from '../sides/choosing.ts';
import { obstacleTo, passRound, stepWays, turnWays, walk } from '../travel.ts';

/** Returns whether there was one to start. */
function startSpecialOn(play: Play, spot: Spot): boolean {
  const special = terrainOf(play.run)?.specialAt(play.run.state.world, spot);
  if (special) startSpecial(play, special, spot);
  return Boolean(special);
}

/** The best among those who can act. */
function stealthOf({ game, state }: Run): number {
  return Math.max(
    0,
    ...partyOf(state).flatMap((member) =>
      canAct(member) ? member.attachments.map((each) => game.bearing(each).stealth) : [],
    ),
  );
}

function meetWanderers(play: Play): void {
  const { run } = play;
  const chance = (terrainOf(run)?.map.wanderChance ?? 0) * (1 - stealthOf(run) / 100);
  if (chance <= 0 || play.fate.aids.noWanderers || hasAura(run.state.world, 'safety') || !play.fate.dice.chance(chance))
    return;
  const evasion = boatAfloat(run)?.evasion;
  if (evasion && play.fate.dice.chance(evasion)) return;
  const foes = wanderersHere(play);
  if (foes.length > 0) beginFight(play, foes, 'wandering');
}

function move(play: Play, way: Way): void {
  const { run } = play;
  const { world } = run.state;
  if (turnWays.includes(way)) {
    world.facing = turned(world.facing, turnWays.indexOf(way));
    run.events?.push({ type: 'turned' });
    return;
  }
  const direction = turned(world.facing, stepWays.indexOf(way));
  const { throughWalls } = play.fate.aids;
  const into = throughWalls ? undefined : obstacleTo(run, direction);
  if (into) {
    if (way !== 'forward' || !startSpecialOn(play, facings[direction])) run.events?.push({ type: 'bumped', into });
    return;
  }
  walk(run, direction, throughWalls);
  passRound(run);
  if (!isDefeated(run.state) && !startSpecialOn(play, 'floor')) meetWanderers(play);
}

function options({ run }: Play): Option[] {
  const party = partyOf(run.state);
  const offer = (word: MenuWord, isOpen: boolean): Option[] => (isOpen ? [wordOption(word)] : []);
  const canUse = (member: Creature): boolean =>
    instrumentsOf(run, member).length + itemUsesOf(run, member).length + itemSpecialsOf(run, member).length > 0;
  const hasActions = (member: Creature): boolean =>
    actionsOf(run, member).some(({ ability }) => !ability.combatOnly && !isHostile(ability));
  return [
    ...offer(
      'cast',
      party.some((member) => isCaster(run, member)),
    ),
    ...offer(
      'sing',
      party.some((member) => songsOf(run, member).length > 0),
    ),
    wordOption('use', party.some(canUse) ? undefined : 'nothing'),
    ...offer('act', party.some(hasActions)),
    ...offer('playOn', run.state.performances.length > 0),
    wordOption('examine'),
    wordOption('view'),
    ...offer('side', ownSide(run.game.library, run.state.world) !== undefined),
    ...offer('camp', run.game.settings.camp !== null),
    wordOption('reorder', party.length > 1 ? undefined : 'nobody'),
    wordOption('partyAttack', party.filter(isAlive).length > 1 ? undefined : 'nobody'),
    wordOption('time'),
  ];
}

const commands: Record<string, (play: Play) => void> = {
  cast: (play) => push(play, orderFrame('spells')),
  sing: (play) => push(play, orderFrame('songs')),
  use: (play) => push(play, orderFrame('items')),
  act: (play) => push(play, orderFrame('actions')),
  view: (play) => push(play, { type: 'sheet', member: 0, item: 0 }),
  side: (play) => push(play, { type: 'realm', step: 'realm' }),
  camp: (play) => startSpecial(play, play.run.game.settings.camp!),
  reorder: (play) => push(play, { type: 'reorder', placed: [] }),
  partyAttack: (play) => beginFight(play, [], 'brawl'),
  time: ({ run }) => tellTime(run),
  playOn: ({ run }) => passRound(run),
  examine(play) {
    const { state, events } = play.run;
    if (!startSpecialOn(play, facings[state.world.facing]) && !startSpecialOn(play, 'floor'))
      events?.push({ type: 'nothingHere' });
  },
};

function mourn(play: Play): undefined {
  const { state, game, events } = play.run;
  if (!state.world.mourned) events?.push({ type: 'defeated' });
  if (state.world.mourned || game.settings.onDefeat === null) return endGame(play, false);
  state.world.mourned = true;
  state.world.pending = [];
  return startSpecial(play, game.settings.onDefeat);
}

export const explore: FrameBehaviour<FrameOf<'explore'>> = {
  advance(play) {
    const { state } = play.run;
    const { world } = state;
    if (isDefeated(state)) return mourn(play);
    world.mourned = false;
    if (settleSide(play)) return undefined;
    outfitParty(play.run);
    // A companion has turned on the party.
    if (livingFoeGroups(state).length > 0) return beginFight(play, [], 'wandering');
    if (world.timer && world.timer.at <= world.time) {
      world.pending.push(world.timer.special);
      world.timer = null;
    }
    const call = world.pending.length === 0 ? beginClassQuest(play.run) : null;
    const next = call ?? world.pending.shift();
    state.replies.tune = state.replies.song = '';
    if (next === undefined) return { type: 'explore', options: options(play) };
    if (next !== null) startSpecial(play, next);
    else if (startSpecialOn(play, 'floor')) Object.assign(state.frames.at(-1)!, { landed: true });
    return undefined;
  },
  answer(play, _frame, command) {
    if (command.type === 'move') move(play, command.way);
    else commands[chosen(command)]!(play);
  },
};
