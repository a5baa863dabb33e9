/** How a request to the main process ended. An exception would reach the page wrapped in Electron's own words. */
export type Outcome<Value> = { value: Value } | { error: string };

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value;
}
