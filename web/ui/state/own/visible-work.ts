// Work on a user's design that a screen waits for, and so has to show.

import type { Compiler } from '../../platform/compiler/compiler';
import { describeCompiler } from '../common/compiler-progress';
import type { CatalogueState, PageCatalogue } from '../common/page-catalogue';

type Work = NonNullable<CatalogueState['work']>;
export type Report = (text: string, fraction?: number) => void;

export class VisibleWork {
  private readonly underWay = new Map<AbortController, Work>();

  constructor(
    private readonly catalogue: PageCatalogue,
    private readonly loadCompiler: () => Promise<Compiler>,
  ) {}

  /** Nothing shows until `work` first reports. Its signal is aborted if the user cancels. */
  async run<Result>(
    work: (signal: AbortSignal, report: Report) => Promise<Result>,
    outer?: AbortSignal,
  ): Promise<Result> {
    const { status } = await this.loadCompiler();
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new Error('you cancelled it'));
    let reported: Omit<Work, 'cancel'> | undefined;
    const show = (): void => {
      if (!reported) return;
      const compiler = describeCompiler(status.getState());
      const { text, fraction } = compiler ? { ...compiler, text: `${reported.text} ${compiler.text}` } : reported;
      this.underWay.set(controller, { text, fraction, cancel });
      this.publish();
    };
    const unsubscribe = status.subscribe(show);
    try {
      return await work(AbortSignal.any([controller.signal, ...(outer ? [outer] : [])]), (text, fraction) => {
        reported = { text, fraction };
        show();
      });
    } finally {
      unsubscribe();
      if (this.underWay.delete(controller)) this.publish();
    }
  }

  private publish(): void {
    this.catalogue.store.setState({ work: [...this.underWay.values()].at(-1) });
  }
}
