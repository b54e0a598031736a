import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import styles from './Packs.module.css';

interface Props<Answer> {
  /** Names its title and its text in `packs.json`. */
  about: 'taken' | 'removal';
  name: string;
  /** The last is the one that destroys a pack. */
  answers: Answer[];
  /** With no answer, the player has thought better of it. */
  onAnswer(answer?: Answer): void;
}

/** Asks before a pack is replaced or removed. */
export function Question<Answer extends string>({ about, name, answers, onAnswer }: Props<Answer>) {
  const { t } = useTranslation('packs');
  const footer = (
    <>
      <Button autoFocus onPress={() => onAnswer()}>
        {t('answers.cancel')}
      </Button>
      {answers.map((answer) => (
        <Button key={answer} variant={answer === answers.at(-1) ? 'danger' : 'normal'} onPress={() => onAnswer(answer)}>
          {t(`answers.${answer}`)}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog role="alertdialog" title={t(`${about}.title`)} onClose={() => onAnswer()} footer={footer} className={styles.question}>
      <p>{t(`${about}.text`, { name })}</p>
    </Dialog>
  );
}
