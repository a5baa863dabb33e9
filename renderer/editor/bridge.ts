import type { Arguments, EditorBridge, editorRequests, Replies } from '#shared/api.ts';
import { unwrap } from '#shared/outcome.ts';

export const bridge = (window as unknown as { talewright: EditorBridge<File> }).talewright;

export function request<Name extends keyof typeof editorRequests>(
  name: Name,
  ...values: Arguments<Name>
): Promise<Replies[Name]> {
  return bridge.request(name, ...values).then(unwrap);
}
