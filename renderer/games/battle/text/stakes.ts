import { percent } from '#renderer/hud/Odds.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { Stake } from '#shared/games/battle/advice.ts';

/** What may become of a unit, in a few words. */
export function stakeText({ damage, destroyed, pushed }: Stake): string {
  const parts = [
    i18next.t('battle:stake.damage', { damage: Math.round(10 * damage) / 10 }),
    destroyed > 0 && i18next.t('battle:stake.destroyed', { percent: percent(destroyed) }),
    pushed > 0 && i18next.t('battle:stake.pushed', { percent: percent(pushed) }),
  ];
  return i18next.t('battle:stake.list', { parts: parts.filter(Boolean) });
}
