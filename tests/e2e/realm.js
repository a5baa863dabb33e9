import { projectWith } from '../support/projects.js';

/** The pack's own realm, with a strong party two squares south of Molehill, and nothing wandering. */
export function marches(folder, more = {}) {
  const strong = ['brannoc', 'isolde', 'wren', 'sable', 'maelis', 'orrin'].map((id) => [
    `hero/${id}`,
    { level: 12, pools: { life: 400 } },
  ]);
  const changes = {
    'game/game': { start: { map: 'the_marches', x: 5, y: 3 } },
    'siderules/side_rules': { onChosen: null, offers: '' },
    'map/the_marches': { wanderChance: 0 },
    ...Object.fromEntries(strong),
    ...more,
  };
  return projectWith(folder, changes, 'Realm', ['sides']);
}
