import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { act } from '../acting.ts';
import { useChoices } from '../board/choices.ts';
import { UnitFace } from '../cards/Cards.tsx';
import { useAdvice, useSelection, useView } from '../state.ts';
import { nameOf } from '../text/names.ts';
import styles from './Muster.module.css';
import { useOwnFaction } from './Muster.tsx';

/** B6: the units that are still to be laid. */
export function Reserve() {
  const { t } = useTranslation('battle');
  const { own } = useView();
  const faction = useOwnFaction();
  const advice = useAdvice();
  const { kind } = useChoices();
  if (!own) return null;
  const left = (id: string) => own.army.filter((each) => each === id).length - own.laid.filter((card) => card.kind === id).length;
  return (
    <Toolbar className={styles.reserve} aria-label={t('deploy.reserve')}>
      {faction.units
        .filter(({ id }) => left(id) > 0)
        .map(({ id }) => (
          <CardButton
            key={id}
            label={t('deploy.pick', { name: nameOf(id), count: left(id) })}
            enlarged={<UnitFace id={id} faction={faction} />}
            aria-pressed={id === kind}
            data-id={id}
            onPress={() => useSelection.setState({ kind: id })}
          >
            <UnitFace id={id} faction={faction} size="held" />
            <span className={styles.copies}>{t('swap.copies', { count: left(id) })}</span>
          </CardButton>
        ))}
      <Button
        icon="gi:magic-swirl"
        shortcut="A"
        tip={t('deploy.suggestTip')}
        data-choice="suggestion"
        onPress={() => advice && act(...advice.suggestion)}
      >
        {t('deploy.suggest')}
      </Button>
      {own.laid.length > 0 && (
        <Button variant="quiet" icon="gi:broom" label={t('deploy.clear')} data-clear onPress={() => act({ type: 'clear' })} />
      )}
    </Toolbar>
  );
}
