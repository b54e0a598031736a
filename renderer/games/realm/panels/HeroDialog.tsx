import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { CardRow } from '#renderer/hud/Panel.tsx';
import type { Seat } from '#shared/game.ts';
import { RealmCard } from '../cards/RealmCard.tsx';
import { plainWords, seatName } from '../log/names.ts';
import { useLibrary, useView } from '../state.ts';
import { choose, useChoices } from './choices.ts';
import { Counts, Gathered } from './Gathered.tsx';
import styles from './HeroDialog.module.css';
import { Attributes, Health, Tokens, Wealth } from './Stats.tsx';

/** All that anyone may see of a hero. */
export function HeroDialog({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { offered, refusal } = useChoices();
  const hero = useView(({ heroes }) => heroes[seat]);
  if (!hero) return null;

  const dealings = (['barter', 'challenge'] as const).flatMap((type) => {
    const open = offered({ type, rival: seat });
    const refused = refusal((action) => action.type === type && action.rival === seat);
    if (!open && !refused) return [];
    const press = () => {
      onClose();
      choose({ type, rival: seat });
    };
    return (
      <Button key={type} tip={t(`actions.${type}Tip`)} refusal={open ? undefined : refused} onPress={press}>
        {plainWords({ key: `realm:actions.${type}`, names: { rival: { seat } } })}
      </Button>
    );
  });
  const cards = [hero.id, ...hero.assets, ...hero.skills, ...hero.quests, ...hero.kept];
  return (
    <Dialog title={seatName(seat)} wide footer={dealings.length > 0 && dealings} onClose={onClose}>
      <div className={styles.stats}>
        <Health hero={hero} />
        <Attributes hero={hero} />
        <Wealth hero={hero} />
      </div>
      <div className={styles.stats}>
        <Tokens hero={hero} />
        <Gathered hero={hero} />
        <Counts hero={hero} />
      </div>
      <div className={styles.cards}>
        <CardRow>
          {cards.map((id) => (
            <RealmCard key={id} card={card(id)} />
          ))}
        </CardRow>
      </div>
    </Dialog>
  );
}
