import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { CardId } from '#shared/games/realm/constants.ts';
import { villainPath } from '#shared/games/realm/content.ts';
import { CardChip, CardHandle } from '../cards/CardHandle.tsx';
import { numeral } from '../cards/look.ts';
import { useBoon, useCalendar, useLibrary, useRealm, useScenario, useView } from '../state.ts';
import { cardName, placeName } from '../text/names.ts';
import { usePointing } from './pointing.ts';
import styles from './Quests.module.css';
import { Mark } from './Stats.tsx';

function Quest({ id, slot, prize = 0 }: { id: CardId; slot?: number; prize?: number }) {
  const boon = useBoon();
  const card = useLibrary().card(id);
  return (
    <CardHandle id={id} placement="right">
      <CardChip id={id}>
        <span className={styles.words}>
          <strong>{cardName(id)}</strong>
          <span>{card.type === 'quest' && placeName(card.place)}</span>
        </span>
        {prize > 0 && (
          <span className={styles.lore}>
            {prize}
            <Mark word={boon} />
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
  const path = villainPath(useLibrary().board, useScenario());
  const { actRounds } = useCalendar();
  const boon = useBoon();
  const viewer = useRealm((shown) => shown.viewer);
  const { card, hex } = useView((view) => view.villain);
  const health = useView(({ heroes }) => heroes[viewer]?.villainHealth);
  const over = useRealm(({ outcome }) => outcome !== null);
  if (over) return null;
  return (
    <CardHandle id={card} placement="right" points={hex === null ? path.slice(0, 1) : [hex]}>
      <CardChip id={card}>
        <span className={styles.words}>
          <strong>{t('goal.title', { villain: cardName(card) })}</strong>
          <span>{t(hex === null ? 'goal.asleep' : `goal.risen.${boon}`, { round: actRounds + 1 })}</span>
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

/** R45. Pointing at it shows where they are. */
function Zombies() {
  const { t } = useTranslation('realm');
  const { zombies: rules, villain } = useScenario();
  const zombies = useView((view) => view.zombies);
  const point = usePointing(zombies.map(({ hex }) => hex));
  if (!rules) return null;
  const label = t('zombies.count', { count: zombies.length });
  return (
    <Fact
      className={styles.zombies}
      label={label}
      tip={<RichText text={t('zombies.tip', { ...rules, villain: cardName(villain.id), health: villain.perZombie })} />}
      placement="right"
      onPointerEnter={() => point(true)}
      onPointerLeave={() => point(false)}
      onFocus={() => point(true)}
      onBlur={() => point(false)}
    >
      <Mark word="zombie" />
      {label}
    </Fact>
  );
}

/** The villain, the viewer's own quests, and the story quests that are open to all. */
export function Quests() {
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  const boon = useBoon();
  const story = useView((view) => view.storyQuests);
  const own = useView(({ heroes }) => heroes[viewer]?.quests) ?? [];
  return (
    <Toolbar className={styles.quests} orientation="vertical" aria-label={t('quests')}>
      <h2>{t('quests')}</h2>
      <Villain />
      <Zombies />
      {own.map((id) => (
        <Quest key={id} id={id} />
      ))}
      {story.map((quest) => (
        <Quest key={quest.card} id={quest.card} slot={quest.slot} prize={quest[boon]} />
      ))}
    </Toolbar>
  );
}
