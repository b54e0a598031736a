/** A deep copy of plain data. `structuredClone` is several times slower on a game's state. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as Data;
  const clone = { ...data };
  for (const key in clone) {
    const value = clone[key];
    if (typeof value === 'object') clone[key] = copy(value);
  }
  return clone;
}
