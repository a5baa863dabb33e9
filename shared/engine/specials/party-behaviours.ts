import { clamp } from '../../clamp.ts';
import type { whom } from '../../content/script/define.ts';
import type { belongingSteps, memberSteps } from '../../content/script/party-steps.ts';
import type { PlainStep } from '../../content/script/script.ts';
import { castOn } from '../../rules/abilities.ts';
import { addMonster, makeHero } from '../../rules/creatures.ts';
import { afflict, saves } from '../../rules/effects.ts';
import { nameOf, removeOne } from '../../rules/equipment.ts';
import { enterFields } from '../../rules/fields.ts';
import { lack } from '../../rules/needs.ts';
import { dealDamage, heal } from '../../rules/pools.ts';
import { isCaster, songsOf, teach } from '../../rules/repertoire.ts';
import { share, spend } from '../../rules/rewards.ts';
import { admit, setAside } from '../../rules/roster.ts';
import type { Context } from '../../rules/run.ts';
import { addStatus, removeStatus } from '../../rules/statuses.ts';
import { companions, depart } from '../../rules/summons.ts';
import { isForGroup } from '../../rules/targeting.ts';
import { isGuardedFromTraps } from '../../rules/world-effects.ts';
import type { Compiled, GameFormula } from '../../state/compiled.ts';
import { awayFromGuild, canAct, isAlive, isDefeated, leaderOf, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { anyOf, isFighting, push } from '../play.ts';
import { passRound } from '../travel.ts';
import type { Stage, StepBehaviours } from './stage.ts';

const mostGiven = 999;

function membersOf({ play, state }: Stage, on: (typeof whom)['initial']): Creature[] {
  if (on === 'everyone') return [...partyOf(state)];
  const one = on === 'leader' ? leaderOf(state) : anyOf(play, partyOf(state).filter(isAlive));
  return one ? [one] : [];
}

/** A context for what the dungeon itself does to a member. */
function upon(stage: Stage, member: Creature): Context {
  const context = stage.context(member);
  context.dealer = null;
  return context;
}

function wound(stage: Stage, members: Creature[], amount: GameFormula, extra: string | null): void {
  for (const member of members.filter(isAlive)) {
    const context = upon(stage, member);
    const rolled = context.value(amount);
    if (rolled > 0)
      dealDamage(context, member, saves(context, member) ? rolled / 2 : rolled, { element: null, pool: null });
    afflict(context, extra);
  }
}

function foilsTrap(stage: Stage): boolean {
  const { run, state, frame } = stage;

  if (stage.terrain?.recall(frame.at)?.disarmed || isGuardedFromTraps(run)) {
    stage.tell({ type: 'trapFoiled' });
    return true;
  }
  const rogue = partyOf(state).find((member) => canAct(member) && stage.context(member).passes(run.game.rules.disarm));
  if (rogue) stage.tell({ type: 'disarmed', target: rogue.who });
  return rogue !== undefined;
}

function offer(stage: Stage, kind: 'item' | 'spell', id: string | undefined, price: GameFormula): void {
  const buyers = partyOf(stage.state).filter((member) => kind === 'spell' || !(member.summoned || member.illusion));
  const prices = Object.fromEntries(buyers.map((member) => [member.who.uid, Math.max(0, stage.whole(price, member))]));
  if (id) push(stage.play, { type: 'offer', kind, id, prices });
}

export const belongingBehaviours: StepBehaviours<typeof belongingSteps> = {
  giveItem: {
    run(stage, step) {
      const item = stage.given('item', step.item);
      if (item) push(stage.play, { type: 'gift', item, count: clamp(stage.whole(step.count), 0, mostGiven) });
    },
  },
  takeItem: {
    run(stage, step) {
      const { run, state } = stage;
      const item = stage.given('item', step.item);
      for (const member of partyOf(state)) {
        const carried = [...state.keys, ...member.items].find(({ id }) => id === item);
        if (!carried) continue;
        stage.tell(
          state.keys.includes(carried)
            ? { type: 'keyLost', item: carried.id }
            : { type: 'itemLost', who: member.who, ...nameOf(carried) },
        );
        return removeOne(run, member, carried);
      }
    },
  },
  offerItem: { run: (stage, { item, price }) => offer(stage, 'item', stage.given('item', item), price) },
  giveGold: { run: (stage, { amount }) => share(stage.run, 'gold', stage.whole(amount)) },
  takeGold: { run: (stage, { amount }) => spend(stage.run, Math.max(0, stage.whole(amount))) },
  chest: {
    run(stage) {
      const { play, terrain, frame } = stage;
      if (frame.spot === null || !terrain?.recall(frame.at)?.opened)
        return push(play, { type: 'ask', style: 'chest', text: '' });
      stage.tell({ type: 'chestEmpty' });
      return 'stop';
    },
    resume(stage, { item: named, gold, damage, extra, message }) {
      const { run, state, terrain, frame } = stage;
      if (!state.replies.yes) return 'retreat';
      if (terrain && frame.spot !== null) terrain.remember(frame.at).opened = true;
      stage.tell({ type: 'chestOpened' });
      const isTrapped = extra !== null || !(damage.blank || damage.constant === 0);
      if (isTrapped && !foilsTrap(stage)) {
        stage.tell({ type: 'trapSprung' });
        const text = stage.say(message);
        if (text.trim()) stage.tell({ type: 'printed', text });
        wound(stage, partyOf(state), damage, extra);
      }
      if (isDefeated(state)) {
        // Nobody is left to empty it, so it waits for a party that has been raised.
        if (terrain) terrain.remember(frame.at).opened = false;
        return 'retreat';
      }
      share(run, 'gold', stage.whole(gold));
      const item = named ?? stage.placement?.item;
      return item ? push(stage.play, { type: 'gift', item, count: 1 }) : undefined;
    },
  },
};

function changePools(
  stage: Stage,
  { amount, pool: id, on }: Compiled<Extract<PlainStep, { type: 'restore' | 'drain' }>>,
  change: typeof heal,
): void {
  const pool = id === null ? stage.run.game.life : stage.run.game.layout.pool(id);
  for (const member of membersOf(stage, on)) {
    const context = upon(stage, member);
    const hasUse = pool && (change === heal ? lack(stage.run, member, id) : member.counts[pool.count]!) > 0;
    if (hasUse) change(context, member, context.value(amount), { element: null, pool: id });
  }
}

function welcome(stage: Stage, id: string): void {
  const { run, state } = stage;
  const creature = addMonster(run, run.game.get('monster', id)!, state.groups[0]);
  enterFields(run, creature);
  stage.tell({ type: 'joined', target: creature.who });
}

const heroAmong = (creatures: Creature[], hero: string | null): Creature | undefined =>
  creatures.find(({ who }) => who.kind === 'hero' && who.id === hero);

export const memberBehaviours: StepBehaviours<typeof memberSteps> = {
  damage: { run: (stage, { amount, extra, on }) => wound(stage, membersOf(stage, on), amount, extra) },
  trap: { run: (stage) => (foilsTrap(stage) ? 'stop' : undefined) },
  restore: { run: (stage, step) => changePools(stage, step, heal) },
  drain: { run: (stage, step) => changePools(stage, step, dealDamage) },
  status: {
    run(stage, { status, remove, rounds, on }) {
      const id = stage.known('status', status);
      for (const member of id ? membersOf(stage, on) : []) {
        if (remove) removeStatus(stage.run, member, id!);
        else if (isAlive(member))
          addStatus(stage.run, member, id!, { rounds: rounds.blank ? 0 : Math.max(1, stage.whole(rounds, member)) });
      }
    },
  },
  cast: {
    run(stage, { spell, price, on }) {
      const id = stage.given('spell', spell);
      if (!price.blank && price.constant !== 0) return offer(stage, 'spell', id, price);
      const ability = stage.run.game.spell(id ?? '');
      if (ability)
        castOn(
          stage.run,
          ability,
          membersOf(stage, isForGroup(ability) ? 'everyone' : ability.target === 'none' ? 'leader' : on),
        );
    },
  },
  teach: {
    run(stage, { spell }) {
      const { run, state } = stage;
      const ability = run.game.spell(stage.given('spell', spell) ?? '');
      if (!ability) return;
      for (const member of partyOf(state)) {
        const isPupil = ability.skillSlot < 0 ? isCaster(run, member) : member.stats[ability.skillSlot]! > 0;
        const needsIt = songsOf(run, member).some((song) => song.ability.performance?.spell === ability.key.id);
        if (isPupil || needsIt) teach(run, member, ability.key.id);
      }
    },
  },
  teachSong: {
    run(stage, step) {
      const song = stage.known('song', step.song);
      const pupils = partyOf(stage.state).filter(
        ({ who, past }) => who.kind === 'hero' && song && !past.songs.includes(song),
      );
      for (const member of pupils) member.past = { ...member.past, songs: [...member.past.songs, song!] };
      if (pupils.length > 0) stage.tell({ type: 'songLearnt', song: song! });
    },
  },
  giveExperience: { run: (stage, { amount }) => share(stage.run, 'experience', stage.whole(amount)) },
  rest: {
    run(stage, { hours }) {
      const { run, state, play } = stage;
      const wounds = (): number => partyOf(state).reduce((sum, member) => sum + lack(run, member, null), 0);
      const rounds = isFighting(state) ? 0 : clamp(stage.context().value(hours), 0, 24) * run.game.rules.roundsPerHour;
      for (let round = 0; round < rounds; round++, play.steps++) {
        const before = wounds();
        passRound(run);
        if (wounds() <= before) continue;
        stage.tell({ type: 'restBroken' });
        return 'retreat';
      }
      return undefined;
    },
  },
  join: {
    run(stage, { monster, unasked }) {
      const id = stage.given('monster', monster);
      if (!id) return undefined;
      if (partyOf(stage.state).length >= stage.run.game.rules.partySize) {
        stage.tell({ type: 'noRoom', monster: id });
        return 'retreat';
      }
      return unasked ? welcome(stage, id) : push(stage.play, { type: 'ask', style: 'join', text: id });
    },
    resume(stage, { monster }) {
      const id = stage.given('monster', monster);
      return id && stage.state.replies.yes ? welcome(stage, id) : 'retreat';
    },
  },
  leave: {
    run(stage, { monster }) {
      for (const creature of companions(stage.state, monster).slice(0, monster === null ? undefined : 1)) {
        stage.tell({ type: 'departed', target: creature.who });
        depart(stage.run, creature);
      }
    },
  },
  addHero: {
    run(stage, { hero }) {
      const { run, state } = stage;
      const record = run.game.library.get('hero', stage.known('hero', hero) ?? '');
      if (record && !heroAmong(partyOf(state), hero))
        admit(run, heroAmong(state.roster, hero) ?? makeHero(run, record));
    },
  },
  removeHero: {
    run({ run, state }, { hero }) {
      const [member, waiting] = [heroAmong(partyOf(state), hero), heroAmong(state.roster, hero)];
      if (member) setAside(run, member, 'away');
      else if (waiting) waiting.group = awayFromGuild;
    },
  },
};
