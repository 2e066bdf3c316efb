import { readKnownAnswers } from '../../web/builtin/known-answers';
import { CompilerApi } from '../../web/ui/platform/compiler/compiler-api';
import { createCompiler } from '../../web/ui/platform/compiler/create-compiler';
import { LIBRARY, yosys } from './own-rtl';

/** The real compiler, with Node's Yosys, and with `browser.builds` as its cache. `host` replaces any of its parts. */
export const fakeCompiler = (browser, connectTo, host = browser.compilerHost) =>
  createCompiler({
    connect() {
      const closing = new AbortController();
      const openYosys = async () => {
        const run = await yosys();
        return (request, signal, onLine) => run(request, AbortSignal.any([signal, closing.signal]), onLine);
      };
      return connectTo(new CompilerApi({ library: LIBRARY, readKnownAnswers, openYosys }), undefined, () =>
        closing.abort(),
      );
    },
    loadYosys: async () => void (await yosys()),
    cache: {
      read: async (key) => structuredClone(browser.builds.get(key)),
      async write(key, value) {
        if (browser.isFull) throw new Error('over the quota');
        browser.builds.set(key, structuredClone(value));
      },
    },
    ...host,
  });
