import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { GameId } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { type TwistContent, type TwistOptions, trialOf } from '#shared/twists.ts';
import { useScreen } from '../context.tsx';
import { usePlayback } from '../playback.ts';
import styles from './Twists.module.css';

/** A twist's name and rules. `note` says how long it lasts. */
export function Twist({ game, id, note }: { game: GameId; id: string; note?: string }) {
  const { t } = useTranslation(`${game}-story`);
  const { TwistRules } = useScreen();
  return (
    <span className={styles.twist}>
      <Icon name="gi:scroll-quill" />
      <span>
        <b>{t(`twists.${id}.name`)}</b> {note && <small>{note}</small>}
        <span className={styles.rules}>{TwistRules && <TwistRules id={id} />}</span>
      </span>
    </span>
  );
}

export const Twists = ({ game, ids }: { game: GameId; ids: string[] }) => (
  <ul className={styles.twists}>
    {ids.map((id) => (
      <li key={id}>
        <Twist game={game} id={id} />
      </li>
    ))}
  </ul>
);

/** For the top bar of a match that has twists. */
export function TwistsButton() {
  const { t } = useTranslation('campaign');
  const game = usePlayback(({ shown }) => shown?.game);
  const content = usePlayback(({ shown }) => shown?.content as TwistContent);
  const options = usePlayback(({ shown }) => shown?.options as TwistOptions | undefined);
  if (!game || !options?.twists?.length) return null;
  const ids = idsOf(options.twists);
  const trial = trialOf(content, options);
  const title = trial > 0 ? t('twists.trial', { trial }) : t('twists.title');
  return (
    <DialogButton
      variant="quiet"
      placement="bottom"
      icon="gi:scroll-quill"
      label={title}
      tip={ids.map((id) => t(`${game}-story:twists.${id}.name`)).join(' · ')}
      dialog={(close) => (
        <Dialog title={title} className={styles.dialog} onClose={close}>
          <Twists game={game} ids={ids} />
        </Dialog>
      )}
    >
      {ids.length}
    </DialogButton>
  );
}
