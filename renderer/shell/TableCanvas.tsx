import { useEffect, useLayoutEffect } from 'react';
import { useScreens } from '#renderer/games/registry.ts';
import { useLanguage } from '#renderer/language.ts';
import { MapControls, MapScene } from '#renderer/play/campaign/map/CampaignMap.tsx';
import { watchJournal } from '#renderer/play/campaign/map/walk.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { attempt } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { beginAnew } from '#renderer/table/camera.ts';
import { watchPanels } from '#renderer/table/panels.ts';
import { Stage } from '#renderer/table/Stage.tsx';
import { MapPhotographer, Photographer } from './hall/Photographer.tsx';
import { prepare, useShell } from './navigation.ts';

/** The one canvas: it shows the game in play, a campaign's map, or else a game's backdrop. */
export default function TableCanvas() {
  const playbackId = usePlayback(({ shown }) => shown?.playbackId);
  const campaign = useCampaign(({ shown }) => shown);
  const played = usePlayback(({ shown }) => campaign?.game ?? shown?.game);
  const game = useShell(({ game }) => played ?? game);
  const content = useShell(({ contents }) => contents[game]);
  const screen = useScreens((screens) => screens[game]);
  const language = useLanguage();
  const map = campaign && screen && { shown: campaign, screen: screen.campaign };
  const opened = campaign?.id ?? playbackId;
  const key = `${opened} ${language}`;

  useEffect(() => {
    if (!played) attempt(prepare(game));
  }, [game, played]);

  useEffect(watchJournal, []);

  useLayoutEffect(() => {
    if (!opened) return;
    const stop = watchPanels(document.querySelector('main') ?? document.body);
    beginAnew();
    return stop;
  }, [opened]);

  return (
    <>
      <Stage>
        {map && <MapScene key={key} {...map} />}
        {map && <MapPhotographer key={`picture ${opened} ${map.shown.campaign.journal.length}`} />}
        {screen &&
          !campaign &&
          (playbackId ? (
            <screen.Scene key={key} />
          ) : (
            content !== undefined && <screen.Backdrop key={language} content={content} />
          ))}
        {screen && !campaign && playbackId && <Photographer key={`picture ${playbackId}`} />}
      </Stage>
      {map && <MapControls key={key} {...map} />}
    </>
  );
}
