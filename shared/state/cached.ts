export function cached<Value, Key = string>(make: (id: Key) => Value): (id: Key) => Value {
  const made = new Map<Key, Value>();
  return (id) => {
    let found = made.get(id);
    if (found === undefined) made.set(id, (found = make(id)));
    return found;
  };
}
