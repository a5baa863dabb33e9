/* Looking over the party's side, and adding to it what was found in play. */
import { sideSizes } from '../../content/sides/kinds.ts';
import type { Relation } from '../../content/sides/standings.ts';
import type { Run } from '../../rules/run.ts';
import { doesNothingFor, earnArmy, hasRoomForStone, relationTo, sideOfParty } from '../../rules/sides/allegiance.ts';
import { garrisonOf } from '../../rules/sides/garrisons.ts';
import { outfitParty } from '../../rules/sides/outfit.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { heldCities } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import { realmOf } from '../../state/sides/realm.ts';
import { hindered, menuWithBack } from '../menus.ts';
import { chosen, idIn, pop, push, uidIn } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';
import { partOption } from './draft.ts';

type Overview = FrameOf<'realm'>;

export function cityOption({ state }: Run, { record, level }: City, rounds?: number): Option {
  const troops = garrisonOf(state, record.id).length;
  return {
    id: `city:${record.id}`,
    label: { type: 'cityName', id: record.id, level, troops, ...(rounds !== undefined && { rounds }) },
  };
}

const relationOrder: Relation[] = ['ally', 'enemy', 'neutral'];

const listings: Record<Exclude<Overview['step'], 'realm'>, (run: Run) => Option[]> = {
  pouch: ({ state }) =>
    (state.world.realm?.pouch ?? []).map((id, index) => ({ ...partOption('runestone', id), id: `stone:${index + 1}` })),
  cities: (run) => heldCities(run.game.library, run.state.world).map((city) => cityOption(run, city)),
  relations: (run) =>
    run.game.library
      .list('side')
      .flatMap(({ id }) =>
        id === run.state.world.realm?.side ? [] : [{ type: 'sideName' as const, id, relation: relationTo(run, id) }],
      )
      .sort((first, second) => relationOrder.indexOf(first.relation) - relationOrder.indexOf(second.relation))
      .map((label) => ({ id: `side:${label.id}`, label })),
};

export const overview: FrameBehaviour<Overview> = {
  advance({ run }, { step }) {
    if (step !== 'realm') return menuWithBack({ type: `realm.${step}` }, listings[step](run));
    const options = (['pouch', 'cities', 'relations'] as const).map((word) =>
      wordOption(word, listings[word](run).length > 0 ? undefined : 'nothing'),
    );
    return menuWithBack({ type: 'realm.realm' }, options);
  },

  answer(play, frame, command) {
    const option = chosen(command);
    if (frame.step === 'realm') return option === 'back' ? pop(play) : void (frame.step = option as Overview['step']);
    frame.step = 'realm';
    if (option.startsWith('stone:'))
      push(play, { type: 'inlay', runestone: realmOf(play.run.state.world).pouch[uidIn(option) - 1]! });
  },
};

/** A stone in the pouch, which is set for good on an army type or stays there. */
export const inlay: FrameBehaviour<FrameOf<'inlay'>> = {
  advance(play, { runestone }) {
    const { run } = play;
    const armies = sideOfParty(run)?.armies.flatMap(({ monster }) => monster ?? []) ?? [];
    if (armies.length === 0 || !run.state.world.realm?.pouch.includes(runestone)) return pop(play);
    const options = armies.map((id) =>
      hindered(
        partOption('monster', id),
        doesNothingFor(run.game, runestone, id) ? 'noSpecial' : hasRoomForStone(run, id) ? undefined : 'stonesFull',
      ),
    );
    return menuWithBack({ type: 'realm.inlay', about: { kind: 'runestone', id: runestone } }, options, 'keepStone');
  },

  answer(play, { runestone }, command) {
    const { run } = play;
    const monster = idIn(chosen(command));
    pop(play);
    if (!monster) return;
    const realm = realmOf(run.state.world);
    realm.pouch.splice(realm.pouch.indexOf(runestone), 1);
    realm.inlaid.push({ monster, runestone });
    run.events?.push({ type: 'runestoneSet', runestone, monster });
    outfitParty(run);
  },
};

/** An army for the seventh or eighth slot. With both filled, the player says which gives way. */
export const earn: FrameBehaviour<FrameOf<'earn'>> = {
  advance(play, { monster }) {
    const { run } = play;
    const side = sideOfParty(run);
    if (!side || !run.game.get('monster', monster) || side.armies.some((slot) => slot.monster === monster))
      return pop(play);
    const { earned } = realmOf(run.state.world);
    if (earned.length < sideSizes.earned) {
      earnArmy(run, monster, earned.length);
      return pop(play);
    }
    const options = earned.map((id) => partOption('monster', id));
    return menuWithBack({ type: 'realm.earn', about: { kind: 'monster', id: monster } }, options, 'forgo');
  },

  answer(play, { monster }, command) {
    const place = realmOf(play.run.state.world).earned.indexOf(idIn(chosen(command)));
    if (place >= 0) earnArmy(play.run, monster, place);
    pop(play);
  },
};
