import { useMemo, useRef } from 'react';
import type { ZodType } from 'zod';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import type { GameId } from '#shared/game.ts';
import type { Settings } from '#shared/settings.ts';
import { attempt } from '../notices.ts';

type Stored = NonNullable<Settings['setups'][GameId]>;

export function rememberSetup(game: GameId, changed: Partial<Stored>): Promise<void> {
  const { setups } = useSettings.getState();
  return changeSettings({ setups: { ...setups, [game]: { ...setups[game], ...changed } } });
}

/**
 * A game's set-up as it was left, and a way to change it. Each change is kept at once, so the screen may be left by any route.
 * The schema gives the usual value for whatever is missing or has gone. Only what the player changes is written, so the rest comes
 * back with its pack.
 */
export function usePlan<Content, Plan extends Stored>(
  game: GameId,
  content: Content,
  schemaOf: (content: Content) => ZodType<Plan>,
) {
  const schema = useMemo(() => schemaOf(content), [schemaOf, content]);
  const stored = useSettings(({ setups }) => setups[game]);
  const plan = useMemo(() => schema.parse(stored ?? {}), [schema, stored]);
  const warned = useRef(false);
  const change = (changed: Partial<Plan>) => {
    // A full disk is reported once, and not at each letter of a name.
    attempt(
      rememberSetup(game, changed).catch((error: unknown) => {
        if (warned.current) return;
        warned.current = true;
        throw error;
      }),
    );
  };
  return [plan, change] as const;
}
