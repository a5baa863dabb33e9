import { boolean, choice, formula, integer, reference } from '../../fields/define.ts';
import type { FormulaField } from '../../fields/field.ts';
import { highestCityLevel, ruinNames } from '../sides/city.ts';
import { matchNames, relationNames } from '../sides/standings.ts';
import { amount, given, scriptSubjects, step, under } from './define.ts';
import type { Access } from './define.ts';

const side = reference('Side', 'The side in question.', 'side');
const city = given('city', 'The city in question.');
const sets: Access = { writes: ['sides'] };
const tests: Access = { reads: ['sides'] };
const level = (help: string, blank?: string): FormulaField =>
  formula('Level', help, scriptSubjects, blank ? { blank } : { initial: '1' });

export const sideSteps = under('Sides', {
  visitCity: step(
    'Come to a city',
    'It stands on the special’s square. The party can attack it, take its fealty or, holding it, recruit there. An enemy’s city turns the party back.',
    { city },
    {
      reads: ['sides', 'gold', 'creatures', 'chance', 'time'],
      writes: ['sides', 'fight', 'gold', 'creatures', 'members', 'place'],
    },
  ),
  changeCity: step(
    'Change a city',
    'Its holder, its level or its state. A city that the party loses takes its garrison with it.',
    {
      city,
      holder: choice('Goes to', 'Who has it from now on.', {
        same: 'Whoever has it',
        party: 'The party',
        side: 'A side',
        nobody: 'Nobody',
      }),
      side: { ...side, when: { field: 'holder', is: ['side'] } },
      keepsType: boolean('Keeps its type', 'Otherwise it takes the trait, look and armies of its new holder.', {
        when: { field: 'holder', is: ['party', 'side'] },
      }),
      level: level('From 1 to 4.', 'As it is'),
      ruin: choice('State', 'Ruins belong to nobody.', { same: 'As it is', ...ruinNames }),
    },
    { reads: ['sides'], writes: ['sides', 'members'] },
  ),
  raid: step(
    'A side raids a city',
    'It takes the city if it has more points than the garrison and the walls together.',
    {
      side,
      city: reference('City', 'What is attacked.', 'city', { blank: 'One of the party’s, at random' }),
      strength: amount('The attackers’ points.', '40', 'Strength'),
    },
    { reads: ['sides', 'members', 'chance'], writes: ['sides', 'members'] },
  ),
  meetTroops: step(
    'Meet a side’s troops',
    'Allies offer peace and enemies attack. The special goes on however it ends.',
    { side, level: level('They are what would guard a city of this level.') },
    { reads: ['sides', 'chance'], writes: ['sides', 'fight', 'creatures', 'gold'] },
  ),
  setRelation: step(
    'Change a relation',
    'How a side stands to the party.',
    { side, relation: choice('Becomes', 'Its new standing.', { ...relationNames, traits: 'As their traits say' }) },
    sets,
  ),
  setSide: step(
    'Change the party’s side',
    'It keeps the cities that it has taken, and what it has earned.',
    { side: { ...side, blank: 'The player chooses' } },
    { writes: ['sides', 'creatures'] },
  ),
  offerRecruit: step(
    'Someone offers to join',
    'A hero is most often one of the side’s two. The others are of its secondary traits.',
    {
      who: choice('Who', 'Heroes and mercenaries ask for gold.', {
        hero: 'A hero',
        mercenary: 'A mercenary',
        ally: 'An ally, for nothing',
      }),
    },
    { reads: ['sides', 'members', 'chance', 'gold'], writes: ['members', 'gold'] },
  ),
  awardArmy: step(
    'Award an army type',
    'It takes the side’s seventh or eighth slot. With none of a secondary trait left, one of the primary is picked.',
    {
      monster: reference('Army', 'What the side’s cities can then supply.', 'monster', {
        blank: 'Any of a secondary trait',
      }),
    },
    { reads: ['sides', 'chance'], writes: ['sides', 'creatures'] },
  ),
  awardRunestone: step(
    'Award a runestone',
    'The player sets it on an army type, now or later.',
    { runestone: reference('Runestone', 'Only a good one can be found.', 'runestone', { blank: 'Any good one' }) },
    { reads: ['sides', 'chance'], writes: ['sides', 'creatures'] },
  ),
  setBoat: step(
    'Give or take a boat',
    'It takes the place of the side’s own.',
    { boat: reference('Boat', 'What the party has from now on.', 'boat', { blank: 'None' }) },
    sets,
  ),
});

export const sideConditions = {
  sideIs: step('The party’s side is', 'True if it leads that side, as it is or modified.', { side }, tests),
  traitIs: step(
    'A trait of the party’s side is',
    'How a trait stands to the side’s three.',
    {
      trait: reference('Trait', 'The trait in question.', 'trait'),
      is: choice('Is', 'What it must be to the side.', { held: 'Primary or secondary', ...matchNames }),
    },
    tests,
  ),
  relationIs: step(
    'A side’s relation is',
    'How it stands to the party.',
    { side, relation: choice('Is', 'The standing looked for.', relationNames) },
    tests,
  ),
  cityIs: step(
    'A city is',
    'Who holds it, or what state it is in.',
    {
      city,
      is: choice('Is', 'What is tested.', {
        held: 'Held by the party',
        owned: 'Owned by a side',
        level: 'Standing, of a level or above',
        ruins: 'In ruins of either kind',
        waste: 'Razed for good',
      }),
      side: { ...side, when: { field: 'is', is: ['owned'] } },
      level: integer('Level', 'The least.', { min: 1, max: highestCityLevel, when: { field: 'is', is: ['level'] } }),
    },
    tests,
  ),
  holdsCities: step('The party holds cities', 'True with at least so many.', { amount: amount('Cities.', '1') }, tests),
  hasBoat: step('The party has a boat', 'True if it can cross water.', {}, tests),
};
