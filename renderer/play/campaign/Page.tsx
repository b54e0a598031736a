import { useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { focusOn } from '#renderer/hud/focus.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { notePrompt } from '#renderer/input/strays.ts';
import { type CampaignNode, type CampNode, type MatchNode, nodeOf } from '#shared/campaign/graph.ts';
import { farthestRuns } from '../honours.ts';
import { openCampaign } from '../overlays.ts';
import { useProfiles } from '../profile.ts';
import type { Navigation } from '../screen.ts';
import { Twists } from '../twists/Twists.tsx';
import { Outcome } from './Outcome.tsx';
import styles from './Page.module.css';
import { Reached } from './Reached.tsx';
import { ScenePicture } from './ScenePicture.tsx';
import { travel } from './travel.ts';
import { type ShownCampaign, useStory } from './useStory.ts';
import { Choices, SideTrips, Stakes } from './Ways.tsx';

function Brief({ shown, node }: { shown: ShownCampaign; node: MatchNode }) {
  const { t } = useTranslation('campaign');
  const { goal } = useStory(shown).screen.brief(shown, node.play);
  const { twists, defeat } = shown.campaign;
  return (
    <>
      {goal && (
        <div className={styles.fact}>
          <Icon name="gi:archery-target" label={t('goal')} />
          <div>{goal}</div>
        </div>
      )}
      {twists.length > 0 && <Twists game={shown.game} ids={twists} />}
      <Stakes shown={shown} node={node} />
      {defeat && (
        <div className={styles.fact} data-defeat={defeat}>
          <Icon name="gi:skull-crossed-bones" />
          {t(`defeat.${defeat}`)}
        </div>
      )}
    </>
  );
}

function Camp({ shown, node }: { shown: ShownCampaign; node: CampNode }) {
  const { screen } = useStory(shown);
  const { stock, actions } = shown.campaign;
  return (
    <screen.Camp
      {...shown}
      offers={node.offers}
      stock={stock}
      actions={actions.flatMap((each) => (each.type === 'camp' ? each.action : []))}
      act={(action) => travel({ type: 'camp', action })}
    />
  );
}

function Epilogue({ shown }: { shown: ShownCampaign }) {
  const { t } = useTranslation('campaign');
  const { id, wins, matches, difficulty, oneLife, reached } = shown.campaign;
  const best = useProfiles(
    ({ records }) => farthestRuns(records?.games[shown.game], id).find(({ party }) => party === reached?.party)?.best,
  );
  const facts = [t('matchesWon', { wins, matches }), t(`difficulty.${difficulty}`), ...(oneLife ? [t('oneLife')] : [])];
  return (
    <>
      {reached && (
        <p className={styles.note}>
          <Reached game={shown.game} campaign={shown.campaign} /> {best !== undefined && t('reached.yours', { n: best })}
        </p>
      )}
      {useStory(shown).story.epilogue.map((line) => (
        <p key={line} className={styles.epilogue}>
          {line}
        </p>
      ))}
      <p className={styles.note}>{facts.join(' · ')}</p>
    </>
  );
}

/** The one way on from a node that has no choices, and the ways back. */
function Onward({ shown, node, navigation }: { shown: ShownCampaign; node: CampaignNode; navigation: Navigation }) {
  const { t } = useTranslation('campaign');
  const { status, actions, journal } = shown.campaign;
  if (status !== 'going')
    return (
      <footer className={styles.foot}>
        <Button icon="gi:book-cover" onPress={openCampaign}>
          {t('journal.title')}
        </Button>
        <Button variant="primary" icon="gi:wooden-door" data-onward onPress={navigation.toHall}>
          {t('shell:toHall')}
        </Button>
      </footer>
    );
  const action = actions.find(({ type }) => type === 'play' || type === 'goOn');
  // A road that loops comes back to a match that was won.
  const last = journal.findLast((visit) => visit.node === node.id && visit.match)?.match;
  const again = last && last.result !== 'won';
  return (
    <footer className={styles.foot}>
      {actions.map(
        (each) =>
          (each.type === 'turnBack' || each.type === 'ease') && (
            <Button key={each.type} tip={t(`${each.type}.about`)} onPress={() => travel(each)}>
              {t(`${each.type}.label`, { difficulty: each.type === 'ease' && t(`difficulty.${each.difficulty}`) })}
            </Button>
          ),
      )}
      {action && (
        <Button
          variant="primary"
          icon={node.type === 'match' ? 'gi:crossed-swords' : 'gi:footprint'}
          data-onward
          onPress={() => travel(action)}
        >
          {t(`onward.${again ? 'again' : node.type}`)}
        </Button>
      )}
    </footer>
  );
}

/** The node where the party stands: what led here, its picture and story, and every way on. */
export function Page({ shown, navigation }: { shown: ShownCampaign; navigation: Navigation }) {
  const { t } = useTranslation('campaign');
  const { story } = useStory(shown);
  const { graph, journal, status } = shown.campaign;
  const node = nodeOf(graph, shown.campaign.node);
  const fallen = status !== 'going' && node.type !== 'ending';
  const before = journal.at(fallen ? -1 : -2);
  const text = fallen ? t('fallen.text') : story.nodeText(node.id);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(notePrompt, []);
  // Enter must not leave a camp unseen.
  const focus = node.type === 'camp' ? undefined : '[data-onward]';
  useEffect(() => focusOn((focus && page.current?.querySelector<HTMLElement>(focus)) || page.current), [focus]);
  return (
    <section
      ref={page}
      className={styles.page}
      data-node={node.id}
      data-type={node.type}
      tabIndex={-1}
      aria-labelledby="node-name"
    >
      <div className={styles.scroll}>
        {before && <Outcome shown={shown} visit={before} className={styles.before} />}
        <div className={styles.head}>
          <ScenePicture shown={shown} node={node} />
          <div className={styles.story}>
            {status !== 'going' && <small>{t(`over.${status}`)}</small>}
            <h2 id="node-name">{fallen ? t('fallen.name') : story.nodeName(node.id)}</h2>
            {text && <p>{text}</p>}
          </div>
        </div>
        <div className={styles.body}>
          {status !== 'going' && <Epilogue shown={shown} />}
          {node.type === 'match' && !fallen && <Brief shown={shown} node={node} />}
          {node.type === 'camp' && <Camp shown={shown} node={node} />}
          {node.type === 'scene' && <Choices shown={shown} node={node} />}
        </div>
      </div>
      <div className={styles.trips}>
        <SideTrips shown={shown} />
      </div>
      <Onward shown={shown} node={node} navigation={navigation} />
    </section>
  );
}
