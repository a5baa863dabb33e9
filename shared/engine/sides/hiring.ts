/* Armies and heroes that join the party's side. */
import { makeHero } from '../../rules/creatures.ts';
import { spend } from '../../rules/rewards.ts';
import { admit } from '../../rules/roster.ts';
import type { Run } from '../../rules/run.ts';
import { kindred, sideOfParty } from '../../rules/sides/allegiance.ts';
import { garrisonOf, raiseArmy, station } from '../../rules/sides/garrisons.ts';
import { cityIn, figureOf } from '../../rules/sides/holdings.ts';
import { outfitParty } from '../../rules/sides/outfit.ts';
import { wordOption } from '../../state/prompt.ts';
import type { Hindrance, MenuWord, Option } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { heldCities } from '../../state/sides/cities.ts';
import type { City } from '../../state/sides/cities.ts';
import { partyOf } from '../../state/state.ts';
import { menuWithBack, priced } from '../menus.ts';
import { anyOf, chosen, pop, push, worldContext } from '../play.ts';
import type { FrameBehaviour, Play } from '../play.ts';

type Hiring = FrameOf<'hire'>;
export type Volunteer = 'hero' | 'mercenary' | 'ally';

export const partyHindrance = ({ state, game }: Run): Hindrance | undefined =>
  partyOf(state).length < game.rules.partySize ? undefined : 'partyFull';

export function garrisonHindrance(run: Run, city: City): Hindrance | undefined {
  return garrisonOf(run.state, city.record.id).length < figureOf(run, 'garrisonRoom', city.level)
    ? undefined
    : 'garrisonFull';
}

function heroFor(play: Play): string | undefined {
  const { run } = play;
  const met = [...partyOf(run.state), ...run.state.roster].flatMap(({ who }) => (who.kind === 'hero' ? [who.id] : []));
  const unmet = (ids: (string | null)[]): string[] =>
    ids.flatMap((id) => (id === null || met.includes(id) ? [] : [id]));
  const [own, others] = [unmet(sideOfParty(run)?.heroes ?? []), unmet(kindred(run, 'hero'))];
  return anyOf(
    play,
    own.length > 0 && (others.length === 0 || worldContext(play).passes(run.game.sides().rules.ownHeroes))
      ? own
      : others,
  );
}

/** Where an army that was met in the field can wait. */
function cityWithRoom(run: Run): string | null {
  return heldCities(run.game.library, run.state.world).find((city) => !garrisonHindrance(run, city))?.record.id ?? null;
}

/** Nothing happens if there is nobody left to come. */
export function offerToJoin(play: Play, who: Volunteer, city: string | null): void {
  const { run } = play;
  const kind = who === 'hero' ? 'hero' : 'monster';
  const id = who === 'hero' ? heroFor(play) : anyOf(play, kindred(run, 'monster'));
  if (id === undefined) return;
  const price = who === 'ally' ? 0 : figureOf(run, `${who}Price`, run.game.library.get(kind, id)!.points);
  push(play, { type: 'hire', kind, id, price, city: city ?? cityWithRoom(run), isOffer: true });
}

export const hire: FrameBehaviour<Hiring> = {
  advance(play, { kind, id, price, city: cityId, isOffer }) {
    const { run } = play;
    if (!run.game.library.summary(kind, id)) return pop(play);
    const city = cityIn(run, cityId);
    const option = (word: MenuWord, hindrance?: Hindrance): Option =>
      price > 0 ? priced(play, wordOption(word), price, hindrance) : wordOption(word, hindrance);
    const options =
      kind === 'hero'
        ? [option('toParty')]
        : [
            option('toParty', partyHindrance(run)),
            ...(city?.isHeld ? [option('toGarrison', garrisonHindrance(run, city))] : []),
          ];
    return menuWithBack(
      { type: isOffer ? 'city.offer' : 'city.hire', about: { kind, id } },
      options,
      isOffer ? 'decline' : 'back',
    );
  },

  answer(play, { kind, id, price, city }, command) {
    const { run } = play;
    const option = chosen(command);
    pop(play);
    if (option !== 'toParty' && option !== 'toGarrison') return;
    spend(run, price);
    const recruit =
      kind === 'hero' ? makeHero(run, run.game.library.get('hero', id)!) : raiseArmy(run, run.game.get('monster', id)!);
    if (option === 'toGarrison') station(run, recruit, city!);
    else admit(run, recruit);
    outfitParty(run);
  },
};
