// Keys, mouse, fingers and gamepads. Events wait in a queue until events.c takes them.

const [KEY, BUTTON, WHEEL, MOTION, POINT, FINGER, BLUR] = [0, 1, 2, 3, 4, 5, 6];

const WHEEL_PIXELS_PER_NOTCH = 50;
const GAMEPAD_AXES = 4;
const GAMEPAD_BUTTONS = 17;

// An Esc this near to the end of a pointer lock is the one that ended it.
const SAME_ESCAPE_MILLISECONDS = 150;

const ACTIVE = { passive: false };

class Events {
  queue = [];

  constructor(page) {
    this.page = page;
  }

  add(kind, which = 0, isDown = false, [x, y] = [0, 0]) {
    if (this.page.isPlaying()) {
      this.queue.push([kind, which, isDown, x, y]);
      this.page.wake();
    }
  }

  take(heap, at) {
    const event = this.queue.shift();
    heap.set(event ?? [], at);
    return event !== undefined;
  }
}

class Keyboard {
  keys = new Map(); // the engine's number for each `code`
  codes = new Map();
  labels = new Map(); // by `code`
  escapedAt = -Infinity;

  constructor(page) {
    this.page = page;
    addEventListener("keydown", (event) => this.pass(event, true));
    addEventListener("keyup", (event) => this.pass(event, false));
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((label, code) => this.labels.set(code, label)),
      () => {},
    );
  }

  name(code, key) {
    this.keys.set(code, key);
    this.codes.set(key, code);
  }

  label(key) {
    return (this.labels.get(this.codes.get(key)) ?? "").replace(/[a-z]/, (a) => a.toUpperCase());
  }

  // Reloading, full screen and the tools stay the browser's, and so do its shortcuts unless the
  // mouse is captured.
  isBrowsers({ code, ctrlKey, altKey, metaKey }) {
    const isShortcut = metaKey || ((ctrlKey || altKey) && !this.page.mouse.isLocked());
    return isShortcut || ["F5", "F11", "F12"].includes(code);
  }

  pass(event, isDown) {
    const { page } = this;
    if (event.key === "Meta") {
      page.events.add(BLUR); // macOS tells of no key that comes up under it
    }
    if (!page.isPlaying() || !this.keys.has(event.code)) {
      return;
    }
    if (!this.isBrowsers(event)) {
      event.preventDefault();
    }
    if ([...event.key].length === 1 && !event.shiftKey && !event.altKey && !event.ctrlKey) {
      this.labels.set(event.code, event.key);
    }
    if (event.code === "Escape" && isDown && !event.repeat) {
      if (page.mouse.hasJustLostLock()) {
        return;
      }
      this.escapedAt = performance.now();
    }
    if (!event.repeat) {
      page.events.add(KEY, this.keys.get(event.code), isDown);
    }
  }

  // The browser keeps the Esc that ends a pointer lock, and the program should hear of it.
  tapEscape() {
    if (performance.now() - this.escapedAt > SAME_ESCAPE_MILLISECONDS) {
      this.page.events.add(KEY, this.keys.get("Escape"), true);
      this.page.events.add(KEY, this.keys.get("Escape"), false);
    }
  }
}

class Mouse {
  wantsLock = false;
  clickCaptures = false;
  isRefused = false; // a click asked for the lock in vain, so clicks now work their actions
  usesTouch = matchMedia("(pointer: coarse)").matches;
  hasMovedSinceLock = false;
  hasLostLock = false; // and the program is yet to hear
  lostLockAt = -Infinity;
  wheelPixels = 0;

  constructor(page) {
    this.page = page;
    this.canvas = page.display.canvas;
    this.canvas.addEventListener("mousedown", (event) => this.press(event));
    addEventListener("mouseup", (event) => this.release(event));
    addEventListener("mousemove", (event) => this.move(event));
    this.canvas.addEventListener("wheel", (event) => this.roll(event), ACTIVE);
    this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    document.addEventListener("pointerlockchange", () => this.followLock());
    document.addEventListener("pointerlockerror", () => this.refuse());
    addEventListener("pointerdown", (event) => (this.usesTouch = event.pointerType === "touch"));
  }

  isLocked() {
    return this.wantsLock && document.pointerLockElement === this.canvas;
  }

  isFree() {
    return !this.isLocked() && !this.usesTouch;
  }

  hasJustLostLock() {
    return !this.isLocked() && performance.now() - this.lostLockAt < SAME_ESCAPE_MILLISECONDS;
  }

  lock(isWanted, isByClick = false) {
    this.wantsLock = isWanted && !this.usesTouch;
    this.isAskedByClick = isByClick;
    if (!this.wantsLock) {
      document.exitPointerLock?.();
    } else if (this.page.isPlaying() && !this.isLocked()) {
      this.request().catch(() => this.refuse());
    }
  }

  // Motion without the system's acceleration, where there is such a thing.
  async request() {
    try {
      await this.canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if (error.name !== "NotSupportedError") {
        throw error;
      }
      await this.canvas.requestPointerLock();
    }
  }

  refuse() {
    this.isRefused ||= this.isAskedByClick;
  }

  followLock() {
    this.hasMovedSinceLock = false;
    if (document.pointerLockElement === this.canvas) {
      this.isRefused = false;
      this.lock(this.wantsLock);
    } else if (this.wantsLock) {
      this.wantsLock = false;
      this.hasLostLock = true;
      this.lostLockAt = performance.now();
    }
  }

  poll(clickCaptures) {
    this.clickCaptures = clickCaptures;
    if (this.hasLostLock && this.page.display.isFocused) {
      this.page.keyboard.tapEscape();
    }
    this.hasLostLock = false;
  }

  press(event) {
    const captures = this.clickCaptures && !this.isLocked();
    this.page.display.isFocused = true;
    if (!this.isLocked()) {
      this.page.events.add(POINT, 0, false, this.page.display.placeOf(event));
    }
    if (!captures || this.isRefused) {
      this.page.events.add(BUTTON, event.button, true);
    }
    if (captures) {
      this.lock(true, true);
    }
  }

  // The side buttons would leave the page.
  release(event) {
    if (this.page.isPlaying()) {
      event.preventDefault();
      this.page.events.add(BUTTON, event.button, false);
    }
  }

  // The first motion under a lock may be a jump.
  move(event) {
    if (document.pointerLockElement !== this.canvas) {
      this.page.events.add(POINT, 0, false, this.page.display.placeOf(event));
    } else if (this.hasMovedSinceLock) {
      this.page.events.add(MOTION, 0, false, [event.movementX, event.movementY]);
    }
    this.hasMovedSinceLock = true;
  }

  // A touchpad sends many small steps where a wheel sends one.
  roll(event) {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheelPixels += event.deltaY * (isInPixels ? 1 : WHEEL_PIXELS_PER_NOTCH);
    if (Math.abs(this.wheelPixels) >= WHEEL_PIXELS_PER_NOTCH) {
      this.page.events.add(WHEEL, 0, this.wheelPixels > 0);
      this.wheelPixels = 0;
    }
  }
}

// Refusing the default stops scrolling, zooming, selection and the mouse events made of touches.
function listenToFingers({ display, events }) {
  const phases = { touchstart: true, touchmove: true, touchend: false, touchcancel: false };
  for (const [type, isDown] of Object.entries(phases)) {
    const pass = (event) => {
      if (event.cancelable) {
        event.preventDefault();
      }
      display.isFocused ||= isDown;
      for (const touch of event.changedTouches) {
        events.add(FINGER, touch.identifier | 0, isDown, display.placeOf(touch));
      }
    };
    display.canvas.addEventListener(type, pass, ACTIVE);
  }
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}

// Those of a known layout. A frame around the page may forbid them.
function standardGamepads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.mapping === "standard");
  } catch {
    return [];
  }
}

// For `standard_pad` in events.c.
function gamepadNumbers({ axes, buttons }) {
  return [
    ...Array.from({ length: GAMEPAD_AXES }, (_, index) => axes[index] ?? 0),
    ...Array.from({ length: GAMEPAD_BUTTONS }, (_, index) => buttons[index]?.value ?? 0),
  ];
}
