import { i18next } from '#renderer/i18n.ts';
import type { BlowEvent, RealmEvent } from '#shared/games/realm/events.ts';
import { familyOfCard } from '#shared/games/realm/families.ts';
import type { Face } from '#shared/games/realm/token.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import { cardName } from '../text/names.ts';

export const say = (key: string, values: Record<string, unknown> = {}): string => i18next.t(`realm-fight:${key}`, values);

export const isBlow = (event: RealmEvent): event is BlowEvent => 'by' in event;

export function faceName({ symbol, value, gold }: Face): string {
  const face = say(`face.${symbol}`, { count: value });
  return gold ? say('face.gold', { face }) : face;
}

export function caption(blow: BlowEvent, { sides }: FightView): string {
  const name = cardName(blow.by);
  if (blow.type === 'invoked' && familyOfCard(blow.card)) return say('blow.invokedFamily', { name });
  if (blow.type === 'invoked' && blow.card !== blow.by) return say('blow.invokedCard', { name, card: cardName(blow.card) });
  if ('pool' in blow)
    return say(`blow.${blow.type}${blow.pool === blow.side ? 'Own' : 'Foe'}`, {
      name,
      foe: cardName(sides[blow.pool].card),
      count: blow.tokens.length,
    });
  return say(`blow.${blow.type}`, { ...blow, name, ...('damage' in blow && { count: blow.damage }) });
}
