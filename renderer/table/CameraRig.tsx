import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect } from 'react';
import { camera, dropFrame, ease, type Subject, setFrame, setSubject } from './camera.ts';
import { listen, type Pointing } from './controls.ts';
import { aim, type Pose } from './pose.ts';
import type { Bounds } from './terrain/field.ts';

interface CameraRigProps {
  bounds: Bounds;
  subject: Subject;
  pointing: Pointing;
  /** The board is laid as the game goes, so new bounds are the same board. */
  grows?: boolean;
}

/** Frames the subject between the panels, and hands the camera to the player. */
export function CameraRig({ bounds, subject, pointing, grows }: CameraRigProps) {
  const canvas = useThree(({ gl }) => gl.domElement);
  const { width, height } = useThree(({ size }) => size);

  useLayoutEffect(() => setFrame({ width, height }, bounds, grows), [bounds, grows, width, height]);
  useLayoutEffect(() => setSubject(subject));

  useEffect(() => {
    const listening = new AbortController();
    listen(canvas, pointing, listening.signal);
    return () => listening.abort();
  }, [canvas, pointing]);

  // Before anything that places itself by the camera.
  useFrame(ease, -1);
  // It draws nothing, and tells a tool that reads the scene who acts.
  return subject.actor && <group name="actor" position={subject.actor.at} />;
}

/** The hall's menu lies on the left, so a backdrop's subject is this share of the way across the window. */
const ACROSS = 0.68;

/** Holds the camera still for a backdrop, whose far parts fade into a fog. */
export function StillCamera({ pose, fog }: { pose: Pose; fog: [colour: string, near: number, far: number] }) {
  const { width, height } = useThree(({ size }) => size);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    dropFrame();
    aim(camera, pose, { width, height }, ACROSS);
    invalidate();
  }, [pose, width, height, invalidate]);
  return <fog attach="fog" args={fog} />;
}
