import { type MouseEvent, type ReactNode, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { scrollerOf } from '#renderer/input/scrolling.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { CardChip, CardHandle, useTierOdds } from '../cards/CardHandle.tsx';
import { Rules } from '../cards/RealmCard.tsx';
import { SetOut } from '../goal/Journey.tsx';
import { useLibrary } from '../state.ts';
import styles from './CardList.module.css';

interface ListProps {
  title: string;
  /** It is folded, unless the player has opened it. */
  crowded?: boolean;
  className?: string;
  children: ReactNode;
}

/** Shown while cards lie below the end of the list. Keys and screen readers reach them without it. */
function More() {
  const { t } = useTranslation('realm');
  const scroll = ({ currentTarget }: MouseEvent) => {
    const list = scrollerOf(currentTarget);
    list?.scrollBy({ top: list.clientHeight * 0.7 });
  };
  return (
    <div className={styles.more} aria-hidden onClick={scroll}>
      <span>{t('moreCards')}</span>
    </div>
  );
}

/** Cards in a column beside the board. Its heading folds their rules away, to leave room for more of them. */
export function CardList({ title, crowded, className, children }: ListProps) {
  const { t } = useTranslation('realm');
  const [chosen, setOpen] = useState<boolean>();
  const open = chosen ?? !crowded;
  return (
    <Toolbar className={classes(styles.list, !open && styles.folded, className)} orientation="vertical" aria-label={title}>
      <Button variant="bare" className={styles.heading} tip={t('foldTip')} aria-expanded={open} onPress={() => setOpen(!open)}>
        {title}
      </Button>
      {children}
      <More />
    </Toolbar>
  );
}

interface Props {
  id: CardId;
  name: string;
  /** A line under the name. */
  about?: ReactNode;
  /** A story quest's. */
  numeral?: string;
  /** Its rules are left to the enlarged card. */
  brief?: boolean;
  /** The viewer has no errand at its place. */
  foreign?: boolean;
  placement: 'left' | 'right';
}

export function ListedCard({ id, name, about, numeral, brief, foreign, placement }: Props) {
  const card = useLibrary().card(id);
  const branch = useTierOdds(id);
  return (
    <div className={styles.listed}>
      <CardHandle id={id} errand placement={placement} className={styles.card}>
        <CardChip id={id}>
          {numeral && <span className={styles.numeral}>{numeral}</span>}
          <span className={styles.words}>
            <strong>{name}</strong>
            <span>{about}</span>
          </span>
        </CardChip>
        {!brief && (
          <div className={styles.rules}>
            <Rules card={card} branch={branch} />
          </div>
        )}
      </CardHandle>
      {!foreign && <SetOut card={id} />}
    </div>
  );
}
