export function totalsIn({ totals }: any, which = 'value'): Record<string, number | null> {
  return Object.fromEntries(totals.map((total) => [total.key, total[which]]));
}

/** A chart's rows, each as its label and these measures. */
export function rowsIn({ charts }: any, chart: string, ...measures: string[]): any[][] {
  return charts
    .find(({ key }) => key === chart)
    .rows.map(({ label, values }) => [label, ...measures.map((measure) => values[measure])]);
}
