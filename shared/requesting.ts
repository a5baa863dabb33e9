import type { Arguments, Bridge, PageRequest, Replies } from './api.ts';
import { unwrap } from './outcome.ts';
import { contentsOf, parcel } from './parcel.ts';

export async function requestOver<Name extends PageRequest>(
  bridge: Bridge,
  name: Name,
  ...values: Arguments<Name>
): Promise<Replies[Name]> {
  return unwrap(contentsOf(await bridge.request(name, parcel(values))));
}
