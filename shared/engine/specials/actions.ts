import { directionOf } from '../../content/grid.ts';
import { titleOf } from '../../content/records.ts';
import type { PlainAction } from '../../content/script.ts';
import { strike } from '../../rules/abilities.ts';
import { removeItem } from '../../rules/equipment.ts';
import { share } from '../../rules/rewards.ts';
import type { Compiled } from '../../state/compiled.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { partyOf } from '../../state/state.ts';
import { beginFight, endGame, push, worldContext } from '../play.ts';
import type { Play } from '../play.ts';
import { clearedKey, moveBack, teleport } from '../travel.ts';

type Script = FrameOf<'script'>;

export interface ActionBehaviour<A> {
  /** May push a frame, which finishes before the special goes on. */
  begin?(play: Play, action: A, frame: Script): void;
  /** Runs after that frame, and says whether the special ends here. */
  stops?(play: Play, action: A): boolean;
}

const always = (): boolean => true;

export const actions: {
  [Type in PlainAction['type']]: ActionBehaviour<Compiled<Extract<PlainAction, { type: Type }>>>;
} = {
  print: { begin: ({ run }, { text }) => run.events?.push({ type: 'printed', text }) },
  wait: { begin: (play) => push(play, { type: 'ask', style: 'key', question: '' }) },
  ask: { begin: (play, { question }) => push(play, { type: 'ask', style: 'text', question }) },
  showPicture: {
    begin({ run }, { picture }) {
      run.state.world.picture = picture;
    },
  },
  teleport: {
    begin({ run }, { to }, { special }) {
      const origin = titleOf('special', run.game.library.summary('special', special) ?? { name: special });
      teleport(run, { map: to.map ?? '', x: to.x, y: to.y }, directionOf(to.facing), origin);
    },
    stops: always,
  },
  moveBack: { begin: ({ run }) => moveBack(run), stops: always },
  fight: {
    begin(play, { groups }) {
      const foes = groups.flatMap(({ monster, count }) =>
        monster === null ? [] : [{ monster, count: count.blank ? null : Math.max(1, worldContext(play).whole(count)) }],
      );
      beginFight(play, foes, true);
    },
    stops({ run }, { onEscape }) {
      const retreats = !run.state.replies.wonFight && onEscape === 'retreat';
      if (retreats) moveBack(run);
      return retreats;
    },
  },
  giveItem: {
    begin(play, { item }) {
      if (item !== null) push(play, { type: 'gift', item });
    },
  },
  takeItem: {
    begin({ run }, { item }) {
      for (const member of partyOf(run.state)) {
        const carried = member.items.find(({ id }) => id === item);
        if (!carried) continue;
        removeItem(run, member, carried);
        run.events?.push({ type: 'itemLost', who: member.who, item: carried.id });
        return;
      }
    },
  },
  giveGold: { begin: (play, { amount }) => share(play.run, 'gold', worldContext(play).whole(amount)) },
  giveExperience: { begin: (play, { amount }) => share(play.run, 'experience', worldContext(play).whole(amount)) },
  cast: {
    begin(play, { spell }) {
      const context = worldContext(play);
      context.ability = (spell === null ? undefined : play.run.game.spell(spell)) ?? null;
      context.dealer = null;
      if (context.ability) strike(context, context.ability.tiers[0]!, [...partyOf(play.run.state)]);
    },
  },
  setFlag: {
    begin({ run: { state } }, { flag }) {
      if (flag !== null && !state.world.flags.includes(flag)) state.world.flags.push(flag);
    },
  },
  clearFlag: {
    begin({ run: { state } }, { flag }) {
      state.world.flags = state.world.flags.filter((each) => each !== flag);
    },
  },
  clearSpecial: { begin: ({ run }, _action, { at, special }) => run.state.world.cleared.push(clearedKey(at, special)) },
  stop: { stops: always },
  endGame: { begin: (play, { text }) => endGame(play, true, text) },
};
