import { invalidate, useFrame } from '@react-three/fiber';
import { useMemo, useRef, useState } from 'react';
import { CanvasTexture, MathUtils, type Sprite, SRGBColorSpace, type Vector3 } from 'three';
import { iconPath } from '#renderer/icons.ts';
import { reducedMotion } from '#renderer/settings.ts';
import { useSpriteMaterial } from './sprite.ts';

/** A number that rises from a place on the table, beside the icon of what it counts. */
export interface Floater {
  id: number;
  at: Vector3;
  text: string;
  icon: string;
  colour: string;
  /** Its number is green. The icon keeps its own colour. */
  healing?: boolean;
}

const HEALING = '#93e07c';
const LIFE = 1300;
const [WIDTH, HEIGHT] = [256, 96];
/** As a share of the window's height. */
const SIZE = 0.065;
const LOOK = { sizeAttenuation: false, depthTest: false, depthWrite: false, toneMapped: false, fog: false };

function lettering({ text, icon, colour, healing }: Floater): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.font = `700 80px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(pen, { fillStyle: healing ? HEALING : colour, strokeStyle: '#14100d', lineJoin: 'round', lineWidth: 14 });
    const { width } = pen.measureText(text);
    const left = (WIDTH - width - 72) / 2;
    pen.strokeText(text, left, 70);
    pen.fillText(text, left, 70);
    const path = new Path2D(iconPath(icon));
    pen.setTransform(1 / 8, 0, 0, 1 / 8, left + width + 8, 16);
    pen.lineWidth *= 8;
    pen.stroke(path);
    pen.fillStyle = colour;
    pen.fill(path);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

function Rising({ floater, onGone }: { floater: Floater; onGone(): void }) {
  const sprite = useRef<Sprite>(null);
  const [born] = useState(() => performance.now());
  const texture = useMemo(() => lettering(floater), [floater]);
  const material = useSpriteMaterial(texture, LOOK);

  useFrame(({ camera }) => {
    const age = (performance.now() - born) / LIFE;
    if (!sprite.current) return;
    const rise = reducedMotion() ? 0.5 : 1 - (1 - Math.min(1, age)) ** 2;
    // The same size on screen at any zoom and through any lens.
    const height = (2 * SIZE * Math.min(1, 0.5 + rise * 2)) / (camera.projectionMatrix.elements[5] ?? 1);
    sprite.current.scale.set((height * WIDTH) / HEIGHT, height, 1);
    sprite.current.center.y = 0.3 - rise * 1.1;
    sprite.current.material.opacity = 1 - MathUtils.smoothstep(age, 0.7, 1);
    if (age >= 1) onGone();
    invalidate();
  });

  return <sprite ref={sprite} position={floater.at} renderOrder={20} material={material} />;
}

/** Sets off each new `latest`, and lets it finish rising even when the next one follows. */
export function Floaters({ latest }: { latest: Floater | undefined }) {
  const [floaters, setFloaters] = useState<Floater[]>([]);
  const [seen, setSeen] = useState<number>();
  if (latest && latest.id !== seen) {
    setSeen(latest.id);
    setFloaters([...floaters, latest]);
  }
  return floaters.map((floater) => (
    <Rising key={floater.id} floater={floater} onGone={() => setFloaters((all) => all.filter((other) => other !== floater))} />
  ));
}
