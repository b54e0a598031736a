import type { Decision, Seat } from '#shared/game.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import type { Name, RealmLine } from '../log/names.ts';
import { costHeading } from '../text/abilities.ts';
import { markerLine } from '../text/own-words.ts';
import { offersStakes } from '../text/stakes.ts';

/** A prompt in words: what the viewer is asked, or what another seat is deciding. */
export function askLine(
  { seat, prompt, actions }: Pick<Decision<Realm>, 'seat' | 'prompt' | 'actions'>,
  view: RealmView,
  viewer: Seat | null,
): RealmLine {
  const { ask, count, card, side } = prompt;
  const hero = view.heroes[seat];
  const fighter = side === undefined ? undefined : view.fight?.sides[side];
  const forEnemy = fighter && fighter.seat !== seat;
  const plight = hero?.delayed ? 'delayed' : hero?.defeated ? 'defeated' : undefined;
  const state = plight && count === 0 ? `${plight}Spent` : plight;
  const whose = forEnemy ? 'enemy' : card && card === hero?.id ? 'own' : undefined;
  const replacing = ask === 'forget' && card ? 'replace' : undefined;
  const stuck = ask === 'move' && !actions.some(({ type }) => type === 'enter');
  const calling = prompt.tamed ? 'tame' : offersStakes(prompt) ? 'stake' : undefined;
  const context = calling ?? replacing ?? (ask === 'turn' ? state : stuck ? 'stuck' : view.round === 0 ? 'setup' : whose);

  const names: Record<string, Name> = { name: { seat } };
  const about = forEnemy ? fighter.card : (prompt.tamed?.card ?? card);
  if (about) names.card = { cards: [about], first: ask === 'option' };
  if (view.offer) names.rival = { seat: view.offer.from === seat ? view.offer.to : view.offer.from };
  if (ask === 'follow') names.rival = { seat: view.call ?? seat };
  if (prompt.marker) return { ...markerLine(prompt.marker, seat === viewer ? 'ask' : 'wait'), names };
  return {
    key: `realm:${seat === viewer ? 'asks' : 'waits'}.${ask}`,
    values: { count: count ?? 0, context, cost: costHeading(prompt.tamed?.cost) },
    names,
  };
}
