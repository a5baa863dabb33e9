import type { GameEvent } from '../../state/events.ts';
import type { Game } from '../../state/game.ts';
import type { Identity } from '../../state/shapes.ts';
import { creatureByUid, isAlive } from '../../state/state.ts';
import type { Side } from '../../state/state.ts';
import { logLines } from '../../text/events.ts';
import type { LogLine } from '../../text/events.ts';
import { Wording } from '../../text/wording.ts';
import { Arena } from './arena.ts';
import type { BattleResult } from './arena.ts';
import { mostRounds } from './figures.ts';
import type { Matchup } from './matchup.ts';

/** Battles with a lower number are watched blow by blow, for where their damage comes from. The rest make no events. */
export const watchedBattles = 200;

/** Sums of whole numbers, which come out the same however the battles are shared among workers. */
export interface BattleTally {
  battles: number;
  results: Record<BattleResult, number>;
  rounds: number;
  deaths: number;
  /** By pool: how much lower it was at the end. */
  spent: Record<string, number>;
  /** By a `DamageSource` as JSON. */
  damage: Record<string, number>;
  /** The first battle with each result. */
  examples: Partial<Record<BattleResult, number>>;
  faults: string[];
}

type DamageSource = [side: Side, who: string, by: string];

export interface BattleReport {
  battles: number;
  wins: number;
  losses: number;
  /** Cut off after `mostRounds`. */
  endless: number;
  winRate: number;
  /** Wilson's 95% interval. */
  interval: [number, number];
  meanRounds: number;
  meanDeaths: number;
  spent: { pool: string; name: string; mean: number; outOf: number }[];
  /** Life taken in a battle, on average, by those of each side. */
  damage: { side: Side; who: string; by: string; mean: number }[];
  examples: BattleTally['examples'];
  /** Mistakes in the records that the battles ran into. */
  faults: string[];
}

export function emptyTally(): BattleTally {
  const results = { won: 0, lost: 0, endless: 0 };
  return { battles: 0, results, rounds: 0, deaths: 0, spent: {}, damage: {}, examples: {}, faults: [] };
}

function addTo(sums: Record<string, number>, key: string, amount: number): void {
  sums[key] = (sums[key] ?? 0) + amount;
}

/** Damage belongs to the last deed before it, if that was aimed at the same creature. The rest is poison and the like. */
function noteDamage(tally: BattleTally, { game, party }: Arena, events: readonly GameEvent[]): void {
  const words = new Wording(game.library);
  const heroes = new Set(party.map(({ who }) => who.uid));
  const nameOf = (who: Identity): string => words.creature({ ...who, unknown: false });
  let deed: Extract<GameEvent, { type: 'used' }> | undefined;
  for (const event of events) {
    if (event.type === 'fault' && !tally.faults.includes(event.message)) tally.faults.push(event.message);
    if (event.type === 'used' || event.type === 'roundBegan') deed = event.type === 'used' ? event : undefined;
    if (event.type === 'summoned' && deed && heroes.has(deed.actor.uid)) heroes.add(event.target.uid);
    if (event.type !== 'damaged' || event.pool !== game.rules.life) continue;
    const { blow, target, amount } = event;
    const side = heroes.has(target.uid) ? 'foes' : 'party';
    let source: DamageSource = [side, '', 'Lasting effects'];
    if (blow)
      source = [
        side,
        nameOf(blow.actor),
        blow.weapon ? words.name('item', blow.weapon) : blow.ranged ? 'Ranged attack' : 'Blows',
      ];
    else if (deed && heroes.has(deed.actor.uid) === (side === 'party'))
      source = [side, nameOf(deed.actor), words.ability(deed.ability)];
    addTo(tally.damage, JSON.stringify(source), amount);
  }
}

/** Fights the battles from `first` up to `end`, and adds them to the tally. */
export function tallyBattles(arena: Arena, first: number, end: number, tally = emptyTally()): BattleTally {
  const { pools } = arena.game.layout;
  const spent = pools.map(() => 0);
  for (let battle = first; battle < end; battle++) {
    const { result, rounds, run } = arena.fight(battle, battle < watchedBattles);
    tally.battles++;
    tally.results[result]++;
    tally.rounds += rounds;
    tally.examples[result] = Math.min(battle, tally.examples[result] ?? battle);
    for (const fresh of arena.party) {
      const member = creatureByUid(run.state, fresh.who.uid);
      if (!member || !isAlive(member)) tally.deaths++;
      pools.forEach(
        ({ count }, index) => (spent[index]! += Math.round(fresh.counts[count]! - (member?.counts[count] ?? 0))),
      );
    }
    if (run.events) noteDamage(tally, arena, run.events);
  }
  pools.forEach(({ id }, index) => addTo(tally.spent, id, spent[index]!));
  return tally;
}

export function mergeTallies(tallies: readonly BattleTally[]): BattleTally {
  const whole = emptyTally();
  for (const tally of tallies) {
    for (const key of ['battles', 'rounds', 'deaths'] as const) whole[key] += tally[key];
    for (const key of ['results', 'spent', 'damage'] as const)
      for (const [name, amount] of Object.entries(tally[key])) addTo(whole[key], name, amount);
    for (const [result, battle] of Object.entries(tally.examples) as [BattleResult, number][])
      whole.examples[result] = Math.min(battle, whole.examples[result] ?? battle);
    whole.faults = [...new Set([...whole.faults, ...tally.faults])];
  }
  return whole;
}

export function intervalOf(wins: number, battles: number): [number, number] {
  const square = 1.96 ** 2;
  const middle = (wins + square / 2) / (battles + square);
  const reach = Math.sqrt(square * ((wins * (battles - wins)) / battles + square / 4)) / (battles + square);
  return [wins === 0 ? 0 : middle - reach, wins === battles ? 1 : middle + reach];
}

export function reportOf({ game, party }: Arena, tally: BattleTally): BattleReport {
  const { battles, results } = tally;
  const { won, lost, endless } = tally.examples;
  const spent = game.layout.pools.map(({ id, count }) => ({
    pool: id,
    name: game.library.summary('pool', id)!.name,
    mean: (tally.spent[id] ?? 0) / battles,
    outOf: party.reduce((sum, { counts }) => sum + counts[count]!, 0),
  }));
  const damage = Object.entries(tally.damage)
    .sort(([first, some], [second, more]) => more - some || (first < second ? -1 : 1))
    .map(([source, sum]) => {
      const [side, who, by] = JSON.parse(source) as DamageSource;
      return { side, who, by, mean: sum / Math.min(battles, watchedBattles) };
    });
  return {
    ...{ battles, wins: results.won, losses: results.lost, endless: results.endless },
    winRate: results.won / battles,
    interval: intervalOf(results.won, battles),
    meanRounds: tally.rounds / battles,
    meanDeaths: tally.deaths / battles,
    spent: spent.filter(({ outOf }) => outOf > 0),
    damage,
    examples: { won, lost, endless },
    faults: tally.faults.toSorted(),
  };
}

export function simulate(game: Game, matchup: Matchup, battles: number): BattleReport {
  const arena = new Arena(game, matchup);
  return reportOf(arena, tallyBattles(arena, 0, battles));
}

/** One battle as a player would read it. */
export function battleLog(game: Game, matchup: Matchup, battle: number): { result: BattleResult; lines: LogLine[] } {
  const { result, run } = new Arena(game, matchup).fight(battle, true);
  const closing: GameEvent[] = result === 'lost' ? [{ type: 'defeated' }] : [];
  const lines = logLines(new Wording(game.library), [...run.events!, ...closing]);
  if (result === 'endless')
    lines.push({ tone: 'fault', text: `Neither side could win, so it was cut off after ${mostRounds} rounds.` });
  return { result, lines };
}
