/** Finds items by id. Content is checked as it is loaded, so a miss is a defect. */
export function finder<Item extends { id: string }>(items: Item[]): (id: string) => Item {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const item = byId.get(id);
    if (!item) throw new Error(`there is nothing called ${id}`);
    return item;
  };
}

/** Builds once for each content. */
export function perContent<Content extends object, Built>(build: (content: Content) => Built): (content: Content) => Built {
  const built = new WeakMap<Content, Built>();
  return (content) => {
    const known = built.get(content) ?? build(content);
    built.set(content, known);
    return known;
  };
}
