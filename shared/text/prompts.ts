import type { Label, Option, Prompt, Topic } from '../state/prompt.ts';
import type { PhraseKey } from './catalogue.ts';
import type { Wording } from './wording.ts';

export interface WordedOption {
  id: string;
  text: string;
  /** Its cost or state, and why it cannot be chosen. */
  note: string;
  description: string;
  enabled: boolean;
}

function topicText(words: Wording, topic: Topic): string {
  if (topic.type === 'question') return topic.text;
  if (topic.type === 'pause') return '';
  return words.say(`topic.${topic.type}`, {
    who: 'who' in topic ? words.creature(topic.who) : '',
    item: 'item' in topic ? words.name('item', topic.item) : '',
  });
}

export function promptHeading(words: Wording, prompt: Prompt): string {
  switch (prompt.type) {
    case 'explore':
      return '';
    case 'menu':
      return topicText(words, prompt.topic);
    case 'text':
      return prompt.question;
    case 'over':
      return words.say(prompt.won ? 'topic.won' : 'topic.lost');
  }
}

function labelParts(words: Wording, label: Label): { text: string; notes?: string[]; description?: string } {
  switch (label.type) {
    case 'word':
      return { text: words.say(`option.${label.word}`) };
    case 'creature':
      return { text: words.creature(label.who) };
    case 'giveTo':
      return { text: words.say('option.giveTo', { who: words.creature(label.who) }) };
    case 'group':
      return { text: words.group(label.group) };
    case 'ability': {
      const { kind, id } = label.ability;
      const ability = words.name(kind, id);
      const tier = label.tier === null ? '' : words.say(`option.tier.${Math.min(label.tier, 3)}` as PhraseKey);
      return {
        text: tier ? words.say('option.tiered', { ability, tier }) : ability,
        notes: label.costs.map(({ amount, pool }) =>
          words.say('option.cost', { amount, pool: words.short('pool', pool) }),
        ),
        description: words.library.get(kind, id)?.description,
      };
    }
    case 'item':
      return {
        text: words.name('item', label.id),
        notes: [
          label.holder ? words.creature(label.holder) : '',
          label.equipped ? words.say('option.equipped') : '',
          label.chargesLeft === null ? '' : words.say('option.charges', { count: label.chargesLeft }),
        ],
        description: words.library.get('item', label.id)?.description,
      };
  }
}

export function wordedOption(words: Wording, { id, label, hindrance }: Option): WordedOption {
  const { text, notes = [], description = '' } = labelParts(words, label);
  const note = [...notes, hindrance ? words.say(`hindrance.${hindrance}`) : ''].filter(Boolean).join(', ');
  return { id, text, note, description, enabled: !hindrance };
}
