/** Remembers what has been worked out, and gives it back: `known.get(key) ?? keep(known, key, work())`. */
export function remember<Key, Value>(known: { set(key: Key, value: Value): unknown }, key: Key, value: NoInfer<Value>): Value {
  known.set(key, value);
  return value;
}
