import type { Ask } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';

/** Choices that a card forces or grants, and that are laid out where the card would lie. */
const CAUSED: Ask[] = ['loseAsset', 'loseTrophy', 'gainTrophy', 'market', 'takeAsset', 'otherQuest', 'learnFree'];
/** Each begins something new, so no card used before it is still at work. */
const FRESH: RealmEvent['type'][] = ['turn', 'placed', 'fightEnded', 'questDone', 'eventEnded', 'used', 'traded'];

/** The card that has brought a prompt about, if one has. */
export function causeOf(ask: Ask, { resolving }: RealmView, log: readonly RealmEvent[]): CardId | undefined {
  if (!CAUSED.includes(ask)) return undefined;
  const last = log.findLast(({ type }) => FRESH.includes(type));
  return resolving.at(-1) ?? (last?.type === 'used' || last?.type === 'traded' ? last.card : undefined);
}
