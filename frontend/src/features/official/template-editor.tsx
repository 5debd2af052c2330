import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import type { EditorHandle } from '#components/rich-text/editor-props';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import { TEMPLATE_FORMAT } from './template-format';
import './official.css';
import { type ReactElement, useId, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '#api/api-error';
import {
  type ActionDto,
  type TemplateDto,
  type TemplateInputDto,
  TemplateKey,
  type TemplatePreviewDto,
} from '#api/generated/api.schemas';
import { getStationery, previewTemplate, updateTemplate } from '#api/generated/official';
import { ActionButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { FormError } from '#components/form-error';
import { LeaveGuard, SAVED } from '#components/leave-guard';
import { Panel, TwoLines } from '#components/panel';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import { paths } from '#lib/paths';
import { matchesSearch } from '#lib/text';
import { toastSuccess } from '#lib/toast';
import { useSettled } from '#lib/use-settled';

interface Props {
  convocatoriaId: number;
  template: TemplateDto;
  edit: ActionDto;
}

export function TemplateEditor({ convocatoriaId, template, edit }: Props): ReactElement {
  const { key, shipped, variables } = template;
  const navigate = useNavigate();
  const [text, setText] = useState(template.text);
  const box = useRef<EditorHandle>(null);
  const id = useId();
  const save = useMergedSave<TemplateDto, TemplateInputDto>({
    opened: template,
    inputOf: fieldsLike,
    send: (input, seen) => updateTemplate(convocatoriaId, key, input, { seen }),
    reload: async () =>
      (await getStationery(convocatoriaId)).templates.find((one) => one.key === key),
    onMerged: (input) => setText(input.text),
    onSuccess: () => {
      toastSuccess('Plantilla guardada');
      return navigate(paths.documents(convocatoriaId), SAVED);
    },
    names: { text: 'Texto' },
  });
  // The list takes the focus back as it closes, so this waits for that.
  const insert = (name: string): void => void setTimeout(() => box.current?.insert(`{{${name}}}`));
  return (
    <div className="template-editor">
      <Panel>
        <div className="stack tight">
          <strong id={id}>Texto de la plantilla</strong>
          {edit.allowed && (
            <Select<string, { value: string; detail: string }>
              aria-label="Insertar una variable"
              placeholder="Insertar una variable"
              value={null}
              listItemHeight={52}
              showSearch={{
                filterOption: (search, option) =>
                  matchesSearch(`${option?.value} ${option?.detail}`, search),
              }}
              options={variables.map(({ name, meaning, required }) => ({
                value: name,
                detail: required ? `${meaning}. Obligatoria.` : meaning,
              }))}
              optionRender={({ data }) => (
                <TwoLines detail={data.detail}>{`{{${data.value}}}`}</TwoLines>
              )}
              notFoundContent="Ninguna variable coincide."
              onSelect={insert}
            />
          )}
          <RichTextInput
            handle={box}
            format={TEMPLATE_FORMAT}
            value={text}
            readOnly={!edit.allowed}
            aria-labelledby={id}
            aria-describedby={`${id}-help`}
            onChange={setText}
          />
          <p id={`${id}-help`} className="muted small">
            Los puntos de una lista numerada salen como «Primero.», «Segundo.»… Un párrafo cuyas
            variables están todas vacías no sale.
          </p>
        </div>
        <FormError error={save.error} />
        <div className="row top">
          <ActionButton
            action={edit}
            type="primary"
            loading={save.isPending}
            onClick={() => save.mutate({ text })}
          >
            Guardar
          </ActionButton>
          {edit.allowed && text !== shipped && (
            <ConfirmAction
              label="Volver al texto del portal"
              question="¿Volver al texto del portal?"
              consequence="Sustituye a lo que hay ahora en el cuadro. No cambia nada hasta que guardes."
              done="Texto repuesto, sin guardar"
              onConfirm={() => Promise.resolve(setText(shipped))}
            />
          )}
        </div>
        <LeaveGuard unsaved={text !== template.text && !save.isSuccess} />
        {save.dialog}
      </Panel>
      <Preview convocatoriaId={convocatoriaId} templateKey={key} text={text} />
    </div>
  );
}

/** It is filled by the server, which is the one that draws the document. */
function Preview({
  convocatoriaId,
  templateKey,
  text,
}: {
  convocatoriaId: number;
  templateKey: TemplateKey;
  text: string;
}): ReactElement {
  const settled = useSettled(text);
  const { data, error } = useQuery<TemplatePreviewDto, ApiError>({
    queryKey: ['template-preview', convocatoriaId, templateKey, settled],
    queryFn: () => previewTemplate(convocatoriaId, templateKey, { text: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Panel title="Vista previa">
      {error && (
        <Callout type="warning" role="status">
          {error.detail}
        </Callout>
      )}
      {data && (
        <>
          <p className="muted small">{data.basis}</p>
          <div className="template-preview">
            {data.lines.map(({ isHeading, text: line }, index) =>
              isHeading ? (
                <h3 key={index}>{line}</h3>
              ) : (
                <p key={index} className="prose">
                  {line}
                </p>
              ),
            )}
          </div>
        </>
      )}
    </Panel>
  );
}
