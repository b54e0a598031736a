import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Key } from '#renderer/hud/Key.tsx';
import { type CampaignNode, nodeOf, RESULTS, type SceneNode } from '#shared/campaign/graph.ts';
import type { CampaignAction, CampaignView } from '#shared/campaign/progress.ts';
import type { Condition } from '#shared/cards/terms.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import { same } from '#shared/game.ts';
import { Consequences } from './Consequences.tsx';
import styles from './Page.module.css';
import { useCampaign } from './store.ts';
import { travel } from './travel.ts';
import { type ShownCampaign, useStory } from './useStory.ts';

interface WayProps {
  action: CampaignAction;
  /** The node that the map is to show meanwhile. */
  to?: string;
  shortcut?: string;
  refusal?: string;
  children: ReactNode;
}

function Way({ action, to, shortcut, refusal, children }: WayProps) {
  const point = (on: boolean) => useCampaign.setState({ pointed: (on && to) || null });
  return (
    <Button
      variant="bare"
      className={styles.way}
      data-way={action.type}
      shortcut={shortcut}
      refusal={refusal}
      placement="left"
      onHoverChange={point}
      onFocusChange={point}
      onPress={() => travel(action)}
    >
      {shortcut && <Key name={shortcut} className={styles.key} />}
      {children}
    </Button>
  );
}

/** Which sort of thing a closed choice's condition is about. The story itself is not given away. */
function reasonOf(condition: Condition | undefined, { oneLife }: CampaignView) {
  const words = stringsIn(condition);
  if (oneLife && words.some(([word]) => word === 'oneLife')) return 'oneLife';
  const measured = words.some(([, path]) => path.at(-1) === 'measure');
  return !measured ? 'story' : typeof condition === 'object' && 'n' in condition ? 'lack' : 'either';
}

export function Choices({ shown, node }: { shown: ShownCampaign; node: SceneNode }) {
  const { t } = useTranslation('campaign');
  const { story } = useStory(shown);
  return node.choices?.map(({ id, to, effects, if: condition }, index) => {
    const action = { type: 'choose', choice: id } as const;
    const open = shown.campaign.actions.some((legal) => same(legal, action));
    const refusal = open ? undefined : story.whyClosed(node.id, id) || t(`closed.${reasonOf(condition, shown.campaign)}`);
    return (
      <Way key={id} action={action} to={to} shortcut={String(index + 1)} refusal={refusal}>
        <strong>
          {!open && <Icon name="gi:padlock" />} {story.choiceName(node.id, id)}
        </strong>
        {refusal ? <small>{refusal}</small> : <Consequences shown={shown} effects={effects} />}
      </Way>
    );
  });
}

/** What a match's win or loss brings, where that hangs on nothing else. */
export function Stakes({ shown, node }: { shown: ShownCampaign; node: CampaignNode }) {
  const { t } = useTranslation('campaign');
  const { story } = useStory(shown);
  return (['won', 'lost'] as const).map((result) => {
    const edge =
      node.type === 'match' && node.next?.find((each) => !RESULTS.some((other) => other !== result && each.if === other));
    const effects = edge && (edge.if ?? result) === result ? (edge.effects ?? []) : [];
    return (
      effects.some((effect) => effect.do === 'twist' || story.effectText(effect)) && (
        <span key={result} className={styles.stake}>
          <span>{t(`stake.${result}`)}</span>
          <Consequences shown={shown} effects={effects} />
        </span>
      )
    );
  });
}

export function SideTrips({ shown }: { shown: ShownCampaign }) {
  const { t } = useTranslation('campaign');
  const { story } = useStory(shown);
  const { actions, graph } = shown.campaign;
  return actions.map((action) => {
    if (action.type !== 'sideTrip') return null;
    return (
      <Way key={action.to} action={action} to={action.to}>
        <strong>
          <Icon name="gi:direction-signs" /> {t('sideTrip.go', { name: story.nodeName(action.to) })}
        </strong>
        <small>{t('sideTrip.about')}</small>
        <Stakes shown={shown} node={nodeOf(graph, action.to)} />
      </Way>
    );
  });
}
