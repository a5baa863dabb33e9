import type { Direction } from '../../content/grid.ts';
import { freshItem } from '../../engine/menus.ts';
import { chosen } from '../../engine/play.ts';
import { objectionTo } from '../../engine/session.ts';
import type { Session } from '../../engine/session.ts';
import { obstacleTo, turnWays } from '../../engine/travel.ts';
import { hasRoom, suitsClass } from '../../rules/equipment.ts';
import { itemHindrance } from '../../rules/repertoire.ts';
import type { Run } from '../../rules/run.ts';
import { companions } from '../../rules/summons.ts';
import type { Command } from '../../state/prompt.ts';
import type { Place } from '../../state/shapes.ts';
import { canAct, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { carriedOf } from './facts.ts';
import type { Errand } from './facts.ts';
import { choose, openOptions, stepTowards, toolOf, wayOut } from './intent.ts';
import type { Intent } from './intent.ts';
import type { Regions } from './regions.ts';

/** A player's command, or something that a walkthrough takes as done. */
export type Move =
  Command | { type: 'wait' } | { type: 'phaseDoor' } | { type: 'hunt'; id: string } | { type: 'grow'; id: string };

/** Turns intents into commands, for a game that is really being played. */
export abstract class Pilot {
  abstract readonly session: Session;
  protected readonly regions: Regions;

  constructor(regions: Regions) {
    this.regions = regions;
  }

  /** Makes the move, and deals with any prompt after it that leaves nothing to decide. */
  abstract make(move: Move): void;

  /** Answers prompts until the party can explore. Returns false if that does not come. */
  leavePrompts(): boolean {
    for (let tries = 0; tries < 50 && this.isAsked(); tries++) this.make(wayOut(this.session.prompt));
    return this.session.prompt.type === 'explore';
  }

  /** Takes each option in turn, for as long as they are open. */
  pick(...options: string[]): boolean {
    return options.every((option) => this.attempt(choose(option)));
  }

  /** Returns false if the game did not allow it. */
  perform(intent: Intent): boolean {
    if (intent.type === 'answer') return this.answer(intent.command);
    if (intent.type === 'buy' || intent.type === 'sell') return this.trade(intent);
    if (intent.type === 'enlist' || intent.type === 'bench') return this.visitGuild(intent);
    if (!this.leavePrompts()) return false;
    const { run, state } = this.session;
    if (intent.type === 'go') return this.go(intent);
    if ('facing' in intent) this.face(intent.facing);
    if (intent.type === 'examine' || intent.type === 'camp') return this.pick(intent.type);
    if (intent.type === 'use') return this.use(intent.id, 'special');
    if (intent.type === 'play')
      return (
        this.use(intent.id, 'instrument') && this.pick('notes') && this.attempt({ type: 'reply', text: intent.notes })
      );
    if (intent.type === 'dismiss') {
      const [companion] = companions(state, intent.id);
      return companion !== undefined && this.pick('view', `member:${companion.who.uid}`, 'dismiss');
    }
    if (intent.type === 'drop') {
      const held = holderOf(run, intent.id);
      return held !== undefined && this.pick('view', ...held, 'drop', 'back');
    }
    this.make(intent.type === 'hunt' || intent.type === 'grow' ? intent : { type: 'wait' });
    return true;
  }

  /** First hands the item to someone who can use it, and has it equipped, where it asks for that. */
  private use(id: string, as: 'special' | 'instrument'): boolean {
    const { run, state } = this.session;
    const { member: holder, carried } = toolOf(run, id) ?? {};
    if (!holder || !carried) return false;
    const user = [holder, ...partyOf(state)].find((each) => canAct(each) && suitsClass(run, each, id)) ?? holder;
    const handle = (member: Creature, deed: string): boolean =>
      this.pick('view', `member:${member.who.uid}`, `item:${carried.uid}`, deed, 'back') || this.leavePrompts();
    if (user !== holder && holder.items.includes(carried)) handle(holder, `give:${user.who.uid}`);
    if (as === 'special' && itemHindrance(run, user, carried) === 'unequipped') handle(user, 'equip');
    return this.pick('use', `member:${user.who.uid}`, `${as}:${carried.uid}`);
  }

  /** Within the region that the party is in. Returns false if something took it elsewhere. */
  walkTo(to: Place): boolean {
    const { world } = this.session.state;
    while (this.leavePrompts() && world.map === to.map) {
      if (world.x === to.x && world.y === to.y) return true;
      const isWithin = this.regions.known(to.map, world) === this.regions.at(to);
      const direction = isWithin ? this.regions.wayTo(world, world.facing, to) : undefined;
      if (direction === undefined) break;
      this.face(direction);
      this.attempt(stepTowards(direction, direction));
    }
    return false;
  }

  protected attempt(command: Command): boolean {
    const isAllowed = !objectionTo(this.session.prompt, command);
    if (isAllowed) this.make(command);
    return isAllowed;
  }

  protected face(facing: Direction): void {
    const way = turnWays[(facing - this.session.state.world.facing) & 3];
    if (way) this.attempt({ type: 'move', way });
  }

  private isAsked(): boolean {
    return this.session.prompt.type === 'menu' || this.session.prompt.type === 'text';
  }

  /** Any member will do for another, since their numbers differ from game to game. */
  private answer(command: Command): boolean {
    const member = openOptions(this.session.prompt).find(({ id }) => id.startsWith('member:'));
    return this.attempt(member && chosen(command).startsWith('member:') ? choose(member.id) : command);
  }

  private go({ x, y, direction, facing, byPhaseDoor }: Extract<Intent, { type: 'go' }>): boolean {
    if (!this.walkTo({ map: this.session.state.world.map, x, y })) return false;
    this.face(facing);
    if (byPhaseDoor) this.make({ type: 'phaseDoor' });
    return !obstacleTo(this.session.run, direction) && this.attempt(stepTowards(direction, facing));
  }

  private trade({ type, id }: Errand): boolean {
    const { run, state } = this.session;
    const buyer = partyOf(state).find((member) => hasRoom(run, member, freshItem(id)));
    const [member, item] = type === 'sell' ? (holderOf(run, id) ?? []) : [buyer && `member:${buyer.who.uid}`];
    if (!member || !this.pick(member, type)) return false;
    const ware = openOptions(this.session.prompt).find(({ label }) => label.type === 'item' && label.item === id);
    return this.pick(item ?? ware?.id ?? '', 'back', 'back');
  }

  private visitGuild({ type, id }: Errand): boolean {
    const { state } = this.session;
    const hero = [...partyOf(state), ...state.roster].find(({ who }) => who.kind === 'hero' && who.id === id);
    const isDone = hero !== undefined && this.pick(type === 'enlist' ? 'add' : 'remove', `member:${hero.who.uid}`);
    this.pick('back');
    return isDone;
  }
}

/** The options that pick out the most worn of an item, and whoever has it. */
function holderOf({ state }: Run, id: string): [string, string] | undefined {
  const [carried] = carriedOf(state, id);
  const holder = carried && partyOf(state).find(({ items }) => items.includes(carried));
  return holder && [`member:${holder.who.uid}`, `item:${carried.uid}`];
}
