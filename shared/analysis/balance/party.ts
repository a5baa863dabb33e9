import { Refusal } from '../../content/refusal.ts';
import type { Dice } from '../../formula/dice.ts';
import { addHero } from '../../rules/creatures.ts';
import { growTo } from '../../rules/growth.ts';
import type { Run } from '../../rules/run.ts';
import { startRun } from '../../rules/start-run.ts';
import { capacity, setCount } from '../../rules/stats.ts';
import type { Game } from '../../state/game.ts';
import { emptyState } from '../../state/state.ts';
import { readyHeroes } from '../ready-party.ts';
import { outfit } from './gear.ts';
import type { PartyChoice } from './matchup.ts';

const goldenRatio = (Math.sqrt(5) - 1) / 2;

/** Each kind of die goes evenly round its faces, so that a grown party is an ordinary one and not a lucky one. */
function evenDice(): Dice {
  const turns = new Map<number, number>();
  const next = (sides: number): number => {
    turns.set(sides, ((turns.get(sides) ?? 0.5 - goldenRatio) + goldenRatio) % 1);
    return turns.get(sides)!;
  };
  return {
    roll: (count, sides) =>
      Array.from({ length: count }, () => 1 + Math.floor(next(sides) * sides)).reduce((a, b) => a + b),
    chance: (percent) => next(0) * 100 < percent,
  };
}

/** A game's state with nothing in it but the party, rested, grown and equipped. */
export function musterParty(game: Game, { heroes, level, gear, items }: PartyChoice): Run {
  const { library, rules, layout } = game;
  if (heroes.length > rules.partySize) throw new Refusal(`A party can have at most ${rules.partySize} members.`);
  const state = emptyState(game.settings.start, 0);
  const run = startRun(game, state, evenDice());
  for (const id of heroes.length > 0 ? heroes : readyHeroes(library)) {
    const hero = library.get('hero', id);
    if (!hero) throw new Refusal('One of the chosen heroes is gone.');
    // The pools and skills in a hero's record are those of its own level.
    const record = level !== null && level < hero.level ? { ...hero, level, pools: {} } : hero;
    const member = addHero(run, record, state.groups[0]);
    if (level !== null && level > hero.level) growTo(run, member, level);
    outfit(run, member, gear, items);
    for (const { count, maximum } of layout.pools) setCount(run, member, count, capacity(member, maximum));
  }
  return run;
}
