import type { ReactElement } from 'react';
import type { BulkResultDto, ProjectSummaryDto } from '#api/generated/api.schemas';
import {
  useAdmitProjects,
  useExcludeProjects,
  useTransferProjects,
} from '#api/generated/proyectos';
import { ALLOWED } from '#components/action-button';
import { DialogAction } from '#components/dialog-action';
import { FormDialog } from '#components/form-dialog';
import { ExcludeDialog } from '#features/proyectos/admission/exclude-dialog';
import { TransferDialog } from '#features/proyectos/people/transfer-dialog';
import { asShown } from '#features/proyectos/project-name';
import { BulkSubsanacionDialog } from '#features/subsanaciones/asking/bulk-subsanacion-dialog';
import { counted } from '#lib/numbers';

interface Props {
  projects: ProjectSummaryDto[];
  /** Receives the server's answer to a bulk command. */
  onResult: (result: BulkResultDto, done: string) => void;
}

const countOf = (projects: ProjectSummaryDto[]): string =>
  counted(projects.length, 'proyecto', 'proyectos');

export function BulkActions({ projects, onResult }: Props): ReactElement {
  // A draft can only be transferred.
  const submitted = projects.filter(({ status }) => status !== 'borrador');
  const decide = submitted.length > 0 ? ALLOWED : undefined;
  const admit = useAdmitProjects();
  const exclude = useExcludeProjects();
  const transfer = useTransferProjects();

  return (
    <>
      <DialogAction action={decide} label="Admitir">
        <FormDialog
          title={`¿Admitir ${countOf(submitted)}?`}
          submitLabel="Admitir"
          onSubmit={async () =>
            onResult(await admit.mutateAsync({ data: asShown(submitted) }), 'Admitidos')
          }
        >
          <p>
            Pasarán a evaluación y avisaremos a quienes los presentan. Si alguno no se puede
            admitir, te diremos por qué.
          </p>
        </FormDialog>
      </DialogAction>
      <DialogAction action={decide} label="Pedir subsanación">
        <BulkSubsanacionDialog
          projects={submitted}
          onResult={(result) => onResult(result, 'Peticiones enviadas')}
        />
      </DialogAction>
      <DialogAction action={decide} danger label="Excluir">
        <ExcludeDialog
          what={countOf(submitted)}
          onSubmit={async (values) => {
            const data = { ...values, ...asShown(submitted) };
            onResult(await exclude.mutateAsync({ data }), 'Excluidos');
          }}
        />
      </DialogAction>
      <DialogAction label="Transferir">
        <TransferDialog
          what={countOf(projects)}
          onSubmit={async (values) => {
            const data = { ...values, ...asShown(projects) };
            onResult(await transfer.mutateAsync({ data }), 'Transferidos');
          }}
        />
      </DialogAction>
    </>
  );
}
