import {
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  InstancedBufferAttribute,
  MeshPhongMaterial,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { type Picture, paint } from './picture.ts';
import { faceToward, type Shape, turnTo } from './shapes.ts';

const CELL = 192;

/** Each triangle takes its colour from the picture of the nearest face. `cells` is each body's first cell in the atlas. */
export function bodyGeometry(shape: Shape, cells: number[], columns: number): BufferGeometry {
  const geometry = new ConvexGeometry(shape.skin);
  const positions = geometry.getAttribute('position');
  const uvs: number[] = [];
  const faces: number[] = [];
  for (let first = 0; first < positions.count; first += 3) {
    const corners = [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(positions, first + corner));
    const { face } = faceToward(
      shape,
      corners.reduce((sum, corner) => sum.add(corner), new Vector3()),
    );
    for (const corner of corners) {
      const { x, z } = corner.applyQuaternion(turnTo(shape, face)).divideScalar(2 * shape.picture);
      uvs.push(0.5 + x, 0.5 + z);
      faces.push(face, columns);
    }
  }
  geometry.setAttribute('uv', new BufferAttribute(new Float32Array(uvs), 2));
  geometry.setAttribute('faceAndColumns', new BufferAttribute(new Float32Array(faces), 2));
  geometry.setAttribute('firstCell', new InstancedBufferAttribute(new Float32Array(cells), 1));
  return geometry;
}

export function paintAtlas(pictures: Picture[], columns: number): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = columns * CELL;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('the atlas cannot be painted');
  for (const [cell, picture] of pictures.entries()) {
    context.setTransform(
      CELL / 100,
      0,
      0,
      CELL / 100,
      ((cell % columns) + 0.5) * CELL,
      (Math.floor(cell / columns) + 0.5) * CELL,
    );
    paint(context, picture);
  }
  const atlas = new CanvasTexture(canvas);
  atlas.colorSpace = SRGBColorSpace;
  atlas.flipY = false;
  return atlas;
}

/** Draws all the bodies of a tray in one call, each with its own pictures. */
export function bodyMaterial(): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ specular: '#4a4032', shininess: 220, toneMapped: false });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec2 faceAndColumns;\nattribute float firstCell;\n${shader.vertexShader}`.replace(
      '#include <uv_vertex>',
      `float cell = firstCell + faceAndColumns.x;
        float row = floor((cell + 0.5) / faceAndColumns.y);
        vMapUv = (uv + vec2(cell - row * faceAndColumns.y, row)) / faceAndColumns.y;`,
    );
    // The pictures are small and must stay legible, so the sharper mipmap is taken.
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <map_fragment>',
      'diffuseColor *= texture2D(map, vMapUv, -0.6);',
    );
  };
  return material;
}
