import type { ReactElement } from 'react';
import type { FieldType } from '#api/generated/api.schemas';
import type { AnswerProps } from './answer-props';
import {
  ChoiceAnswer,
  DeclarationAnswer,
  DirectoryAnswer,
  MultiChoiceAnswer,
} from './chosen-answers';
import { FileAnswer } from './file-answer';
import { DateAnswer, FigureAnswer, TextAnswer } from './typed-answers';

const INPUTS: Partial<Record<FieldType, (props: AnswerProps) => ReactElement>> = {
  number: FigureAnswer,
  money: FigureAnswer,
  date: DateAnswer,
  yes_no: ChoiceAnswer,
  choice: ChoiceAnswer,
  multi_choice: MultiChoiceAnswer,
  center: DirectoryAnswer,
  family: DirectoryAnswer,
  file: FileAnswer,
  declaration: DeclarationAnswer,
};

/** The input for anything that holds one answer: a field, or a table's cell. */
export function AnswerInput(props: AnswerProps): ReactElement {
  const Control = INPUTS[props.field.type] ?? TextAnswer;
  return <Control {...props} />;
}
