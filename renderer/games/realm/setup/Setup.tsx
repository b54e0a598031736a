import { useTranslation } from 'react-i18next';
import type { RealmContent, RealmOptions } from '../../../../shared/games/realm/content';
import type { Player } from '../../../../shared/ipc';

export function Setup({ content, onStart }: { content: RealmContent; onStart(players: Player[], options: RealmOptions): void }) {
  const { t } = useTranslation('shell');
  const start = () =>
    onStart(
      [
        { name: '', control: 'person' },
        { name: '', control: 'normal' },
      ],
      { scenario: content.scenarios[0]?.id ?? '', heroes: [null, null], lastStand: false, playersControlEnemies: false },
    );
  return (
    <button type="button" style={{ position: 'fixed' }} onClick={start}>
      {t('setup.start')}
    </button>
  );
}
