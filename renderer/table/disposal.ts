import { useEffect, useMemo } from 'react';

/** Makes a geometry or a texture anew whenever `make` changes, and frees the one that it replaces. */
export function useDisposable<Thing extends { dispose(): void }>(make: () => Thing): Thing {
  const thing = useMemo(make, [make]);
  useEffect(() => () => thing.dispose(), [thing]);
  return thing;
}
