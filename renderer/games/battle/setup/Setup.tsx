import { useTranslation } from 'react-i18next';
import { Toggle } from '#renderer/hud/Controls.tsx';
import type { SetupProps } from '#renderer/play/screen.ts';
import { CampaignTerms } from '#renderer/play/setup/CampaignTerms.tsx';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.tsx';
import { changed, playersOf } from '#renderer/play/setup/plan.ts';
import { usePlan } from '#renderer/play/setup/remembered.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { Column, OptionsPanel, Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { TallyLine } from '#renderer/play/setup/Tick.tsx';
import type { Battle } from '#shared/games/battle/types.ts';
import { UnitFace } from '../cards/Cards.tsx';
import { FactionPicture } from '../panels/Plates.tsx';
import { libraryOf } from '../state.ts';
import { flavourOf, nameOf } from '../text/names.ts';
import { planSchema } from './plan.ts';
import styles from './Setup.module.css';

export function Setup({ content, onStart, onBack }: SetupProps<Battle>) {
  const { t } = useTranslation('battle-setup');
  const [{ seats, quick }, change] = usePlan('battle', content, planSchema);

  const library = libraryOf(content);
  const pictureOf = (id: string) => <FactionPicture faction={library.faction(id)} className={styles.portrait} />;
  const picker = usePicker({ game: 'battle', seats, nameOf, pictureOf, chanceClass: styles.chance });
  const { index, key, side } = picker;
  const faction = side ? library.faction(side) : undefined;
  const heading = t('factionOfSeat', { number: index + 1 });

  return (
    <SetupSheet
      onBack={onBack}
      onStart={() => onStart(playersOf(seats), { quick, factions: [seats[0]?.side ?? null, seats[1]?.side ?? null] })}
    >
      <Column>
        <Seats title={t('seats')} picker={picker} fewest={2} most={2} onChange={(seats) => change({ seats })} />
        <CampaignTerms />
        <OptionsPanel title={t('options')}>
          <Toggle label={t('quick.label')} hint={t('quick.hint')} value={quick} onChange={(quick) => change({ quick })} />
        </OptionsPanel>
      </Column>
      <Panel title={heading} note={side && <TallyLine of="sides" id={side} />} className={styles.factions}>
        <Gallery
          label={heading}
          picker={picker}
          sides={[...content.factions.map(({ id }) => id), null]}
          // A faction may fight itself, so no seat gives its own up.
          onChange={(id) => change({ seats: changed(seats, key, { side: id }) })}
        />
        <p className={styles.about}>{faction ? flavourOf(faction.id) : t('chance.text')}</p>
        <div className={styles.units}>
          {faction?.units.map(({ id }) => (
            <UnitFace key={id} id={id} faction={faction} />
          ))}
        </div>
      </Panel>
    </SetupSheet>
  );
}
