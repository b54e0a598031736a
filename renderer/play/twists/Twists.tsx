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
        <span className={styles.rules}>
          <TwistRules id={id} />
        </span>
      </span>
    </span>
  );
}

export const Twists = ({ game, ids, notes = [] }: { game: GameId; ids: string[]; notes?: string[] }) => (
  <ul className={styles.twists}>
    {ids.map((id, index) => (
      <li key={index}>
        <Twist game={game} id={id} note={notes[index]} />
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
  const viewer = usePlayback(({ shown }) => shown?.viewer ?? 0);
  const { seatName } = useScreen();
  if (!game || !options?.twists?.length) return null;
  // Where a twist's "you" is not the viewer, each says whose it is.
  const others = options.twists.some(({ seats }) => !seats.includes(viewer));
  const notes = others ? options.twists.map(({ seats }) => seats.map(seatName).join(' · ')) : [];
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
          <Twists game={game} ids={ids} notes={notes} />
        </Dialog>
      )}
    >
      {ids.length}
    </DialogButton>
  );
}
