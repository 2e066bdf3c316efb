// The family's four top modules, each with only the files that it needs.

const own = (...names: string[]): string[] => names.map((name) => `rtl/hipacc/${name}.sv`);

const SNOW3G = ['rtl/common/rijndael_pkg.sv', ...own('snow3g_pkg')];
const ZUC = own('zuc_pkg');

const built = (top: string, packages: readonly string[], modules: readonly string[]) => ({
  top,
  files: [
    'rtl/common/socket_pkg.sv',
    ...own('hipacc_pkg'),
    ...packages,
    ...modules,
    ...own(top),
    'rtl/common/socket_checks.sv',
    'rtl/hipacc/signals.vlt',
  ],
});

const LTE_MODULES = ['control', 'key_load', 'table', 'lookahead', 'step', 'sbox_macro', 'sbox_ram', 'fsm', 'shadow'];

export const LTE_RTL = built(
  'hipacc_lte',
  [...SNOW3G, ...ZUC, ...own('hipacc_lte_pkg')],
  ['rtl/common/sync_ram.sv', ...own(...LTE_MODULES.map((name) => `hipacc_${name}`))],
);

export const PLAIN_SNOW3G_RTL = built('hipacc_snow3g_plain', SNOW3G, own('hipacc_plain_control'));
export const PLAIN_ZUC_RTL = built('hipacc_zuc_plain', ZUC, own('hipacc_plain_control', 'hipacc_zuc_f'));
export const DEEP_ZUC_RTL = built('hipacc_zuc_deep', ZUC, own('hipacc_control', 'hipacc_zuc_f'));
