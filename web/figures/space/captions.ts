import { describeConditions } from '../../model/conditions';
import type { Origin } from '../../model/figure';
import { describeVerdict, VERDICT_LABELS } from '../../model/verdict';
import { describeAuthorship, describeConstraints, PRODUCT } from '../credits';
import { ENERGY_LIMITS, isEstimated } from '../energy';
import { conditionsOf, isFigure, type Reading } from '../reading';
import { ALL_TECHNOLOGIES, lacksPaper } from '../reports';
import type { SpacePoint } from './points';
import type { Space } from './space';

const distinct = (texts: readonly (string | false | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => text || [])),
];

export const ESTIMATE_NOTICE = `Energy is estimated by simulating the netlist with its delays on random data, for a 180 nm library. ${ENERGY_LIMITS}.`;

/** Each source of the points' clocks and areas. */
function describeSources(points: readonly SpacePoint[]): string[] {
  const from = (origin: Origin): SpacePoint[] =>
    points.filter(({ figures: { clock, area } }) =>
      [clock, area].some((reading) => isFigure(reading) && reading.origin === origin),
    );
  const papers = distinct(
    from('published').map(
      (point) => point.entry?.published && `“${point.entry.published.paper.title}” (${point.figures.technology})`,
    ),
  );
  const thirdParties = distinct(points.map((point) => point.kind === 'quoted' && `“${point.paper.title}”`));
  const own = distinct(
    from('user').flatMap(({ kind, label, figures: { clock, area } }) =>
      kind === 'user'
        ? label
        : [clock, area].map((reading) => isFigure(reading) && reading.origin === 'user' && reading.source),
    ),
  );
  return distinct([
    ...from('synthesised').map(
      ({ entry }) =>
        entry?.synthesis &&
        `Cell library ${entry.synthesis.flow.library.name}; ${describeConstraints(entry.synthesis.flow)}.`,
    ),
    papers.length > 0 && `Clock, area and power are ${VERDICT_LABELS.quoted}, from ${papers.join(', ')}.`,
    thirdParties.length > 0 && `Third parties are ${VERDICT_LABELS.quoted}, from ${thirdParties.join(', ')}.`,
    own.length > 0 && `The user’s own figures: ${own.join('; ')}.`,
  ]);
}

function describeVerdicts(points: readonly SpacePoint[]): string[] {
  const verdictOf = ({ entry, figures: { clock } }: SpacePoint): string | false | undefined =>
    isFigure(clock) && clock.origin === 'published' && entry?.published && describeVerdict(entry.published.verdict);
  return distinct(points.map(verdictOf)).map((verdict) => {
    const labels = points.filter((point) => verdictOf(point) === verdict).map(({ label }) => label);
    return `The paper’s rate for ${labels.join(', ')}: ${verdict}`;
  });
}

/** What an export says of itself, so that it can be cited away from the page. `figures` are those that it shows. */
export function captionOf(points: readonly SpacePoint[], figures: readonly Reading[]): string[] {
  const { technology: _, ...conditions } = conditionsOf(figures.filter(isFigure));
  const subjects = [
    distinct(points.map(({ algorithmName }) => algorithmName)).join(', '),
    distinct(points.map((point) => point.figures.technology)).join(', '),
    describeConditions(conditions).join(', '),
  ];
  return [
    `${subjects.filter(Boolean).join('; ')}.`,
    `${PRODUCT}. Cycle counts are simulated. ${describeAuthorship(points.flatMap(({ entry }) => entry ?? []))}`,
    ...describeSources(points),
    ...(figures.some(isEstimated)
      ? [`${ESTIMATE_NOTICE}${conditions.withMemory ? ' RAM is at an assumed cost.' : ''}`]
      : []),
    ...describeVerdicts(points),
  ];
}

/** The command that prints the table as it stands. */
export function measureCommand({ choices: { algorithm, family }, basis, yours, simulated }: Space): string {
  const own = basis.source === 'user';
  const hasResults = (own && basis.userResults) || yours.length > 0;
  const isOwnRtl = simulated.length > 0 && simulated.every(({ entry }) => entry.source);
  const isUnpublished = lacksPaper(simulated.map(({ entry }) => entry));
  const flags = [
    isOwnRtl && 'PATH',
    (algorithm || isOwnRtl) && `--algorithm ${algorithm ?? simulated[0].entry.algorithm.id}`,
    family && !isOwnRtl && `--family ${family}`,
    (basis.source === 'synthesis' || (!own && (hasResults || isUnpublished))) && `--source ${basis.source}`,
    basis.technology !== ALL_TECHNOLOGIES && `--technology ${basis.technology}`,
    basis.withMemory && '--with-memory',
    basis.countHost && '--with-host',
    !basis.countKeySettling && '--no-key-settling',
    basis.messageBytes && `--message ${basis.messageBytes}`,
    basis.mode !== 'ecb' && simulated.some(({ entry }) => entry.algorithm.kind === 'block') && `--mode ${basis.mode}`,
    own && basis.userClockMhz && `--clock ${basis.userClockMhz}`,
    hasResults && '--results FILE',
  ];
  return ['cipherscope measure --csv', ...flags.filter(Boolean)].join(' ');
}
