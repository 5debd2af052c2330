import { Button } from 'antd';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { RemovalDto } from '#api/generated/api.schemas';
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
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const { id, isActive = true, inUse } = record;
  const params = { seen: record.stamp };
  const verb = inUse ? 'Desactivar' : 'Eliminar';

  const action = (label: string, onClick: () => void): ReactElement => (
    <Button
      size="small"
      danger={label === 'Eliminar'}
      aria-label={`${label}: ${name}`}
      onClick={onClick}
    >
      {label}
    </Button>
  );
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
      {action('Editar', () => setDialog('edit'))}
      {!isActive && action('Reactivar', reactivate)}
      {(isActive || !inUse) && action(verb, () => setDialog('remove'))}
      {dialog === 'edit' && <Editor record={record} onClose={close} />}
      {dialog === 'remove' && (
        <FormDialog
          title={`¿${verb} «${name}»?`}
          submitLabel={verb}
          danger={!inUse}
          onSubmit={confirm}
          onClose={close}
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
      )}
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
