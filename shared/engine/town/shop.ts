import type { RecordOf } from '../../content/records.ts';
import {
  addItem,
  equip,
  equipHindrance,
  equippedOf,
  hasRoom,
  nameOf,
  removeOne,
  typeOf,
} from '../../rules/equipment.ts';
import { withValue } from '../../rules/growth.ts';
import { award, poolGold, spend } from '../../rules/rewards.ts';
import type { Run } from '../../rules/run.ts';
import type { Compiled, GameFormula } from '../../state/compiled.ts';
import { wordOption, type Option } from '../../state/prompt.ts';
import type { Carried, FrameOf } from '../../state/shapes.ts';
import { creatureByUid, partyOf, type Creature } from '../../state/state.ts';
import { freshItem, itemOption, memberOption, menuWithBack, priced } from '../menus.ts';
import { chosen, pop, uidIn, type FrameBehaviour, type Play } from '../play.ts';

type Visit = FrameOf<'shop'>;
type Shop = Compiled<RecordOf<'shop'>>;

function priceOf(run: Run, member: Creature, formula: GameFormula, { id, tier }: Carried): number {
  return Math.max(0, withValue(run, member, formula, run.game.get('item', id)?.price ?? 0, tier));
}

/** What is on show at this step, with its option and so its price. */
function goods(play: Play, { step }: Visit, shop: Shop, member: Creature): { item: Carried; option: Option }[] {
  const { run } = play;
  if (step === 'buy') {
    return shop.stock.flatMap(({ item: id, tier }, place) => {
      if (id === null || !run.game.get('item', id)) return [];
      const item = freshItem(id, tier);
      const option = { ...itemOption(run, item), id: `ware:${place + 1}` };
      return [
        {
          item,
          option: priced(
            play,
            option,
            priceOf(run, member, shop.asks, item),
            hasRoom(run, member, item) ? undefined : 'packFull',
          ),
        },
      ];
    });
  }
  if (step === 'sell') {
    return member.items.map((item) => ({
      item,
      option: { ...itemOption(run, item), price: priceOf(run, member, shop.pays, item) },
    }));
  }
  const unknown = member.items.filter((item) => item.unknown);
  return unknown.map((item) => ({
    item,
    option: priced(play, itemOption(run, item), priceOf(run, member, shop.identifies, item)),
  }));
}

const deals: Record<
  Exclude<Visit['step'], 'counter'>,
  (run: Run, member: Creature, item: Carried, price: number) => void
> = {
  buy(run, member, { id, tier }, price) {
    spend(run, price, member);
    const carried = addItem(run, member, id, tier);
    run.events?.push({ type: 'itemGained', who: member.who, item: id });
    if (equippedOf(run, member, typeOf(run, carried)) || equipHindrance(run, member, carried)) return;
    equip(run, member, carried);
    run.events?.push({ type: 'equipped', who: member.who, item: id });
  },
  sell(run, member, item, price) {
    removeOne(run, member, item);
    award(run, member, 'gold', price);
    run.events?.push({ type: 'itemLost', who: member.who, ...nameOf(item) }, { type: 'goldReceived', amount: price });
  },
  identify(run, member, item, price) {
    spend(run, price, member);
    item.unknown = false;
    run.events?.push({ type: 'identified', item: item.id });
  },
};

export const shop: FrameBehaviour<Visit> = {
  advance(play, frame) {
    const { state, game } = play.run;
    const record = game.get('shop', frame.shop);
    if (!record) return pop(play);
    const about = { kind: 'shop', id: record.id } as const;
    const member = creatureByUid(state, frame.member);
    if (!member) {
      const customers = partyOf(state).filter(({ summoned, illusion }) => !summoned && !illusion);
      return menuWithBack({ type: 'shop', about }, customers.map(memberOption), 'exit');
    }
    const topic = { type: frame.step, who: member.who, about };
    if (frame.step !== 'counter')
      return menuWithBack(
        topic,
        goods(play, frame, record, member).map(({ option }) => option),
      );
    const options = (['buy', 'sell', 'identify'] as const).map((step) =>
      wordOption(step, goods(play, { ...frame, step }, record, member).length > 0 ? undefined : 'nothing'),
    );
    return menuWithBack(topic, [...options, wordOption('pool')]);
  },

  answer(play, frame, command) {
    const { run } = play;
    const option = chosen(command);
    const member = creatureByUid(run.state, frame.member);
    if (option === 'exit') pop(play);
    else if (!member) Object.assign(frame, { member: uidIn(option), step: 'counter' });
    else if (option === 'back') Object.assign(frame, frame.step === 'counter' ? { member: 0 } : { step: 'counter' });
    else if (option === 'pool') poolGold(run, member);
    else if (frame.step === 'counter') frame.step = option as Visit['step'];
    else {
      const picked = goods(play, frame, run.game.get('shop', frame.shop)!, member).find(
        (each) => each.option.id === option,
      )!;
      deals[frame.step](run, member, picked.item, picked.option.price!);
    }
  },
};
