import { Button } from 'antd';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { RemovalDto } from '#api/generated/api.schemas';
import { ALLOWED } from '#components/action-button';
import { DialogAction } from '#components/dialog-action';
import { FormDialog } from '#components/form-dialog';
import { Tag } from '#components/status-tag';
import { toastSuccess } from '#lib/toast';
import type { EditorProps } from './record-view';

interface Managed {
  id: number;
  stamp: string;
  isActive?: boolean;
  inUse?: boolean;
}

type Seen = { seen: string };

interface Props<Stored> {
  record: Stored;
  name: string;
  Editor: ComponentType<EditorProps<Stored>>;
  /** Says what deleting the record does, if there is more to say. */
  consequence?: string;
  /** Shown under the consequence, only while the question is open. */
  preview?: ReactNode;
  remove: (variables: { id: number; params: Seen }) => Promise<RemovalDto | void>;
  update?: (
    variables: { id: number; data: Stored; params: Seen },
    options: { onSuccess: () => void },
  ) => void;
}

export function RecordActions<Stored extends Managed>({
  record,
  name,
  Editor,
  consequence,
  preview,
  remove,
  update,
}: Props<Stored>): ReactElement {
  const { id, isActive = true, inUse } = record;
  const params = { seen: record.stamp };
  const verb = inUse ? 'Desactivar' : 'Eliminar';

  const reactivate = (): void =>
    update?.(
      { id, params, data: { ...record, isActive: true } },
      { onSuccess: () => toastSuccess('Registro reactivado', name) },
    );
  const confirm = async (): Promise<void> => {
    // The record may have come into use since the list was loaded.
    const removal = await remove({ id, params });
    if (removal?.outcome === 'deactivated')
      toastSuccess('Registro desactivado', `«${name}» está en uso, y se conserva.`);
    else toastSuccess('Registro eliminado', name);
  };

  return (
    <div className="row record-actions">
      <DialogAction size="small" label="Editar" aria-label={`Editar: ${name}`}>
        <Editor record={record} />
      </DialogAction>
      {!isActive && (
        <Button size="small" aria-label={`Reactivar: ${name}`} onClick={reactivate}>
          Reactivar
        </Button>
      )}
      <DialogAction
        action={isActive || !inUse ? ALLOWED : undefined}
        size="small"
        danger={!inUse}
        label={verb}
        aria-label={`${verb}: ${name}`}
      >
        <FormDialog
          title={`¿${verb} «${name}»?`}
          submitLabel={verb}
          danger={!inUse}
          onSubmit={confirm}
        >
          <div className="stack">
            <p>
              {inUse
                ? 'Está en uso, así que no se puede eliminar. Dejará de ofrecerse, pero se conserva donde ya se eligió. Podrás reactivarlo.'
                : (consequence ?? 'Nadie lo usa. Se eliminará definitivamente.')}
            </p>
            {preview}
          </div>
        </FormDialog>
      </DialogAction>
    </div>
  );
}

export function RecordName({
  isActive,
  children,
}: {
  isActive: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <span>
      <span className="row-title">{children}</span> {!isActive && <Tag>De baja</Tag>}
    </span>
  );
}
