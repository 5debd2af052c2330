import { Input, Select } from 'antd';
import { createContext, type ReactElement, useContext } from 'react';
import { ColumnType, FieldType, type FormFieldDto } from '#api/generated/api.schemas';
import { FIELD_TRAITS, traitsOf } from '#forms/field-types';
import { matchesSearch } from '#lib/text';
import { blankColumn, blankOption } from './blanks';
import { ListEditor } from './list-editor';
import {
  type Editing,
  Fault,
  FigureSetting,
  FlagSetting,
  pathOf,
  Setting,
  TextSetting,
} from './setting';

/** A delivery's form has indicators, and no blind review to hide answers from. */
export const FormPurpose = createContext<'application' | 'delivery'>('application');

/** Changes a field's type. Its bounds go, since they would mean something else, but options stay. */
function retyped({ options, columns }: FormFieldDto, type: FieldType): Partial<FormFieldDto> {
  const { settings = {}, fixedColumns } = traitsOf({ type });
  return {
    type,
    min: undefined,
    max: undefined,
    ...(!settings.maxLength && { maxLength: undefined }),
    options: settings.options ? (options ?? [blankOption(), blankOption()]) : undefined,
    columns: settings.columns ? (columns ?? [blankColumn()]) : fixedColumns && [...fixedColumns],
  };
}

/** A field's settings, or with `isColumn` those of a table's column. */
export function FieldEditor({
  field,
  isColumn,
}: {
  field: Editing<FormFieldDto>;
  isColumn?: boolean;
}): ReactElement {
  const { type, label, options, columns } = field.value;
  const types = Object.values(isColumn ? ColumnType : FieldType);
  const { Input: takesAnswer, identifies, captions, settings = {} } = traitsOf({ type });
  const { maxLength, bounds, indicator } = settings;
  const purpose = useContext(FormPurpose);

  return (
    <div className="settings">
      <TextSetting
        of={field}
        name="label"
        label={isColumn ? 'Nombre de la columna' : (captions?.label ?? 'Pregunta')}
        autoFocus={!isColumn && !label}
      />
      <Setting
        wide={Boolean(bounds)}
        label={isColumn ? 'Tipo de columna' : 'Tipo'}
        path={pathOf(field.path, 'type')}
      >
        {(control) => (
          <Select
            {...control}
            value={type}
            virtual={false}
            showSearch={{
              filterOption: (search, option) => matchesSearch(option?.label ?? '', search),
            }}
            popupMatchSelectWidth={false}
            options={types.map((value) => ({ value, label: FIELD_TRAITS[value].name }))}
            onChange={(next) => field.onChange(retyped(field.value, next))}
          />
        )}
      </Setting>
      {maxLength && <FigureSetting of={field} name="maxLength" label="Máximo de caracteres" />}
      {bounds && (
        <FigureSetting of={field} name="min" label={`Mínimo${bounds.of}`} kind={bounds.kind} />
      )}
      {bounds && (
        <FigureSetting of={field} name="max" label={`Máximo${bounds.of}`} kind={bounds.kind} />
      )}
      {!isColumn && (
        <TextSetting long of={field} name="help" label={captions?.help ?? 'Ayuda (opcional)'} />
      )}
      {options && (
        <ListEditor
          items={options}
          path={pathOf(field.path, 'options')}
          noun="Opción"
          look="row"
          min={2}
          blank={blankOption}
          onChange={(next) => field.onChange({ options: next })}
        >
          {(option, index) => (
            <>
              <Input
                aria-label={`Texto de la opción ${index + 1}`}
                placeholder={`Opción ${index + 1}`}
                value={option.value.label}
                onChange={({ target }) => option.onChange({ label: target.value })}
              />
              <Fault path={pathOf(option.path, 'label')} />
            </>
          )}
        </ListEditor>
      )}
      {columns && !settings.columns && (
        <p className="muted small" data-wide>
          De cada actividad se pide:{' '}
          {columns.map((column) => column.label.toLowerCase()).join(', ')}.
        </p>
      )}
      {columns && settings.columns && (
        <ListEditor
          items={columns}
          path={pathOf(field.path, 'columns')}
          noun="Columna"
          look="card"
          min={1}
          blank={blankColumn}
          onChange={(next) => field.onChange({ columns: next })}
        >
          {(column) => <FieldEditor isColumn field={column as Editing<FormFieldDto>} />}
        </ListEditor>
      )}
      {takesAnswer && (
        <div className="row" data-wide>
          <FlagSetting of={field} name="required" label="Es obligatorio" />
          {purpose === 'delivery' ? (
            indicator &&
            !isColumn && (
              <FlagSetting
                of={field}
                name="indicator"
                label="Es un indicador: se suma en Informes"
              />
            )
          ) : identifies ? (
            <span className="muted small">
              Con revisión ciega, esta respuesta se oculta siempre.
            </span>
          ) : (
            <FlagSetting of={field} name="identifying" label="Identifica a quien solicita" />
          )}
        </div>
      )}
    </div>
  );
}
