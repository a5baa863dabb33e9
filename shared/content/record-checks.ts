import type { FieldPath } from '../fields/field.ts';
import { Grid } from './grid.ts';
import type { Library } from './library.ts';
import type { Kind, RecordOf } from './records.ts';
import type { Action } from './script.ts';

export type Report = (path: FieldPath, detail: string, severity?: 'error' | 'warning') => void;

function checkSteps(steps: Action[], path: FieldPath, library: Library, report: Report): void {
  const mostGroups = library.get('rules', 'rules')?.groups ?? Infinity;
  steps.forEach((step, index) => {
    if (step.type === 'fight' && step.groups.length > mostGroups) {
      report([...path, index, 'groups'], `A fight can have at most ${mostGroups} groups.`);
    }
    if (step.type !== 'if') return;
    checkSteps(step.then, [...path, index, 'then'], library, report);
    checkSteps(step.otherwise, [...path, index, 'otherwise'], library, report);
  });
}

/** What a field's own description cannot say: problems that involve several fields or records. */
export const recordChecks: { [K in Kind]?: (record: RecordOf<K>, library: Library, report: Report) => void } = {
  game(game, library, report) {
    const most = library.get('rules', 'rules')?.partySize ?? Infinity;
    if (game.party.length > most) report(['party'], `The rules allow a party of at most ${most}.`);
  },
  hero(hero, library, report) {
    const rules = library.get('rules', 'rules');
    if (!rules) return;
    if (hero.items.length > rules.packSize) report(['items'], `A hero can carry at most ${rules.packSize} items.`);
    const life = rules.life === null ? undefined : library.get('pool', rules.life);
    if (life?.maximum.trim() === '0' && !hero.pools[life.id]) {
      report(['pools'], `With no ${life.name.toLowerCase()}, the first blow will kill this hero.`, 'warning');
    }
  },
  map(map, library, report) {
    if (map.wanderChance > 0 && map.wanderers.length === 0) {
      report(['wanderers'], 'No monsters are listed, so none will wander here.', 'warning');
    }
    for (const { x, y, special } of new Grid(library, map).placements()) {
      if (special === null || !library.summary('special', special))
        report([], `The special on square ${x}, ${y} is gone.`);
    }
  },
  special(special, library, report) {
    checkSteps(special.script, ['script'], library, report);
  },
  spell(spell, _library, report) {
    if (spell.effects.length === 0) report(['effects'], 'With no effects, this spell does nothing.', 'warning');
  },
};
