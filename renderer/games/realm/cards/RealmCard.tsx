import type { Card } from '../../../../shared/games/realm/cards';
import { Icon } from '../../../hud/Icon';

export function RealmCard({ card }: { card: Card }) {
  return <Icon name={card.art[0] ?? ''} />;
}
