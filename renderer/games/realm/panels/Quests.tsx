import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { CardId } from '../../../../shared/games/realm/words';
import { CardChip, CardHandle } from '../cards/CardHandle';
import { numeral } from '../cards/look';
import { useLibrary, useRealm } from '../state';
import { cardName, placeName } from '../text/names';
import { useView } from './choices';
import styles from './Quests.module.css';
import { Mark } from './Stats';

function Quest({ id, slot, lore = 0 }: { id: CardId; slot?: number; lore?: number }) {
  const card = useLibrary().card(id);
  return (
    <CardHandle id={id} placement="right">
      <CardChip id={id}>
        <span className={styles.words}>
          <strong>{cardName(id)}</strong>
          <span>{card.type === 'quest' && placeName(card.place)}</span>
        </span>
        {lore > 0 && (
          <span className={styles.lore}>
            {lore}
            <Mark word="lore" />
          </span>
        )}
      </CardChip>
      {slot !== undefined && <span className={styles.numeral}>{numeral(slot)}</span>}
    </CardHandle>
  );
}

/** The story quests, open to all, and the viewer's own. */
export function Quests() {
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  const story = useView((view) => view.storyQuests);
  const own = useView(({ heroes }) => heroes[viewer]?.quests) ?? [];
  if (story.length + own.length === 0) return null;
  return (
    <Toolbar className={styles.quests} orientation="vertical" aria-label={t('quests')}>
      <h2>{t('quests')}</h2>
      {own.map((id) => (
        <Quest key={id} id={id} />
      ))}
      {story.map(({ card, slot, lore }) => (
        <Quest key={card} id={card} slot={slot} lore={lore} />
      ))}
    </Toolbar>
  );
}
