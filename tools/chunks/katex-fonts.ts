import type { Plugin } from 'vite';

/** KaTeX offers each font in three formats, all of which would be stored for use offline. WOFF2 is enough. */
export const katexFonts = (): Plugin => ({
  name: 'katex-fonts',
  enforce: 'pre',
  transform: {
    filter: { id: /katex\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]+\.(woff|ttf)\)\s*format\([^)]+\)/g, ''),
  },
});
