import type { ReactElement, ReactNode } from 'react';
import type { CorrectionDto, FilingDto, FormSectionDto } from '#api/generated/api.schemas';
import { Panel } from '#components/panel';
import { Requested } from '#features/subsanaciones/subsanacion-frame';
import { shownSections } from '#forms/conditions';
import { FilingAnswers } from '#forms/filing/filing-answers';
import type { Sheet } from '#forms/sheet';
import { TargetEditor } from '#forms/target-editor';

export type Correction = Pick<CorrectionDto, 'target' | 'message' | 'reveals'>;

interface Props {
  sheet: Sheet;
  strict: boolean;
  /** With these, it shows only what they ask for. */
  corrections?: Correction[];
  /** The id of the one section to show. */
  only?: string;
  /** Draws a section's own tools above its fields. */
  toolsOf?: (section: FormSectionDto) => ReactNode;
}

/** The questions of a delivery or a justification that its answers leave in view. */
export function FilingFields({ sheet, strict, corrections, only, toolsOf }: Props): ReactNode {
  const sections = shownSections(sheet.form, sheet.values);
  const editor = (target: string): ReactElement => (
    <TargetEditor key={target} sheet={sheet} target={target} strict={strict} />
  );
  const targetsOf = ({ fields }: FormSectionDto): string[] => fields.map(({ id }) => `field:${id}`);
  if (!corrections)
    return sections
      .filter(({ id }) => id === (only ?? id))
      .map((section) => (
        <Panel key={section.id} title={section.title}>
          {toolsOf?.(section)}
          {targetsOf(section).map(editor)}
        </Panel>
      ));
  const inView = sections.flatMap(targetsOf);
  // A question that several corrections bring up is drawn once.
  const homeOf = (target: string): Correction | undefined =>
    corrections.find((one) => one.target === target) ??
    corrections.find(({ reveals }) => reveals.includes(target));
  return corrections.map((item) => (
    <Panel key={item.target}>
      <Requested item={item} />
      {inView.filter((target) => homeOf(target) === item).map(editor)}
    </Panel>
  ));
}

/** What was sent, a panel for each section that has some answer. */
export function SentFiling({
  projectId,
  filing,
}: {
  projectId: number;
  filing: FilingDto;
}): ReactNode {
  return filing.content.blocks
    .filter(({ parts }) => parts.some(({ rows }) => rows.length > 0))
    .map(({ title, parts }, index) => (
      <Panel key={index} title={title}>
        <FilingAnswers projectId={projectId} filing={filing} parts={parts} />
      </Panel>
    ));
}
