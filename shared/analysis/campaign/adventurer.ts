import { idOfUse } from '../../engine/menus.ts';
import { obstacleToUse } from '../../engine/orders.ts';
import { Session } from '../../engine/session.ts';
import { hasRoom, isEquipment } from '../../rules/equipment.ts';
import { isRemedyFor } from '../../rules/needs.ts';
import { itemUsesOf, songsOf, spellsOf } from '../../rules/repertoire.ts';
import type { Use } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { isHostile, lifeShare } from '../../rules/targeting.ts';
import type { GameEvent } from '../../state/events.ts';
import type { Game } from '../../state/game.ts';
import type { Command, Prompt } from '../../state/prompt.ts';
import { canAct, hasOwnMind, isAlive, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { mostRounds } from '../balance/figures.ts';
import { gainFrom } from '../balance/gear.ts';
import type { Graph } from '../solver/graph.ts';
import { choose, openOptions, reflexAt, stepTowards, wayOut } from '../solver/intent.ts';
import { Pilot } from '../solver/pilot.ts';
import type { Move } from '../solver/pilot.ts';
import type { Survey } from '../solver/survey.ts';
import { Diary, shareLeft } from './diary.ts';

/** The party has fallen, or the game is otherwise lost. */
export class Fallen extends Error {}

/** Shares of life below which a member is healed by a spell, or by something that is used up, and the party runs. */
const healBelow = { spell: 0.7, item: 0.4 };
const runBelow = 0.35;
const campBelow = { life: 0.6, magic: 0.25 };

/** A player's habits: it fights on Auto, opens what it finds, patches the party up and wears the best that it has. */
export class Adventurer extends Pilot {
  session: Session;
  readonly diary = new Diary();
  /** The way on may want gold, so it buys only what it must. */
  isSaving = false;
  private readonly survey: Survey;
  private isCaring = false;

  constructor(game: Game, { regions, survey }: Graph, seed: number) {
    super(regions);
    this.survey = survey;
    this.session = Session.begin(game, seed);
  }

  /** Something that a special asks for, and so must be kept. */
  isNeeded(id: string): boolean {
    return this.survey.tested.has(`item/${id}`);
  }

  make(move: Move): void {
    const { session } = this;
    const { world } = session.state;
    if (move.type === 'hunt') this.lookForFight();
    else if (move.type === 'wait') this.take(session.apply(() => world.timer && (world.timer.at = 0)));
    else if (move.type !== 'grow' && move.type !== 'phaseDoor') this.take(session.send(move));
  }

  /** Deals with all that leaves nothing to decide. */
  take(events: GameEvent[]): void {
    const { session, diary } = this;
    let [rounds, isInFight, isEventful] = [0, false, false];
    for (let asked = 0; ; asked++) {
      diary.note(session.run, events);
      isEventful ||= events.some(({ type }) => type !== 'stepped' && type !== 'turned');
      const hasFight = session.state.frames.some(({ type }) => type === 'combat');
      if (hasFight && !isInFight) diary.beginFight(session.run);
      if (isInFight && !hasFight) diary.endFight(session.run);
      const { prompt } = session;
      const isLost = (prompt.type === 'over' && !prompt.won) || asked > mostRounds * 10;
      if (isLost || events.some(({ type }) => type === 'defeated')) diary.noteDefeat(session.run, isInFight);
      if (isLost) throw new Fallen();
      isInFight = hasFight;
      rounds = hasFight ? rounds + 1 : 0;
      const command = this.habitAt(prompt, rounds) ?? (hasFight ? wayOut(prompt) : undefined);
      if (!command) break;
      events = session.send(command);
    }
    if (isEventful) this.care();
  }

  /** Walks to and fro until something attacks. Returns false if nothing does. */
  lookForFight(): boolean {
    const { diary, regions } = this;
    const [fights, wasGrinding] = [diary.fights, diary.isGrinding];
    diary.isGrinding = true;
    try {
      for (let steps = 0; steps < 600 && diary.fights === fights && this.leavePrompts(); steps++) {
        const { world } = this.session.state;
        const other = regions
          .at(world)
          .squares.slice(0, 2)
          .find(({ x, y }) => x !== world.x || y !== world.y);
        const direction = other && regions.wayTo(world, world.facing, { map: world.map, ...other });
        if (direction === undefined) break;
        this.attempt(stepTowards(direction, world.facing));
      }
    } finally {
      diary.isGrinding = wasGrinding;
    }
    return diary.fights > fights;
  }

  /** A song can be fumbled, so it has a few tries. */
  sing(song: string): void {
    const { run, state } = this.session;
    const isPlaying = (): boolean =>
      state.performances.some((each) => each.song === song) || state.spells.some(({ ability }) => ability.id === song);
    for (let tries = 0; tries < 5 && this.leavePrompts() && !isPlaying(); tries++) {
      const knows = (member: Creature): boolean =>
        songsOf(run, member).some((use) => use.ability.key.id === song && !obstacleToUse(run, member, use));
      const singer = partyOf(state).find(knows);
      if (singer) this.pick('sing', `member:${singer.who.uid}`, `song:${song}`);
    }
  }

  care(): void {
    if (this.isCaring || this.session.prompt.type !== 'explore') return;
    this.isCaring = true;
    try {
      for (let changes = 0; changes < 30 && this.dressBetter();) changes++;
      for (let camps = 0; camps < 4; camps++) {
        for (let remedies = 0; remedies < 40 && this.treatSomeone();) remedies++;
        if (!this.wantsCamp() || !this.camp()) break;
      }
    } finally {
      this.isCaring = false;
    }
  }

  /** Returns whether it did any good. */
  camp(): boolean {
    const { run, game } = this.session;
    const supplies = (): number => shareLeft(run, null) + shareLeft(run, game.rules.magic);
    const before = supplies();
    if (!this.pick('camp')) return false;
    this.pick('yes');
    return this.leavePrompts() && supplies() > before;
  }

  private wantsCamp(): boolean {
    const { run, game } = this.session;
    const living = partyOf(run.state).filter(isAlive);
    const isHurt = living.some((member) => lifeShare(run, member) < campBelow.life);
    return (
      isHurt || (living.length === partyOf(run.state).length && shareLeft(run, game.rules.magic) < campBelow.magic)
    );
  }

  private habitAt(prompt: Prompt, rounds: number): Command | undefined {
    if (prompt.type !== 'menu') return undefined;
    const { run, state } = this.session;
    const open = openOptions(prompt).map(({ id }) => id);
    const frame = state.frames.at(-1)!;
    const reflex = reflexAt(prompt, state);
    if (reflex) return reflex;
    if (frame.type === 'loot') return choose(open[0]!);
    if (frame.type === 'gift') return choose(this.leastWanted(frame.item));
    if (frame.type !== 'combat') return undefined;
    if (open.includes('letPass')) return choose(this.diary.isGrinding ? 'attack' : 'letPass');
    const isHopeless = rounds > mostRounds || (frame.origin === 'wandering' && shareLeft(run, null) < runBelow);
    return choose([...(isHopeless ? ['run'] : []), 'auto', 'peace'].find((id) => open.includes(id)) ?? open[0]!);
  }

  /** What to leave behind for an item that has no room: the cheapest thing that is neither worn nor needed. */
  private leastWanted(found: string): string {
    const { game, state } = this.session;
    const priceOf = (id: string): number => (this.isNeeded(id) ? Infinity : (game.get('item', id)?.price ?? 0));
    const open = new Set(openOptions(this.session.prompt).map(({ id }) => id));
    const [cheapest] = partyOf(state)
      .flatMap(({ items }) => items)
      .filter(({ id, uid, equipped }) => !equipped && priceOf(id) < priceOf(found) && open.has(`item:${uid}`))
      .sort((first, second) => priceOf(first.id) - priceOf(second.id));
    return cheapest ? `item:${cheapest.uid}` : 'leave';
  }

  private dressBetter(): boolean {
    const { run, state } = this.session;
    const heroes = partyOf(state).filter((member) => member.who.kind === 'hero' && isAlive(member));
    for (const holder of heroes) {
      for (const carried of holder.items.filter(({ id, equipped }) => !equipped && isEquipment(run, id))) {
        const wearer = [holder, ...heroes].find(
          (member) => gainFrom(run, member, carried) > 0 && (member === holder || hasRoom(run, member, carried)),
        );
        if (!wearer) continue;
        const deed = wearer === holder ? 'equip' : `give:${wearer.who.uid}`;
        const isDone = this.pick('view', `member:${holder.who.uid}`, `item:${carried.uid}`, deed);
        return this.leavePrompts() && isDone;
      }
    }
    return false;
  }

  private treatSomeone(): boolean {
    const { run, state } = this.session;
    const party = partyOf(state).toSorted((first, second) => lifeShare(run, first) - lifeShare(run, second));
    const patients = party.filter((member) => lifeShare(run, member) < healBelow.spell || isAfflicted(member));
    if (patients.length === 0) return false;
    const healers = party.filter((member) => member.who.kind === 'hero' && canAct(member) && hasOwnMind(member));
    const remedies = healers.flatMap((healer) =>
      [...spellsOf(run, healer), ...itemUsesOf(run, healer).filter(({ item }) => !this.isNeeded(item!.id))]
        .filter((use) => !isHostile(use.ability) && !obstacleToUse(run, healer, use))
        .map((use) => ({ healer, use })),
    );
    for (const patient of patients) {
      const remedy = remedies.find(({ healer, use }) => helps(run, use, healer, patient));
      if (!remedy) continue;
      const { healer, use } = remedy;
      const isDone = this.pick(use.item ? 'use' : 'cast', `member:${healer.who.uid}`, idOfUse(use));
      this.pick(`member:${patient.who.uid}`);
      return this.leavePrompts() && isDone;
    }
    return false;
  }
}

/** It has a status that will not wear off by itself. */
export const isAfflicted = ({ attachments }: Creature): boolean =>
  attachments.some(({ kind, rounds, source }) => kind === 'status' && rounds === 0 && source === 0);

function helps(run: Run, { ability, tier, item }: Use, healer: Creature, patient: Creature): boolean {
  if (ability.target === 'none' || (ability.target === 'self' && healer !== patient)) return false;
  const isHurt = lifeShare(run, patient) < healBelow[item ? 'item' : 'spell'];
  return ability.tiers[tier]!.effects.some(
    (effect) =>
      isRemedyFor(run, effect, patient) &&
      (effect.type !== 'heal' || (isHurt && (effect.pool ?? run.game.rules.life) === run.game.rules.life)),
  );
}
