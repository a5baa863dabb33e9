import { isSpell } from '../state/abilities.ts';
import type { Attachment, RunningSpell } from '../state/shapes.ts';
import type { Creature } from '../state/state.ts';
import type { Run } from './run.ts';
import { removeAttachments, removeStatus } from './statuses.ts';
import { dismiss } from './summons.ts';

/** Undoes what the spell did to one creature, and takes that creature out of it. */
function release(run: Run, spell: RunningSpell, creature: Creature): void {
  const { game } = run;
  if (spell.targets.includes(creature.who.uid)) {
    const ability = game.ability(spell.ability);
    for (const effect of (ability?.duration !== 'continuous' && ability?.tiers[0]?.effects) || []) {
      if (effect.type !== 'addStatus' || effect.status === null || effect.status === game.death) continue;
      if (!game.get('status', effect.status)?.stacks) removeStatus(run, creature, effect.status);
    }
    spell.targets = spell.targets.filter((uid) => uid !== creature.who.uid);
  }
  const isOfSpell = ({ source }: Attachment): boolean => source === spell.uid;
  if (creature.attachments.some(isOfSpell)) removeAttachments(run, creature, isOfSpell);
  if (creature.bond === spell.uid) dismiss(run, creature);
}

/** What a continuous spell did was never marked as its own, and so stays. */
export function endSpell(run: Run, spell: RunningSpell, isAnnounced = true): void {
  const { state } = run;
  if (!state.spells.includes(spell)) return;
  state.spells = state.spells.filter((each) => each !== spell);
  if (isAnnounced) run.events?.push({ type: 'spellEnded', ability: spell.ability });
  for (const { members } of state.groups) for (const creature of members) release(run, spell, creature);
  for (const creature of state.roster) release(run, spell, creature);
  state.world.auras = state.world.auras.filter(({ source }) => source !== spell.uid);
}

function magicIn(run: Run): RunningSpell[] {
  return run.state.spells.filter(({ ability: key }) => {
    const ability = run.game.ability(key);
    return !ability || isSpell(ability);
  });
}

/** Songs are not magic, and play on. `sparing` is the spell that does the dispelling. */
export function dispelAll(run: Run, sparing?: RunningSpell | null): void {
  for (const spell of magicIn(run)) if (spell !== sparing) endSpell(run, spell);
}

export function dispel(run: Run, creature: Creature, sparing?: RunningSpell | null): void {
  for (const spell of magicIn(run)) {
    const isOnIt = spell.targets.includes(creature.who.uid) && run.game.ability(spell.ability)?.target !== 'none';
    if (spell === sparing || (!isOnIt && creature.bond !== spell.uid)) continue;
    if (isOnIt && spell.targets.length === 1) endSpell(run, spell);
    else release(run, spell, creature);
  }
}

export function endSongs(run: Run): void {
  for (const spell of run.state.spells)
    if (spell.ability.kind === 'song') endSpell(run, spell, !spell.ability.fighting);
}
