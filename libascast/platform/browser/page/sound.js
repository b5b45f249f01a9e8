// Sound for web_audio.c. Each frame's samples become one buffer, which starts on the very sample
// where the last one ends. The context runs at the mixer's rate, so no buffer is resampled alone.

const FULL_SCALE = 32768;

// How late a frame may be, for collecting garbage or the browser's own work.
const JITTER_SECONDS = 0.05;

// How long the sound thread may take to hear of a buffer.
const HANDOVER_SECONDS = 0.01;

class Sound {
  context = null;
  rate = 0;
  queues = [];

  // A browser allows sound only from a gesture, and a phone takes it away again for a call.
  constructor() {
    for (const type of ["click", "touchend", "keydown"]) {
      addEventListener(type, () => navigator.userActivation?.hasBeenActive !== false && this.wake(), true);
    }
  }

  open(rate) {
    this.rate = rate;
    return window.AudioContext ? this.queues.push({ endFrame: 0, chunks: [] }) - 1 : -1;
  }

  wake() {
    if (this.queues.length > 0) {
      this.context ??= new AudioContext({ sampleRate: this.rate, latencyHint: "interactive" });
      this.context.resume().catch(() => {});
    }
  }

  close() {
    this.queues = [];
    this.context?.close();
  }

  waitingFrames(index) {
    return this.context?.state === "running"
      ? Math.max(this.queues[index].endFrame - this.context.currentTime * this.rate, 0)
      : Infinity;
  }

  gulpFrames() {
    return (2 * (this.context?.baseLatency ?? 0) + JITTER_SECONDS) * this.rate;
  }

  add(index, samples) {
    if (this.queues[index].chunks.push(samples) === 1) {
      queueMicrotask(() => this.queues[index] && this.schedule(this.queues[index]));
    }
  }

  schedule(queue) {
    const { context, rate } = this;
    const frames = queue.chunks.reduce((sum, chunk) => sum + chunk.length / 2, 0);
    const buffer = context.createBuffer(2, frames, rate);
    const [left, right] = [0, 1].map((side) => buffer.getChannelData(side));
    let frame = 0;
    for (const chunk of queue.chunks.splice(0)) {
      for (let index = 0; index < chunk.length; index += 2, frame++) {
        left[frame] = chunk[index] / FULL_SCALE;
        right[frame] = chunk[index + 1] / FULL_SCALE;
      }
    }
    if (queue.endFrame < context.currentTime * rate) {
      const soonest = context.currentTime + (context.baseLatency ?? 0) + HANDOVER_SECONDS;
      queue.endFrame = Math.ceil(soonest * rate);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queue.endFrame / rate);
    queue.endFrame += frames;
  }
}
