import type { Arguments, EditorBridge, PageRequest, Replies } from '#shared/api.ts';
import { unwrap } from '#shared/outcome.ts';

export const bridge = (window as unknown as { talewright: EditorBridge<File> }).talewright;

export function request<Name extends PageRequest>(name: Name, ...values: Arguments<Name>): Promise<Replies[Name]> {
  return bridge.request(name, ...values).then(unwrap);
}
