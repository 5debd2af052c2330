import type {
  ColumnDto,
  FieldOptionDto,
  FieldType,
  FormFieldDto,
} from '#api/generated/api.schemas';
import { traitsOf } from '#forms/field-types';
import { newKey } from '#lib/text';

export const blankOption = (): FieldOptionDto => ({ id: newKey(), label: '' });
export const blankColumn = (): ColumnDto => ({
  id: newKey(),
  type: 'short_text',
  label: '',
  required: true,
});
export const blankField = (): FormFieldDto => ({
  id: newKey(),
  type: 'long_text',
  label: '',
  required: true,
});

/** Changes a field's type. Its bounds go, since they would mean something else, but options stay. */
export function retyped(
  { options, columns }: FormFieldDto,
  type: FieldType,
): Partial<FormFieldDto> {
  const { settings = {} } = traitsOf({ type });
  return {
    type,
    min: undefined,
    max: undefined,
    ...(!settings.maxLength && { maxLength: undefined }),
    options: settings.options ? (options ?? [blankOption(), blankOption()]) : undefined,
    columns: settings.columns ? (columns ?? [blankColumn()]) : undefined,
  };
}
