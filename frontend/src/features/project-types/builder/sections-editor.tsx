import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { FormDto, FormFieldDto, FormSectionDto } from '#api/generated/api.schemas';
import { FIELD_TRAITS } from '#forms/field-types';
import { newKey } from '#lib/text';
import { blankField } from './blanks';
import { ConditionEditor } from './condition-editor';
import { FieldEditor } from './field-editor';
import { FoldButton, ListEditor } from './list-editor';
import { type Editing, pathOf, Setting, TextSetting } from './setting';

interface Props {
  type: Editing<Pick<FormDto, 'sections'>>;
  /** The path of the sections in the request. */
  path?: string;
  min?: number;
  /** The one field whose settings are showing. */
  openId: string | undefined;
  onOpen: (fieldId: string | undefined) => void;
}

export function SectionsEditor({
  type,
  path = 'sections',
  min,
  openId,
  onOpen,
}: Props): ReactElement {
  const { sections } = type.value;
  const fieldsBefore = (index: number): FormFieldDto[] =>
    sections.slice(0, index).flatMap(({ fields }) => fields);
  const sources = new Set(
    sections
      .flatMap((section) => [section, ...section.fields])
      .map(({ condition }) => condition?.fieldId),
  );
  const openedField = (): FormFieldDto => {
    const field = blankField();
    onOpen(field.id);
    return field;
  };

  const moveTo = (field: FormFieldDto, sectionId: string): void => {
    const moved = sections.map((section) => ({
      ...section,
      fields: [
        ...section.fields.filter(({ id }) => id !== field.id),
        ...(section.id === sectionId ? [field] : []),
      ],
    }));
    type.onChange({ sections: moved });
  };

  const summary = (
    { id, label, type: kind, required, condition }: FormFieldDto,
    name: string,
  ): ReactElement => (
    <FoldButton
      isOpen={id === openId}
      title={label || name}
      detail={[
        FIELD_TRAITS[kind].name,
        !required && kind !== 'notice' && 'opcional',
        condition && 'condicional',
        sources.has(id) && 'otros dependen de él',
      ]
        .filter(Boolean)
        .join(' · ')}
      onClick={() => onOpen(id === openId ? undefined : id)}
    />
  );

  return (
    <ListEditor<FormSectionDto>
      items={sections}
      path={path}
      min={min}
      noun="Sección"
      look="section"
      blank={() => ({ id: newKey(), title: '', fields: [openedField()] })}
      onChange={(next) => type.onChange({ sections: next })}
    >
      {(section, s) => (
        <>
          <TextSetting of={section} name="title" label="Título de la sección" />
          <ConditionEditor of={section} earlier={fieldsBefore(s)} label="La sección se muestra" />
          <ListEditor
            items={section.value.fields}
            path={pathOf(section.path, 'fields')}
            noun="Campo"
            look="card"
            min={1}
            blank={openedField}
            heading={summary}
            onChange={(fields) => section.onChange({ fields })}
          >
            {(field, f) =>
              field.value.id === openId && (
                <>
                  <FieldEditor field={field} />
                  <ConditionEditor
                    of={field}
                    earlier={[...fieldsBefore(s), ...section.value.fields.slice(0, f)]}
                    label="El campo se muestra"
                  />
                  {sections.length > 1 && section.value.fields.length > 1 && (
                    <Setting label="Está en la sección" path={pathOf(field.path, 'section')}>
                      {(control) => (
                        <Select
                          {...control}
                          value={section.value.id}
                          options={sections.map(({ id, title }, index) => ({
                            value: id,
                            label: title || `Sección ${index + 1}`,
                          }))}
                          onChange={(id) => moveTo(field.value, id)}
                        />
                      )}
                    </Setting>
                  )}
                </>
              )
            }
          </ListEditor>
        </>
      )}
    </ListEditor>
  );
}
