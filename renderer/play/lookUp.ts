/** Builds once for each content. */
export function perContent<Content extends object, Built>(build: (content: Content) => Built): (content: Content) => Built {
  const built = new WeakMap<Content, Built>();
  return (content) => {
    const known = built.get(content) ?? build(content);
    built.set(content, known);
    return known;
  };
}

/** As `useMemo`, for what many components share: it builds again only when one of the things in `from` is another. */
export function sharedMemo<Built>(): (from: unknown[], build: () => Built) => Built {
  let last: { from: unknown[]; built: Built } | undefined;
  return (from, build) => {
    if (!last?.from.every((each, index) => each === from[index])) last = { from, built: build() };
    return last.built;
  };
}
