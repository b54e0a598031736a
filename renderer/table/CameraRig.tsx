import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect } from 'react';
import { camera, dropFrame, ease, setFrame } from './camera.ts';
import { listen, type Pointing } from './controls.ts';
import { type Area, aim, type Pose } from './pose.ts';
import { useRem } from './rem.ts';
import type { Bounds } from './terrain/field.ts';

interface CameraRigProps {
  bounds: Bounds;
  /** How far the panels reach in from each edge of the window, in rem. */
  panels: Area;
  pointing: Pointing;
  /** The board is laid as the game goes, so new bounds are the same board. */
  grows?: boolean;
}

/** Frames the board between the panels, and hands the camera to the player. */
export function CameraRig({ bounds, panels, pointing, grows }: CameraRigProps) {
  const canvas = useThree(({ gl }) => gl.domElement);
  const { width, height } = useThree(({ size }) => size);
  const rem = useRem();

  useLayoutEffect(() => {
    // However large the text, the board keeps some of the window.
    const inset = (reach: number, span: number) => Math.min(reach * rem, span * 0.3);
    const clear = {
      left: inset(panels.left, width),
      top: inset(panels.top, height),
      right: width - inset(panels.right, width),
      bottom: height - inset(panels.bottom, height),
    };
    setFrame({ width, height, clear, bounds }, grows);
  }, [bounds, grows, panels, width, height, rem]);

  useEffect(() => {
    const listening = new AbortController();
    listen(canvas, pointing, listening.signal);
    return () => listening.abort();
  }, [canvas, pointing]);

  // Before anything that places itself by the camera.
  useFrame(ease, -1);
  return null;
}

/** The hall's menu lies on the left, so a backdrop's subject is this share of the way across the window. */
const ACROSS = 0.68;

/** Holds the camera still for a backdrop, whose far parts fade into a fog. */
export function StillCamera({ pose, fog }: { pose: Pose; fog: [colour: string, near: number, far: number] }) {
  const { width, height } = useThree(({ size }) => size);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    dropFrame();
    aim(camera, pose, { width, height, clear: { left: width * ACROSS, right: width * ACROSS, top: 0, bottom: height } });
    invalidate();
  }, [pose, width, height, invalidate]);
  return <fog attach="fog" args={fog} />;
}
