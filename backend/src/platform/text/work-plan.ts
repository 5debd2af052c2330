// A work plan is a table with fixed columns, which is also drawn as a timeline on screen and in a PDF.

export const WORK_PLAN_COLUMNS = [
  { id: 'actividad', type: 'short_text', label: 'Actividad', required: true, maxLength: 200 },
  { id: 'inicio', type: 'date', label: 'Fecha de inicio', required: false },
  { id: 'fin', type: 'date', label: 'Fecha de fin', required: true },
  {
    id: 'responsable',
    type: 'short_text',
    label: 'Quién la dirige',
    required: false,
    maxLength: 200,
    identifying: true,
  },
  { id: 'resultado', type: 'short_text', label: 'Resultado', required: false, maxLength: 200 },
] as const;

/** `from`, `to` and `at` are shares of the timeline's width, from 0 to 1. */
export interface Timeline {
  /** An activity with only an end is a milestone, whose `from` and `to` are the same. */
  bars: { label: string; from: number; to: number }[];
  ticks: { label: string; at: number }[];
}

const MONTHS = 'ene feb mar abr may jun jul ago sep oct nov dic'.split(' ');
const MOST_TICKS = 6;
const DAY_MS = 86_400_000;

function timeOf(day: unknown): number | undefined {
  const time = typeof day === 'string' && /^[12]\d{3}-\d\d-\d\d$/.test(day) && Date.parse(day);
  return typeof time === 'number' && !Number.isNaN(time) ? time : undefined;
}

const monthOf = (time: number): number =>
  12 * new Date(time).getUTCFullYear() + new Date(time).getUTCMonth();

const startOf = (month: number): number => Date.UTC(Math.floor(month / 12), month % 12);

/** It spans whole months. An activity whose dates are missing or backwards is left out of it. */
export function timelineOf(rows: readonly { cells: Record<string, unknown> }[]): Timeline | null {
  const dated = rows.flatMap(({ cells: { actividad, inicio, fin } }, index) => {
    const [start, end] = [timeOf(inicio), timeOf(fin)];
    if (end === undefined || (start ?? end) > end) return [];
    return {
      label: (typeof actividad === 'string' && actividad) || `Actividad ${index + 1}`,
      start,
      end,
    };
  });
  if (dated.length === 0) return null;
  const first = monthOf(Math.min(...dated.map(({ start, end }) => start ?? end)));
  const months = monthOf(Math.max(...dated.map(({ end }) => end))) + 1 - first;
  const share = (time: number): number =>
    (time - startOf(first)) / (startOf(first + months) - startOf(first));
  const step = Math.ceil(months / MOST_TICKS);
  return {
    bars: dated.map(({ label, start, end }) => ({
      label,
      from: share(start ?? end + DAY_MS / 2),
      to: share(end + (start === undefined ? DAY_MS / 2 : DAY_MS)),
    })),
    ticks: Array.from({ length: Math.max(1, Math.floor(months / step + 0.5)) }, (_tick, index) => {
      const month = first + index * step;
      const year = String(Math.floor(month / 12)).slice(2);
      return { label: `${MONTHS[month % 12]}-${year}`, at: share(startOf(month)) };
    }),
  };
}
