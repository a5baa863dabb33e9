import { localeOf } from './kinds/translation.ts';
import type { Library } from './library.ts';
import { checkMonster } from './monster-checks.ts';
import type { Kind, RecordOf } from './records.ts';
import type { Report } from './report.ts';
import { checkScript } from './script/checks.ts';
import { sideChecks } from './sides/checks.ts';

function checkLanguage(code: string, report: Report): void {
  if (!localeOf(code)) report(['language'], 'This is not a language’s code, such as en, de, ja or pt-BR.');
}

/** What a field's own description cannot say: problems that involve several fields or records. */
export const recordChecks: { [K in Kind]?: (record: RecordOf<K>, library: Library, report: Report) => void } = {
  ...sideChecks,
  translation: ({ language }, _library, report) => checkLanguage(language, report),
  game(game, library, report) {
    checkLanguage(game.language, report);
    const most = library.get('rules', 'rules')?.partySize ?? Infinity;
    if (game.party.length > most) report(['party'], `The rules allow a party of at most ${most}.`);
    if (game.party.length === 0 && !game.startsAtGuild) report(['party'], 'Add a hero, or begin at the guild.');
  },
  hero(hero, library, report) {
    const rules = library.get('rules', 'rules');
    if (!rules) return;
    if (hero.items.length > rules.packSize) report(['items'], `A hero can carry at most ${rules.packSize} items.`);
    const life = rules.life === null ? undefined : library.get('pool', rules.life);
    const rollsIt = library.get('class', hero.class ?? '')?.start.length;
    if (life?.maximum.trim() === '0' && !hero.pools[life.id] && !rollsIt) {
      report(['pools'], `With no ${life.name.toLowerCase()}, the first blow will kill this hero.`, 'warning');
    }
  },

  encounter({ entries }, library, report) {
    const most = library.get('rules', 'rules')?.groups ?? Infinity;
    entries.forEach(({ groups }, index) => {
      if (groups.length > most) report(['entries', index, 'groups'], `A fight can have at most ${most} groups.`);
    });
  },
  monster: checkMonster,
  special: ({ script }, library, report) => checkScript(script, library, report),
  song({ style, performance }, _library, report) {
    if (style === 'performed' && performance.effects.length === 0)
      report(['performance', 'effects'], 'With no effects, only specials will notice this song.', 'warning');
  },
  spell(spell, _library, report) {
    if (spell.effects.length === 0) report(['effects'], 'With no effects, this spell does nothing.', 'warning');

    if (spell.secret && spell.code.trim() === '')
      report(['code'], 'With no code, a secret spell can only be taught.', 'warning');
  },
};
