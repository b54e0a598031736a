import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { closeTop } from '../overlays.ts';
import styles from './ControlsHelp.module.css';

const PARTS = { camera: ['pan', 'turn', 'tilt', 'zoom', 'reset'], table: ['choose', 'explain', 'hint', 'skip', 'log'] };
const COLUMNS = ['pointer', 'keys'];

/** What the pointer and the keys do at every game's table. A game's own keys are shown on its buttons. */
export default function ControlsHelp() {
  const { t } = useTranslation('shell');
  return (
    <Dialog title={t('controls.title')} onClose={closeTop} className={styles.dialog}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll, and the keyboard must be able to */}
      <table className={styles.table} tabIndex={0}>
        {Object.entries(PARTS).map(([part, rows]) => (
          <tbody key={part}>
            <tr>
              {[part, ...COLUMNS].map((column) => (
                <th key={column} scope="col">
                  {t(`controls.${column}`)}
                </th>
              ))}
            </tr>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">{t(`controls.${row}.name`)}</th>
                {COLUMNS.map((column) => (
                  <td key={column}>{t(`controls.${row}.${column}`)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Dialog>
  );
}
