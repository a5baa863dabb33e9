import type { Arguments, dropRequests, EditorBridge, PageRequest, Replies } from '#shared/api.ts';
import type { Kind } from '#shared/content/records.ts';
import { unwrap } from '#shared/outcome.ts';
import { contentsOf } from '#shared/parcel.ts';
import { requestOver } from '#shared/requesting.ts';

export const bridge = (window as unknown as { talewright: EditorBridge<File> }).talewright;

export function request<Name extends PageRequest>(name: Name, ...values: Arguments<Name>): Promise<Replies[Name]> {
  return requestOver(bridge, name, ...values);
}

export function requestWithFiles<Name extends keyof typeof dropRequests>(
  name: Name,
  files: File[],
  kind?: Kind,
): Promise<Replies[Name]> {
  return bridge.sendDropped(name, files, kind).then(contentsOf).then(unwrap);
}
