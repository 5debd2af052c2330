// The Markdown of docs/performance.md.
let open = '';

/** Two parts that run one after the other may share a table. @param {string} title */
export function startTable(title) {
  if (title !== open)
    console.log(
      `\n### ${title}\n\n| Work | Measured | To reach | Reached |\n| --- | --- | --- | --- |`,
    );
  open = title;
}

/** @type {(work: string, measured: string, target: string, reached: boolean) => void} */
export function report(work, measured, target, reached) {
  console.log(`| ${work} | ${measured} | ${target} | ${reached ? 'Yes' : 'No'} |`);
}

/** As in «2.10 times (232 → 487 a second)». @type {(ratio: number, figures: [number, number], unit: string) => string} */
export function compared(ratio, figures, unit) {
  const digits = Math.min(...figures) < 20 ? 1 : 0;
  return `${ratio.toFixed(2)} times (${figures.map((figure) => figure.toFixed(digits)).join(' → ')} ${unit})`;
}
