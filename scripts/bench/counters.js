// Runs in the page before the app does, and counts what the app asks of WebGL.
(() => {
  const probe = { frames: 0, calls: 0, triangles: 0, buffers: 0, textures: 0, clicks: [] };
  const frame = { calls: 0, triangles: 0 };
  const context = WebGL2RenderingContext.prototype;

  const watch = (name, seen) => {
    context[name] = new Proxy(context[name], {
      apply(method, gl, given) {
        seen(...given);
        return Reflect.apply(method, gl, given);
      },
    });
  };

  function drawn(mode, vertices, instances = 1) {
    // A frame is all that one task draws, the pass for shadows included.
    if (frame.calls++ === 0) {
      queueMicrotask(() => {
        probe.frames++;
        probe.calls = Math.max(probe.calls, frame.calls);
        probe.triangles = Math.max(probe.triangles, frame.triangles);
        Object.assign(frame, { calls: 0, triangles: 0 });
      });
    }
    if (mode === context.TRIANGLES) frame.triangles += (vertices / 3) * instances;
  }

  watch('drawArrays', (mode, _first, count) => drawn(mode, count));
  watch('drawElements', (mode, count) => drawn(mode, count));
  watch('drawArraysInstanced', (mode, _first, count, instances) => drawn(mode, count, instances));
  watch('drawElementsInstanced', (mode, count, _type, _offset, instances) => drawn(mode, count, instances));
  watch('createBuffer', () => probe.buffers++);
  watch('deleteBuffer', () => probe.buffers--);
  watch('createTexture', () => probe.textures++);
  watch('deleteTexture', () => probe.textures--);

  // A click that makes a move takes the prompt away; the new view is there when a prompt is back.
  let clicked = 0;
  let away = false;
  addEventListener(
    'pointerup',
    ({ timeStamp }) => {
      clicked = timeStamp;
      away = false;
    },
    true,
  );
  new MutationObserver(() => {
    const asked = document.querySelector('[data-prompt]')?.dataset.ask !== undefined;
    if (!asked) away = true;
    else if (away && clicked) {
      probe.clicks.push(performance.now() - clicked);
      clicked = 0;
    }
  }).observe(document, { subtree: true, attributeFilter: ['data-ask'] });

  /** Frames a second while the pointer, whose button the caller holds, moves on every frame. */
  probe.orbit = async (seconds) => {
    const canvas = document.querySelector('canvas');
    const [began, before] = [performance.now(), probe.frames];
    while (performance.now() - began < seconds * 1000) {
      const clientX = innerWidth / 2 + 120 * Math.sin((performance.now() - began) / 500);
      canvas.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, pointerId: 1, buttons: 2, clientX, clientY: 300 }));
      await new Promise(requestAnimationFrame);
    }
    return ((probe.frames - before) * 1000) / (performance.now() - began);
  };

  window.probe = probe;
})();
