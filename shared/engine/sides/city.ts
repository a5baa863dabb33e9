/* The party at a city: at its gate, over its beaten garrison, in its hall or among its ruins. */
import { captureDeeds, deedsOnCapture } from '../../content/sides/capture.ts';
import type { CaptureDeed } from '../../content/sides/capture.ts';
import { highestCityLevel } from '../../content/sides/city.ts';
import { spend } from '../../rules/rewards.ts';
import type { Run } from '../../rules/run.ts';
import { matchWithParty, relationTo, setRelation } from '../../rules/sides/allegiance.ts';
import {
  canRazeForGood,
  capture,
  cityIn,
  defendersOf,
  figureOf,
  goldOf,
  suppliesOf,
  taken,
} from '../../rules/sides/holdings.ts';
import { dayOf } from '../../state/clock.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { changeCity, lookOf } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import { realmOf } from '../../state/sides/realm.ts';
import { isDefeated } from '../../state/state.ts';
import { beginFight } from '../fights.ts';
import { hindered, priced } from '../menus.ts';
import { chosen, pop, push, startSpecial, worldContext } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { offerToJoin } from './hiring.ts';

type Visit = FrameOf<'city'>;

function fealtyPrice(run: Run, { trait, level }: City): number | undefined {
  const match = matchWithParty(run, trait);
  return match === 'primary' || match === 'secondary' ? figureOf(run, `${match}Fealty`, level) : undefined;
}

const admits = (run: Run, city: City): boolean => city.isHeld || relationTo(run, city.owner) !== 'enemy';

const streetsOption = (run: Run, city: City): Option[] =>
  city.record.streets !== null && admits(run, city) ? [wordOption('streets')] : [];

function deedOption(play: Play, city: City, deed: CaptureDeed): Option {
  const gold = goldOf(play.run, deed, city);
  const option: Option = {
    id: deed,
    label: { type: 'cityDeed', deed, level: captureDeeds[deed].levelAfter(city.level), gold },
  };
  if (gold < 0) return priced(play, option, -gold);
  return hindered(option, deed === 'razeForGood' && !canRazeForGood(play.run) ? 'unskilled' : undefined);
}

const menus: Record<'gate' | 'capture' | 'hall' | 'ruins', (play: Play, city: City) => Option[]> = {
  gate(play, city) {
    const price = fealtyPrice(play.run, city);
    return [
      ...(price === undefined ? [] : [priced(play, wordOption('fealty'), price)]),
      ...streetsOption(play.run, city),
      wordOption('assault'),
      wordOption('exit'),
    ];
  },
  capture: (play, city) =>
    deedsOnCapture(matchWithParty(play.run, city.trait), city.level).map((deed) => deedOption(play, city, deed)),
  hall(play, city) {
    const { run } = play;
    const canGrow =
      city.level < highestCityLevel &&
      matchWithParty(run, city.trait) === 'primary' &&
      !run.game.sides().rules.enlarge.blank;
    return [
      wordOption('recruit', suppliesOf(run, city).length > 0 ? undefined : 'nothing'),
      wordOption('garrison'),
      ...(canGrow ? [priced(play, wordOption('enlarge'), figureOf(run, 'enlarge', city.level))] : []),
      ...streetsOption(run, city),
      wordOption('exit'),
    ];
  },
  ruins: (play) => [priced(play, wordOption('restore'), figureOf(play.run, 'restore', 1)), wordOption('exit')],
};

function describe(run: Run, city: City): void {
  const { record, level, trait, isHeld, owner, ruin } = city;
  if (ruin === 'forGood') run.events?.push({ type: 'cityWasted', city: record.id });
  if (ruin !== 'none') return;
  run.events?.push({
    type: 'citySeen',
    city: record.id,
    level,
    trait,
    isHeld,
    owner,
    relation: relationTo(run, owner),
  });
  if (record.description.trim() && city.isUntouched) run.events?.push({ type: 'printed', text: record.description });
  if (!isHeld) run.events?.push({ type: 'garrisonSeen', groups: defendersOf(run, city) });
}

function makeOffer(play: Play, city: City): void {
  const { game, state } = play.run;
  const { offers, heroOffers } = game.sides().rules;
  const [realm, today] = [realmOf(state.world), dayOf(state.world, game.rules.roundsPerHour)];
  if (offers.blank || realm.offerDay >= today) return;
  realm.offerDay = today;
  const context = worldContext(play);
  if (context.passes(offers)) offerToJoin(play, context.passes(heroOffers) ? 'hero' : 'mercenary', city.record.id);
}

/** Shows the city as it now is, and goes to the menu that suits it. */
function approach(play: Play, frame: Visit, city: City): undefined {
  const { run } = play;
  const { library } = run.game;
  const { world } = run.state;
  const isArriving = frame.step === 'arrive';
  const picture = library.get('decoration', lookOf(library, world, city)?.id ?? '')?.picture ?? null;
  world.shown = { picture, full: false, caption: city.record.name };
  frame.step = city.ruin === 'forGood' ? 'done' : city.ruin === 'forNow' ? 'ruins' : city.isHeld ? 'hall' : 'gate';
  if (isArriving) describe(run, city);
  if (isArriving && city.isHeld) makeOffer(play, city);
}

/** The special that began the visit learns from `replies.yes` whether the party may stay on the square. */
function leave(play: Play, mayStay: boolean): undefined {
  play.run.state.replies.yes = mayStay;
  return pop(play);
}

function fallen(play: Play, frame: Visit, { record }: City, next: Visit['step'] = 'return'): void {
  frame.step = next;
  if (record.onTaken !== null) startSpecial(play, record.onTaken);
}

const answers: Record<string, (play: Play, frame: Visit, city: City) => void> = {
  exit: (play, _frame, city) => leave(play, admits(play.run, city)),
  recruit: (play, { city }) => push(play, { type: 'barracks', city, step: 'recruit', member: 0 }),
  garrison: (play, { city }) => push(play, { type: 'barracks', city, step: 'garrison', member: 0 }),
  streets(play, frame, { record }) {
    frame.step = 'return';
    startSpecial(play, record.streets!);
  },
  assault(play, frame, city) {
    const { run } = play;
    const { owner } = city;
    if (owner !== null) setRelation(run, owner, 'enemy');
    const foes = defendersOf(run, city).map((group) => ({ ...group, ...(owner !== null && { side: owner }) }));
    frame.step = foes.length > 0 ? 'assault' : 'capture';
    if (foes.length > 0) beginFight(play, foes, 'special', { friendly: 'no' });
  },
  fealty(play, frame, city) {
    const { run } = play;
    spend(run, fealtyPrice(run, city)!);
    changeCity(run.state.world, city, taken);
    run.events?.push({ type: 'cityCaptured', city: frame.city, deed: 'fealty', level: city.level });
    fallen(play, frame, city);
  },
  enlarge({ run }, frame, city) {
    spend(run, figureOf(run, 'enlarge', city.level));
    changeCity(run.state.world, city, { level: city.level + 1 });
    run.events?.push({ type: 'cityCaptured', city: frame.city, deed: 'fortify', level: city.level + 1 });
  },
  restore({ run }, frame, city) {
    spend(run, figureOf(run, 'restore', 1));
    changeCity(run.state.world, city, { ...taken, isRemade: true, level: 1, ruin: 'none' });
    run.events?.push({ type: 'cityCaptured', city: frame.city, deed: 'restore', level: 1 });
    frame.step = 'return';
  },
};

export const cityVisit: FrameBehaviour<Visit> = {
  advance(play, frame) {
    const { state } = play.run;
    const { step, at } = frame;
    const city = cityIn(play.run, frame.city);
    const hasMoved = state.world.map !== at.map || state.world.x !== at.x || state.world.y !== at.y;
    if (!city || hasMoved || step === 'done' || isDefeated(state)) return leave(play, true);
    if (step === 'arrive' || step === 'return') return approach(play, frame, city);
    if (step === 'assault') return state.replies.wonFight ? void (frame.step = 'capture') : leave(play, false);
    return {
      type: 'menu',
      topic: { type: `city.${step}`, about: { kind: 'city', id: frame.city }, number: city.level },
      options: menus[step](play, city),
    };
  },

  answer(play, frame, command) {
    const city = cityIn(play.run, frame.city)!;
    if (frame.step !== 'capture') return answers[chosen(command)]!(play, frame, city);
    const deed = chosen(command) as CaptureDeed;
    capture(play.run, city, deed);
    fallen(play, frame, city, captureDeeds[deed].ruin ? 'done' : 'return');
  },
};
