// The canvas: its size in the screen's true pixels, focus, full screen and the WebGL context.

class Display {
  canvas = document.getElementById("screen");
  isFocused = true;
  contextsLost = 0;

  constructor(page) {
    this.page = page;
    addEventListener("focus", () => (this.isFocused = true));
    addEventListener("blur", () => this.leave());
    // A hidden page gets no more frames, and the program needs one to pause and to save.
    document.addEventListener("visibilitychange", () => document.hidden && this.hide());
    addEventListener("pagehide", () => this.hide());
    addEventListener("pageshow", () => (this.isFocused = true));
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks for it back
      this.contextsLost++;
      page.loseContext();
    });
    this.canvas.addEventListener("webglcontextrestored", () => page.regainContext());
  }

  leave() {
    this.isFocused = false;
    this.page.mouse.lock(false);
    this.page.events.add(BLUR);
  }

  // A phone gives no `focus` when the page comes back, so being hidden is all that lasts.
  hide() {
    const wasFocused = this.isFocused;
    this.leave();
    this.page.frame(performance.now(), true);
    this.isFocused = wasFocused;
  }

  // The browser rounds each edge to a pixel, and a canvas of any other size would be resampled.
  // True if the size has changed, which clears it.
  fit() {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    const pixels = (length) => Math.round(length * devicePixelRatio);
    const width = pixels(right) - pixels(left);
    const height = pixels(bottom) - pixels(top);
    const differs = width !== this.canvas.width || height !== this.canvas.height;
    if (width > 0 && height > 0 && differs) {
      Object.assign(this.canvas, { width, height });
      return true;
    }
    return false;
  }

  // For `report` in canvas.c.
  report() {
    const gl = this.canvas.getContext("webgl2");
    return [
      gl.drawingBufferWidth,
      gl.drawingBufferHeight,
      !this.isFocused,
      document.hidden,
      Boolean(document.fullscreenElement),
      this.page.mouse.isFree(),
      !gl.isContextLost(),
      this.contextsLost,
    ];
  }

  // The graphics driver's name. Chromium tells it only through an extension.
  renderer() {
    const gl = this.canvas.getContext("webgl2");
    const names = gl.getExtension("WEBGL_debug_renderer_info");
    return gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? "";
  }

  // A browser refuses unless there has just been a click, a tap or a key.
  fillScreen(isFull) {
    if (isFull) {
      document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
    } else if (document.fullscreenElement) {
      document.exitFullscreen().catch(() => {});
    }
  }

  // An event's place, from 0, 0 at the top left to 1, 1.
  placeOf({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }
}
