// Runs inside the page, and times it from outside: the app itself has no hooks for this.

/** In milliseconds from the user's action. */
export interface Timing {
  /** The worker's last frame has reached the page. */
  readonly answered: number;
  /** The page has laid out and painted it. */
  readonly painted: number;
}

export interface Stopwatch {
  step(): Promise<Timing>;
  goTo(cycle: number): Promise<Timing>;
  /** In the Workshop: from Build until a step of what it built is painted. */
  buildAndStep(): Promise<number>;
  /** Of a run that is under way. */
  cyclesPerSecond(milliseconds: number): Promise<number>;
  /** From the next real click until its effect is painted and no more frames arrive. */
  timeNextClick(): void;
  clickTime(): Promise<number>;
  /** Of the page and its workers, with their buffers and WebAssembly memories. */
  memoryBytes(): Promise<number>;
}

declare global {
  var stopwatch: Stopwatch;
  interface Performance {
    measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
  }
}

export function installStopwatch(): void {
  const [QUIET_MS, STUCK_MS] = [400, 10_000];
  let lastFrame = { time: 0, cycle: 0 };
  let click = Promise.resolve(0);

  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', ({ data }) => {
        if (data.value?.frame) lastFrame = { time: performance.now(), cycle: data.value.cycle };
      });
    }
  };

  const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const cycleField = (): HTMLInputElement => document.getElementById('cycle') as HTMLInputElement;
  // The Workshop has no slider.
  const shownCycle = (): number =>
    Number(document.querySelector('[aria-label=Time]')?.ariaValueNow ?? cycleField().value);
  const press = (name: RegExp): void =>
    [...document.querySelectorAll('button')].find(({ textContent }) => name.test(textContent ?? ''))?.click();

  // A message posted from an animation frame is delivered once that frame has been painted.
  async function paintOf(isReady: () => boolean): Promise<number> {
    do await new Promise(requestAnimationFrame);
    while (!isReady());
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    return performance.now();
  }

  async function time(act: () => void, cycle: number): Promise<Timing> {
    const started = performance.now();
    act();
    const painted = await paintOf(() => {
      if (performance.now() > Math.max(started, lastFrame.time) + STUCK_MS)
        throw new Error(`the bench stopped at cycle ${shownCycle()}, short of ${cycle}`);
      return shownCycle() === cycle;
    });
    return { answered: lastFrame.time - started, painted: painted - started };
  }

  globalThis.stopwatch = {
    step: () => time(() => press(/^Step/), shownCycle() + 1),

    async buildAndStep() {
      const status = (): string => document.querySelector('.workshop-editor .build-status')?.textContent ?? '';
      const started = performance.now();
      press(/^Build$/);
      // Asked between frames, since asking for each would keep the page painting.
      while (!/^(Built in|Not built)/.test(status())) await sleep(10);
      if (status().startsWith('Not')) throw new Error('the edit did not build');
      await stopwatch.step();
      return performance.now() - started;
    },

    async goTo(cycle) {
      cycleField().select();
      document.execCommand('insertText', false, String(cycle));
      await sleep(50);
      const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
      return time(() => cycleField().dispatchEvent(enter), cycle);
    },

    async cyclesPerSecond(milliseconds) {
      const first = lastFrame;
      await sleep(milliseconds);
      return (1000 * (lastFrame.cycle - first.cycle)) / (lastFrame.time - first.time);
    },

    timeNextClick() {
      const clicked = new Promise<Event>((resolve) => addEventListener('click', resolve, { once: true }));
      click = clicked.then(async ({ timeStamp }) => {
        const painted = await paintOf(() => true);
        await sleep(QUIET_MS);
        return Math.max(painted, lastFrame.time) - timeStamp;
      });
    },

    clickTime: () => click,

    memoryBytes: async () => (await performance.measureUserAgentSpecificMemory()).bytes,
  };
}
