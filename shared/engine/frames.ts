import type { Frame, FrameOf } from '../state/shapes.ts';
import { combat } from './combat/combat.ts';
import { explore } from './explore/explore.ts';
import { loot } from './loot/chest.ts';
import { gift } from './party/gift.ts';
import { order } from './party/order.ts';
import { reorder } from './party/reorder.ts';
import { sheet } from './party/sheet.ts';
import type { FrameBehaviour } from './play.ts';
import { barracks } from './sides/barracks.ts';
import { choosing } from './sides/choosing.ts';
import { cityVisit } from './sides/city.ts';
import { hire } from './sides/hiring.ts';
import { earn, inlay, overview } from './sides/realm.ts';
import { ask } from './specials/ask.ts';
import { script } from './specials/script.ts';
import { guild } from './town/guild.ts';
import { offer } from './town/offer.ts';
import { review } from './town/review.ts';
import { shop } from './town/shop.ts';

export const frameBehaviours: { [Type in Frame['type']]: FrameBehaviour<FrameOf<Type>> } = {
  explore,
  script,
  ask,
  gift,
  sheet,
  reorder,
  order,
  combat,
  loot,
  offer,
  guild,
  shop,
  review,
  side: choosing,
  realm: overview,
  inlay,
  earn,
  city: cityVisit,
  barracks,
  hire,
  over: { advance: (_play, { won, text, picture }) => ({ type: 'over', won, text, picture }) },
};
