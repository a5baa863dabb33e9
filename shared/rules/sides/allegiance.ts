/* Which side the party leads, and how the others stand to it. */
import { sideSizes } from '../../content/sides/kinds.ts';
import { relationBetween } from '../../content/sides/relations.ts';
import type { Match, Relation } from '../../content/sides/standings.ts';
import { matchOf } from '../../content/sides/traits.ts';
import type { Design } from '../../content/sides/traits.ts';
import type { Game } from '../../state/game.ts';
import { ownSide, realmOf } from '../../state/sides/realm.ts';
import type { Run } from '../run.ts';
import { outfitParty } from './outfit.ts';

export const sideOfParty = ({ game, state }: Run): Design | undefined => ownSide(game.library, state.world);

/** A party with no side matches nothing. */
export function matchWithParty(run: Run, trait: string | null): Match {
  const side = sideOfParty(run);
  return side ? matchOf(run.game.library, side, trait) : 'neither';
}

export function relationTo(run: Run, id: string | null): Relation {
  const { game, state } = run;
  const { realm } = state.world;
  if (id === null || !realm) return 'neutral';
  if (id === realm.side) return 'ally';
  if (Object.hasOwn(realm.relations, id)) return realm.relations[id]!;
  const [ours, theirs] = [sideOfParty(run), game.library.get('side', id)];
  return ours && theirs ? relationBetween(game.sides().reckoner, ours, theirs) : 'neutral';
}

/** With null, it follows from traits again. */
export function setRelation(run: Run, side: string, wanted: Relation | null): void {
  const { relations } = realmOf(run.state.world);
  const before = relationTo(run, side);
  if (wanted === null) delete relations[side];
  else relations[side] = wanted;
  const relation = relationTo(run, side);
  if (relation !== before) run.events?.push({ type: 'relationChanged', side, relation });
}

/** Cities that the party has taken stay its own, and so does what it has earned, where that still fits. */
export function takeSide(run: Run, side: string | null, design: Design | null): void {
  const realm = realmOf(run.state.world);
  const { earned, inlaid } = realm;
  Object.assign(realm, { side, design, earned: [], inlaid: [], relations: {} });
  const fielded = sideOfParty(run)?.armies.map(({ monster }) => monster) ?? [];
  realm.earned = earned.filter((monster) => !fielded.includes(monster));
  for (const stone of inlaid) {
    if (hasRoomForStone(run, stone.monster)) realm.inlaid.push(stone);
    else realm.pouch.push(stone.runestone);
  }
  run.events?.push({ type: 'sideTaken', side, name: design?.name ?? null });
  outfitParty(run);
}

export function hasRoomForStone(run: Run, army: string): boolean {
  const slot = sideOfParty(run)?.armies.find(({ monster }) => monster === army);
  return slot !== undefined && slot.runestones.length < sideSizes.runestones;
}

/** A stone that only adds special power does nothing for an army with no ranged attack and no breath. */
export function doesNothingFor({ library, sides }: Game, runestone: string, army: string | null): boolean {
  const [stone, monster] = [library.get('runestone', runestone), library.get('monster', army ?? '')];
  const { power } = sides().reckoner.rules;
  if (!stone || !monster || monster.ranged.kind !== 'none' || monster.breath.reach !== 'none') return false;
  const { modifiers, triggers } = stone;
  return triggers.length === 0 && modifiers.length > 0 && modifiers.every(({ path }) => path === `char.@${power}`);
}

/** `place` is 0 for the seventh slot and 1 for the eighth. The stones of an army that gives way go back in the pouch. */
export function earnArmy(run: Run, monster: string, place: number): void {
  const realm = realmOf(run.state.world);
  const old = realm.earned[place];
  realm.pouch.push(...realm.inlaid.flatMap((stone) => (stone.monster === old ? [stone.runestone] : [])));
  realm.inlaid = realm.inlaid.filter((stone) => stone.monster !== old);
  realm.earned[place] = monster;
  run.events?.push({ type: 'armyEarned', monster, slot: sideSizes.armies + place + 1 });
  outfitParty(run);
}

/** The armies or heroes of the party's secondary traits, or of its primary one, that its side does not field. */
export function kindred(run: Run, kind: 'monster' | 'hero', match: Match = 'secondary'): string[] {
  const side = sideOfParty(run);
  if (!side) return [];
  const book = run.game.sides();
  const fielded = kind === 'hero' ? side.heroes : side.armies.map(({ monster }) => monster);
  return (kind === 'hero' ? book.heroes() : book.armies()).flatMap(({ id, trait }) =>
    matchOf(run.game.library, side, trait) === match && !fielded.includes(id) ? [id] : [],
  );
}
