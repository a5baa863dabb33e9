import { boolean, choice, formula, group, list, reference, startingAs } from '../../fields/define.ts';
import { amount, extra, given, scriptSubjects, step, under, whom, words } from './define.ts';
import type { Access } from './define.ts';

const item = given('item', 'The item in question.');
const spell = given('spell', 'The spell in question.');
const hero = reference('Hero', 'A ready-made hero.', 'hero');
const pool = reference('Pool', 'Hit points, spell points, songs or any other.', 'pool', { blank: 'Life' });
const partyMonster = reference('Monster', 'One of this kind.', 'monster', { blank: 'All monsters' });
const touches: Access = { writes: ['creatures'] };
const each = (help: string, initial: string, label = 'Amount'): ReturnType<typeof formula> =>
  formula(label, `${help} char is each member in turn.`, scriptSubjects, { initial });

export const belongingSteps = under('Items and gold', {
  giveItem: step(
    'Give an item',
    'To the first member with room for it. With full packs, the player chooses what to leave.',
    { item, count: amount('How many.', '1', 'How many') },
    { writes: ['items'] },
  ),
  takeItem: step('Take an item', 'From the first member who has it.', { item }, { writes: ['items'] }),
  offerItem: step(
    'Sell an item',
    'Any member can buy one.',
    { item, price: each('In gold.', '100', 'Price') },
    { reads: ['gold'], writes: ['items', 'gold'] },
  ),
  giveGold: step(
    'Give gold',
    'Shared among the living.',
    { amount: amount('Gold in all.', '100') },
    { writes: ['gold'] },
  ),
  takeGold: step(
    'Take gold',
    'From the members in marching order, or all they have.',
    { amount: amount('Gold in all.', '100') },
    { writes: ['gold'] },
  ),
  chest: step(
    'Chest',
    'It can be opened once. A spell, a song or a rogue may disarm its trap. Leaving it shut ends the special.',
    {
      item: { ...item, optional: true },
      gold: amount('Gold inside.', '0', 'Gold'),
      damage: each('The trap’s damage, halved by a save.', '0', 'Trap damage'),
      extra,
      message: words('Trap message', 'Printed when the trap goes off.', { required: false }),
    },
    { reads: ['chance'], writes: ['items', 'gold', 'creatures', 'squares'] },
  ),
});

export const memberSteps = under('The party', {
  damage: step(
    'Damage',
    'A saving throw halves it and cancels the extra damage.',
    { amount: each('Hit points.', '2d4'), extra, on: whom },
    touches,
  ),
  trap: step('Trap', 'Ends the special if a spell, a song or a rogue disarms it.', {}, { reads: ['chance'] }),
  restore: step(
    'Heal or restore',
    'Up to each member’s maximum.',
    { amount: each('Points.', '10'), pool, on: whom },
    touches,
  ),
  drain: step(
    'Drain',
    'Takes points, with no saving throw.',
    { amount: each('Points.', '5'), pool, on: whom },
    touches,
  ),
  status: step(
    'Apply a status',
    'Attaches it, or takes it away.',
    {
      status: reference('Status', 'Such as poison.', 'status'),
      remove: boolean('Remove it', 'Takes the status away instead.'),
      rounds: formula('Rounds', 'How long it lasts.', scriptSubjects, {
        blank: 'Until removed',
        when: { field: 'remove', is: [false] },
      }),
      on: whom,
    },
    touches,
  ),
  cast: step(
    'Cast a spell',
    'With a price, any member can buy it, as at a temple. Without, it is cast at once, as by a trap.',
    {
      spell,
      price: formula('Price', 'char is the member who would have it cast.', scriptSubjects, { blank: 'Cast at once' }),
      on: {
        ...startingAs(whom, 'leader'),
        help: 'A spell for a group always reaches everyone.',
        when: { field: 'price', is: [''] },
      },
    },
    { writes: ['creatures', 'gold'] },
  ),
  teach: step(
    'Teach a spell',
    'Reveals it to the members of its school, whatever their level, and to those with a song that needs it. One with no school goes to every caster.',
    { spell },
    touches,
  ),
  teachSong: step(
    'Teach a song',
    'Reveals a secret song to every hero in the party. Playing it still takes the skill.',
    { song: reference('Song', 'The song in question.', 'song') },
    { writes: ['creatures', 'music'] },
  ),
  giveExperience: step(
    'Give experience',
    'Shared among the living.',
    { amount: amount('Experience in all.', '100') },
    touches,
  ),
  rest: step(
    'Let time pass',
    'Spells run out and the sun moves. If anyone is hurt meanwhile, it stops and ends the special.',
    { hours: amount('At most 24.', '8', 'Hours') },
    { writes: ['time', 'creatures'] },
  ),
  join: step(
    'A monster joins',
    'It asks to join the party. Being refused, or finding no room, ends the special.',
    { monster: given('monster', 'Who joins.'), unasked: boolean('Without asking', 'It joins if there is room.') },
    { writes: ['members'] },
  ),
  leave: step('Monsters leave', 'They leave the party.', { monster: partyMonster }, { writes: ['members'] }),
  addHero: step('A hero joins', 'With a full party, the hero waits at the guild.', { hero }, { writes: ['members'] }),
  removeHero: step(
    'A hero leaves',
    'The hero keeps everything, and can be brought back.',
    { hero },
    { writes: ['members'] },
  ),
});

const foes = {
  monster: given('monster', 'What the group is made of.'),
  count: formula('How many', 'The size of the group.', ['world', 'script'], { blank: 'The monster’s group size' }),
};

const fights: Access = { reads: ['chance'], writes: ['fight', 'creatures', 'gold', 'items', 'place'] };

export const fightSteps = under('Fights', {
  fight: step(
    'Start a fight',
    'Against these groups and any that were queued. During a fight, it brings reinforcements.',
    {
      groups: list('Groups', 'The monsters.', group('Group', foes), { initialLength: 1 }),
      onEscape: choice('If the party runs', 'What happens after an escape.', {
        retreat: 'Move back and stop',
        continue: 'Go on with the special',
        never: 'It cannot run',
      }),
      eachRound: reference('Each round', 'Runs before every round. Its formulas read turn.', 'special', {
        blank: 'Nothing',
      }),
      music: reference('Music', 'Heard during this fight.', 'sound', { blank: 'The usual' }),
    },
    fights,
  ),
  queueGroup: step('Queue a group', 'It takes part in the next fight that this special starts.', foes, {
    writes: ['fight'],
  }),
  wander: step('Meet wandering monsters', 'A fight with whatever wanders here.', {}, fights),
  turnHostile: step(
    'Monsters turn hostile',
    'They leave the party and attack it.',
    { monster: partyMonster },
    { writes: [...fights.writes!, 'members'] },
  ),
  endFight: step('End the fight', 'The foes withdraw, and the fight counts as won.', {}, fights),
});

const leaves = 'The party then turns and leaves, and the special ends.';
const trades: Access = { reads: ['gold'], writes: ['place', 'gold', 'items', 'creatures', 'members'] };

export const townSteps = under('Town', {
  guild: step('Enter the guild', `Members are made, added and removed. ${leaves}`, {}, trades),
  shop: step(
    'Enter a shop',
    `Buying, selling and identifying. ${leaves}`,
    { shop: reference('Shop', 'Which shop.', 'shop') },
    trades,
  ),
  exit: step('Leave the building', 'The party turns and leaves, and the special ends.', {}, { writes: ['place'] }),
  review: step('Enter the review board', `Levels, spells and changes of class. ${leaves}`, {}, trades),
});
