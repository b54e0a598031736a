import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { type CardOf, POWER_KINDS } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { picksAt } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { CardChip, DungeonCard } from '../cards/DungeonCard.tsx';
import { cardName, wayName } from '../text/names.ts';
import { kindText, rulesText } from '../text/rules.ts';
import styles from './Setup.module.css';

interface Props {
  content: DungeonContent;
  hero: CardOf<'hero'>;
  picked: CardId[];
  onChange(picked: CardId[]): void;
}

/** D2. A hero's numbers, ways and powers. Picking one puts back the one of its kind that was picked longest ago. */
export function Powers({ content, hero, picked, onChange }: Props) {
  const { t } = useTranslation('dungeon-setup');
  const ways = hero.ways?.map(({ id, pick }) => ({ name: wayName(id), pick }));
  const shown = (id: CardId) => (
    <CardButton key={id} className={styles.power} label={cardName(id)} enlarged={<DungeonCard id={id} />}>
      <DungeonCard id={id} size="strip" />
    </CardButton>
  );
  return (
    <div className={styles.powers}>
      <div className={styles.about}>
        <h3>{kindText(hero)}</h3>
        <RichLines lines={[t('stats', { ...hero }), sentences(...rulesText(hero))]} />
      </div>
      <fieldset className={styles.ways}>
        <legend>{t('powers.ready')}</legend>
        {(ways?.length ? ways : [{ name: cardName(hero.id), pick: hero.pick }]).map(({ name, pick }) => (
          <Button key={name} aria-pressed={pick.every((id) => picked.includes(id))} onPress={() => onChange(pick)}>
            {name}
          </Button>
        ))}
      </fieldset>
      {POWER_KINDS.filter((kind) => picksAt(1)[kind] > 0).map((kind) => {
        const ids = content.powers
          .filter((each) => each.hero === hero.id && each.kind === kind && each.id !== hero.fixed)
          .map(({ id }) => id);
        const oldest = picked.find((id) => ids.includes(id));
        const pick = (id: CardId) => picked.includes(id) || onChange([...picked.filter((each) => each !== oldest), id]);
        return (
          <fieldset key={kind} className={styles.kind}>
            <legend>{t(`powers.${kind}`, { count: picksAt(1)[kind] })}</legend>
            <div className={styles.choices}>
              {ids.map((id) => (
                <CardChip key={id} id={id} placement="top" aria-pressed={picked.includes(id)} onPress={() => pick(id)} />
              ))}
            </div>
            {ids.filter((id) => picked.includes(id)).map(shown)}
            {kind === 'utility' && (
              <div className={styles.fixed}>
                {t('powers.fixed')}
                <CardChip id={hero.fixed} placement="top" named />
              </div>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}
