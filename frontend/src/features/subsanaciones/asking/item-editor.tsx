import { Button, Input, Select } from 'antd';
import { type ReactElement, useId } from 'react';
import { useListReasons } from '#api/generated/master-records';
import { blockId } from '#components/error-summary';
import { FRESH } from '#lib/query-client';
import { faultOf, type MarkedItem, NEW_DOCUMENT, type RequestItems } from './use-subsanacion-items';
import '#features/subsanaciones/subsanaciones.css';

interface Props {
  item: MarkedItem;
  label: string;
  marks: RequestItems;
  /** Whether the user has tried to send, after which what is missing is shown as an error. */
  strict: boolean;
}

export function ItemEditor({ item, label, marks, strict }: Props): ReactElement {
  const { key, target, title, message, reasonId } = item;
  const { data: reasons = [] } = useListReasons({ kind: 'subsanacion' }, FRESH);
  const id = useId();
  const isDocument = target === NEW_DOCUMENT;
  const isNew = key === marks.addedKey;
  const fault = strict ? faultOf(item) : undefined;

  const pickReason = (picked: number): void => {
    const text = reasons.find((reason) => reason.id === picked)?.text ?? '';
    // Picking a reason replaces another reason's untouched wording, but never the reviewer's own.
    const own = reasons.some((reason) => reason.text === message) ? '' : message.trim();
    marks.change(key, { reasonId: picked, message: [own, text].filter(Boolean).join('\n') });
  };

  return (
    <div
      className="requested stack tight"
      id={blockId(`marca:${key}`)}
      role="group"
      aria-label={`Subsanar: ${label}`}
    >
      {isDocument && (
        <>
          <label htmlFor={`${id}-title`}>
            <strong>Nombre del documento</strong>
          </label>
          <Input
            id={`${id}-title`}
            maxLength={200}
            autoFocus={isNew}
            value={title}
            onChange={(event) => marks.change(key, { title: event.target.value })}
          />
        </>
      )}
      <label htmlFor={id}>
        <strong>{isDocument ? 'Qué debe contener' : `Qué hay que corregir en «${label}»`}</strong>
      </label>
      <Input.TextArea
        id={id}
        autoSize={{ minRows: 2 }}
        autoFocus={isNew && !isDocument}
        value={message}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-fault`}
        onChange={(event) => marks.change(key, { message: event.target.value })}
      />
      <p id={`${id}-fault`} className="field-error">
        {fault}
      </p>
      <div className="row spread">
        <Select
          className="grows"
          aria-label="Usar un motivo"
          placeholder="Usar un motivo habitual"
          value={reasons.find((reason) => reason.id === reasonId)?.id}
          options={reasons.map((reason) => ({ value: reason.id, label: reason.title }))}
          onChange={pickReason}
        />
        <Button type="text" onClick={() => marks.unmark(key)}>
          Quitar
        </Button>
      </div>
    </div>
  );
}
