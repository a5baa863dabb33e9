import type { Label, Option, Prompt, Topic } from '../state/prompt.ts';
import type { AbilityKey } from '../state/shapes.ts';
import { pictureOf } from '../state/state.ts';
import type { PhraseKey } from './catalogue.ts';
import { itemFacts } from './items.ts';
import { sideLabelParts } from './sides/labels.ts';
import { spellAim } from './spellbook.ts';
import type { Wording } from './wording.ts';

export interface WordedOption {
  id: string;
  text: string;
  /** Its cost or state, and why it cannot be chosen. */
  note: string;
  description: string;
  picture: string | null;
  enabled: boolean;
}

function topicText(words: Wording, { type, text = '', who, item, about, number = 0, points }: Topic): string {
  if (type === 'question' || type === 'speech' || type === 'pause') return text;
  return words.say(`topic.${type}`, {
    who: who ? words.creature(who) : '',
    item: item ? words.item(item) : '',
    about: about ? words.name(about.kind, about.id) : '',
    number,
    ...points,
  });
}

export function promptHeading(words: Wording, prompt: Prompt): string {
  if (prompt.type === 'explore') return '';
  return prompt.type === 'over' ? words.say(prompt.won ? 'topic.won' : 'topic.lost') : topicText(words, prompt.topic);
}

interface Parts {
  text: string;
  notes?: string[];
  description?: string;
  picture?: string | null;
}

function performanceFacts(words: Wording, { kind, id }: AbilityKey): string[] {
  const song = kind === 'song' ? words.library.get('song', id) : undefined;
  if (song?.style !== 'performed') return [];
  const { length, spell, ...kinds } = song.performance;
  const [preferred = '', alternative] = [kinds.preferred, kinds.alternative].flatMap((each) =>
    each === null ? [] : [words.name('instrument', each)],
  );
  const instruments = alternative ? words.say('song.orElse', { preferred, alternative }) : preferred;
  const needsSpell = spell !== null && words.library.get('rules', 'rules')?.songsNeedSpells;
  return [
    words.say('song.facts', { length, instruments }),
    ...(needsSpell ? [words.say('song.needs', { spell: words.name('spell', spell) })] : []),
  ];
}

function abilityParts(words: Wording, { ability: key, tier, costs }: Extract<Label, { type: 'ability' }>): Parts {
  const ability = words.ability(key);
  const record = key.kind === 'monster' || key.kind === 'breath' ? undefined : words.library.get(key.kind, key.id);
  const spell = key.kind === 'spell' ? words.library.get('spell', key.id) : undefined;
  return {
    text:
      tier === null
        ? ability
        : words.say('option.tiered', { ability, tier: words.say(`option.tier.${Math.min(tier, 3)}` as PhraseKey) }),
    notes: costs.map(({ amount, pool }) => words.say('option.cost', { amount, pool: words.short('pool', pool) })),
    picture: spell?.picture,
    description: [
      record?.description,
      ...performanceFacts(words, key),
      spell && `${spellAim(words, spell)}.`,
      spell?.code.toUpperCase(),
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function labelParts(words: Wording, label: Label): Parts {
  const { library } = words;
  switch (label.type) {
    case 'word':
      return { text: words.say(`option.${label.word}`) };
    case 'text':
      return { text: label.text };
    case 'record':
      return {
        text: words.name(label.kind, label.id),
        description: label.kind === 'trap' ? '' : library.get(label.kind, label.id)?.description,
      };
    case 'portrait':
      return { text: words.say('option.portrait', { number: label.number }), picture: label.picture };
    case 'creature':
      return { text: words.creature(label.who), picture: pictureOf(library, label.who) };
    case 'giveTo':
      return {
        text: words.say('option.giveTo', { who: words.creature(label.who) }),
        picture: pictureOf(library, label.who),
      };
    case 'group':
      return { text: words.group(label.group) };
    case 'ability':
      return abilityParts(words, label);
    case 'item':
      return {
        text: words.item(label),
        notes: [
          label.holder ? words.creature(label.holder) : '',
          label.tier > 1 ? words.say('option.itemTier', { tier: label.tier }) : '',
          label.equipped ? words.say('option.equipped') : '',
          label.chargesLeft === null ? '' : words.say('option.charges', { count: label.chargesLeft }),
        ],
        description: itemFacts(words, label).join(' '),
        picture: library.get('item', label.item)?.picture,
      };
    default:
      return sideLabelParts(words, label);
  }
}

export function wordedOption(words: Wording, { id, label, price, hindrance }: Option): WordedOption {
  const { text, notes = [], description = '', picture = null } = labelParts(words, label);
  const cost = price === undefined || hindrance === 'needless' ? '' : words.say('option.price', { amount: price });
  const note = [...notes, cost, hindrance ? words.say(`hindrance.${hindrance}`) : ''].filter(Boolean).join(', ');
  return { id, text, note, description, picture, enabled: !hindrance };
}
