import {
  BackSide,
  DoubleSide,
  IncrementStencilOp,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ZeroStencilOp,
} from 'three';
import { nearerBy } from '../layers.ts';

// A figure is drawn in three passes, which share the stencil buffer. `solid` marks all that the figure covers, seen or not.
// `ink` draws a rim round that mark, and counts in the lower bits where the rim is hidden. `outlineIn` paints there, and wipes the stencil.
const [COVERED, HIDDEN] = [0x80, 0x7f];

/** No wall or tree beside a figure cuts into it. */
const FORWARD = nearerBy(1.6);

/** Some of all paint shines by itself, which lifts a figure out of the scenery; glowing paint is not lit at all. */
function paintwork(parameters: MeshLambertMaterialParameters): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, ...parameters });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', 'attribute float glow; varying float vGlow; void main() { vGlow = glow;')
      .replace('#include <fog_vertex>', `$&\n${FORWARD}`);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'varying float vGlow; void main() {')
      .replace(
        '#include <emissivemap_fragment>',
        'totalEmissiveRadiance = diffuseColor.rgb * mix(0.28, 1.0, vGlow); diffuseColor.rgb *= 1.0 - vGlow;',
      );
  };
  return material;
}

/** Draws a shape swollen by so many hundredths of half the window's height. */
function swollen(by: number, parameters: MeshBasicMaterialParameters): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ fog: false, stencilWrite: true, stencilFunc: NotEqualStencilFunc, ...parameters });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.swell = { value: by / 100 };
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', 'attribute vec3 outward; uniform float swell; void main() {')
      .replace(
        '#include <fog_vertex>',
        `vec3 way = outward;
        #ifdef USE_INSTANCING
        way = mat3(instanceMatrix) * way;
        #endif
        mvPosition.xy -= normalize(normalMatrix * way).xy * mvPosition.z * swell / projectionMatrix[1][1];
        ${FORWARD}`,
      );
  };
  return material;
}

/** A base leaves no depth, or it would count as hiding the rim round its figure's feet. */
export const basePaint = paintwork({ depthWrite: false });

export const solid = paintwork({
  side: DoubleSide,
  stencilWrite: true,
  stencilRef: COVERED,
  stencilZFail: ReplaceStencilOp,
  stencilZPass: ReplaceStencilOp,
});

export const ink = swollen(0.58, {
  color: '#1a1210',
  side: DoubleSide,
  stencilRef: COVERED,
  stencilFuncMask: COVERED,
  stencilZFail: IncrementStencilOp,
  stencilZPass: ReplaceStencilOp,
});

const outlines = new Map<string, MeshBasicMaterial>();

/** For a box round a figure. */
export function outlineIn(color: string): MeshBasicMaterial {
  const wiping = { stencilFuncMask: HIDDEN, stencilFail: ZeroStencilOp, stencilZPass: ZeroStencilOp };
  const material = outlines.get(color) ?? swollen(1.6, { color, side: BackSide, depthTest: false, depthWrite: false, ...wiping });
  outlines.set(color, material);
  return material;
}
