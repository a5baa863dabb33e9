import { amount } from '../../content/script/define.ts';
import { advanceFrame } from '../../engine/session.ts';
import { Context } from '../../rules/run.ts';
import type { Game } from '../../state/game.ts';
import { partyOf } from '../../state/state.ts';
import { Arena } from './arena.ts';
import { fightsOn, stepsOn } from './encounters.ts';
import type { rewardSources } from './figures.ts';
import { meanDice } from './gear.ts';
import type { Matchup, PartyChoice } from './matchup.ts';
import { musterParty } from './party.ts';

type Sums = Record<keyof typeof rewardSources, number>;

export interface MapRewards {
  map: string;
  name: string;
  experience: Sums;
  gold: Sums;
}

const samples = 40;

/** What the foes are worth, on average, as the engine brings them on. */
function worthOfFoes(game: Game, matchup: Matchup): { experience: number; gold: number } {
  const arena = new Arena(game, matchup);
  const worth = { experience: 0, gold: 0 };
  for (let battle = 0; battle < samples; battle++) {
    const play = arena.open(battle, false);
    advanceFrame(play);
    const { frames, groups } = play.run.state;
    worth.gold += frames[1]?.type === 'combat' ? frames[1].lootGold / samples : 0;
    for (const { experience, gold } of groups.slice(1).flatMap(({ members }) => members)) {
      worth.experience += experience / samples;
      worth.gold += gold / samples;
    }
  }
  return worth;
}

/** For a party that walks every square once, and wins every fight and takes every gift there. */
export function rewardsByMap(game: Game, party: PartyChoice, report: (step: string) => void): MapRewards[] {
  const run = musterParty(game, party);
  const field = amount('', '0');
  return game.library.list('map').map(({ id: map, name }) => {
    report(`Adding up ${name}`);
    const rewards = {
      map,
      name,
      experience: { wanderers: 0, fights: 0, finds: 0 },
      gold: { wanderers: 0, fights: 0, finds: 0 },
    };
    for (const alike of Map.groupBy(fightsOn(game, map), ({ foes }) => JSON.stringify(foes)).values()) {
      const worth = worthOfFoes(game, { party, foes: alike[0]!.foes, map, seed: 1 });
      for (const { special, times } of alike) {
        for (const what of ['experience', 'gold'] as const)
          rewards[what][special ? 'fights' : 'wanderers'] += worth[what] * times;
      }
    }
    run.state.world.map = map;
    const context = new Context(run, partyOf(run.state)[0]!);
    context.dice = meanDice;
    for (const { placement, steps } of stepsOn(game, map)) {
      context.placement = placement?.number ?? 0;
      const mean = (text: string): number => Math.max(0, context.value(game.compiler.formula(field, text, '')));
      for (const step of steps) {
        if (step.type === 'giveExperience') rewards.experience.finds += mean(step.amount);
        if (step.type === 'giveGold' || step.type === 'chest')
          rewards.gold.finds += mean(step.type === 'chest' ? step.gold : step.amount);
      }
    }
    return rewards;
  });
}
