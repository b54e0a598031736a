/** A deep copy of plain data. `structuredClone` is several times slower on a game's state. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) {
    // Most lists hold only ids or numbers, which the slice has already copied.
    const list = data.slice();
    for (let index = 0; index < list.length; index++) if (typeof list[index] === 'object') list[index] = copy(list[index]);
    return list as Data;
  }
  const clone = { ...data };
  for (const key in clone) {
    const value = clone[key];
    if (typeof value === 'object') clone[key] = copy(value);
  }
  return clone;
}

/** Bots copy a state at every choice. A game copies its large parts by hand into `clone`, which is quicker, and this does the rest. */
export function copyRest<Data extends object>(data: Data, clone: Data, shared?: unknown): Data {
  for (const key in data) {
    const value = data[key];
    if (typeof value === 'object' && value !== shared && value === clone[key]) clone[key] = copy(value);
  }
  return clone;
}
