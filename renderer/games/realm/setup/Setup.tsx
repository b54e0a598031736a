import { useTranslation } from 'react-i18next';
import type { SetupProps } from '#renderer/play/screen.ts';
import { CampaignTerms } from '#renderer/play/setup/CampaignTerms.tsx';
import { useOccasion } from '#renderer/play/setup/challenge.ts';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.tsx';
import { playersOf, withSide } from '#renderer/play/setup/plan.ts';
import { usePlan } from '#renderer/play/setup/remembered.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { finder } from '#shared/finder.ts';
import { MOST_HEROES } from '#shared/games/realm/content.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cardName } from '../text/names.ts';
import detail from './HeroDetail.module.css';
import { HeroDetail } from './HeroDetail.tsx';
import { LandChoice } from './LandChoice.tsx';
import { planSchema } from './plan.ts';
import { LengthChoice, LengthHint, ScenarioPanel } from './ScenarioPanel.tsx';
import { TableOptions } from './TableOptions.tsx';
import { useLandOptions } from './useLandOptions.ts';

export function Setup({ content, campaign, onStart, onBack }: SetupProps<Realm>) {
  const { t } = useTranslation('realm-setup');
  const [{ seats, tale, length, lands, ...options }, change] = usePlan('realm', content, planSchema);
  const scenario = finder(content.scenarios)(tale);
  const land = useLandOptions(content, scenario, lands);
  const story = useOccasion().campaign?.id;
  const leavesLengthOpen = content.campaigns.some(
    ({ id, nodes }) => id === story && nodes.some((node) => node.type === 'match' && !node.play.length),
  );

  const pictureOf = (id: string) => <Portrait figure={content.figures[id]} />;
  const picker = usePicker({ game: 'realm', seats, nameOf: cardName, pictureOf, chanceClass: detail.chance });
  const { index, key, side } = picker;
  const heading = t('heroOfSeat', { number: index + 1 });
  const start = () => {
    const heroes = seats.map(({ side }) => side);
    onStart(playersOf(seats), {
      ...options,
      ...(!campaign && land.options),
      scenario: tale,
      length,
      heroes,
      heirlooms: [],
      together: options.together && seats.length > 1,
    });
  };

  return (
    <SetupSheet onBack={onBack} onStart={start}>
      <Seats picker={picker} fewest={1} most={MOST_HEROES} onChange={(seats) => change({ seats })} />
      <Panel title={heading}>
        <Gallery
          label={heading}
          picker={picker}
          sides={[...content.heroes.map(({ id }) => id), null]}
          onChange={(id) => change({ seats: withSide(seats, key, id) })}
        />
        <HeroDetail content={content} id={side} seat={index} />
      </Panel>
      <TableOptions table={options} heroes={seats.length} onChange={change} />
      {campaign ? (
        <CampaignTerms>
          {leavesLengthOpen && <LengthChoice length={length} onChange={change} />}
          {leavesLengthOpen && <LengthHint length={length} />}
        </CampaignTerms>
      ) : (
        <ScenarioPanel content={content} tale={tale} length={length} hero={side} map={land.map} onChange={change}>
          <LandChoice content={content} scenario={scenario} {...land} onChange={(lands) => change({ lands })} />
        </ScenarioPanel>
      )}
    </SetupSheet>
  );
}
