import { useTranslation } from 'react-i18next';
import { Chip } from '#renderer/hud/Chip.tsx';
import type { CardId } from '#shared/games/arena/constants.ts';
import { KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { useLibrary } from '../library.ts';
import styles from './Builder.module.css';

const PARTS = { objective: KIND_LOOKS.objective, gambit: KIND_LOOKS.ploy, upgrade: KIND_LOOKS.upgrade };

/** How many cards of each type a deck holds, and the glory that its objectives can bring. */
export function DeckTally({ cards }: { cards: CardId[] }) {
  const { t } = useTranslation('arena-setup');
  const { warbands, universal } = useLibrary().content;
  // A kept deck may name cards that no longer exist.
  const held = [...warbands.flatMap((warband) => warband.cards), ...universal].filter(({ id }) => cards.includes(id));
  const glory = held.reduce((sum, card) => sum + (card.type === 'objective' ? card.glory : 0), 0);
  return (
    <div className={styles.tally}>
      {Object.entries(PARTS).map(([type, { colour, icon }]) => (
        <Chip key={type} colour={colour} icon={icon}>
          {t(`tally.${type}`, { count: held.filter((card) => card.type === type).length, glory })}
        </Chip>
      ))}
    </div>
  );
}
