import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { ACT_ROUNDS, type CardId } from '../../../../shared/games/realm/words';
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

/** What the whole game is about. */
function Villain() {
  const { t } = useTranslation('realm');
  const { march } = useLibrary().board;
  const viewer = useRealm((shown) => shown.viewer);
  const { card, hex } = useView((view) => view.villain);
  const health = useView(({ heroes }) => heroes[viewer]?.villainHealth);
  return (
    <CardHandle id={card} placement="right" points={hex === null ? march.slice(0, 1) : [hex]}>
      <CardChip id={card}>
        <span className={styles.words}>
          <strong>{t('goal.title', { villain: cardName(card) })}</strong>
          <span>{t(hex === null ? 'goal.asleep' : 'goal.risen', { round: ACT_ROUNDS + 1 })}</span>
        </span>
        {health !== undefined && (
          <span className={styles.lore}>
            {health}
            <Mark word="health" />
          </span>
        )}
      </CardChip>
    </CardHandle>
  );
}

/** The villain, the viewer's own quests, and the story quests that are open to all. */
export function Quests() {
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  const story = useView((view) => view.storyQuests);
  const own = useView(({ heroes }) => heroes[viewer]?.quests) ?? [];
  return (
    <Toolbar className={styles.quests} orientation="vertical" aria-label={t('quests')}>
      <h2>{t('quests')}</h2>
      <Villain />
      {own.map((id) => (
        <Quest key={id} id={id} />
      ))}
      {story.map(({ card, slot, lore }) => (
        <Quest key={card} id={card} slot={slot} lore={lore} />
      ))}
    </Toolbar>
  );
}
