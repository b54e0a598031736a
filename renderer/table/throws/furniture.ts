import {
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  Color,
  ExtrudeGeometry,
  MeshBasicMaterial,
  MeshPhongMaterial,
  MirroredRepeatWrapping,
  Shape as Outline,
  PlaneGeometry,
  SRGBColorSpace,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { bodyMaterial } from './bodies.ts';
import { RIM } from './layout.ts';
import type { Floor } from './simulate.ts';

function painted(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): CanvasTexture {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('the tray cannot be painted');
  draw(context);
  const texture = new CanvasTexture(context.canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** The same speckle every time, from 0 to 1. */
const speckle = (index: number) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/** A pool of lamplight on the felt, and the shade of the walls. It is grey, for the material to dye. */
const feltTexture = () =>
  painted(512, 224, (context) => {
    const image = context.createImageData(512, 224);
    for (let pixel = 0; pixel < 512 * 224; pixel++) {
      const [x, y] = [pixel % 512, Math.floor(pixel / 512)];
      const lamp = 1 - 0.3 * ((x / 256 - 0.9) ** 2 + (y / 112 - 0.95) ** 2 * 0.5);
      const walls =
        (1 - 0.55 * Math.exp(-y / 20)) * (1 - 0.5 * Math.exp(-x / 16)) * (1 - 0.3 * Math.exp(-Math.min(511 - x, 223 - y) / 10));
      const light = 255 * lamp * walls * (0.9 + 0.1 * speckle(pixel));
      image.data.set([light, light * 0.98, light * 0.92, 255], pixel * 4);
    }
    context.putImageData(image, 0, 0);
  });

function grainTexture(): CanvasTexture {
  const texture = painted(256, 128, (context) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 256, 128);
    for (let line = 0; line < 260; line++) {
      context.fillStyle = `rgb(70 35 10 / ${0.05 + 0.16 * speckle(line + 0.3)})`;
      context.fillRect(speckle(line + 0.1) * 320 - 96, speckle(line + 0.7) * 128, 40 + speckle(line + 0.5) * 160, 1.2);
    }
  });
  texture.wrapS = texture.wrapT = MirroredRepeatWrapping;
  texture.repeat.set(0.25, 0.45);
  return texture;
}

const shadowTexture = () =>
  painted(64, 64, (context) => {
    const gradient = context.createRadialGradient(32, 32, 16, 32, 32, 32);
    gradient.addColorStop(0, 'rgb(0 0 0 / 60%)');
    gradient.addColorStop(1, 'rgb(0 0 0 / 0%)');
    context.fillStyle = gradient;
    context.fillRect(0, 0, 64, 64);
  });

/** Shared by every tray, and kept between them so that no shader is compiled twice. */
export const trayMaterials = () => ({
  wood: new MeshPhongMaterial({ map: grainTexture(), vertexColors: true, specular: '#4a3520', shininess: 24, toneMapped: false }),
  felt: new MeshBasicMaterial({ map: feltTexture(), toneMapped: false }),
  shadow: new MeshBasicMaterial({ map: shadowTexture(), transparent: true, depthWrite: false }),
  body: bodyMaterial(),
});
export type TrayMaterials = ReturnType<typeof trayMaterials>;

function rounded({ width, depth }: Floor, beyond: number): Outline {
  const radius = 0.2 + beyond;
  const outline = new Outline();
  for (const [quarter, [x, y]] of (
    [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ] as const
  ).entries())
    outline.absarc(x * (width / 2 - 0.2), y * (depth / 2 - 0.2), radius, (quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2);
  return outline;
}

function band(floor: Floor, inner: number, outer: number, top: number, bevel: number, colour: string): BufferGeometry {
  const outline = rounded(floor, outer - bevel);
  outline.holes.push(rounded(floor, inner + bevel));
  const geometry = new ExtrudeGeometry(outline, {
    depth: top - bevel,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 2,
    curveSegments: 4,
  });
  const colours = Array.from({ length: geometry.getAttribute('position').count }, () => new Color(colour).toArray()).flat();
  return geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours), 3)).rotateX(-Math.PI / 2);
}

/** Wooden walls with a brass inlay. */
export const wallGeometry = (floor: Floor): BufferGeometry =>
  mergeGeometries([band(floor, 0, RIM, 0.3, 0.06, '#74451f'), band(floor, 0.112, 0.148, 0.31, 0.008, '#ffd98a')]);

export const sheet = (width: number, depth: number): BufferGeometry => new PlaneGeometry(width, depth).rotateX(-Math.PI / 2);
