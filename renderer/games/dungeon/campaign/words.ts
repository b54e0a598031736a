import { signed } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import { type CampAction, type DungeonCampaign, dearestFirst, itemsOf } from '#shared/games/dungeon/campaign.ts';
import { armourAt, hpAt, surgeAt } from '#shared/games/dungeon/constants.ts';
import type { Member } from '#shared/games/dungeon/content.ts';
import type { Rung } from '#shared/games/dungeon/training.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cardName, say } from '../text/names.ts';

export type Props = CampaignProps<Dungeon, DungeonCampaign>;

/** A message of the campaign's pages. */
export const tell = (key: string, values?: Record<string, unknown>): string => say(`journey.${key}`, values);

export const memberAt = ({ campaign }: Props, seat: Seat): Member => campaign.carried.options.party[seat] ?? {};

/** A campaign begun in format 1 knows the heroes that chance chose only once its first adventure is over. */
export function memberName({ players, campaign }: Props, seat: Seat): string {
  const hero = campaign.carried.options.party[seat]?.hero;
  return players[seat]?.name || (hero ? cardName(hero) : i18next.t('dungeon-setup:chance.name'));
}

const gainsText = (gains: Record<'renown' | 'gold', number>): string =>
  (['renown', 'gold'] as const).flatMap((each) => (gains[each] === 0 ? [] : `${signed(gains[each])}[${each}]`)).join(' ');

export function effectText({ content, campaign: { carried } }: Props, effect: DungeonCampaign['verb']): string {
  const known = 'card' in effect && content.treasure.find(({ id }) => id === effect.card);
  const card = known && cardName(known.id);
  switch (effect.do) {
    case 'gold':
      return tell(effect.n < 0 ? 'effects.pay' : 'effects.gold', {
        n: Math.abs(effect.n) * (effect.each ? carried.options.party.length : 1),
      });
    case 'renown':
    case 'surges':
      return tell(`effects.${effect.do}`, { n: signed(effect.n) });
    case 'reward':
      return tell(`rewards.${effect.for}`, { card: effect.card && cardName(effect.card), gains: gainsText(effect) });
    case 'stash':
      return tell('effects.stash', { card });
    case 'item':
      return card ? tell('effects.item', { card }) : tell('effects.anyItem');
    case 'loseItem': {
      if (card) return tell('effects.loseItem', { card });
      const [dearest] = effect.card ? [] : dearestFirst(content, itemsOf(carried));
      return dearest ? tell('effects.loseDearest', { card: cardName(dearest) }) : tell('effects.loseNothing');
    }
  }
}

/** What the messages of a camp's action may name. */
export const namesIn = (props: Props, action: CampAction) => ({
  ...action,
  hero: 'seat' in action && memberName(props, action.seat),
  card: action.card && cardName(action.card),
  old: 'old' in action && cardName(action.old),
});

export const actionText = (props: Props, action: CampAction): string =>
  tell(action.card ? `done.${action.type}` : 'done.level', namesIn(props, action));

/** What a level adds. */
export function rungText({ level, kind }: Rung): string {
  const numbers = Object.entries({ hp: hpAt, ac: armourAt, surge: surgeAt }).flatMap(([name, at]) => {
    const n = at(level) - at(level - 1);
    return n > 0 ? tell(`rung.${name}`, { n }) : [];
  });
  return tell('rung.gives', { level, gains: kind ? [...numbers, tell(`rung.${kind}`)] : numbers });
}
