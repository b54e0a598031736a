import { useState } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Panel } from '#renderer/play/setup/SetupSheet.tsx';
import { TallyLine, Tick } from '#renderer/play/setup/Tick.tsx';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { inRegion, regionOf } from '#shared/games/dungeon/regions.ts';
import { deepened } from '#shared/games/dungeon/twists.ts';
import { regionName, tale } from '../text/names.ts';
import { Brief } from './Brief.tsx';
import styles from './Setup.module.css';

interface Props {
  content: DungeonContent;
  /** The id of an adventure, or `DELVE`. */
  value: string;
  /** D40. */
  deeper: number;
  onChange(id: string): void;
}

export function Adventures({ content, value, deeper, onChange }: Props) {
  const { t } = useTranslation('dungeon-setup');
  const adventure = content.adventures.find(({ id }) => id === value);
  const { regions = [] } = content;
  const [browsed, browse] = useState<string>();
  const shown = browsed ?? regionOf(content, adventure ?? {})?.id ?? '';
  const all = [
    ...content.adventures
      .filter((each) => (regionOf(content, each)?.id ?? '') === shown)
      .map(({ id, art }) => ({ id, icon: art[0], name: tale(id, 'name') })),
    { id: DELVE, icon: 'gi:perspective-dice-six-faces-random', name: tale(DELVE, 'name') },
  ];
  return (
    <Panel title={t('adventure')} note={<TallyLine of="scenarios" id={value} />}>
      {regions.length > 1 && (
        <div className={styles.regions}>
          <Choice
            label={t('region')}
            options={regions.map(({ id }) => ({ value: id, label: regionName(id) }))}
            value={shown}
            onChange={(region) => {
              browse(region);
              onChange(content.adventures.find((each) => regionOf(content, each)?.id === region)?.id ?? DELVE);
            }}
          />
        </div>
      )}
      <RadioGroup className={styles.adventures} aria-label={t('adventure')} value={value} onChange={onChange}>
        {all.map(({ id, icon = '', name }) => (
          <Radio key={id} value={id} className={styles.adventure}>
            <Icon name={icon} />
            {name}
            <Tick narrow of="scenarios" id={id} className={styles.standing} />
          </Radio>
        ))}
      </RadioGroup>
      {adventure ? (
        <Brief adventure={deepened(inRegion(content, adventure), [], deeper)} />
      ) : (
        <div className={styles.brief}>
          <p>
            <i>{tale(DELVE, 'opening')}</i>
          </p>
          <p>{t('delve')}</p>
        </div>
      )}
    </Panel>
  );
}
