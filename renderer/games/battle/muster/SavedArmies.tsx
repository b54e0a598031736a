import { useState } from 'react';
import { Form, Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { useDraft } from '#renderer/play/lists/draft.ts';
import { type CheckedList, type Kept, keepList, labelOf, useKept } from '#renderer/play/lists/kept.ts';
import { useMissingNames } from '#renderer/play/lists/missing.ts';
import { Newer } from '#renderer/play/lists/Newer.tsx';
import { useOneAtATime } from '#renderer/play/lists/oneAtATime.ts';
import { DeleteQuestion, Question } from '#renderer/play/lists/Questions.tsx';
import { faultText, showNotice } from '#renderer/play/notices.ts';
import { Fault } from '#shared/fault.ts';
import { musterActions, pointsOf, type SavedArmy } from '#shared/games/battle/army.ts';
import { MUSTER_POINTS } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import type { OwnView } from '#shared/games/battle/view.ts';
import { LONGEST_LIST_NAME, type NamedList } from '#shared/lists.ts';
import { act } from '../acting.ts';
import { useBattle } from '../state.ts';
import { lacksFaction, MissingParts } from './MissingParts.tsx';
import styles from './Muster.module.css';

const game = 'battle';
const faultsOf = (list: SavedArmy) => request('checkList', { game, list });

type Asked = { army: NamedList } & ({ about: 'delete' | 'replace' } | { about: 'takeOut'; part: string; list: SavedArmy });

interface DialogProps {
  own: OwnView;
  faction: Faction;
  kept: Kept<SavedArmy>;
  reload(): Promise<unknown>;
  onClose(): void;
}

function SavedArmiesDialog({ own, faction, kept, reload, onClose }: DialogProps) {
  const { t } = useTranslation('battle');
  // The muster itself is in the game's save, so only the name is a draft. It is one seat's, since a name may tell of a plan.
  const slot = useBattle(({ viewer }) => `${faction.id} ${viewer}`);
  const restored = kept.drafts.find((each) => each.slot === slot);
  const draft = useDraft(game, restored);
  const [typed, setTyped] = useState(restored?.name ?? '');
  const [question, setQuestion] = useState<Asked>();
  const [fault, setFault] = useState<string>();

  const lists = kept.lists.filter(({ list, faults }) => list.faction === faction.id || lacksFaction(faults));
  const anyFault = lists.some(({ faults }) => faults.length > 0);
  const nameOf = useMissingNames(game, anyFault, (id) => `battle-cards:names.${id}`);
  const name = typed.trim();
  const mustered = { faction: faction.id, army: own.army, deck: own.deck, swaps: own.swaps };
  const [namesake, another] = lists.filter((each) => each.name === name && each.list.faction === faction.id);
  const replaced = another ? undefined : namesake;
  const unfit =
    (own.army.length === 0 && t('muster.empty')) ||
    (pointsOf(faction, own.army) > MUSTER_POINTS ? t('battle-setup:war.tooLargeToKeep', { most: MUSTER_POINTS }) : undefined);
  const refusal = unfit ?? (name ? undefined : t('saved.unnamed'));

  const type = (text: string) => {
    setTyped(text);
    void (text ? draft.keep({ slot, name: text }) : draft.discard());
  };
  const keep = useOneAtATime(async (list: SavedArmy, target: { name: string; id?: string; revision?: string }) => {
    setFault(undefined);
    try {
      await keepList({ game, id: target.id, revision: target.revision, name: target.name, list });
      if (list === mustered && target.name === name) type('');
      await reload();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      setFault(faultText(error));
    } finally {
      setQuestion(undefined);
    }
  });
  const submit = () => {
    if (refusal) return;
    if (replaced) setQuestion({ about: 'replace', army: replaced });
    else void keep(mustered, { name });
  };
  const load = ({ name, list, faults: [first] }: CheckedList<SavedArmy>) => {
    if (first) return setFault(t(`saved.fault.${first.code}`));
    onClose();
    act(...musterActions(own, list));
    if (own.army.length > 0 || own.swaps.length > 0) showNotice(t('battle-setup:saved.mustered', { name }));
  };

  return (
    <Dialog title={t('saved.title')} onClose={onClose}>
      <div className={styles.saved}>
        {lists.length === 0 && <p>{t('saved.none')}</p>}
        {kept.damaged > 0 && <p className={styles.fault}>{t('saved.damaged', { count: kept.damaged })}</p>}
        <Newer names={kept.newer} />
        <ul>
          {lists.map((army) => {
            const name = labelOf(army, lists);
            return (
              <li key={army.id}>
                <bdi>{name}</bdi>
                {army.list.faction === faction.id && (
                  <>
                    <Button aria-label={t('saved.loadNamed', { name })} onPress={() => load(army)}>
                      {t('saved.load')}
                    </Button>
                    <Button
                      variant="quiet"
                      icon="gi:quill-ink"
                      label={t('battle-setup:saved.replaceNamed', { name })}
                      refusal={unfit}
                      onPress={() => setQuestion({ about: 'replace', army })}
                    />
                  </>
                )}
                <Button
                  variant="quiet"
                  icon="gi:trash-can"
                  label={t('saved.delete', { name })}
                  onPress={() => setQuestion({ about: 'delete', army })}
                />
                <MissingParts
                  army={army}
                  faction={faction}
                  nameOf={nameOf}
                  onTakeOut={(part, list) => setQuestion({ about: 'takeOut', army, part, list })}
                />
              </li>
            );
          })}
        </ul>
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            submit();
          }}
        >
          <TextField aria-label={t('saved.name')} maxLength={LONGEST_LIST_NAME} value={typed} onChange={type}>
            <Input placeholder={t('saved.name')} spellCheck={false} />
          </TextField>
          <Button variant="primary" refusal={refusal} onPress={submit}>
            {t(replaced ? 'saved.replace' : 'saved.keep')}
          </Button>
        </Form>
        <p className={styles.fault} role="alert">
          {fault ?? draft.failure}
        </p>
      </div>
      {question?.about === 'replace' && (
        <Question
          title={t('battle-setup:saved.replaceQuestion', { name: labelOf(question.army, lists) })}
          text={t('battle-setup:saved.replaceText')}
          confirm={t('saved.replace')}
          onConfirm={() => keep(mustered, question.army)}
          onCancel={() => setQuestion(undefined)}
        />
      )}
      {question?.about === 'takeOut' && (
        <Question
          title={t('battle-setup:saved.takeOutQuestion', { name: labelOf(question.army, lists) })}
          text={t('battle-setup:saved.takeOutText', { part: question.part })}
          confirm={t('battle-setup:saved.takeOutConfirm')}
          onConfirm={() => keep(question.list, question.army)}
          onCancel={() => setQuestion(undefined)}
        />
      )}
      {question?.about === 'delete' && (
        <DeleteQuestion
          game={game}
          target={question.army}
          name={labelOf(question.army, lists)}
          onDone={() => reload().then(() => setQuestion(undefined))}
          onCancel={() => setQuestion(undefined)}
        />
      )}
    </Dialog>
  );
}

/** The armies are read each time that the dialog is opened. */
function DialogOnceRead(props: Omit<DialogProps, 'kept' | 'reload'>) {
  const { kept, reload } = useKept(game, faultsOf);
  return kept && <SavedArmiesDialog {...props} kept={kept} reload={reload} />;
}

export function SavedArmies({ own, faction }: { own: OwnView; faction: Faction }) {
  const { t } = useTranslation('battle');
  return (
    <DialogButton
      variant="quiet"
      icon="gi:scroll-quill"
      dialog={(close) => <DialogOnceRead own={own} faction={faction} onClose={close} />}
    >
      {t('saved.title')}
    </DialogButton>
  );
}
