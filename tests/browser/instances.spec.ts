import { button, expect, openBench, test } from '../support/bench-page';

/** How many more WebAssembly memories the page's process would grant. The worker that takes them is then ended. */
const roomForMemories = (page) =>
  page.evaluate(async () => {
    const script = `const held = [];
      try { while (held.length < 200) held.push(new WebAssembly.Memory({ initial: 1, maximum: 1 })); } catch {}
      postMessage(held.length);`;
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    const { data } = await new Promise((resolve) => worker.addEventListener('message', resolve));
    worker.terminate();
    return data;
  });

test('a worker that has made many runs leaves room for the compiler to start', async ({ page }) => {
  await openBench(page, 'hipacc-snow3g-plain', 'snow3g');
  for (let job = 0; job < 45; job++) {
    await button(page, 'Random').first().click();
    await button(page, 'Step').click();
    await expect(page.getByText('running cycle 2', { exact: true })).toBeVisible();
  }
  expect(await roomForMemories(page)).toBeGreaterThan(70);
});
