import type { ReactElement } from 'react';
import { Bar, BarChart, LabelList, XAxis, YAxis } from 'recharts';
import type { ChartDto, ChartKey, ChartRowDto, Unit } from '#api/generated/api.schemas';
import { formatMeasure } from '#lib/measures';
import { formatNumber } from '#lib/numbers';
import { useNarrow } from '#lib/use-narrow';

/** The rows of these charts are ranges of one scale, which reads from left to right. */
const HISTOGRAMS: ChartKey[] = ['scores', 'subsanaciones'];
/** Each colour has a contrast of 3 to 1 with the page, and they differ as much in lightness. */
const COLORS = ['var(--chart)', 'var(--navy)'];
const TEXT = { fill: 'var(--text)', fontSize: 12 };
const LONGEST_LABEL = 54;

const shortened = (label: string): string =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

/** Shortens a value to fit beside a bar: an amount loses its cents. */
function brief(value: number, unit: Unit): string {
  return unit === 'cents'
    ? `${formatNumber(Math.round(value / 100))}\u00a0€`
    : formatMeasure(value, unit);
}

export function Bars({
  chart: { key, subject, measures, drawn, rows },
}: {
  chart: ChartDto;
}): ReactElement {
  const narrow = useNarrow();
  const series = measures.filter((measure) => drawn.includes(measure.key));
  const colorOf = (index: number): string | undefined =>
    series.length > 1 ? COLORS[index] : 'var(--primary)';
  const upright = HISTOGRAMS.includes(key);
  const names = {
    type: 'category',
    dataKey: 'label',
    interval: 0,
    tickLine: false,
    tick: TEXT,
    allowDuplicatedCategory: true,
  } as const;
  const amounts = {
    type: 'number',
    hide: true,
    domain: [0, 'dataMax'] as [number, 'dataMax'],
  } as const;
  const inWords = ({ label, values }: ChartRowDto): string =>
    `${label}: ${series.map((measure) => `${measure.label} ${formatMeasure(values[measure.key], measure.unit)}`).join(', ')}`;
  return (
    <div role="img" aria-label={rows.map(inWords).join('. ')}>
      {series.length > 1 && (
        <p className="row small chart-legend">
          {series.map(({ label }, index) => (
            <span key={label}>
              <i style={{ background: colorOf(index) }} /> {label}
            </span>
          ))}
        </p>
      )}
      <BarChart
        responsive
        width="100%"
        height={upright ? 250 : 8 + rows.length * (series.length > 1 ? 48 : 34)}
        data={rows}
        layout={upright ? 'horizontal' : 'vertical'}
        accessibilityLayer={false}
        barGap={2}
        margin={upright ? { top: 20 } : { right: series[0]?.unit === 'cents' ? 72 : 40 }}
      >
        {upright ? (
          <XAxis
            {...names}
            height={24}
            {...(narrow && key === 'scores' && { height: 48, angle: -60, textAnchor: 'end' })}
          />
        ) : (
          <XAxis {...amounts} />
        )}
        {upright ? (
          <YAxis {...amounts} />
        ) : (
          <YAxis {...names} width={narrow ? 124 : 180} tickFormatter={shortened} />
        )}
        {series.map((measure, index) => (
          <Bar
            key={measure.key}
            dataKey={({ values }: ChartRowDto) => values[measure.key]}
            fill={colorOf(index)}
            radius={2}
            minPointSize={1}
            maxBarSize={upright ? 36 : 18}
            isAnimationActive={false}
          >
            <LabelList
              position={upright ? 'top' : 'right'}
              {...TEXT}
              formatter={(value) => (upright && !value ? '' : brief(Number(value), measure.unit))}
            />
          </Bar>
        ))}
      </BarChart>
      {upright && <p className="muted small chart-axis">{subject}</p>}
    </div>
  );
}
