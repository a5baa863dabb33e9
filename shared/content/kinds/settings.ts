/* The two records of which a project has exactly one. */
import {
  boolean,
  choice,
  colour,
  formula,
  group,
  integer,
  list,
  prose,
  reference,
  section,
  text,
} from '../../fields/define.ts';
import type { FormulaField, ReferenceField } from '../../fields/field.ts';
import { optionalReference, placeFields } from '../common-fields.ts';
import { defineKind } from '../kind.ts';
import { monsterRules } from './monster-rules.ts';
import { languageCode } from './translation.ts';

const heard = (label: string, help: string): ReferenceField => optionalReference(label, help, 'sound');

export const game = defineKind({
  noun: 'game',
  plural: 'game',
  help: 'The game’s title, and how it begins.',
  single: true,
  fields: {
    name: prose('Title', 'Shown on the title screen, and the name of the built game.', { required: true }),
    author: text('Author', 'Shown on the title screen.'),
    version: text('Version', 'Your own number for this release.', { initial: '1.0' }),
    picture: reference('Title picture', 'Shown on the title screen.', 'picture', { blank: 'No picture' }),
    icon: reference('Icon', 'The built game’s icon. A square picture of 256 pixels or more is best.', 'picture', {
      blank: 'The title picture',
    }),
    language: languageCode('Language', 'What the game is written in.', 'en'),
    identity: text('Identity', 'Names the folder of players’ saves, whatever the title.', { hidden: true }),
    ...section('Beginning', {
      introduction: prose('Opening words', 'The first thing in the log.', { multiline: true }),
      start: group('Start', placeFields, { isPlace: true, help: 'The square on which a new game begins.' }),
      party: list('Party', 'The heroes who set out, in marching order.', reference('Hero', '', 'hero')),
    }),
    ...section(
      'Guild',
      {
        startsAtGuild: boolean('Begin at the guild', 'The player makes up the party before setting out.'),
        roster: list(
          'Waiting at the guild',
          'Ready-made heroes whom the player can add.',
          reference('Hero', '', 'hero'),
        ),
        portraits: list('Portraits', 'The faces offered for a new character.', reference('Portrait', '', 'picture')),
      },
      true,
    ),
    ...section('Specials', {
      camp: optionalReference(
        'Camping',
        'Runs when the player makes camp. Without one, there is no camping.',
        'special',
      ),
      onUpdate: optionalReference(
        'After an update',
        'Runs once when a save from an earlier version is loaded.',
        'special',
      ),
      onDefeat: optionalReference(
        'On defeat',
        'Runs when the whole party has fallen. The game goes on if it revives someone.',
        'special',
      ),
    }),
    ...section('Saving', {
      saving: choice('Players can save', 'The classic way has no autosave either.', {
        anywhere: 'Anywhere',
        guild: 'Only at the guild',
      }),
      autosave: boolean('Autosave', 'Saves on entering a map and after each fight.', {
        initial: true,
        when: { field: 'saving', is: ['anywhere'] },
      }),
      automap: boolean('Automap', 'Without it, only a spell shows the map.', { initial: true }),
    }),
    ...section(
      'Monsters and loot',
      {
        catalogue: boolean(
          'Monster catalogue',
          'Players can read about the monsters that they have identified or slain.',
          { initial: true },
        ),
        directLoot: boolean('No chests after fights', 'Every monster’s loot is handed over at once.'),
        chestPicture: optionalReference('Chest', 'Shown when monsters leave one.', 'picture'),
        monsterPicture: optionalReference(
          'Default monster',
          'For one with no picture, whose type has none.',
          'picture',
        ),
        unknownMonsterPicture: optionalReference(
          'Default uncertain monster',
          'The same, until it is identified.',
          'picture',
        ),
      },
      true,
    ),
    ...section(
      'Look',
      {
        accent: colour('Headings', 'Also the frames, and whatever is chosen.', '#e9bd5c'),
        ink: colour('Text', 'Most of what is read.', '#ecdfc3'),
        panel: colour('Panels', 'What the text is on.', '#1e1914'),
        headingFont: reference('Font for headings', 'Import one on the Media tab.', 'font', { blank: 'Germania One' }),
        textFont: reference('Font for text', 'Import one on the Media tab.', 'font', { blank: 'Alegreya' }),
      },
      true,
    ),
    ...section(
      'Music and sound',
      {
        music: group('Music', {
          title: heard('Title', 'On the title screen, and at the ending.'),
          battle: heard('Battle', 'In any fight that names none of its own.'),
          victory: heard('Victory', 'When a fight is won.'),
          defeat: heard('Defeat', 'When the game is lost.'),
        }),
        sounds: group('Sounds', {
          step: heard('Step', 'With each step.'),
          door: heard('Door', 'On going through a door.'),
          bump: heard('Bump', 'On walking into something.'),
          alarm: heard('Encounter', 'When monsters appear.'),
          hit: heard('Hit', 'When a foe is wounded.'),
          hurt: heard('Hurt', 'When a member is wounded.'),
          miss: heard('Miss', 'When a blow misses.'),
          death: heard('Death', 'When anyone is slain.'),
          spell: heard('Spell', 'For a spell with no sound of its own.'),
          heal: heard('Healing', 'When anyone is healed.'),
          gold: heard('Gold', 'When gold changes hands.'),
          level: heard('New level', 'At the review board.'),
          chest: heard('Chest', 'When one is opened.'),
          trap: heard('Trap', 'When a chest’s trap goes off.'),
          teleport: heard('Teleport', 'When the party is moved within a map.'),
          click: heard('Menu', 'When something is chosen.'),
        }),
      },
      true,
    ),
  },
});

const ofValue = (label: string, help: string, initial: string, steady = true): FormulaField =>
  formula(label, help, ['value', 'char'], { initial, steady });

export const rules = defineKind({
  noun: 'rules',
  plural: 'rules',
  help: 'Tells the engine which records play which part, and holds the formulas of combat.',
  single: true,
  fields: {
    name: text('Name', 'The name of this rule system.', { required: true }),
    ...section('Sizes', {
      partySize: integer('Party', 'The most members that a party can have.', { min: 1, max: 12, initial: 7 }),
      frontRank: integer('Front rank', 'How many members can strike, and be struck, hand to hand.', {
        min: 1,
        max: 12,
        initial: 4,
      }),
      packSize: integer('Pack', 'The most items that a member can carry.', { min: 1, max: 99, initial: 8 }),
      groups: integer('Groups', 'The most groups of monsters in a fight.', { min: 1, max: 8, initial: 4 }),
      mostGold: integer('Gold', 'The most that a member can carry.', { min: 1, max: 1e15, initial: 4e9 }),
      mostExperience: integer('Experience', 'The most that a member can earn.', { min: 1, max: 1e15, initial: 4e9 }),
    }),
    ...section('Pools and states', {
      life: reference('Life', 'A creature dies when this pool is empty.', 'pool'),
      shield: optionalReference('Shield', 'Damage to life is taken from this pool first.', 'pool'),
      magic: optionalReference('Magic', 'Spells are paid for from this pool.', 'pool'),
      death: reference('Death', 'The status of the dead.', 'status'),
    }),
    ...section('Values', {
      armourClass: optionalReference('Armour class', 'Set by a monster’s Armour class.', 'stat'),
      attacks: optionalReference('Attacks', 'Set by a monster’s Attacks.', 'stat'),
      physicalArmour: optionalReference('Physical armour', 'Raised by an item’s Physical armour.', 'stat'),
      magicalArmour: optionalReference('Magical armour', 'Raised by an item’s Magical armour.', 'stat'),
      magicResistance: optionalReference(
        'Magic resistance',
        'The percent chance that a spell shatters. Set by a monster’s own.',
        'stat',
      ),
      reach: optionalReference(
        'Reach',
        'Feet added to a hand weapon’s range. With any, the rear rank can strike.',
        'stat',
      ),
      hitChance: optionalReference('Chance to hit', 'The actor’s multiplier on hit formulas.', 'stat'),
      getHitChance: optionalReference('Chance to be hit', 'The target’s multiplier on hit formulas.', 'stat'),
    }),
    ...section('Combat', {
      attack: reference('Attack', 'The plain attack of heroes and monsters.', 'action'),
      shoot: optionalReference(
        'Shoot',
        'The attack with an arrow or a thrown weapon, and a monster’s at one foe.',
        'action',
      ),
      defend: optionalReference('Defend', 'What a hero does who holds back.', 'action'),
      bareHands: formula('Bare hands', 'weapon.damage for a hero with no weapon.', ['char', 'target'], {
        initial: '1d2',
      }),
      bareElement: optionalReference(
        'Element of plain blows',
        'For bare hands, claws, and weapons that name none.',
        'element',
      ),
      initiative: formula(
        'Initiative',
        'Rolled each round. The highest acts first, and the party wins ties.',
        ['char'],
        {
          initial: '1d20',
        },
      ),
      savingThrow: formula('Saving throw', 'Whether char saves against what target does.', ['char', 'target'], {
        initial: '25%',
        test: 'plain',
      }),
      escape: formula(
        'Running away',
        'char is the leader, and target the nearest monster.',
        ['char', 'target', 'world'],
        {
          initial: '50%',
          test: 'plain',
        },
      ),
      experience: formula('Experience', 'For a monster that names none.', ['monster', 'ability', 'world'], {
        initial: 'monster.lv * 10',
      }),
      monsterClass: optionalReference('Class of monsters', 'Gives monsters their rolls to hit and save.', 'class'),
      illusionClass: optionalReference('Class of illusions', 'The same for illusions.', 'class'),
    }),
    ...section('Characters', {
      attributeRoll: ofValue('Attribute roll', 'For a new character. VALUE is the race’s.', 'VALUE + 1d6', false),
      startingGold: formula('Starting gold', 'For a new character.', ['char'], { initial: '100' }),
      highestAttribute: integer('Attributes rise to', 'Each new level raises one attribute that is below this.', {
        max: 9999,
        initial: 18,
      }),
      spellLevels: integer('Spell levels', 'The highest that the review board sells.', { min: 1, max: 99, initial: 7 }),
      spellLevelNeeds: ofValue(
        'Level for a spell level',
        'The character level needed for the spell level that is VALUE.',
        'VALUE * 2 - 1',
      ),
      spellLevelPrice: ofValue('Price of a spell level', 'For the spell level that is VALUE.', 'VALUE * 1000'),
      disarm: formula(
        'Disarming',
        'Rolled for each member who can act. One success disarms a trap.',
        ['char', 'world'],
        { initial: '0', test: 'plain' },
      ),
    }),
    ...monsterRules,
    ...section('Performed songs', {
      songsNeedSpells: boolean(
        'Songs need their spells',
        'Untick it to let performers play any song without knowing its spell.',
        { initial: true },
      ),
      petsSuffer: integer(
        'Effect on pets',
        'Of a song played below Skilled: its damage, and the length of its statuses.',
        { max: 100, initial: 50, unit: '%' },
      ),
    }),
    ...section('Time', {
      roundsPerHour: integer('Rounds in an hour', 'A step takes one round. Play begins at 6 in the morning.', {
        min: 1,
        max: 3600,
        initial: 600,
      }),
      short: formula('Short spell', 'In rounds.', ['char'], { initial: '19 + 1d21' }),
      medium: formula('Medium spell', 'In rounds.', ['char'], { initial: '29 + 1d31' }),
      long: formula('Long spell', 'In rounds.', ['char'], { initial: '39 + 1d41' }),
    }),
  },
});
