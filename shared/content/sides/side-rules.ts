import { choice, formula, integer, reference, section } from '../../fields/define.ts';
import type { FormulaField } from '../../fields/field.ts';
import { optionalReference, workingName } from '../common-fields.ts';
import { defineKind } from '../kind.ts';

/** Read with no game running, so it knows nothing but VALUE. */
const reckoned = (label: string, help: string, initial: string): FormulaField =>
  formula(label, help, ['value'], { initial, steady: true });
const forMatch = (label: string, initial: string): FormulaField =>
  reckoned(label, 'VALUE is the army’s own points.', initial);
const inPlay = (label: string, help: string, initial: string): FormulaField =>
  formula(label, `${help} char is the party’s leader.`, ['value', 'char', 'world'], { initial, steady: true });
const byLevel = (label: string, help: string, initial: string): FormulaField =>
  inPlay(label, `${help} VALUE is the city’s level.`, initial);
const odds = (label: string, help: string, initial: string): FormulaField =>
  formula(label, help, ['char', 'world'], { initial, test: 'plain' });

export const sideRules = defineKind({
  noun: 'set of side rules',
  plural: 'side rules',
  help: 'How sides are chosen, tallied and related, and what cities cost and yield. A project uses its first set, or without one the usual values.',
  fields: {
    name: workingName,
    ...section('The player’s side', {
      chosen: choice('Chosen', 'When the party gets its side.', {
        atStart: 'By the player, at the start',
        fixed: 'By you',
        later: 'When a special says so',
      }),
      side: reference('Side', 'The side that the party has from the start.', 'side', {
        when: { field: 'chosen', is: ['fixed'] },
      }),
      freedom: choice('The player may', 'Always under the same rules and limit as you.', {
        pick: 'Only pick a side',
        modify: 'Pick or modify one',
        construct: 'Pick, modify or construct one',
      }),
      onChosen: reference('Afterwards', 'Runs once the player has chosen.', 'special', { blank: 'Nothing' }),
    }),
    ...section('Points', {
      limit: formula('Limit', 'The most points that a side can have.', [], { initial: '300', steady: true }),
      primaryCost: forMatch('Army of the primary trait', 'VALUE * 0.75'),
      secondaryCost: forMatch('Of a secondary trait', 'VALUE'),
      neitherCost: forMatch('Of neither', 'VALUE * 1.5'),
      opposedCost: forMatch('Of an opposed trait', 'VALUE * 3'),
      slotFactor: reckoned('Times, for its slot', 'VALUE is the slot, from 1.', 'VALUE[2, 1.75, 1.5, 1.25, 1.1, 1]'),
      runestoneCost: reckoned('Runestone', 'VALUE is the stone’s own points.', 'VALUE'),
      heroCost: reckoned('Hero', 'VALUE is the hero’s own points.', 'VALUE'),
      boatCost: reckoned('Boat', 'VALUE is the boat’s own points.', 'VALUE'),
    }),
    ...section('Relations', {
      primaryWeight: integer(
        'Weight of a primary trait',
        'A secondary trait weighs 1. A trait that two sides share adds the product of its weights to their accord, and an opposed pair takes it away.',
        { min: 1, max: 99, initial: 2 },
      ),
      allies: reckoned('Allies if', 'VALUE is the accord of the two sides.', 'VALUE >= 2'),
      enemies: reckoned('Enemies if', 'VALUE is the accord of the two sides.', 'VALUE <= -2'),
      neutralPeace: odds('Neutral troops are friendly', 'Allies always are, and enemies never.', '50%'),
    }),
    ...section('Taking a city', {
      primaryFealty: byLevel('Fealty, primary trait', 'What such a city asks.', 'VALUE * 150'),
      secondaryFealty: byLevel('Fealty, secondary trait', 'What such a city asks.', 'VALUE * 400'),
      fortify: byLevel('Fortifying costs', 'On capture.', 'VALUE * 50'),
      rebuild: byLevel('Rebuilding costs', 'On capture.', '50'),
      pillage: byLevel('Pillaging yields', 'Shared among the living.', 'VALUE * 50'),
      sack: byLevel('Sacking yields', 'Shared among the living.', 'VALUE * 120'),
      raze: byLevel('Razing yields', 'Shared among the living.', 'VALUE * 250'),
      razingSkill: reference('Skill to raze for good', 'A member who can act must have it.', 'skill', {
        blank: 'Nobody can',
      }),
      razingLevel: integer('At level', 'The least of that skill.', { min: 1, max: 9999, initial: 5 }),
      garrisonGroups: byLevel(
        'Groups in a garrison',
        'For a city that lists none, and for troops on the march.',
        'VALUE[1, 2, 2, 3]',
      ),
      garrisonSize: byLevel('Armies in each', 'For the same.', 'VALUE[3, 2, 3, 3]'),
      ruins: optionalReference('Ruins look like', 'A city that can be rebuilt.', 'decoration'),
      waste: optionalReference('Waste looks like', 'A city that was razed for good.', 'decoration'),
    }),
    ...section('Holding a city', {
      slotLevel: reckoned(
        'Level that supplies a slot',
        'VALUE is the slot, from 1 to 8.',
        'VALUE[1, 1, 2, 2, 3, 4, 3, 4]',
      ),
      armyPrice: inPlay('An army costs', 'VALUE is its points.', 'VALUE * 8'),
      garrisonRoom: byLevel('Room in the garrison', 'How many armies can wait there.', 'VALUE * 2 + 2'),
      defences: byLevel('Walls are worth', 'Added to the garrison’s points in a raid.', 'VALUE * 10'),
      march: reckoned(
        'Rounds to march a square',
        'Between two garrisons. VALUE is the army’s speed, in feet.',
        '30 / VALUE',
      ),
      enlarge: {
        ...byLevel('Fortifying later costs', 'For a held city of the primary trait.', 'VALUE * 400'),
        blank: 'It cannot be done',
      },
      restore: inPlay('Rebuilding ruins costs', 'They become a city of level 1.', '300'),
    }),
    ...section('Those who offer to join', {
      offers: {
        ...odds('An offer is made', 'Rolled on the day’s first visit to a held city.', '60%'),
        blank: 'Only by specials',
      },
      heroOffers: odds('It is from a hero', 'Otherwise it is from a mercenary.', '50%'),
      ownHeroes: odds('The hero is the side’s own', 'Otherwise it is one of a secondary trait.', '80%'),
      heroPrice: inPlay('A hero asks', 'VALUE is the hero’s points.', 'VALUE * 10'),
      mercenaryPrice: inPlay('A mercenary asks', 'VALUE is its points.', 'VALUE * 12'),
    }),
    ...section('Values', {
      speed: optionalReference(
        'Speed',
        'Each point is 10 feet of advance and 1 of initiative. An army’s starts from its monster’s speed.',
        'stat',
      ),
      power: optionalReference('Special power', 'Added to the damage or healing of a monster’s ranged attack.', 'stat'),
      learning: optionalReference('Experience bonus', 'Added to each share of experience that a member gets.', 'stat'),
    }),
  },
});
