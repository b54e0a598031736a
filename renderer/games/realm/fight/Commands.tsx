import { Button } from '#renderer/hud/Button.tsx';
import { roughPercent } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { useSettings } from '#renderer/settings.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { act, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { oddsOf, previewOf, refusalOf } from './advice.ts';
import { useWinChance } from './Chance.tsx';
import { useHandedBack } from './deputy.ts';
import { chosenIn, partialAttack } from './draft.ts';
import { FightOut } from './FightOut.tsx';
import styles from './FightPanel.module.css';
import { Lending } from './Party.tsx';
import { useStakes } from './stakes.ts';
import type { Choosing } from './useChoosing.ts';
import { say } from './wording.ts';

const ICONS = {
  attack: SYMBOL_LOOKS.combat.icon,
  ability: SYMBOL_LOOKS.surge.icon,
  counter: SYMBOL_LOOKS.surge.icon,
  block: SYMBOL_LOOKS.shield.icon,
  target: 'gi:clockwise-rotation',
};

/** What the choice in hand would do, or else what to click. */
function guidance({ question: { decision, advice }, draft, previewed }: Choosing): string {
  const { ask, count } = decision.prompt;
  const chosen = chosenIn(draft);
  const preview = previewOf(advice, previewed);
  if (preview && ask === 'block') return say(preview.lethal ? 'preview.takeLethal' : 'preview.take', { count: preview.damage });
  if (preview?.damage && ask === 'combat') {
    const { damage, blockable, lethal } = preview;
    const context = lethal ? 'lethal' : blockable ? 'blockable' : undefined;
    return say('preview.deal', { count: damage, blockable, context });
  }
  if (draft && draft.kind !== 'tokens') return say(`hint.${draft.kind}`);
  if (draft && !chosen && ask === 'combat') return say('hint.partial');
  if (chosen?.type === 'ability' && ask === 'combat') return say(chosen.tokens.length > 0 ? 'hint.surges' : 'hint.ability');
  if (ask === 'nextRound' && decision.actions.some(({ type }) => type === 'hero')) return say('party.nextRound');
  return say(`hint.${ask}`, { count });
}

export function Commands({ choosing }: { choosing: Choosing }) {
  const { question, draft, redraft } = choosing;
  const { actions, prompt } = question.decision;
  const listed = (type: RealmAction['type']) => actions.find((action) => action.type === type);
  const [pass, fightOn, retreat] = [listed('pass'), listed('fightOn'), listed('retreat')];
  const decline = actions.find((action) => (action.type === 'block' || action.type === 'counter') && action.tokens.length === 0);
  const chosen = chosenIn(draft);
  const { penalty } = useStakes(question.fight);
  const chance = useWinChance(true)();
  const partial = !draft && partialAttack(question);
  const inLesson = useRealm(({ lesson }) => Boolean(lesson));
  const fallen = useHandedBack(({ decision, chance }) => (decision === question.decision ? chance : undefined));
  const known = fallen ?? chance;
  const below = useSettings(({ fightLimit }) => (known === undefined ? undefined : known < fightLimit));
  return (
    <div className={styles.commands}>
      <p role="status">
        {fallen !== undefined && !draft ? (
          <strong className={styles.fallen} data-handed-back>
            {say('out.fallen', { percent: roughPercent(fallen) })}
          </strong>
        ) : (
          guidance(choosing)
        )}
        {fightOn && penalty && (
          <strong className={styles.penalty}>
            <RichText text={penalty} />
          </strong>
        )}
      </p>
      <Lending />
      {chosen && chosen !== decline && (
        <Button variant="primary" icon={ICONS[chosen.type]} data-choice="confirm" onPress={() => act(chosen)}>
          {say(`button.${chosen.type}`, { count: chosen.tokens.length })}
        </Button>
      )}
      {decline && (
        <Button data-choice="decline" onPress={() => act(decline)}>
          {say('button.decline')}
        </Button>
      )}
      {pass && draft && (
        <Button shortcut="Escape" data-choice="cancel" onPress={() => redraft(null)}>
          {say('button.cancel')}
        </Button>
      )}
      {partial && (
        <Button variant="quiet" tip={say('button.partialTip')} data-choice="partial" onPress={() => redraft(partial)}>
          {say('button.partial')}
        </Button>
      )}
      {pass && !draft && (
        <Button tip={say('button.passTip')} data-choice="pass" onPress={() => act(pass)}>
          {say('button.pass')}
        </Button>
      )}
      {fightOn && (
        <Button
          variant={below ? 'normal' : 'primary'}
          icon={ICONS.attack}
          tip={say('chance.tip')}
          estimate={known ?? null}
          data-choice="fightOn"
          onPress={() => act(fightOn)}
        >
          {say('button.fightOn')}
        </Button>
      )}
      {prompt.ask === 'nextRound' && (
        <Button
          variant={below && retreat ? 'primary' : 'normal'}
          icon="gi:run"
          tip={say('button.retreatTip')}
          odds={oddsOf(question.advice, { type: 'retreat' })}
          refusal={refusalOf(question.advice, { type: 'retreat' })}
          data-choice={retreat && 'retreat'}
          onPress={() => retreat && act(retreat)}
        >
          {say('button.retreat')}
        </Button>
      )}
      {!inLesson && <FightOut below={below} told={fallen !== undefined} />}
    </div>
  );
}
