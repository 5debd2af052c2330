import { EditOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type {
  ProposedAwardDto,
  ProposedAwardInputDto,
  TableRowDto,
} from '#api/generated/api.schemas';
import {
  getProposedAward,
  proposeAward,
  useGetProposedAward,
  useRemoveProposedAward,
} from '#api/generated/committee';
import { MoneyField } from '#components/decimal-input';
import { DialogAction } from '#components/dialog-action';
import { LongTextField, ReasonField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { LoadedDialog } from '#components/loaded-dialog';
import type { SettingNames } from '#components/setting-clash';
import { useMergedSave } from '#components/use-merged-save';
import { useCloseDialog } from '#lib/close-dialog';
import { formatMoney } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

interface Props {
  project: { projectId: number; title: string };
}

const NAMES: SettingNames = {
  amount: ['Importe', formatMoney],
  reason: 'Motivo',
  conditions: 'Condiciones',
};

/** A project that misses a minimum gets nothing, unless all that it lacks is eligible expenses. */
export function AmountButton({
  project,
  compact,
}: {
  /** It shows an icon in place of its label. */
  compact?: boolean;
  project: Props['project'] & Pick<TableRowDto, 'position' | 'requested' | 'eligible'>;
}): ReactNode {
  const { title, position, requested, eligible } = project;
  const label = requested > 0 ? 'Importe' : 'Condiciones';
  return (
    (position !== null || (requested > 0 && eligible === 0)) && (
      <DialogAction
        size="small"
        aria-label={`${label} de ${title}`}
        label={compact ? '' : label}
        title={compact ? label : undefined}
        icon={compact && <EditOutlined aria-hidden />}
      >
        <AmountDialog project={project} />
      </DialogAction>
    )
  );
}

export function AmountDialog({ project }: Props): ReactElement {
  const query = useGetProposedAward(project.projectId, FRESH);
  return (
    <LoadedDialog query={query} title={titleOf(project)}>
      {(proposal) => <AmountForm project={project} proposal={proposal} />}
    </LoadedDialog>
  );
}

const titleOf = ({ title }: Props['project']): string => `Decisión sobre «${title}»`;

const inputOf = ({
  amount,
  eligible,
  reason,
  conditions,
}: ProposedAwardDto): ProposedAwardInputDto => ({ amount: amount ?? eligible, reason, conditions });

function AmountForm({ project, proposal }: Props & { proposal: ProposedAwardDto }): ReactElement {
  const { projectId: id } = project;
  const { requested, eligible, stamp } = proposal;
  const [form] = Form.useForm<ProposedAwardInputDto>();
  const close = useCloseDialog();
  const remove = useRemoveProposedAward({
    mutation: {
      onSuccess: () => {
        toastSuccess('Decisión retirada');
        close();
      },
    },
  });
  const save = useMergedSave<ProposedAwardDto, ProposedAwardInputDto>({
    opened: proposal,
    inputOf,
    // The whole amount is no cut: if a struck expense is put back later, the award must follow.
    send: (input, seen) =>
      proposeAward(
        id,
        { ...input, amount: eligible > 0 && input.amount === eligible ? null : input.amount },
        { seen },
      ),
    reload: () => getProposedAward(id),
    onMerged: form.setFieldsValue,
    names: NAMES,
  });
  return (
    <>
      <FormDialog
        form={form}
        title={titleOf(project)}
        submitLabel="Guardar"
        width={600}
        initialValues={inputOf(proposal)}
        done="Decisión guardada"
        onSubmit={save.mutateAsync}
      >
        <MoneyField
          name="amount"
          label="Importe"
          hidden={requested === 0}
          required="Escribe el importe."
          extra={`Solicita ${formatMoney(requested)}${eligible < requested ? `, y son subvencionables ${formatMoney(eligible)}` : ''}. Con 0 se aprueba sin financiación: no consume crédito, y su equipo tiene horas y certificados.`}
        />
        <ReasonField extra="Consta en el acta. Quien presenta el proyecto lo lee al publicarse la lista, y puede alegar." />
        <LongTextField
          name="conditions"
          label="Condiciones (opcional)"
          extra="Se aceptan con la ayuda."
        />
        {proposal.reason && (
          <Button
            danger
            loading={remove.isPending}
            onClick={() => remove.mutate({ id, params: { seen: stamp } })}
          >
            Retirar la decisión
          </Button>
        )}
      </FormDialog>
      {save.dialog}
    </>
  );
}
