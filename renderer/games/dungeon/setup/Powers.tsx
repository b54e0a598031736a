import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { type CardOf, POWER_KINDS } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { picksAt } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { cardName } from '../text/names.ts';
import { kindText, rulesText } from '../text/rules.ts';
import styles from './Setup.module.css';

interface Props {
  content: DungeonContent;
  hero: CardOf<'hero'>;
  picked: CardId[];
  onChange(picked: CardId[]): void;
}

/** D2. A hero's numbers, and its powers to pick from. Picking one puts back the one of its kind that was picked longest ago. */
export function Powers({ content, hero, picked, onChange }: Props) {
  const { t } = useTranslation('dungeon-setup');
  const power = (id: CardId, onPress?: () => void) => (
    <CardButton
      key={id}
      className={styles.power}
      label={cardName(id)}
      enlarged={<DungeonCard id={id} />}
      aria-pressed={id === hero.fixed || picked.includes(id)}
      onPress={onPress}
    >
      <DungeonCard id={id} size="strip" />
      {(id === hero.fixed || picked.includes(id)) && <Icon name="check" className={styles.tick} />}
    </CardButton>
  );
  return (
    <div className={styles.powers}>
      <div className={styles.about}>
        <h3>{kindText(hero)}</h3>
        <Button variant="quiet" icon="gi:cycle" onPress={() => onChange(hero.pick)}>
          {t('powers.ready')}
        </Button>
        <RichLines lines={[t('stats', { ...hero }), rulesText(hero)[0]]} />
      </div>
      <fieldset>
        <legend>{t('powers.fixed')}</legend>
        {power(hero.fixed)}
      </fieldset>
      {POWER_KINDS.map((kind) => {
        const ids = content.powers
          .filter((each) => each.hero === hero.id && each.kind === kind && each.id !== hero.fixed)
          .map(({ id }) => id);
        const oldest = picked.find((id) => ids.includes(id));
        const pick = (id: CardId) => picked.includes(id) || onChange([...picked.filter((each) => each !== oldest), id]);
        return (
          <fieldset key={kind}>
            <legend>{t(`powers.${kind}`, { count: picksAt(1)[kind] })}</legend>
            {ids.map((id) => power(id, () => pick(id)))}
          </fieldset>
        );
      })}
    </div>
  );
}
