export function cached<Value, Key = string>(make: (id: Key) => Value): (id: Key) => Value {
  const made = new Map<Key, Value>();
  // A fight asks for the same thing many times running.
  let last: Key | undefined;
  let value: Value | undefined;
  return (id) => {
    if (id === last) return value as Value;
    let found = made.get(id);
    if (found === undefined) made.set(id, (found = make(id)));
    last = id;
    return (value = found);
  };
}
