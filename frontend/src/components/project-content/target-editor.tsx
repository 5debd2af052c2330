import type { ReactElement } from 'react';
import type { FieldType, FormFieldDto } from '../../api/generated/api.schemas';
import { CenterSelect, FamilySelect } from '../directory-selects';
import { ChoiceAnswer, NumberAnswer, TextAnswer, type AnswerProps } from './answer-inputs';
import { BudgetEditor } from './budget-editor';
import { FileAnswer } from './file-answer';
import { budgetSectionAt, capsOf, fieldAt, labelAt } from './form-lookup';
import { Question, type ControlProps } from './question';
import type { ProjectDraft } from './use-project-draft';

const TITLE: FormFieldDto = {
  id: 'title',
  type: 'short_text',
  label: 'Título',
  required: true,
  maxLength: 200,
};

const INPUTS: Record<FieldType, (props: AnswerProps & { draft: ProjectDraft }) => ReactElement> = {
  short_text: TextAnswer,
  long_text: TextAnswer,
  number: NumberAnswer,
  choice: ChoiceAnswer,
  file: FileAnswer,
};

interface Props {
  draft: ProjectDraft;
  target: string;
  /** Until the user has reviewed the form, what is merely unfinished is not marked as wrong. */
  strict: boolean;
}

/** The input for one part of a project, with the server's problems under it. */
export function TargetEditor({ draft, target, strict }: Props): ReactElement {
  const { form, problems, workingCopy } = draft.doc;
  const field = target === 'title' ? TITLE : fieldAt(form, target);
  const section = budgetSectionAt(form, target);
  const value = draft.values[target];
  const onChange = (next: unknown): void => draft.saver.set(target, next);

  const totals = workingCopy.content.sectionTotals.find(
    ({ sectionId }) => sectionId === section?.id,
  );
  const started = totals
    ? totals.total > (totals.cap ?? Infinity)
    : !Array.isArray(value) && Boolean(value ?? false);
  const errors =
    strict || started || value === 0 ? problems.filter((problem) => problem.target === target) : [];

  const input = (control: ControlProps): ReactElement => {
    if (section) return <BudgetEditor draft={draft} section={section} control={control} />;
    if (target === 'center')
      return <CenterSelect {...control} value={value as number | null} onChange={onChange} />;
    if (!field)
      return (
        <FamilySelect
          {...control}
          mode="multiple"
          placeholder="Elige una o varias"
          value={value as number[]}
          onChange={onChange}
        />
      );
    const Answer = INPUTS[field.type];
    return (
      <Answer draft={draft} field={field} control={control} value={value} onChange={onChange} />
    );
  };

  return (
    <Question
      target={target}
      label={labelAt(form, target)}
      help={section ? capsOf(section) : field?.help}
      optional={field?.required === false}
      errors={errors.map(({ message }) => message)}
    >
      {input}
    </Question>
  );
}
