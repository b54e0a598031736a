import { useTranslation } from 'react-i18next';
import { i18next } from '#renderer/i18n.ts';
import { FigurePicture } from '#renderer/play/FigurePicture.tsx';
import type { CampaignScreen } from '#renderer/play/screen.ts';
import type { CampaignView } from '#shared/campaign.ts';
import type { Saga } from '#shared/games/realm/saga.ts';
import { CardChip, CardHandle } from '../cards/CardHandle.tsx';
import { seatName } from '../log/names.ts';
import { Face } from '../panels/Face.tsx';
import { useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import styles from './Saga.module.css';

function ChapterPicture({ id }: { id: string }) {
  const { scenarios, figures } = useRealm((shown) => shown.content);
  const scenario = scenarios.find((each) => each.id === id);
  const { colour } = scenario?.markers[0] ?? SYMBOL_LOOKS.villain;
  return <FigurePicture seed={id} colour={colour} ground="night" figure={figures[scenario?.villain.phases[0]?.id ?? '']} />;
}

/** Each part that is won is told by who won it, and the one at hand by its opening. */
function story({ chapters, passed, carried: { slayers } }: CampaignView<Saga>): string {
  const told = slayers.map((hero, part) => i18next.t(`realm-cards:${chapters[part]}.told`, { hero: cardName(hero) }));
  const ahead = chapters.slice(passed, passed + 1).map((id) => i18next.t(`realm-cards:${id}.opening`));
  return [...told, ...ahead].join('\n\n');
}

/** R48: what each hero has to choose from or, once the part is under way, what it chose. */
function Carried({ campaign: { status, passed, carried } }: { campaign: CampaignView<Saga> }) {
  const { t } = useTranslation('realm-setup');
  const { log, outcome } = useRealm((shown) => shown);
  if (status !== 'going') return null;
  if (passed === 0) return <p className={styles.note}>{t('saga.ahead')}</p>;
  const chosen = !outcome && log.some(({ type }) => type === 'drewSkills');
  return (
    <>
      <p className={styles.note}>{t(chosen ? 'saga.chosen' : 'saga.toChoose')}</p>
      <ul className={styles.heroes}>
        {carried.options.heirlooms.map(({ assets, skills }, seat) => {
          const cards = chosen
            ? log.flatMap((event) => (event.type === 'carried' && event.seat === seat ? event.card : []))
            : [...assets, ...skills];
          return (
            <li key={carried.options.heroes[seat]}>
              <Face seat={seat} className={styles.face} />
              <bdi>{seatName(seat)}</bdi>
              <div className={styles.cards}>
                {cards.map((id) => (
                  <CardHandle key={id} id={id} inert placement="top">
                    <CardChip id={id}>{cardName(id)}</CardChip>
                  </CardHandle>
                ))}
                {cards.length === 0 && t('saga.nothing')}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export const saga: CampaignScreen<Saga> = {
  name: () => i18next.t('realm-setup:saga.name'),
  chapterName: cardName,
  ChapterPicture,
  story,
  Carried,
};
