/** Finds items by id, or what `make` has made of each. Content is checked as it is loaded, so a miss is a defect. */
export function finder<Item extends { id: string }, Value = Item>(
  items: readonly Item[],
  make: (item: Item) => Value = (item) => item as unknown as Value,
): (id: string) => Value {
  const byId = new Map(items.map((item) => [item.id, make(item)]));
  return (id) => {
    const value = byId.get(id);
    if (value === undefined) throw new Error(`there is nothing called ${id}`);
    return value;
  };
}
