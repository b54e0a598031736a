import { useEffect, useState } from 'react';
import { Form, Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Fault, type FaultData } from '../../../../shared/fault';
import type { BattleAction } from '../../../../shared/games/battle/actions';
import { pointsOf, type SavedArmy } from '../../../../shared/games/battle/army';
import type { Faction } from '../../../../shared/games/battle/content';
import type { OwnView } from '../../../../shared/games/battle/view';
import { MUSTER_POINTS } from '../../../../shared/games/battle/words';
import { type KeptLists, listNameSchema } from '../../../../shared/lists';
import { request } from '../../../bridge';
import { Button } from '../../../hud/Button';
import { Dialog } from '../../../hud/Dialog';
import { attempt, faultText } from '../../../shell/notices';
import { act } from '../state';
import styles from './Muster.module.css';

const game = 'battle';
const kept = () => request('lists', game) as Promise<KeptLists<SavedArmy>>;

/** The one move that turns what is mustered now into a saved army. */
function mustering(own: Pick<OwnView, 'army' | 'deck' | 'swaps'>, { army, deck, swaps }: SavedArmy): BattleAction[] {
  return [
    ...(own.army.length > 0 ? [{ type: 'clear' } as const] : []),
    ...army.map((kind) => ({ type: 'recruit', kind }) as const),
    ...(own.deck !== deck || own.swaps.length > 0 ? [{ type: 'deck', deck } as const] : []),
    ...swaps.map((swap) => ({ type: 'swap', ...swap }) as const),
  ];
}

function Shelf({ own, faction, onClose }: { own: OwnView; faction: Faction; onClose(): void }) {
  const { t } = useTranslation('battle');
  const [shelf, setShelf] = useState<KeptLists<SavedArmy>>();
  const [typed, setTyped] = useState('');
  const [doomed, setDoomed] = useState<string>();
  const [fault, setFault] = useState<string>();
  useEffect(() => attempt(kept().then(setShelf)), []);

  const lists = shelf?.lists.filter(({ list }) => list.faction === faction.id) ?? [];
  const name = typed.trim();
  const replaced = lists.find((each) => each.name === name);
  const refusal =
    (own.army.length === 0 && t('muster.empty')) ||
    (pointsOf(faction, own.army) > MUSTER_POINTS && t('battle-setup:war.tooLargeToKeep', { most: MUSTER_POINTS })) ||
    (name ? undefined : t('saved.unnamed'));
  const change = (work: Promise<unknown>) => {
    const refused = (error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      setFault(faultText(error));
    };
    setFault(undefined);
    attempt(work.then(kept).then(setShelf, refused));
  };
  const keep = () => {
    const list = { faction: faction.id, army: own.army, deck: own.deck, swaps: own.swaps };
    if (!refusal)
      change(request('keepList', { game, name, list, ...(replaced && { id: replaced.id }) }).then(() => setTyped('')));
  };
  const load = async (list: SavedArmy) => {
    const [first]: FaultData[] = await request('checkList', { game, list });
    if (first) return setFault(t(`saved.fault.${first.code}`));
    onClose();
    act(...mustering(own, list));
  };

  return (
    <Dialog title={t('saved.title')} onClose={onClose}>
      <div className={styles.saved}>
        {shelf && lists.length === 0 && <p>{t('saved.none')}</p>}
        {Boolean(shelf?.damaged) && <p className={styles.fault}>{t('saved.damaged', { count: shelf?.damaged })}</p>}
        <ul>
          {lists.map(({ id, name, list }) => (
            <li key={id}>
              <bdi>{name}</bdi>
              <Button aria-label={t('saved.loadNamed', { name })} onPress={() => attempt(load(list))}>
                {t('saved.load')}
              </Button>
              <Button
                variant={doomed === id ? 'danger' : 'quiet'}
                icon="gi:trash-can"
                label={t(doomed === id ? 'saved.deleteForGood' : 'saved.delete', { name })}
                onPress={() => (doomed === id ? change(request('deleteList', { game, id })) : setDoomed(id))}
              >
                {doomed === id && t('saved.sure')}
              </Button>
            </li>
          ))}
        </ul>
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            keep();
          }}
        >
          <TextField
            aria-label={t('saved.name')}
            maxLength={listNameSchema.maxLength ?? undefined}
            value={typed}
            onChange={setTyped}
          >
            <Input placeholder={t('saved.name')} spellCheck={false} />
          </TextField>
          <Button variant="primary" refusal={refusal} onPress={keep}>
            {t(replaced ? 'saved.replace' : 'saved.keep')}
          </Button>
        </Form>
        <p className={styles.fault} role="alert">
          {fault}
        </p>
      </div>
    </Dialog>
  );
}

export function SavedArmies({ own, faction }: { own: OwnView; faction: Faction }) {
  const { t } = useTranslation('battle');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon="gi:scroll-quill" onPress={() => setOpen(true)}>
        {t('saved.title')}
      </Button>
      {open && <Shelf own={own} faction={faction} onClose={() => setOpen(false)} />}
    </>
  );
}
