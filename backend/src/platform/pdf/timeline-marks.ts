import type { Timeline } from '#platform/text/work-plan';
import type { Mark } from './marks.js';
import { COLORS, INKS, MARGIN } from './styles.js';
import type { Typesetter } from './typesetter.js';

export const TIMELINE_STEP = 16;
const LABEL_WIDTH = 170;
const BAR_HEIGHT = 8;

/** The months on one line, and under them a line for each bar. It starts at `top`, and is `span` wide. */
export function timelineMarks(
  { bars, ticks }: Timeline,
  type: Typesetter,
  top: number,
  span: number,
): Mark[] {
  const xOf = (share: number): number => MARGIN + LABEL_WIDTH + share * (span - LABEL_WIDTH);
  const label = (text: string, x: number, y: number, ink: (typeof INKS)['TH' | 'TD']): Mark => {
    const [first = [], second] = type.lines(text, ink.face, ink.size, LABEL_WIDTH - 18);
    const cut = second ? type.lines('…', ink.face, ink.size, span).flat() : [];
    return { kind: 'text', lines: [[...first, ...cut]], ink, x, y, step: 0 };
  };
  const height = (bars.length + 1) * TIMELINE_STEP;
  return [
    ...ticks.flatMap(({ label: month, at }): Mark[] => [
      { kind: 'shape', shape: 'box', color: COLORS.line, x: xOf(at), y: top, width: 0.5, height },
      label(month, xOf(at) + 3, top + 2, INKS.TH),
    ]),
    ...bars.flatMap(({ label: name, from, to }, index): Mark[] => {
      const y = top + (index + 1) * TIMELINE_STEP + 3;
      const box = { y: y + 1, height: BAR_HEIGHT, color: COLORS.navy };
      return [
        label(name, MARGIN + 4, y, INKS.TD),
        from === to
          ? {
              kind: 'shape',
              shape: 'diamond',
              ...box,
              x: xOf(to) - BAR_HEIGHT / 2,
              width: BAR_HEIGHT,
            }
          : {
              kind: 'shape',
              shape: 'box',
              ...box,
              x: xOf(from),
              width: Math.max(2, xOf(to) - xOf(from)),
            },
      ];
    }),
  ];
}
