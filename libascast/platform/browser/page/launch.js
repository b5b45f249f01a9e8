// Unpacks the program, runs its frames, and shows the gate: the panel that stands in front of it
// while it loads, until the player enters, and when it has ended.

const MILLISECONDS_PER_SECOND = 1000;
const WAKEFUL_MILLISECONDS = 1000;
const MOST_OUTPUT_LINES = 200;
const PROGRAM_FOLDER = "/program";

// A module with one function, whose result is a vector.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

class Page {
  contents = JSON.parse(document.getElementById("contents").textContent);
  display = new Display(this);
  events = new Events(this);
  keyboard = new Keyboard(this);
  mouse = new Mouse(this);
  sound = new Sound();
  program = null;
  app = 0;
  isEntered = false;
  isOver = false;
  lastFrameAt = null;
  timer = null;
  wakefulUntil = 0;
  output = [];
  onGate = null;

  constructor() {
    listenToFingers(this);
    // A phone has no key for full screen, and little room without it.
    const fillScreen = () => this.isOver || this.display.fillScreen(true);
    addEventListener("touchend", fillScreen, { once: true });
    const gate = document.getElementById("gate");
    gate.addEventListener("click", ({ target }) => target.id === "details" || this.onGate?.());
  }

  // Everything is set as text, never as markup.
  showGate({ details = "", action = "", hint = "", onGate = null }) {
    for (const [id, text] of Object.entries({ title: document.title, details, action, hint })) {
      document.getElementById(id).textContent = text;
    }
    document.getElementById("gate").hidden = false;
    document.getElementById("action").focus({ preventScroll: true });
    this.onGate = onGate;
  }

  isPlaying() {
    return this.isEntered && !this.isOver;
  }

  open(title, font) {
    document.title = title;
    this.display.fit();
    new FontFace("program", font).load().then((face) => document.fonts.add(face), () => {});
  }

  awaitPlayer() {
    const isPhone = this.mouse.usesTouch;
    this.showGate({
      action: isPhone ? "TAP TO ENTER" : "CLICK TO ENTER",
      hint: isPhone ? "Best with the screen on its side" : "F: full screen. Esc: free the mouse.",
      onGate: () => this.enter(),
    });
  }

  enter() {
    document.getElementById("gate").hidden = true;
    document.getElementById("action").blur();
    this.isEntered = this.display.isFocused = true;
    this.mouse.lock(this.mouse.clickCaptures, true);
  }

  loseContext() {
    if (!this.isOver) {
      this.events.add(BLUR);
      this.mouse.lock(false);
      this.isEntered = false;
      this.showGate({ hint: "The browser has taken the graphics away. Waiting for them..." });
    }
  }

  regainContext() {
    if (!this.isOver) {
      this.awaitPlayer();
    }
  }

  readGamepad(index, heap, at) {
    const pad = this.isPlaying() && this.display.isFocused && standardGamepads()[index];
    heap.set(pad ? gamepadNumbers(pad) : [], at);
    return Boolean(pad);
  }

  // A program that opens on a menu has a gate of its own.
  run(app, isInMenu) {
    this.app = app;
    if (isInMenu) {
      this.enter();
    } else {
      this.awaitPlayer();
    }
    this.wake();
    this.awaitFrame();
  }

  // Asking for the browser's frames costs even if nothing is drawn, so a program at rest goes by a
  // timer. A hidden page gets no frames, and so stops.
  awaitFrame() {
    const onFrame = (now) => {
      this.timer = null;
      this.frame(now, false);
      if (!this.isOver) {
        this.awaitFrame();
      }
    };
    const isQuiet = !document.hidden && performance.now() > this.wakefulUntil;
    const rest = isQuiet ? this.program._asc_browser_rest(this.app) : 0;
    if (rest > 0) {
      this.timer = setTimeout(() => onFrame(performance.now()), rest * MILLISECONDS_PER_SECOND);
    } else {
      requestAnimationFrame(onFrame);
    }
  }

  // For a while it has every frame, whether it rests or not.
  wake() {
    this.wakefulUntil = performance.now() + WAKEFUL_MILLISECONDS;
    if (this.timer !== null && !this.isOver) {
      clearTimeout(this.timer);
      this.timer = null;
      this.awaitFrame();
    }
  }

  frame(now, isUrgent) {
    if (this.app === 0) {
      return;
    }
    this.lastFrameAt ??= now;
    const seconds = Math.max(now - this.lastFrameAt, 0) / MILLISECONDS_PER_SECOND;
    try {
      const cannotWait = this.display.fit() || isUrgent;
      if (this.program._asc_browser_frame(this.app, seconds, this.isEntered, cannotWait)) {
        this.lastFrameAt = now;
      }
    } catch (error) {
      this.fail(error);
    }
  }

  // The screen as a list of layers, each a list of rows, for tests and the browser's console.
  text() {
    const list = (item) => {
      const items = [];
      for (let next = item(0); next.length > 0; next = item(items.length)) {
        items.push(next);
      }
      return items;
    };
    const glyph = (...place) => {
      const code = this.app && this.program._asc_browser_glyph(this.app, ...place);
      return code !== 0 ? String.fromCodePoint(code) : "";
    };
    return list((layer) => list((row) => list((column) => glyph(layer, column, row)).join("")));
  }

  print(line, log) {
    this.output = [...this.output.slice(1 - MOST_OUTPUT_LINES), line];
    log(line);
  }

  // A page cannot close itself, so it offers to start again.
  end(exitStatus) {
    this.app = 0;
    this.isOver = true;
    this.mouse.lock(false);
    this.display.fillScreen(false);
    this.sound.close();
    const hasFailed = exitStatus !== 0;
    this.showGate({
      details: this.output.join("\n"),
      action: hasFailed ? "TRY AGAIN" : "PLAY AGAIN",
      hint: hasFailed ? "" : "Thanks for playing. You can close this tab.",
      // The options in the address may be what failed.
      onGate: () => (hasFailed && location.search ? (location.search = "") : location.reload()),
    });
  }

  // exit() throws too, with a status.
  fail(error) {
    if (error?.name !== "ExitStatus") {
      this.print(String(error?.message ?? error), console.error);
    }
    this.end(error?.status ?? 1);
  }

  // `?seed=7&peaceful` is `--seed=7 --peaceful`. Hosts and links add parameters of their own.
  argumentsFromAddress() {
    return [...new URLSearchParams(location.search)]
      .filter(([name]) => this.contents.options.includes(name))
      .map(([name, value]) => (value === "" ? `--${name}` : `--${name}=${value}`));
  }

  // The script, the WebAssembly and then the files, each as its name and bytes.
  async unpack() {
    const packed = new Blob([textToBytes(atob(document.getElementById("payload").textContent))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    let start = 0;
    return this.contents.parts.map(([name, size]) => [name, bytes.subarray(start, (start += size))]);
  }

  async launch() {
    if (!window.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)) || !window.DecompressionStream) {
      throw new Error("This needs WebAssembly with SIMD: Chrome 91, Firefox 113, Safari 16.4 or later.");
    }
    const [[, script], [, code], ...files] = await this.unpack();
    const loader = document.createElement("script");
    loader.textContent = new TextDecoder().decode(script);
    document.head.append(loader);
    const compiled = await WebAssembly.compile(code);
    this.program = await new Promise((resolve, reject) =>
      makeProgram({
        thisProgram: `${PROGRAM_FOLDER}/${this.contents.name.replaceAll("/", "-")}`,
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
          return {};
        },
        stdin: () => null,
        print: (line) => this.print(line, console.log),
        printErr: (line) => this.print(line, console.warn),
      }).then(resolve, reject),
    );
    const { FS } = this.program;
    FS.mkdirTree(PROGRAM_FOLDER);
    FS.chdir(PROGRAM_FOLDER);
    for (const [name, bytes] of files) {
      FS.mkdirTree(`${PROGRAM_FOLDER}/${name.slice(0, name.lastIndexOf("/") + 1)}`);
      FS.writeFile(name, bytes);
    }
    new Home(FS, this.contents.name);
    const exitStatus = this.program.callMain(this.argumentsFromAddress());
    if (this.app === 0) {
      this.end(exitStatus);
    }
  }
}

const page = new Page();
page.launch().catch((error) => page.fail(error));
