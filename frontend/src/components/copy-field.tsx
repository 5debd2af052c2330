import { CopyOutlined } from '@ant-design/icons';
import { Button, Input, type GetRef } from 'antd';
import { useId, useRef, type ReactElement } from 'react';
import { toastError, toastSuccess } from '#lib/toast';

/** Shows a value that will not be shown again, such as a token, with a button to copy it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const id = useId();
  const box = useRef<GetRef<typeof Input.TextArea>>(null);
  const copy = (): void => {
    box.current?.focus({ cursor: 'all' });
    // The clipboard API does not exist over plain http.
    if (document.execCommand('copy')) toastSuccess('Copiado');
    else toastError('Copia el texto seleccionado con Ctrl+C.');
  };
  return (
    <div className="stack tight">
      <div className="row spread">
        <label htmlFor={id}>
          <strong>{label}</strong>
        </label>
        <Button
          size="small"
          icon={<CopyOutlined aria-hidden />}
          aria-label={`Copiar: ${label}`}
          onClick={copy}
        >
          Copiar
        </Button>
      </div>
      <Input.TextArea
        ref={box}
        id={id}
        className="copy-field"
        readOnly
        autoSize={{ maxRows: 12 }}
        value={value}
      />
    </div>
  );
}
