import {
  equip,
  equipHindrance,
  hasRoom,
  isEquipment,
  nameOf,
  removeItem,
  stow,
  typeOf,
  unequip,
} from '../../rules/equipment.ts';
import { poolGold } from '../../rules/rewards.ts';
import type { Run } from '../../rules/run.ts';
import { depart } from '../../rules/summons.ts';
import { wordOption, type Hindrance, type Option } from '../../state/prompt.ts';
import type { Carried, FrameOf } from '../../state/shapes.ts';
import { creatureByUid, isStanding, partyOf, type Creature } from '../../state/state.ts';
import { hindered, itemOption, memberOption, menuWithBack } from '../menus.ts';
import { carriedBy } from '../orders.ts';
import { chosen, isFighting, pop, push, uidIn, type FrameBehaviour } from '../play.ts';

const onlyAtPeace = ({ state }: Run): Hindrance | undefined => (isFighting(state) ? 'notInCombat' : undefined);

function itemChoices(run: Run, member: Creature, carried: Carried): Option[] {
  if (typeOf(run, carried) === 'key') return [];
  const wear = carried.equipped ? wordOption('unequip') : wordOption('equip', equipHindrance(run, member, carried));
  const gifts = partyOf(run.state)
    .filter((other) => other !== member && !other.summoned && !other.illusion)
    .map((other) =>
      hindered(
        { id: `give:${other.who.uid}`, label: { type: 'giveTo', who: other.who } },
        onlyAtPeace(run) ?? (hasRoom(run, other, carried) ? undefined : 'packFull'),
      ),
    );
  return [
    ...(carried.equipped || isEquipment(run, carried.id) ? [wear] : []),
    ...gifts,
    wordOption('drop', onlyAtPeace(run)),
  ];
}

function handle(run: Run, member: Creature, carried: Carried, option: string): void {
  if (option === 'equip' || option === 'unequip') {
    (option === 'equip' ? equip : unequip)(run, member, carried);
    run.events?.push({ type: option === 'equip' ? 'equipped' : 'unequipped', who: member.who, ...nameOf(carried) });
    return;
  }
  removeItem(run, member, carried);
  const receiver = creatureByUid(run.state, uidIn(option));
  run.events?.push({
    type: receiver ? 'itemGained' : 'itemLost',
    who: (receiver ?? member).who,
    ...nameOf(carried),
    count: carried.count,
  });
  if (receiver) stow(run, receiver, carried);
}

function sheetChoices(run: Run, member: Creature): Option[] {
  const { state } = run;
  const hindrance = onlyAtPeace(run) ?? (partyOf(state).length > 1 ? undefined : 'nobody');
  const isNeeded = !partyOf(state).some((other) => other !== member && isStanding(other));
  return [
    ...[...member.items, ...state.keys].map((each) => itemOption(run, each)),
    wordOption('pool', hindrance),
    wordOption('reorder', hindrance),
    ...(member.who.kind === 'monster' ? [wordOption('dismiss', hindrance ?? (isNeeded ? 'nobody' : undefined))] : []),
  ];
}

/** A member's pack and purse. */
export const sheet: FrameBehaviour<FrameOf<'sheet'>> = {
  advance({ run }, frame) {
    const member = creatureByUid(run.state, frame.member);
    if (!member) return menuWithBack({ type: 'who' }, partyOf(run.state).map(memberOption));
    const { who } = member;
    const carried = carriedBy(run, member, frame.item);
    if (carried)
      return menuWithBack({ type: 'carried', who, item: nameOf(carried) }, itemChoices(run, member, carried));
    const others = partyOf(run.state).flatMap((other) =>
      other === member ? [] : [{ ...memberOption(other), aside: true }],
    );
    return menuWithBack({ type: 'sheet', who }, [...sheetChoices(run, member), ...others]);
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    const member = creatureByUid(run.state, frame.member);
    const carried = member && carriedBy(run, member, frame.item);
    if (carried) {
      if (option !== 'back') handle(run, member, carried, option);
      frame.item = 0;
    } else if (option === 'back') pop(play);
    else if (!member || option.startsWith('member:')) frame.member = uidIn(option);
    else if (option === 'pool') poolGold(run, member);
    else if (option === 'reorder') push(play, { type: 'reorder', placed: [] });
    else if (option === 'dismiss') {
      run.events?.push({ type: 'departed', target: member.who });
      depart(run, member);
      pop(play);
    } else frame.item = uidIn(option);
  },
};
