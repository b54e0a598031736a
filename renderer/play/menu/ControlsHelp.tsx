import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { usePad } from '#renderer/input/device.ts';
import { BUTTONS, printed } from '#renderer/input/gamepad/buttons.ts';
import { closeTop } from '../overlays.ts';
import styles from './ControlsHelp.module.css';

const CAMERA = ['pan', 'turn', 'tilt', 'zoom', 'reset'];

/** For each device, the columns of its table, and the rows of each part. */
const PAGES = {
  desk: { columns: ['pointer', 'keys'], table: ['choose', 'explain', 'look', 'hint', 'skip', 'log'] },
  touch: { columns: ['touch'], table: ['choose', 'explain', 'hint', 'skip'] },
  pad: {
    columns: ['pad'],
    table: ['move', 'choose', 'back', 'done', 'explain', 'look', 'scroll', 'hint', 'undo', 'skip', 'menu'],
  },
};
type Device = keyof typeof PAGES;

/** What each device does at every game's table. A game's own keys are shown on its buttons. */
export default function ControlsHelp() {
  const { t } = useTranslation('shell');
  const make = usePad();
  const [device, setDevice] = useState<Device>(() => (make ? 'pad' : matchMedia('(pointer: coarse)').matches ? 'touch' : 'desk'));
  const { columns, table } = PAGES[device];
  const buttons = Object.fromEntries(BUTTONS.map((button) => [button, printed(button, make ?? 'xbox')]));
  const devices = (Object.keys(PAGES) as Device[]).map((value) => ({ value, label: t(`controls.${value}`) }));
  return (
    <Dialog title={t('controls.title')} onClose={closeTop} className={styles.dialog}>
      <Choice<Device> label={t('controls.device')} options={devices} value={device} onChange={setDevice} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll, and the keyboard must be able to */}
      <table className={styles.table} tabIndex={0}>
        {Object.entries({ table, camera: CAMERA }).map(([part, rows]) => (
          <tbody key={part}>
            <tr>
              {[part, ...columns].map((column) => (
                <th key={column} scope="col">
                  {t(`controls.${column}`)}
                </th>
              ))}
            </tr>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">{t(`controls.${row}.name`)}</th>
                {columns.map((column) => (
                  <td key={column}>{t(`controls.${row}.${column}`, { replace: buttons })}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Dialog>
  );
}
