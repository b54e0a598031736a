// These run in the page, so each stands alone. They read the scene that three draws, and the pixels that come of it.
import type { Camera, InstancedMesh, Matrix4, Mesh, Scene, Vector3, WebGLRenderer } from 'three';
import type { Area } from '#renderer/table/areas.ts';

interface Watched {
  table?: { scene: Scene; camera: Camera; renderer: WebGLRenderer; draw(): void };
  frames: number;
  /** The app's own frames are drawn. Otherwise only those that are measured are, which saves most of the time. */
  shown?: boolean;
}

export interface SeenFigure {
  box: Area;
  face: { x: number; y: number; radius: number };
  acts: boolean;
  /** Its middle is in the window and under no panel. */
  inFrame: boolean;
  /** The share of its box that is so too. */
  clear: number;
  /** The uncovered pixels that change when it is taken away. */
  pixels: number;
}

export interface Sighting {
  signs: Area[];
  figures: SeenFigure[];
  /** `rim` is the length of the cell's outline in pixels. */
  choices: { name: string; inFrame: boolean; clear: number; pixels: number; rim: number }[];
  /** The box round the acting figures, and what covers any of it. */
  actor?: { box: Area; covers: string[] };
}

/** An init script. three tells its developer tools of each renderer, which gives the scene that it draws. */
export function watchTable(): void {
  const tools = new EventTarget();
  Object.assign(window, { __THREE_DEVTOOLS__: tools, watched: { frames: 0 } });
  tools.addEventListener('observe', (event) => {
    const renderer: WebGLRenderer = (event as CustomEvent).detail;
    if (!('render' in renderer)) return;
    const render = renderer.render.bind(renderer);
    renderer.render = (scene, camera) => {
      const { watched } = window as unknown as { watched: Watched };
      if (scene.getObjectByName('signs')) {
        watched.table = { scene: scene as Scene, camera, renderer, draw: () => render(scene, camera) };
        watched.frames++;
      }
      if (watched.shown) render(scene, camera);
    };
  });
}

/** Shows or hides the window. Layout and hit testing are the same either way. */
export function show(shown: boolean): void {
  const { watched } = window as unknown as { watched: Watched };
  watched.shown = shown;
  document.documentElement.style.opacity = shown ? '' : '0';
  // A wheel that does not turn asks for a frame, and leaves the view as it is.
  if (shown) watched.table?.renderer.domElement.dispatchEvent(new WheelEvent('wheel'));
}

/** Resolves once the table has been drawn and has stopped, and the panels too. */
export async function atRest(): Promise<void> {
  const { watched } = window as unknown as { watched: Watched };
  await document.fonts.ready;
  const sliding = () =>
    document.getAnimations().some((each) => each.playState === 'running' && each.effect?.getTiming().iterations !== Infinity);
  for (let still = 0; still < 6; ) {
    const before = watched.frames;
    await new Promise(requestAnimationFrame);
    still = watched.table?.scene.getObjectByName('signs') && watched.frames === before && !sliding() ? still + 1 : 0;
  }
}

interface Looking {
  /** How far from the actor's place its figures may stand. */
  unit: number;
  /** From a cell's centre to its edge. */
  cell: number;
  /** Without this only the signs and the figures' places are read, which is quick. */
  pixels: boolean;
}

export function look({ unit, cell, pixels }: Looking): Sighting {
  const { table } = (window as unknown as { watched: Watched }).watched;
  if (!table) throw new Error('no table has been drawn');
  const { scene, camera, renderer, draw } = table;
  scene.updateMatrixWorld();
  const [width, height] = [innerWidth, innerHeight];
  const vector = (x = 0, y = 0, z = 0) => camera.position.clone().set(x, y, z);
  const fromClip = ({ x, y }: { x: number; y: number }) => ({ x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height });
  const project = (point: Vector3) => fromClip(point.clone().project(camera));
  const across = vector().setFromMatrixColumn(camera.matrixWorld, 0);
  const scaleAt = (point: Vector3) => project(point.clone().add(across)).x - project(point).x;
  const boxOf = (points: { x: number; y: number }[]): Area => {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const { x, y } of points) {
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
    return box;
  };
  const cornersOf = ({ geometry }: Mesh) => {
    const corners = geometry.getAttribute('position');
    return Array.from({ length: corners.count }, (_, index) => vector().fromBufferAttribute(corners, index));
  };
  const named = (name: string) => (scene.getObjectsByProperty('name', name) as Mesh[]).filter(({ visible }) => visible);

  // Whatever is painted over the canvas counts as a panel, though the pointer may pass through it.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [solid];
  const paints = (element: Element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const written = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    return (
      backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || written || element.matches('img, path, canvas')
    );
  };
  const covers = new Map<number, string | undefined>();
  const coverAt = (x: number, y: number, grain = 1): string | undefined => {
    if (x < 0 || y < 0 || x > width - 1 || y > height - 1) return 'the edge of the window';
    const [left, top] = [Math.floor(x / grain) * grain, Math.floor(y / grain) * grain];
    if (!covers.has(top * width + left)) {
      const stack = document.elementsFromPoint(left, top);
      const over = stack.slice(
        0,
        stack.findIndex((element) => element.matches('[data-quality]') || element === renderer.domElement),
      );
      const cover = over.find(paints);
      covers.set(top * width + left, cover && `${cover.tagName} ${cover.getAttribute('class')}`);
    }
    return covers.get(top * width + left);
  };

  const framing = ({ left, top, right, bottom }: Area) => {
    const coverOf = (x: number, y: number) => pixels && coverAt(left + x * (right - left), top + y * (bottom - top));
    const share = (steps: number[]) => steps.flatMap((x) => steps.filter((y) => !coverOf(x, y))).length / steps.length ** 2;
    const inFrame = !coverOf(0.5, 0.5);
    return { inFrame, clear: !inFrame ? 0 : share([0, 1]) === 1 ? 1 : share([0.1, 0.3, 0.5, 0.7, 0.9]) };
  };

  const signs = named('signs').flatMap((mesh) => {
    const corners = cornersOf(mesh).map(fromClip);
    // The first half of the quads are the lines that tie signs to their figures.
    const boxes = Array.from({ length: corners.length / 8 }, (_, sign) =>
      boxOf(corners.slice(corners.length / 2 + sign * 4).slice(0, 4)),
    );
    return boxes.filter(({ left, right }) => right > left);
  });

  const placesOf = (mesh: Mesh): Matrix4[] => {
    const group = mesh as InstancedMesh;
    if (!group.isInstancedMesh) return [mesh.matrixWorld];
    return Array.from({ length: group.count }, (_, index) =>
      mesh.matrixWorld.clone().fromArray(group.instanceMatrix.array, index * 16),
    );
  };
  const actorAt = scene.getObjectByName('actor')?.position;
  const bases = named('base');
  const figures = named('figure').flatMap((mesh, order) => {
    const base = bases[order];
    if (!base) throw new Error('a figure has no base');
    const [corners, baseCorners, basePlaces] = [cornersOf(mesh), cornersOf(base), placesOf(base)];
    return placesOf(mesh).map((place, index) => {
      const basePlace = basePlaces[index] ?? place;
      const box = boxOf([
        ...corners.map((corner) => project(corner.clone().applyMatrix4(place))),
        ...baseCorners.map((corner) => project(corner.clone().applyMatrix4(basePlace))),
      ]);
      const head: { centre: Vector3; radius: number } = mesh.userData.face;
      const centre = head.centre.clone().applyMatrix4(place);
      const face = { ...project(centre), radius: head.radius * place.getMaxScaleOnAxis() * scaleAt(centre) };
      const foot = vector().setFromMatrixPosition(basePlace);
      const show = (shown: boolean) => {
        const group = mesh as InstancedMesh;
        if (!group.isInstancedMesh) mesh.visible = shown;
        else {
          group.setMatrixAt(index, shown ? place : place.clone().makeScale(0, 0, 0));
          group.instanceMatrix.needsUpdate = true;
        }
      };
      const acts = actorAt !== undefined && Math.hypot(foot.x - actorAt.x, foot.z - actorAt.z) < unit;
      return { box, face, acts, ...framing(box), pixels: 0, show };
    });
  });

  const choices = [...document.querySelectorAll('[data-hex]')].map((button) => {
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const ray = vector((2 * x) / width - 1, 1 - (2 * y) / height, 0.5)
      .unproject(camera)
      .sub(camera.position)
      .normalize();
    const radius =
      cell *
      scaleAt(
        ray
          .clone()
          .multiplyScalar(-camera.position.y / ray.y)
          .add(camera.position),
      );
    const name = button.getAttribute('aria-label') ?? '';
    const depth = radius * -ray.y;
    const area = { left: x - radius, top: y - depth, right: x + radius, bottom: y + depth };
    return { name, x, y, radius, depth, box: area, ...framing(area), pixels: 0, rim: Math.PI * (radius + depth) };
  });

  if (pixels) {
    const gl = renderer.getContext();
    const picture = () => {
      draw();
      const bytes = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes;
    };
    const whole = picture();
    const differing = (
      other: Uint8Array,
      { left, top, right, bottom }: Area,
      clear: number,
      within = (_x: number, _y: number) => true,
    ) => {
      let count = 0;
      for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++)
        for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
          const at = ((height - 1 - y) * width + x) * 4;
          const change = (channel: number) => Math.abs((whole[at + channel] ?? 0) - (other[at + channel] ?? 0));
          if (change(0) + change(1) + change(2) > 30 && within(x, y) && (clear === 1 || !coverAt(x, y, 3))) count++;
        }
      return count;
    };
    // Figures that are apart on the screen are taken away together. Their outlines lie a little outside their boxes.
    const rimmed = ({ box }: { box: Area }) => ({
      left: box.left - 3,
      top: box.top - 3,
      right: box.right + 3,
      bottom: box.bottom + 3,
    });
    const touch = (a: Area, b: Area) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const batches: (typeof figures)[] = [];
    for (const figure of figures.filter(({ inFrame }) => inFrame)) {
      const batch = batches.find((each) => each.every((other) => !touch(rimmed(other), rimmed(figure))));
      if (batch) batch.push(figure);
      else batches.push([figure]);
    }
    for (const batch of batches) {
      for (const figure of batch) figure.show(false);
      const without = picture();
      for (const figure of batch) figure.show(true);
      for (const figure of batch) figure.pixels = differing(without, rimmed(figure), figure.clear);
    }
    const marks = named('choices');
    for (const mesh of marks) mesh.visible = false;
    const unmarked = picture();
    for (const mesh of marks) mesh.visible = true;
    for (const choice of choices.filter(({ inFrame }) => inFrame)) {
      const { x, y, radius, depth, box, clear } = choice;
      choice.pixels = differing(unmarked, box, clear, (left, top) => Math.hypot((left - x) / radius, (top - y) / depth) < 1);
    }
  }

  const acting = figures
    .filter(({ acts }) => acts)
    .flatMap(({ box }) => [
      { x: box.left, y: box.top },
      { x: box.right, y: box.bottom },
    ]);
  const box = boxOf(acting);
  const steps = Array.from({ length: 11 }, (_, step) => step / 10);
  const over = () =>
    steps.flatMap((x) =>
      steps.flatMap((y) => coverAt(box.left + x * (box.right - box.left), box.top + y * (box.bottom - box.top)) ?? []),
    );
  const actor = pixels && acting.length > 0 ? { box, covers: [...new Set(over())] } : undefined;
  document.adoptedStyleSheets = [];
  return { signs, figures: figures.map(({ show: _, ...figure }) => figure), choices, actor };
}
