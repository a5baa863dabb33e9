/* Recruiting in a held city, and moving armies between the party and its garrisons. */
import type { Run } from '../../rules/run.ts';
import { sideOfParty } from '../../rules/sides/allegiance.ts';
import { disband, garrisonOf, marchRounds, recall, roundsAway, station } from '../../rules/sides/garrisons.ts';
import { cityIn, figureOf, suppliesOf } from '../../rules/sides/holdings.ts';
import { outfit } from '../../rules/sides/outfit.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Option, Topic } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { heldCities } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import { creatureByUid, isStanding, partyOf } from '../../state/state.ts';
import type { Creature } from '../../state/state.ts';
import { hindered, memberOption, menuWithBack, priced } from '../menus.ts';
import { chosen, idIn, pop, push, uidIn } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';
import { partOption } from './draft.ts';
import { garrisonHindrance, partyHindrance } from './hiring.ts';
import { cityOption } from './realm.ts';

type Visit = FrameOf<'barracks'>;

const armyPrice = (run: Run, id: string): number =>
  figureOf(run, 'armyPrice', run.game.library.get('monster', id)!.points);

const otherCities = ({ game, state }: Run, { record }: City): City[] =>
  heldCities(game.library, state.world).filter((each) => each.record.id !== record.id);

function stationOptions({ state }: Run): Option[] {
  const party = partyOf(state);
  return party.flatMap((member) => {
    const isNeeded = !party.some((other) => other !== member && isStanding(other));
    return member.who.kind === 'monster' && !member.summoned && !member.illusion
      ? [hindered(memberOption(member), isNeeded ? 'needed' : undefined)]
      : [];
  });
}

function optionsAt(play: Play, { step }: Visit, city: City, troop: Creature | undefined): Option[] {
  const { run } = play;
  const { id } = city.record;
  switch (step) {
    case 'recruit':
      return suppliesOf(run, city).map((army) =>
        priced(
          play,
          partOption('monster', army),
          armyPrice(run, army),
          partyHindrance(run) && garrisonHindrance(run, city),
        ),
      );
    case 'garrison':
      return [
        ...garrisonOf(run.state, id).map((each) => {
          const rounds = roundsAway(run.state, each);
          return hindered(
            { ...memberOption(each), label: { type: 'troop', who: each.who, rounds } },
            rounds > 0 ? 'marching' : undefined,
          );
        }),
        wordOption('station', stationOptions(run).length > 0 ? garrisonHindrance(run, city) : 'nobody'),
      ];
    case 'station':
      return stationOptions(run);
    case 'troop':
      return [
        wordOption('toParty', partyHindrance(run)),
        wordOption('march', otherCities(run, city).length > 0 ? undefined : 'nothing'),
        wordOption('disband'),
      ];
    case 'march':
      return otherCities(run, city).map((to) =>
        hindered(cityOption(run, to, marchRounds(run, troop!, id, to.record.id)), garrisonHindrance(run, to)),
      );
  }
}

const troopOf = ({ state }: Run, { city, member }: Visit): Creature | undefined =>
  garrisonOf(state, city).find(({ who }) => who.uid === member);

export const barracks: FrameBehaviour<Visit> = {
  advance(play, frame) {
    const { step } = frame;
    const city = cityIn(play.run, frame.city);
    const isAboutTroop = step === 'troop' || step === 'march';
    const troop = isAboutTroop ? troopOf(play.run, frame) : undefined;
    if (!city?.isHeld || (isAboutTroop && !troop)) return pop(play);
    const topic: Topic = {
      type: `city.${step}`,
      about: { kind: 'city', id: frame.city },
      ...(troop && { who: troop.who }),
    };
    return menuWithBack(topic, optionsAt(play, frame, city, troop));
  },

  answer(play, frame, command) {
    const { run } = play;
    const { step, city } = frame;
    const [option, troop] = [chosen(command), troopOf(run, frame)];
    if (option === 'back' && (step === 'recruit' || step === 'garrison')) return pop(play);
    if (step === 'recruit')
      return push(play, {
        type: 'hire',
        kind: 'monster',
        id: idIn(option),
        price: armyPrice(run, idIn(option)),
        city,
        isOffer: false,
      });

    frame.step = 'garrison';
    if (option === 'back') return;
    if (option === 'station' || option === 'march') frame.step = option;
    else if (step === 'garrison') {
      Object.assign(frame, { step: 'troop', member: uidIn(option) });
      outfit(run, troopOf(run, frame)!, sideOfParty(run));
    } else if (step === 'station') station(run, creatureByUid(run.state, uidIn(option))!, city);
    else if (step === 'march') station(run, troop!, idIn(option), marchRounds(run, troop!, city, idIn(option)));
    else if (option === 'toParty') recall(run, troop!);
    else {
      run.events?.push({ type: 'departed', target: troop!.who });
      disband(run, troop!);
    }
  },
};
