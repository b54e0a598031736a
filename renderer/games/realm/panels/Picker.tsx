import { useTranslation } from 'react-i18next';
import { CardBack } from '#renderer/hud/Card.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { CardRow, Panel } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { type CardId, COLOURS } from '#shared/games/realm/constants.ts';
import { CardHandle, TableCard } from '../cards/CardHandle.tsx';
import { Orbs } from '../cards/Orbs.tsx';
import { useLibrary, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';

export function WholeCards({ cards }: { cards: CardId[] }) {
  return (
    <CardRow>
      {cards.map((id) => (
        <div key={id} className={styles.offer}>
          <CardHandle id={id} whole ribbon placement="right" className={styles.whole}>
            <TableCard id={id} />
          </CardHandle>
        </div>
      ))}
    </CardRow>
  );
}

export const cardsOffered = (actions: RealmAction[]): CardId[] =>
  actions.flatMap((action) => (action.type === 'card' ? action.card : []));

export const useOwnHero = () => useRealm(({ playing, view, viewer }) => (playing?.view ?? view).heroes[viewer]);

export function Purse() {
  const { t } = useTranslation('realm');
  return (
    <strong>
      <RichText text={t('shop.purse', { count: useOwnHero()?.gold })} />
    </strong>
  );
}

/** The three adventure decks, to take a trophy from or give one back to. */
export function Trophies() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, offered } = useChoices();
  const hero = useOwnHero();
  const skills = (hero?.hand ?? []).map(card).filter((skill) => skill.type === 'skill');
  return (
    <Panel title={t(`pickers.${prompt?.ask}`)}>
      <CardRow>
        {COLOURS.filter((colour) => offered({ type: 'colour', colour })).map((colour) => (
          <div key={colour} className={styles.offer}>
            <CardButton
              label={t(`trophies.${colour}`)}
              verb={t(`trophies.${colour}`)}
              data-choice="colour"
              data-of={colour}
              onPress={() => choose({ type: 'colour', colour })}
            >
              <CardBack colour={SYMBOL_LOOKS[colour].colour} icon={SYMBOL_LOOKS[colour].icon} className={styles.trophy} />
            </CardButton>
            <span>{t('trophies.held', { count: hero?.trophies[colour] })}</span>
          </div>
        ))}
      </CardRow>
      {skills.length > 0 && (
        <div className={styles.needs}>
          <p>{t('trophies.needed')}</p>
          {skills.map(({ id, orbs }) => (
            <span key={id}>
              {cardName(id)} <Orbs orbs={orbs} />
            </span>
          ))}
        </div>
      )}
    </Panel>
  );
}
