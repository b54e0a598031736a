import { type CSSProperties, useEffect } from 'react';
import { Button } from '#renderer/hud/Button.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { useSound } from '#renderer/table/sound.ts';
import { CUBE } from '#renderer/table/throws/shapes.ts';
import { Tray } from '#renderer/table/throws/Tray.tsx';
import { DIE_FACES, type DieFace } from '#shared/games/realm/constants.ts';
import type { RollView } from '#shared/games/realm/view.ts';
import { oddsOf } from '../fight/advice.ts';
import { say } from '../fight/wording.ts';
import { useExertedNote } from '../panels/exerted.ts';
import { act, useRealm, useSelection } from '../state.ts';
import { sayOfPath } from '../text/own-words.ts';
import styles from './Dice.module.css';
import { DIE_PICTURES } from './diePictures.ts';

const FELT = '#2d5a48';
/** The rest of the beat is for reading the dice. */
const TUMBLING = 0.82;

function Die({ index, face, spent }: { index: number; face: DieFace; spent: boolean }) {
  const { decision, advice } = useRealm((shown) => shown);
  const picked = useSelection(({ die }) => die?.index === index);
  const offered = (type: 'enter' | 'reroll') =>
    spent ? undefined : decision?.actions.find((action) => action.type === type && action.die === face);
  const pickable = Boolean(offered('enter'));
  const reroll = offered('reroll');
  const odds = reroll && oddsOf(advice, reroll);
  const cost = useExertedNote();
  const name = say(`dice.face.${face}`);
  return (
    <>
      <Button
        variant="bare"
        className={styles.die}
        label={say('dice.die', { face: name, context: spent ? 'spent' : undefined })}
        tip={pickable ? say(picked ? 'dice.unpick' : 'dice.pick') : face === 'wild' && say('dice.wild')}
        aria-pressed={pickable ? picked : undefined}
        aria-disabled={!pickable}
        data-choice={pickable ? 'die' : undefined}
        data-die={pickable ? 'pickable' : 'idle'}
        onPress={() => pickable && useSelection.setState({ die: picked ? null : { index, face } })}
      />
      {reroll && (
        <Button
          className={styles.reroll}
          icon="gi:clockwise-rotation"
          label={say('dice.reroll', { face: name })}
          tip={sentences(say('dice.rerollTip'), cost)}
          placement="bottom"
          odds={odds}
          data-choice="reroll"
          data-of={face}
          onPress={() => act(reroll)}
        >
          {odds === undefined && say('dice.exert')}
        </Button>
      )}
    </>
  );
}

/** The terrain dice, each with its choices. */
export function DiceTray({ roll }: { roll: RollView }) {
  const { playing, decision, advice } = useRealm((shown) => shown);
  const event = playing?.event;
  const thrown = event?.type === 'rolled' ? event.thrown : event?.type === 'pathRolled' ? [...event.dice.keys()] : undefined;
  const throwId = thrown && playing?.id;
  const rerollAll = decision?.actions.find(({ type }) => type === 'rerollAll');
  const title = event?.type === 'pathRolled' ? sayOfPath(event.path, 'dice') : say(`dice.purpose.${roll.purpose}`);

  useSound('throw', throwId);
  useEffect(() => (decision ? () => useSelection.setState({ die: null }) : undefined), [decision]);

  return (
    <div className={styles.dice} style={{ '--dice': Math.max(2, roll.dice.length) } as CSSProperties} data-dice={roll.purpose}>
      <Tray
        label={title}
        titled
        className={styles.tray}
        shape={CUBE}
        felt={FELT}
        largest={3.5}
        pieces={roll.dice.map(({ face, spent }) => ({ pictures: DIE_PICTURES, face: DIE_FACES.indexOf(face), dim: spent }))}
        motion={playing && { id: playing.id, duration: playing.duration * TUMBLING, thrown }}
      >
        {(index) => {
          const die = roll.dice[index];
          return die && <Die index={index} {...die} />;
        }}
      </Tray>
      {rerollAll && (
        <Button
          className={styles.all}
          icon="gi:rolling-dices"
          tip={say('dice.rerollAllTip')}
          odds={oddsOf(advice, rerollAll)}
          data-choice="rerollAll"
          onPress={() => act(rerollAll)}
        >
          {say('dice.rerollAll')}
        </Button>
      )}
    </div>
  );
}
