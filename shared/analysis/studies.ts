// What the Lab can be asked. Each may take a while, so the editor has them run off its thread.
import * as z from 'zod';
import type { Library } from '../content/library.ts';
import { Game } from '../state/game.ts';
import { arsenalOf } from './balance/arsenal.ts';
import { heatMap, winCurve } from './balance/by-level.ts';
import { scalableNumbers } from './balance/figures.ts';
import type { ScalableNumber } from './balance/figures.ts';
import { highestLevel, matchupSchema, partySchema } from './balance/matchup.ts';
import { rewardsByMap } from './balance/rewards.ts';
import { battleLog } from './balance/tally.ts';
import type { BattleReport } from './balance/tally.ts';
import { fairLevel, scaleMonster } from './balance/tuning.ts';
import { playCampaign } from './campaign/campaign.ts';
import { summarise } from './campaign/summary.ts';
import { solve } from './solver/solve.ts';

export type Reporter = (step: string) => void;

function study<Schema extends z.ZodType, Result>(
  schema: Schema,
  run: (library: Library, input: z.infer<Schema>, report: Reporter) => Result,
): { schema: Schema; run: typeof run } {
  return { schema, run };
}

const level = z.int().min(1).max(highestLevel);
const party = partySchema;
const place = z.object({ map: z.string(), x: z.int(), y: z.int() });

export const studies = {
  log: study(z.object({ matchup: matchupSchema, battle: z.int().min(0) }), (library, { matchup, battle }) => ({
    ...battleLog(new Game(library), matchup, battle),
    battle,
  })),
  curve: study(z.object({ matchup: matchupSchema, highest: level }), (library, { matchup, highest }, report) =>
    winCurve(new Game(library), matchup, highest, report),
  ),
  heat: study(z.object({ map: z.string(), party, highest: level }), (library, { map, party, highest }, report) =>
    heatMap(new Game(library), map, party, highest, report),
  ),
  rewards: study(party, (library, party, report) => rewardsByMap(new Game(library), party, report)),
  arsenal: study(party, (library, party) => arsenalOf(new Game(library), party)),
  fairness: study(z.object({ monster: z.string(), party }), (library, { monster, party }, report) =>
    fairLevel(new Game(library), monster, party, report),
  ),
  scale: study(
    z.object({
      ...{ monster: z.string(), party, level },
      winRate: z.number().min(0).max(1),
      numbers: z.array(z.enum(Object.keys(scalableNumbers) as ScalableNumber[])).min(1),
    }),
    scaleMonster,
  ),
  solve: study(z.object({ goal: place.optional(), phaseDoor: z.boolean(), side: z.string().optional() }), solve),
  campaign: study(
    z.object({ games: z.int().min(1).max(100), direct: z.boolean() }),
    (library, { games, direct }, report) =>
      summarise(
        playCampaign(
          library,
          Array.from({ length: games }, (_, index) => index + 1),
          { direct },
          report,
        ),
      ),
  ),
};

/** This one takes several threads, so the main process runs it itself. */
export const battlesSchema = z.object({ matchup: matchupSchema, battles: z.int().min(1).max(10_000_000) });

type Studies = typeof studies & { battles: { schema: typeof battlesSchema; run: () => BattleReport } };
export type StudyName = keyof Studies;
export type StudyInput<Name extends StudyName> = z.infer<Studies[Name]['schema']>;
export type StudyResult<Name extends StudyName> = ReturnType<Studies[Name]['run']>;
