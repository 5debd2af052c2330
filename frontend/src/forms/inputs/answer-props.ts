import type { FormFieldDto } from '#api/generated/api.schemas';
import type { ControlProps } from '#forms/question';
import type { Sheet } from '#forms/sheet';

export interface AnswerProps {
  sheet: Sheet;
  field: FormFieldDto;
  control: ControlProps;
  value: unknown;
  strict?: boolean;
  /** It is in a row of a table, where there is little room. */
  isCell?: true;
  /** Null removes the answer. */
  onChange: (answer: unknown) => void;
}

export interface ListProps extends Pick<AnswerProps, 'sheet' | 'control'> {
  /** Whether what is merely unfinished is marked too. */
  strict: boolean;
}

export interface TableRow {
  id: string;
  cells: Record<string, unknown>;
}
