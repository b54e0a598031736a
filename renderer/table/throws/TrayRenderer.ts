import {
  DirectionalLight,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import { trayMaterials } from './furniture.ts';
import { EYE } from './layout.ts';
import { TrayView } from './TrayView.ts';
import type { TrayRequest } from './trays.ts';

const NEAR = 4;

/** Darkest in the middle, where the trays and their words lie. */
const veilMaterial = () =>
  new ShaderMaterial({
    transparent: true,
    depthTest: false,
    vertexShader: 'varying vec2 place; void main() { place = position.xy; gl_Position = vec4(place, 0.0, 1.0); }',
    fragmentShader:
      'varying vec2 place; void main() { gl_FragColor = vec4(0.06, 0.04, 0.035, 0.95 - 0.26 * dot(place, place)); }',
  });

const placeOf = ({ order }: TrayView) => JSON.stringify(order.element.getBoundingClientRect());

/** Draws each tray over what is already on the canvas, behind the element that lays it out. */
export class TrayRenderer {
  private readonly views = new Map<string, TrayView>();
  private readonly materials = trayMaterials();
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly veil = new Mesh(new PlaneGeometry(2, 2), veilMaterial());
  private readonly flatCamera = new OrthographicCamera();
  private drawnAt = '';

  constructor(private readonly redraw: () => void) {
    const lamp = new DirectionalLight('#ffeed6', 2.5);
    lamp.position.set(-4.5, 8, -4);
    this.scene.add(lamp, new HemisphereLight('#e8eeff', '#8a6a4a', 1.25));
    this.camera.position.copy(EYE);
    this.camera.rotation.x = -Math.PI / 2;
    this.veil.frustumCulled = false;
  }

  take(orders: Record<string, TrayRequest>): void {
    for (const [id, view] of this.views) {
      if (id in orders) continue;
      view.dispose();
      this.views.delete(id);
    }
    for (const [id, order] of Object.entries(orders)) {
      const view = this.views.get(id);
      if (!view) this.views.set(id, new TrayView(order, this.materials, this.redraw));
      else if (view.order !== order) view.update(order);
    }
    this.follow();
  }

  /** Asks for a frame if a tray has come, gone or moved in the page. */
  follow(): void {
    if (this.drawnAt !== this.whereabouts()) this.redraw();
  }

  draw(gl: WebGLRenderer): void {
    this.drawnAt = this.whereabouts();
    // What flies out of a tray must pass over the others.
    const views = [...this.views.values()].sort((a, b) => Number(a.moving) - Number(b.moving));
    const { autoClear, info } = gl;
    const { autoReset } = info;
    gl.autoClear = info.autoReset = false;
    if (views.some(({ order }) => order.dimsBoard)) gl.render(this.veil, this.flatCamera);
    for (const view of views) {
      view.prepare(performance.now());
      this.aim(view.order, gl.domElement.getBoundingClientRect());
      this.scene.add(view.group);
      gl.clearDepth();
      gl.render(this.scene, this.camera);
      this.scene.remove(view.group);
      if (view.moving) this.redraw();
    }
    gl.autoClear = autoClear;
    info.autoReset = autoReset;
  }

  dispose(): void {
    for (const view of this.views.values()) view.dispose();
    for (const material of Object.values(this.materials)) {
      material.map?.dispose();
      material.dispose();
    }
    this.veil.geometry.dispose();
    this.veil.material.dispose();
  }

  private whereabouts(): string {
    return [...this.views.values()].map((view) => placeOf(view) + view.order.dimsBoard).join();
  }

  /** The frustum spans the whole canvas, off centre, so that the floor's origin falls on the middle of the element. */
  private aim({ element, layout }: TrayRequest, canvas: DOMRect): void {
    const { x, y, width, height } = element.getBoundingClientRect();
    const across = (pixel: number) => (((pixel - x - width / 2) / layout.unit) * NEAR) / EYE.y;
    const up = (pixel: number) => ((EYE.z - (pixel - y - height / 2) / layout.unit) * NEAR) / EYE.y;
    const { left, right, top, bottom } = canvas;
    this.camera.projectionMatrix.makePerspective(across(left), across(right), up(top), up(bottom), NEAR, EYE.y + 1);
  }
}
