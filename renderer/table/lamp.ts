import { type BufferGeometry, Color, Vector3 } from 'three';

/** A warm lamp over the player's left shoulder, and the cool of the room. */
export const KEY = { colour: new Color('#ffe3b8'), intensity: 2.75, from: new Vector3(-0.62, 0.72, 0.32).normalize() };
export const FILL = { sky: new Color('#b4c6f2'), ground: new Color('#6b5140'), intensity: 1.3 };

/** Paints the light into a geometry's colours, as a Lambert material would show it, so that it can be drawn unlit. */
export function bakeLight(geometry: BufferGeometry): BufferGeometry {
  const [normals, colours] = [geometry.getAttribute('normal'), geometry.getAttribute('color')];
  const [normal, light, key, own] = [new Vector3(), new Color(), new Color(), new Color()];
  for (let index = 0; index < colours.count; index++) {
    normal.fromBufferAttribute(normals, index);
    light.lerpColors(FILL.ground, FILL.sky, (normal.y + 1) / 2).multiplyScalar(FILL.intensity);
    light.add(key.copy(KEY.colour).multiplyScalar(KEY.intensity * Math.max(0, normal.dot(KEY.from))));
    own
      .fromBufferAttribute(colours, index)
      .multiply(light)
      .multiplyScalar(1 / Math.PI);
    colours.setXYZ(index, own.r, own.g, own.b);
  }
  return geometry.deleteAttribute('normal');
}
