import AxeBuilder from '@axe-core/playwright';

/**
 * Every rule, without the work that no test reads: describing each element that passes, and finishing in a second
 * page, which only frames from another origin need.
 */
export const axe = (page) => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
