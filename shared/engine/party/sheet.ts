import { equip, equipHindrance, hasRoom, isEquipment, removeItem, unequip } from '../../rules/equipment.ts';
import type { Run } from '../../rules/run.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { Carried, FrameOf } from '../../state/shapes.ts';
import { creatureByUid, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { hindered, itemOption, memberOption, menuWithBack } from '../menus.ts';
import { chosen, pop, uidIn } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';

function itemChoices(run: Run, member: Creature, carried: Carried): Option[] {
  const wear = carried.equipped ? wordOption('unequip') : wordOption('equip', equipHindrance(run, member, carried));
  const others = partyOf(run.state).filter((other) => other !== member && other.who.kind === 'hero');
  const gifts = others.map((other) =>
    hindered(
      { id: `give:${other.who.uid}`, label: { type: 'giveTo', who: other.who } },
      hasRoom(run, other) ? undefined : 'packFull',
    ),
  );
  return [...(carried.equipped || isEquipment(run, carried.id) ? [wear] : []), ...gifts, wordOption('drop')];
}

function handle(run: Run, member: Creature, carried: Carried, option: string): void {
  const item = carried.id;
  if (option === 'equip' || option === 'unequip') {
    (option === 'equip' ? equip : unequip)(run, member, carried);
    run.events?.push({ type: option === 'equip' ? 'equipped' : 'unequipped', who: member.who, item });
    return;
  }
  removeItem(run, member, carried);
  const receiver = creatureByUid(run.state, uidIn(option));
  receiver?.items.push(carried);
  run.events?.push({ type: receiver ? 'itemGained' : 'itemLost', who: (receiver ?? member).who, item });
}

/** A member's pack: equip, hand over or drop. */
export const sheet: FrameBehaviour<FrameOf<'sheet'>> = {
  advance({ run }, frame) {
    const member = creatureByUid(run.state, frame.member);
    if (!member) return menuWithBack({ type: 'who' }, partyOf(run.state).map(memberOption));
    const { who } = member;
    const carried = member.items.find(({ uid }) => uid === frame.item);
    if (carried) return menuWithBack({ type: 'carried', who, item: carried.id }, itemChoices(run, member, carried));
    return menuWithBack(
      { type: 'sheet', who },
      member.items.map((each) => itemOption(run, each)),
    );
  },

  answer(play, frame, command) {
    const option = chosen(command);
    const member = creatureByUid(play.run.state, frame.member);
    const carried = member?.items.find(({ uid }) => uid === frame.item);
    if (member && carried) {
      if (option !== 'back') handle(play.run, member, carried, option);
      frame.item = 0;
    } else if (option === 'back') pop(play);
    else frame[member ? 'item' : 'member'] = uidIn(option);
  },
};
