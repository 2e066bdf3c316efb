// Which gates a shape stands for: those that make its `value`, and those that it `covers`.

import { matchesPattern, toSlice } from '../../engine/signals';
import type { Shape, Styled } from '../../model/drawing';
import { describeStop } from '../../model/synthesis';
import type { Site } from '../../workshop/energy/sites';
import { ownNames } from './site-names';

/** As against a shape that holds or shows a value. */
export const isLogic = ({ kind }: { readonly kind?: Shape['kind'] }): boolean =>
  kind === 'block' || kind === 'operator' || kind === 'mux';

function add(sitesByName: Map<string, number[]>, name: string, site: number): void {
  if (!sitesByName.get(name)?.push(site)) sitesByName.set(name, [site]);
}

export class SiteFinder {
  /** By element, under all its names. */
  private readonly showing = new Map<string, number[]>();
  /** Under its own names alone, or a round would also cover the logic that makes its input. */
  private readonly owned = new Map<string, number[]>();
  private readonly byPattern = new Map<string, readonly number[]>();

  constructor(private readonly sites: readonly Site[]) {
    for (const [i, site] of sites.entries()) {
      for (const { signal, index = 0 } of site.signals) add(this.showing, `${signal} ${index}`, i);
      const names = ownNames(site).flatMap((name) => [name.signal, describeStop(name)]);
      for (const name of new Set([...names, `${site.scope}.`])) add(this.owned, name, i);
    }
  }

  sitesOf(shape: Styled & { readonly kind?: Shape['kind'] }): number[] {
    const { value, covers = [] } = shape;
    const { signal, index = 0 } = toSlice(value ?? '');
    // Logic that passes on a register's value under another name does not stand for that register.
    const isPassedOn = (site: number): boolean =>
      isLogic(shape) && !signal.endsWith('_q') && ownNames(this.sites[site])[0].signal.endsWith('_q');
    const shown = (this.showing.get(`${signal} ${index}`) ?? []).filter((site) => !isPassedOn(site));
    return [...new Set([...shown, ...covers.flatMap((pattern) => this.covered(pattern))])];
  }

  private covered(pattern: string): readonly number[] {
    if (!pattern.includes('*')) return this.owned.get(pattern) ?? [];
    const [start] = pattern.split('*');
    const sites =
      this.byPattern.get(pattern) ??
      [...this.owned].flatMap(([name, own]) => (name.startsWith(start) && matchesPattern(name, pattern) ? own : []));
    this.byPattern.set(pattern, sites);
    return sites;
  }
}
