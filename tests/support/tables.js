import * as moves from '#shared/playground/moves.ts';
import { Table } from '#shared/playground/table.ts';
import { classic, libraryWith, withPack } from './games.js';

export const tabletop = withPack('tabletop', classic);

/** A table with a hero on one side and a straw dummy on the other. Every move is saved and loaded, as in the editor. */
export class Master {
  constructor(changes = {}, { hero = 'hrolf', seed = 1 } = {}) {
    this.library = libraryWith(changes, tabletop);
    this.text = new Table(this.library, seed).save();
    this.hero = this.do('seat', 'hero', hero, 'party');
    this.dummy = this.do('seat', 'monster', 'straw_dummy', 'foes');
  }

  get table() {
    return new Table(this.library, this.text);
  }

  do(move, ...values) {
    const { table } = this;
    const before = table.log.length;
    const result = moves[move](table, ...values);
    this.said = table.log.slice(before).map(({ text }) => text);
    this.text = table.save();
    return result;
  }

  /** Reads a formula for the hero against the dummy, and leaves the table as it was. */
  read(formula, actor = this.hero, target = this.dummy) {
    return moves.rollFormula(this.table, actor, target, formula);
  }

  act(id, more) {
    this.do('act', { actor: this.hero, target: this.dummy, ability: { kind: 'action', id }, ...more });
    return this.said;
  }

  wear(item, tier, who = this.hero) {
    const carried = this.do('claim', who, item, tier);
    this.do('setEquipped', who, carried, true);
    return carried;
  }

  harmTo(uid = this.dummy) {
    return this.read('char.pools.life.max - char.pools.life', uid);
  }

  /** How often an action hits, when it is used on a fresh dummy each time. */
  hitRate(id, times = 4000) {
    const { table } = this;
    const dummy = table.creature(this.dummy);
    let hits = 0;
    for (let time = 0; time < times; time++) {
      moves.act(table, { actor: this.hero, target: this.dummy, ability: { kind: 'action', id }, free: true });
      hits += Number(dummy.counts[table.run.game.life.count] < 500);
      moves.setPool(table, this.dummy, 'life', 500);
    }
    return hits / times;
  }
}
