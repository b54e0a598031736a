// R66
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Toggle } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { listFormat } from '#renderer/hud/formats.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { Fact, TipButton } from '#renderer/hud/Tip.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Mystery, Suspect } from '#shared/games/realm/mystery.ts';
import { setGoal } from '../goal/goal.ts';
import { GOAL_LOOK } from '../goal/Journey.tsx';
import { seatName } from '../log/names.ts';
import { usePointing } from '../panels/pointing.ts';
import { useContent, useLibrary, useRealm, useScenario, useView } from '../state.ts';
import { accusationText, questionText } from '../text/mystery.ts';
import { placeName, suspectName, tellWords } from '../text/names.ts';
import styles from './Casebook.module.css';
import { type Case, clueWords, hasAsked, isOpen, suspectedIn, verdictOn, witnessOf } from './clues.ts';
import { note, useCase } from './notes.ts';

interface Props {
  mystery: Mystery;
  known: Case;
}

function Tell({ id, mystery }: { id: string; mystery: Mystery }) {
  const [icon = ''] = mystery.tells.find((tell) => tell.id === id)?.art ?? [];
  return (
    <span className={styles.tell}>
      <Icon name={icon} />
      {tellWords(id, 'name')}
    </span>
  );
}

/** The player's own mark beside a suspect. */
function Pencil({ id, notes }: { id: string; notes: Case['notes'] }) {
  const { t } = useTranslation('realm');
  const isCrossed = notes.crossed.includes(id);
  const crossed = isCrossed ? notes.crossed.filter((each) => each !== id) : [...notes.crossed, id];
  const words = t(isCrossed ? 'mystery.restore' : 'mystery.cross');
  return (
    <Button
      variant={isCrossed ? 'quiet' : 'normal'}
      className={styles.pencil}
      aria-label={`${words}: ${suspectName(id)}`}
      onPress={() => note({ ...notes, crossed })}
    >
      {words}
    </Button>
  );
}

function Row({ suspect, mystery, known, onGo }: Props & { suspect: Suspect; onGo(hex: Hex): void }) {
  const { t } = useTranslation('realm');
  const { figures } = useContent();
  const viewer = useRealm((shown) => shown.viewer);
  const { id, place, tells } = suspect;
  const { hex = 0, standing, split, silent, knows = suspect.knows } = known.suspects.find((each) => each.id === id) ?? {};
  const canTalk = standing !== 'victim' && known.culprit === null;
  const odds = known.reasons && (split?.every(Boolean) ? split.join(' / ') : '—');
  return (
    <tr data-standing={standing}>
      <th scope="row">
        <Fact className={styles.who} label={suspectName(id)} tip={t(`realm-cards:suspects.${id}.flavour`)}>
          <Portrait figure={figures[id]} className={styles.face} />
          <b>{suspectName(id)}</b>
          <small>{placeName(place)}</small>
        </Fact>
      </th>
      <td>
        {tells.map((tell) => (
          <Tell key={tell} id={tell} mystery={mystery} />
        ))}
      </td>
      <td className={styles.verdict}>
        {!known.reasons && isOpen(standing) ? (
          <Pencil id={id} notes={known.notes} />
        ) : (
          t(`mystery.standing.${verdictOn(known, suspect)}`)
        )}
      </td>
      <td className={styles.knows}>
        {canTalk && <Tell id={knows} mystery={mystery} />}
        {canTalk && <small>{silent ? t('mystery.silent') : hasAsked(known, viewer, id) ? t('mystery.asked') : odds}</small>}
      </td>
      <td>
        {canTalk && (
          <Button
            variant="quiet"
            icon={GOAL_LOOK.icon}
            aria-label={t('mystery.goTo', { suspect: suspectName(id) })}
            onPress={() => onGo(hex)}
          />
        )}
      </td>
    </tr>
  );
}

function Clues({ known }: { known: Case }) {
  const { t } = useTranslation('realm');
  const { board } = useLibrary();
  function insideText(ids: string[]): string {
    const open = known.suspects.filter(({ id, standing }) => ids.includes(id) && isOpen(standing));
    const names = listFormat().format(open.map(({ id }) => suspectName(id)));
    return t(open.length > 0 ? 'mystery.inside' : 'mystery.noneInside', { names });
  }
  const [heard, unheard]: [string[], string[]] = [[], []];
  for (const clue of known.clues) {
    const [words, witness] = [clueWords(board, clue, clue.answer), witnessOf(clue)];
    if (clue.answer === undefined) unheard.push(t('mystery.rival', { name: seatName(clue.seat), words }));
    else if (clue.inside) heard.push(sentences(words, insideText(clue.inside)));
    else heard.push(witness ? t('mystery.said', { words, witness }) : words);
  }
  return (
    <>
      <h3>{t('mystery.clues')}</h3>
      <RichLines lines={heard.length > 0 ? [...new Set(heard)] : [t('mystery.noClues')]} />
      {unheard.length > 0 && <h3>{t('mystery.rivals')}</h3>}
      <RichLines lines={[...new Set(unheard)]} />
    </>
  );
}

function Pages({ mystery, known, onClose }: Props & { onClose(): void }) {
  const { t } = useTranslation('realm');
  const go = (hex: Hex) => {
    onClose();
    setGoal({ hex });
  };
  return (
    <Dialog title={t('mystery.casebook')} wide className={styles.book} onClose={onClose}>
      <div className={styles.pages}>
        <table>
          <thead>
            <tr>
              {['suspect', 'tells', 'standing', 'knows'].map((column) => (
                <th key={column} scope="col" colSpan={column === 'knows' ? 2 : 1}>
                  {t(`mystery.columns.${column === 'knows' && known.reasons ? 'splits' : column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mystery.suspects.map((suspect) => (
              <Row key={suspect.id} suspect={suspect} mystery={mystery} known={known} onGo={go} />
            ))}
          </tbody>
        </table>
        <aside>
          <Clues known={known} />
          {known.culprit === null && (
            <div className={styles.how}>
              <Toggle
                label={t('mystery.help.label')}
                hint={t('mystery.help.hint')}
                value={known.notes.helped}
                onChange={(helped) => note({ ...known.notes, helped })}
              />
            </div>
          )}
          <div className={styles.how}>
            <RichLines lines={[t('mystery.how'), questionText(mystery), ...accusationText(mystery)]} />
          </div>
        </aside>
      </div>
    </Dialog>
  );
}

function Lineup({ mystery, known }: Props) {
  const { t } = useTranslation('realm');
  const { figures } = useContent();
  const [open, setOpen] = useState(false);
  const suspected = suspectedIn(known);
  const point = usePointing(known.suspects.flatMap(({ id, hex }) => (suspected.includes(id) ? hex : [])));
  const found = known.culprit ?? (known.reasons && suspected.length === 1 ? suspected[0] : undefined);
  const label = found
    ? t(known.culprit ? 'mystery.was' : 'mystery.solved', { suspect: suspectName(found) })
    : t('mystery.left', { count: suspected.length });
  return (
    <>
      <TipButton
        className={styles.lineup}
        tooltip={t('mystery.casebook')}
        placement="right"
        data-casebook
        onHoverChange={point}
        onPress={() => setOpen(true)}
      >
        <span className={styles.label}>
          <Icon name="gi:magnifying-glass" />
          {label}
        </span>
        {known.culprit === null && (
          <span className={styles.faces}>
            {known.suspects.map(({ id, standing }) => (
              <span key={id} data-standing={standing}>
                <Portrait figure={figures[id]} />
              </span>
            ))}
          </span>
        )}
      </TipButton>
      {open && <Pages mystery={mystery} known={known} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The suspects at a glance. Pressing it opens all that the viewer knows. */
export function Casebook() {
  const { mystery } = useScenario();
  const known = useCase(useView());
  return mystery && known && <Lineup mystery={mystery} known={known} />;
}
