/**
 * A value on its way between a page and its preload script. Electron copies plain objects across one by one, in a time
 * that grows with the square of their number, but it clones a set whole.
 */
export type Parcel<Value> = Set<Value>;

export const parcel = <Value>(value: Value): Parcel<Value> => new Set([value]);
export const contentsOf = <Value>([value]: Parcel<Value>): Value => value!;
