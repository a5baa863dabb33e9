/* The options of the menus for sides and cities, in words. */
import type { Reference } from '../../content/references.ts';
import { describeFault } from '../../content/sides/faults.ts';
import type { Fault } from '../../content/sides/faults.ts';
import { sideRulesOf } from '../../content/sides/reckoner.ts';
import { cityPicture } from '../../content/sides/supply.ts';
import type { SideLabel } from '../../state/sides/messages.ts';
import { meleeRange, pictureOf } from '../../state/state.ts';
import type { Wording } from '../wording.ts';

interface Worded {
  text: string;
  notes?: string[];
  description?: string;
  picture?: string | null;
}

export const faultText = (words: Wording, fault: Fault): string =>
  describeFault(words.library, fault, (phrase, blanks) => words.say(`side.fault.${phrase}`, blanks));

/** What a player may know of an army or a hero. A formula that names records would mean nothing to them. */
export function recruitFacts(words: Wording, kind: 'monster' | 'hero', id: string): string[] {
  const record = words.library.get(kind, id);
  if (!record) return [];
  const fact = (key: 'level' | 'hp' | 'ac' | 'damage' | 'special' | 'speed', value: string | number): string[] =>
    value === '' || String(value).includes('@') ? [] : [words.say(`side.fact.${key}`, { value })];
  const name = (of: 'race' | 'class', each: string | null): string => (each === null ? '' : words.name(of, each));
  return [
    ...(record.trait === null ? [] : [words.say('side.fact.trait', { trait: words.name('trait', record.trait) })]),
    ...fact('level', record.level),
    ...('hp' in record
      ? [
          ...fact('hp', record.hp),
          ...fact('ac', record.ac),
          ...fact('damage', record.damage),
          ...fact('special', record.ranged.kind === 'none' ? '' : record.ranged.damage),
          ...fact('speed', record.speed / meleeRange),
        ]
      : record.class === null
        ? []
        : [
            words
              .say('side.fact.calling', { race: name('race', record.race), class: name('class', record.class) })
              .trim(),
          ]),
    ...Object.entries(record.skills).map(([skill, { value }]) =>
      words.say('side.fact.skill', { skill: words.name('skill', skill), value }),
    ),
  ];
}

function aboutPart(words: Wording, { kind, id }: Reference): Pick<Worded, 'description' | 'picture'> {
  const { library } = words;
  if (kind === 'monster' || kind === 'hero')
    return { description: recruitFacts(words, kind, id).join(' '), picture: library.get(kind, id)?.picture };
  if (kind === 'runestone' || kind === 'boat')
    return { description: library.get(kind, id)?.description, picture: library.get(kind, id)?.picture };
  const trait = library.get('trait', id);
  if (!trait) return {};
  const bonuses =
    trait.primary.text &&
    words.say('side.bonuses', {
      primary: trait.primary.text,
      secondary: trait.secondary.text || words.say('side.none'),
    });
  const opposed = trait.opposite && words.say('side.opposed', { traits: words.name('trait', trait.opposite) });
  return {
    description: [bonuses, opposed, trait.description].filter(Boolean).join(' '),
    picture: cityPicture(library, id),
  };
}

function deedParts(words: Wording, { deed, level, gold }: Extract<SideLabel, { type: 'cityDeed' }>): Worded {
  const { razingSkill: skill, razingLevel } = sideRulesOf(words.library);
  const needs =
    deed === 'razeForGood' && skill !== null
      ? ` ${words.say('city.needs', { skill: words.name('skill', skill), level: razingLevel })}`
      : '';
  return {
    text: words.say(`city.deed.${deed}`),
    notes: [gold > 0 ? words.say('city.yield', { amount: gold }) : ''],
    description: words.say(`city.result.${deed}`, { level }) + needs,
  };
}

export function sideLabelParts(words: Wording, label: SideLabel): Worded {
  const { library } = words;
  const fault = 'fault' in label && label.fault ? faultText(words, label.fault) : undefined;
  const points = 'points' in label && label.points !== undefined ? words.number(label.points) : '';
  const away = 'rounds' in label && label.rounds ? words.say('city.rounds', { rounds: label.rounds }) : '';
  switch (label.type) {
    case 'sidePart': {
      const name = words.name(label.kind, label.id);
      const text = label.isSet ? words.say('side.remove', { name }) : name;
      return {
        text,
        notes: [label.match ? words.say(`side.match.${label.match}`) : '', points],
        ...aboutPart(words, label),
      };
    }
    case 'sideName': {
      const side = library.get('side', label.id);
      const trait = side?.primary ? words.name('trait', side.primary) : '';
      return {
        text: words.name('side', label.id),
        notes: [label.relation ? words.say(`side.relation.${label.relation}`) : trait],
        description: fault ?? side?.description,
        picture: cityPicture(library, side?.primary ?? null),
      };
    }
    case 'sideRow': {
      const { row, number, value } = label;
      const isRecord = value !== null && typeof value !== 'string';
      return {
        text: words.say('side.row', {
          row: words.say(`side.row.${row}`, { number }),
          value: isRecord ? words.name(value.kind, value.id) : (value ?? words.say('side.none')),
        }),
        notes: [points, fault && value !== null ? words.say('side.atFault') : ''],
        description: fault ?? (isRecord ? aboutPart(words, value).description : undefined),
      };
    }
    case 'sideVerdict':
      return { text: words.say('option.lead'), description: fault };
    case 'cityDeed':
      return deedParts(words, label);
    case 'cityName':
      return {
        text: words.name('city', label.id),
        notes: [
          away || words.say('city.level', { level: label.level }),
          words.say('city.troops', { count: label.troops }),
        ],
      };
    case 'troop':
      return { text: words.creature(label.who), notes: [away], picture: pictureOf(library, label.who) };
  }
}
