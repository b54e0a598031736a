import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Toggles } from '#renderer/hud/Controls.tsx';
import type { SetupProps } from '#renderer/play/screen.ts';
import { Gallery } from '#renderer/play/setup/Gallery.tsx';
import { usePicker } from '#renderer/play/setup/picker.ts';
import { playersOf, withSeat, withSide } from '#renderer/play/setup/plan.ts';
import { Seats } from '#renderer/play/setup/Seats.tsx';
import { Panel, SetupSheet } from '#renderer/play/setup/SetupSheet.tsx';
import { SAGA } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cardName } from '../text/names.ts';
import { HeroDetail, HeroPicture } from './HeroDetail.tsx';
import { ScenarioPanel, scenariosOf, type Tale } from './ScenarioPanel.tsx';
import styles from './Setup.module.css';

/** R1 */
const MOST_HEROES = 4;
const TABLE_OPTIONS = ['lastStand', 'ruthless', 'playersControlEnemies'] as const;

export function Setup({ content, onStart, onBack }: SetupProps<Realm>) {
  const { t } = useTranslation('realm-setup');
  const [seats, setSeats] = useState(() => withSeat(withSeat([], 'person', content.heroes[0]?.id), 'normal'));
  const [options, setOptions] = useState({ lastStand: false, ruthless: false, playersControlEnemies: false });
  const [tale, setTale] = useState<Tale>({ id: content.scenarios[0]?.id ?? '', length: 'full' });

  const pictureOf = (id: string | null) => <HeroPicture content={content} id={id} />;
  const picker = usePicker({ game: 'realm', seats, nameOf: cardName, pictureOf });
  const { index, key, side } = picker;
  const heading = t('heroOfSeat', { number: index + 1 });
  const start = () => {
    const scenario = scenariosOf(content, tale.id)[0]?.id ?? '';
    const heroes = seats.map(({ side }) => side);
    onStart(
      playersOf(seats),
      { ...options, scenario, length: tale.length, heroes, heirlooms: [] },
      tale.id === SAGA ? SAGA : undefined,
    );
  };

  return (
    <SetupSheet title={t('newGame')} onBack={onBack} onStart={start}>
      <Seats picker={picker} fewest={1} most={Math.min(MOST_HEROES, content.heroes.length)} onChange={setSeats} />
      <Panel title={heading}>
        <Gallery
          label={heading}
          picker={picker}
          sides={[...content.heroes.map(({ id }) => id), null]}
          onChange={(id) => setSeats(withSide(seats, key, id))}
        />
        <HeroDetail content={content} id={side} seat={index} />
      </Panel>
      <Panel title={t('options.title')}>
        <div className={styles.options}>
          <Toggles names={TABLE_OPTIONS} say={(key) => t(`options.${key}`)} values={options} onChange={setOptions} />
        </div>
      </Panel>
      <ScenarioPanel content={content} tale={tale} hero={side} onChange={setTale} />
    </SetupSheet>
  );
}
