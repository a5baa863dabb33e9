import { oneOf } from '#shared/formula/dice.ts';

/** The bytes with a few flipped, dropped, doubled or cut off. */
export function mutatedBytes(original, dice) {
  let bytes = Buffer.from(original);
  for (let left = dice.roll(1, 4); left > 0 && bytes.length > 0; left--) {
    const at = dice.roll(1, bytes.length) - 1;
    const end = at + dice.roll(1, 40);
    const changes = [
      () => bytes.fill(dice.roll(1, 256) - 1, at, at + 1),
      () => bytes.fill(oneOf(dice, [...'",;\n\\{}[]-09 \0']), at, at + 1),
      () => bytes.fill(oneOf(dice, [...'",;\n\\{}[]-09 \0']), at, at + 1),
      () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]),
      () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]),
      () => bytes.subarray(0, dice.chance(30) ? at : undefined),
    ];
    bytes = oneOf(dice, changes)();
  }
  return bytes;
}

const strangers = [null, '', 'constructor', '__proto__', 'gone', 0, -1, 0.5, 1e9, 1e308, true, [], {}, [[]]];

/** A copy of plain data with a few values replaced by strange ones or by others from it, or left out. */
export function mutatedData(original, dice) {
  const data = JSON.parse(JSON.stringify(original));
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const places = placesIn(data);
  for (let left = dice.roll(1, 2); left > 0; left--) {
    const [holder, key] = oneOf(dice, places);
    const alike = places
      .map(([other, at]) => other[at])
      .filter((value) => value !== undefined && typeof value === typeof holder[key]);
    if (dice.chance(15)) void (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]);
    else holder[key] = structuredClone(oneOf(dice, dice.chance(50) ? strangers : alike));
  }
  return data;
}
