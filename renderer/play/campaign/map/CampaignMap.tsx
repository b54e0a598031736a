import { useCallback, useEffect } from 'react';
import { keyFor } from '#renderer/keys.ts';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { useSame } from '#renderer/sharing.ts';
import { reframe } from '#renderer/table/camera.ts';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { Figures } from './Figures.tsx';
import { Names } from './Names.tsx';
import { buildRoads } from './roads.ts';
import { buildLand } from './scenery.ts';
import { type MapProps, type Survey, useSurvey } from './survey.ts';
import { useBoard } from './useBoard.tsx';
import { arrive, useWalk } from './walk.ts';

function Diorama({ survey: { chart, roads, sites } }: { survey: Survey }) {
  const states = useSame({
    roads: roads.map(({ hexes, ...road }) => ({ ...road, start: hexes[0]?.cell })),
    results: sites.map(({ result }) => result),
  });
  const ruined = useSame(sites.map((site) => site.ruined));
  return (
    <>
      <Tabletop bounds={chart.field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildLand(builder, chart, fine, ruined), [chart, ruined])} />
      {/* A purchase in a camp makes a new survey, and changes no road. */}
      <Model build={useCallback((builder: Builder) => buildRoads(builder, chart, roads, states.results), [chart, states])} />
    </>
  );
}

function Board({ survey }: { survey: Survey }) {
  const resting = useWalk(({ walk }) => walk === null);
  useEffect(() => {
    if (resting) reframe();
  }, [resting, survey.progress.here]);
  return <BoardScene {...useBoard(survey)} />;
}

/** The half of the map that is inside the canvas. */
export function MapScene(props: MapProps) {
  const survey = useSurvey(props);
  return (
    <>
      <Board survey={survey} />
      <Diorama survey={survey} />
      <Names survey={survey} />
      <Figures survey={survey} />
    </>
  );
}

/** A click or one of these keys ends a walk, and does nothing else. */
const SKIPPING = ['Enter', ' '];

/** The half of the map that is in the page. */
export function MapControls(props: MapProps) {
  const walking = useWalk(({ walk }) => walk !== null);
  useEffect(() => {
    if (!walking) return;
    const listening = new AbortController();
    window.addEventListener('click', arrive, listening);
    window.addEventListener('keydown', (event) => !event.repeat && SKIPPING.includes(keyFor(event) ?? '') && arrive(), listening);
    return () => listening.abort();
  }, [walking]);
  return <BoardControls {...useBoard(useSurvey(props))} />;
}
