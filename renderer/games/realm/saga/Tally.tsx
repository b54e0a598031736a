import { useTranslation } from 'react-i18next';
import { Fact } from '#renderer/hud/Tip.tsx';
import { type SagaProps, travellerName } from './words.ts';

/** The renown of the first hero that a person plays. The party's page has everyone's. */
export function Tally(props: SagaProps) {
  const { t } = useTranslation('realm-saga');
  const seat = props.players.findIndex(({ control }) => control === 'person');
  const hero = props.campaign.carried.heroes[seat];
  const words = hero && t('renown', { n: hero.means.renown });
  return (
    words && (
      <Fact label={words} tip={travellerName(props, seat)} placement="bottom">
        {words}
      </Fact>
    )
  );
}
