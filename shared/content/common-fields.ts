import { choice, group, integer, list, modifier, prose, reference, stat, text } from '../fields/define.ts';
import type { ReferenceField } from '../fields/field.ts';

export const name = prose('Name', 'What authors and players call it.', { required: true });

export const description = prose('Description', 'Shown to the player beside its name.', { multiline: true });

export const optionalReference = (label: string, help: string, to: string): ReferenceField =>
  reference(label, help, to, { blank: 'None' });

export const picture = reference('Picture', 'Shown when it appears.', 'picture', { blank: 'No picture' });

export const modifiers = list(
  'Modifiers',
  'Changes to values, applied from top to bottom: +2, -1d4, *2, /2, 200% or 10! to set.',
  group('Modifier', {
    path: stat('Value', 'What changes, such as char.attributes.strength.'),
    change: modifier('Change', 'How it changes. Dice are rolled once, when it is attached.'),
  }),
);

export const rankNames = ['Untrained', 'Normal', 'Expert', 'Master', 'Grandmaster'] as const;

export const rank = choice('Rank', 'How far the skill is mastered.', {
  untrained: rankNames[0],
  normal: rankNames[1],
  expert: rankNames[2],
  master: rankNames[3],
  grandmaster: rankNames[4],
});

export function rankNumber(chosen: typeof rank.initial): number {
  return Object.keys(rank.options).indexOf(chosen);
}

export const itemTier = integer('Tier', 'Its quality, from scrap (1) to the finest (5).', { min: 1, max: 5 });

export const facing = choice('Facing', 'The way the party looks.', {
  north: 'North',
  east: 'East',
  south: 'South',
  west: 'West',
});

export const placeFields = {
  map: reference('Map', 'The map that the square is on.', 'map'),
  x: integer('X', 'Squares east of the south-west corner, from 0.', { max: 255 }),
  y: integer('Y', 'Squares north of the south-west corner, from 0.', { max: 255 }),
  facing,
};

export const sideNames = { open: 'Open', wall: 'Wall', door: 'Door', locked: 'Locked door', secret: 'Secret door' };

export const zoneNames = { dark: 'Darkness', silent: 'Silence', antiMagic: 'Anti-magic', water: 'Water' };

export type Zone = keyof typeof zoneNames;

export const workingName = text('Name', 'For your own use: players never see it.', { required: true });

export const credit = text('Credit', 'Who made it, and under what licence. Built games list every credit.', {
  multiline: true,
});
