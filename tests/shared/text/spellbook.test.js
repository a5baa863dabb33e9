import { expect, test } from 'vitest';
import { spellbookHtml } from '#shared/text/spellbook.ts';
import { Wording } from '#shared/text/wording.ts';
import { libraryWith } from '../../support/games.js';

test('the spell book goes by school and level, keeps secrets, and shows authors’ text as text', () => {
  const html = spellbookHtml(
    new Wording(libraryWith({ spell: { mend: { name: '<img src=x onerror=alert(1)> & co' } } })),
  );
  expect([...html.matchAll(/<h2>(.*?)</g)].map(([, school]) => school)).toEqual(
    ['Conjurer', 'Magician', 'Sorcerer', 'Wizard', 'Archmage'].map((name) => `${name} magic`),
  );
  expect(
    html
      .match(/Level \d/g)
      .join('')
      .replaceAll('Level ', ''),
  ).toBe('1234567'.repeat(5));
  expect(html).toContain('&lt;img src=x onerror=alert(1)&gt; &amp; co');
  expect(html).not.toMatch(/<img|Hearth Song|Full Healing/);
});
