import { blankDrawing } from '#shared/content/drawing.ts';
import { MemoryLibrary } from '#shared/content/library.ts';
import { partyGold } from '#shared/rules/rewards.ts';
import { cityOf } from '#shared/state/sides/cities.ts';
import { ownSide } from '#shared/state/sides/realm.ts';
import { classic, libraryWith, Player, withPack } from './games.js';

export const withSides = withPack('sides', classic);

/** The party leads the Lion Banner: Bravery, with Honour and Virtue. */
export const builders = {
  primary: 'lion_banner',
  secondary: 'oath_knights',
  neither: 'cog_guild',
  opposed: 'burrow_folk',
};

/** A room with this script on the square ahead, in a game with the sides pack. */
export function realmWith(script, changes = {}, draw = () => {}) {
  const start = { map: 'room', x: 2, y: 0, facing: 'north' };
  const library = libraryWith(
    {
      ...changes,
      siderules: {
        side_rules: { chosen: 'fixed', side: 'lion_banner', onChosen: null, offers: '', ...changes.siderules },
      },
      game: { game: { start, introduction: '', ...changes.game } },
      map: { room: { width: 5, height: 5, wallSet: 'wilderness', ...changes.map } },
      special: { ahead: { script }, ...changes.special },
    },
    withSides,
  );
  const drawing = blankDrawing(library.get('map', 'room')).enclose().place({ x: 2, y: 1 }, 'ahead');
  draw(drawing);
  return new MemoryLibrary({ chunk: drawing.writes().flatMap(({ record }) => record ?? []) }, library);
}

export const winning = { fight: () => 'won' };

export class Leader extends Player {
  get gold() {
    return partyGold(this.session.state);
  }

  /** The ids of the options that can be chosen. */
  get open() {
    return this.prompt.options.flatMap(({ id, hindrance }) => (hindrance ? [] : [id]));
  }

  get topic() {
    return this.prompt.topic?.type ?? this.prompt.type;
  }

  get side() {
    return ownSide(this.session.game.library, this.session.state.world);
  }

  city(id = 'town') {
    return cityOf(this.session.game.library, this.session.state.world, id);
  }

  /** The same game, saved and loaded. */
  reloaded(library = this.session.game.library) {
    return new Leader(library, { save: this.session.save() });
  }
}

/** The party has just walked on to the square with this script. */
export function runs(script, changes, options = {}) {
  return new Leader(realmWith(script, changes, options.draw), options).move('forward');
}

/** The party has just come to the city "town", and wins every fight. */
export function atCity(town, changes = {}, options = {}) {
  return runs(
    [{ type: 'visitCity', city: 'town' }],
    { ...changes, city: { town, ...changes.city } },
    { fate: winning, ...options },
  );
}

/** The pack's own realm, with a party that can afford it and survive it. */
export function inTheMarches(siderules = { chosen: 'fixed', side: 'lion_banner' }) {
  const hero = Object.fromEntries(
    classic.get('game', 'game').party.map((id) => [id, { level: 9, gold: 900, pools: { life: 300 } }]),
  );
  const changes = {
    hero,
    game: { game: { start: { map: 'the_marches', x: 6, y: 5 } } },
    siderules: { side_rules: { onChosen: null, ...siderules } },
  };
  return libraryWith(changes, withSides);
}
