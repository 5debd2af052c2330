import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import type { BulkResultDto, ProjectSummaryDto } from '#api/generated/api.schemas';
import {
  useAdmitProjects,
  useExcludeProjects,
  useTransferProjects,
} from '#api/generated/proyectos';
import type { Selection } from '#components/data-table/use-selection';
import { FormDialog } from '#components/form-dialog';
import { ExcludeDialog } from '#features/proyectos/admission/exclude-dialog';
import { TransferDialog } from '#features/proyectos/people/transfer-dialog';
import { BulkSubsanacionDialog } from '#features/subsanaciones/asking/bulk-subsanacion-dialog';
import { counted } from '#lib/numbers';

interface Props {
  selection: Selection<ProjectSummaryDto>;
  /** Receives the server's answer to a bulk command. */
  onResult: (result: BulkResultDto, done: string) => void;
}

export function BulkActions({ selection, onResult }: Props): ReactElement {
  const [dialog, setDialog] = useState<'admit' | 'request' | 'exclude' | 'transfer'>();
  // A draft can only be transferred.
  const submitted = selection.rows.filter(({ status }) => status !== 'borrador');
  const projects = dialog === 'transfer' ? selection.rows : submitted;
  const projectIds = projects.map(({ id }) => id);
  const seen = Object.fromEntries(projects.map(({ id, stamp }) => [id, stamp]));
  const what = counted(projectIds.length, 'proyecto', 'proyectos');
  const close = (): void => setDialog(undefined);
  const admit = useAdmitProjects();
  const exclude = useExcludeProjects();
  const transfer = useTransferProjects();

  return (
    <>
      {submitted.length > 0 && (
        <>
          <Button onClick={() => setDialog('admit')}>Admitir</Button>
          <Button onClick={() => setDialog('request')}>Pedir subsanación</Button>
          <Button danger onClick={() => setDialog('exclude')}>
            Excluir
          </Button>
        </>
      )}
      <Button onClick={() => setDialog('transfer')}>Transferir</Button>
      {dialog === 'request' && (
        <BulkSubsanacionDialog
          projects={projects}
          onClose={close}
          onResult={(result) => onResult(result, 'Peticiones enviadas')}
        />
      )}
      {dialog === 'exclude' && (
        <ExcludeDialog
          what={what}
          onClose={close}
          onSubmit={async (data) =>
            onResult(
              await exclude.mutateAsync({ data: { ...data, projectIds, seen } }),
              'Excluidos',
            )
          }
        />
      )}
      {dialog === 'admit' && (
        <FormDialog
          title={`¿Admitir ${what}?`}
          submitLabel="Admitir"
          onClose={close}
          onSubmit={async () =>
            onResult(await admit.mutateAsync({ data: { projectIds, seen } }), 'Admitidos')
          }
        >
          <p>
            Pasarán a evaluación y avisaremos a quienes los presentan. Si alguno no se puede
            admitir, te diremos por qué.
          </p>
        </FormDialog>
      )}
      {dialog === 'transfer' && (
        <TransferDialog
          what={what}
          onClose={close}
          onSubmit={async (data) =>
            onResult(
              await transfer.mutateAsync({ data: { ...data, projectIds, seen } }),
              'Transferidos',
            )
          }
        />
      )}
    </>
  );
}
