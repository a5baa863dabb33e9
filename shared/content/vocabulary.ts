import type { FormulaLikeField, MessageField, Subject } from '../fields/field.ts';
import type { Name, NameNode } from '../formula/names.ts';
import { lazily } from '../lazily.ts';
import { creatureNames } from './creature-names.ts';
import type { CreatureMeaning, Who } from './creature-names.ts';
import type { Library } from './library.ts';

export type Circumstance =
  | 'damage'
  | 'value'
  | 'tier'
  | 'difficulty'
  | 'songSkill'
  | 'preferred'
  | 'hampered'
  | 'chorus'
  | 'attribute'
  | 'abilitySkill'
  | 'weaponSkill'
  | 'weaponTier'
  | 'weaponDamage'
  | 'weaponGreatest'
  | 'weaponHit'
  | 'hour'
  | 'partyGold'
  | 'placementNumber'
  | 'round'
  | 'partyLevel'
  | 'partySize'
  | 'partyCities'
  | 'trapLevel';

/** What a path stands for. The compiled game turns each into a reader. */
export type Meaning =
  | CreatureMeaning
  | { type: 'circumstance'; name: Circumstance }
  | { type: 'shorthand'; id: string }
  | { type: 'memory'; kind: 'flag' | 'counter' | 'quest'; id: string };

type Root = Name<Meaning>;

const leaf = (name: string, help: string, circumstance: Circumstance, aliases?: string[]): Root => ({
  name,
  help,
  aliases,
  meaning: { type: 'circumstance', name: circumstance },
});

const branch = (name: string, help: string, children: Root[], aliases?: string[]): Root => ({
  name,
  help,
  aliases,
  children: () => children,
});

export const allSubjects: readonly Subject[] = ['char', 'monster', 'target', 'owner', 'ability', 'damage', 'world'];
const modifierSubjects: readonly Subject[] = ['char'];

/** The names that formulas can use in one project. Make a new one when the stat tree changes. */
export class Vocabulary {
  readonly library: Library;
  private readonly trees = new Map<string, NameNode<Meaning>>();

  constructor(library: Library) {
    this.library = library;
  }

  namesFor(field: FormulaLikeField | MessageField): NameNode<Meaning> {
    return this.names('subjects' in field ? field.subjects : modifierSubjects);
  }

  names(subjects: readonly Subject[]): NameNode<Meaning> {
    const key = subjects.join();
    let tree = this.trees.get(key);
    if (!tree) {
      tree = {
        children: lazily(() => [...subjects.flatMap((each) => this.roots(each, subjects)), ...this.shorthands()]),
      };
      this.trees.set(key, tree);
    }
    return tree;
  }

  private shorthands(): Root[] {
    return this.library.list('shorthand').map(({ id, name }) => ({
      name,
      help: 'Shorthand',
      record: { kind: 'shorthand', id },
      meaning: { type: 'shorthand', id },
    }));
  }

  private memories(kind: 'flag' | 'counter' | 'quest', help: string): Root {
    const children = (): Root[] =>
      this.library
        .list(kind)
        .map(({ id, name }) => ({ name, record: { kind, id }, meaning: { type: 'memory', kind, id } }));
    return { name: `${kind}s`, help, children: lazily(children) };
  }

  private creature(name: string, help: string, who: Who): Root {
    return { name, help, children: lazily(() => creatureNames(this.library, who)) };
  }

  private numbered(who: (number: number) => Who): Root['other'] {
    return (text) => (/^\d{1,15}$/.test(text) ? this.creature(text, '', who(Number(text))) : undefined);
  }

  private actor(subjects: readonly Subject[]): Root {
    const others = (): Root[] => [
      ...(subjects.includes('target') ? [this.creature('target', 'The one acted on', 'target')] : []),
      ...(subjects.includes('owner') ? [this.creature('field_owner', 'The field’s owner', 'owner')] : []),
      ...(subjects.includes('world') ? this.library.list('hero') : []).map(({ id, name }) => ({
        ...this.creature(name, 'A hero', { hero: id }),
        record: { kind: 'hero', id },
      })),
    ];
    return {
      name: 'char',
      help: 'The one who acts',
      children: lazily(() => [
        ...creatureNames(this.library, 'char'),
        ...others().map((each) => ({ ...each, bracketed: true })),
      ]),
      other: subjects.includes('world') ? this.numbered((uid) => ({ uid })) : undefined,
    };
  }

  private roots(subject: Subject, subjects: readonly Subject[]): Root[] {
    switch (subject) {
      case 'char':
        return [this.actor(subjects)];
      case 'monster':
        return [
          this.creature('monster', 'This monster', 'char'),
          ...(subjects.includes('char') ? [] : [this.actor(subjects)]),
        ];
      case 'target':
        return [this.creature('target', 'The one acted on', 'target')];
      case 'owner':
        return [this.creature('owner', 'The field’s owner', 'owner')];
      case 'damage':
        return [leaf('DAMAGE', 'The damage just dealt', 'damage')];
      case 'value':
        return [leaf('VALUE', 'The number in question', 'value')];
      case 'script':
        return [
          branch('placement', 'What this square gives its special', [leaf('number', 'Its number', 'placementNumber')]),
        ];
      case 'ability':
        return [
          leaf('attribut', 'The modifier of the action’s attribute', 'attribute', ['attribute']),
          leaf('m_skill', 'The actor’s value in the action’s skill or the spell’s school', 'abilitySkill'),
          leaf('w_skill', 'The actor’s skill with the equipped weapon', 'weaponSkill'),
          leaf('w_tier_lvl', 'The equipped weapon’s tier', 'weaponTier'),
          leaf('tier', 'The tier of the action, from 1', 'tier'),
          leaf('potency', 'In a status’s event, how strong the status is', 'tier'),
          leaf('difficulty', 'The level of the spell or the song', 'difficulty'),
          branch('song', 'The song being performed', [
            leaf('skill', 'From 1, unskilled, to 4, expert', 'songSkill'),
            leaf('preferred', '1 on its preferred instrument', 'preferred'),
            leaf('hampered', '1 on a two-handed instrument with a shield', 'hampered'),
            leaf('chorus', 'How many others are playing it', 'chorus'),
          ]),
          branch('weapon', 'The equipped weapon, claws or bare hands', [
            leaf('damage', 'A roll of its damage', 'weaponDamage'),
            leaf('greatest', 'Its damage with every die at its highest', 'weaponGreatest'),
            leaf('hit', 'Its hit bonus', 'weaponHit'),
          ]),
        ];
      case 'world':
        return [
          leaf('turn', 'The round of the fight, from 1', 'round'),
          branch(
            'pt',
            'The party',
            [
              leaf('lv', 'Mean level', 'partyLevel', ['level']),
              leaf('size', 'Members', 'partySize'),
              leaf('gold', 'Gold among them', 'partyGold'),
              leaf('cities', 'Cities held', 'partyCities'),
            ],
            ['party'],
          ),
          branch('trap', 'This map’s traps', [
            leaf('lv', 'The map’s level, or the trap level of the chest at hand', 'trapLevel', ['level']),
          ]),
          leaf('hour', 'The time of day, from 0 to 23', 'hour'),
          this.memories('flag', '1 if set, otherwise 0'),
          this.memories('counter', 'Counters'),
          this.memories('quest', 'The stage reached, or 0'),
          branch('game', 'Everyone present', [
            { name: 'chars', help: 'By position, from 0', other: this.numbered((position) => ({ position })) },
          ]),
        ];
    }
  }
}

/** The kinds whose records give formulas their names. */
export const vocabularyKinds = [
  'attribute',
  'pool',
  'skill',
  'element',
  'stat',
  'token',
  'shorthand',
  'hero',
  'monstertype',
  'flag',
  'counter',
  'quest',
] as const;
