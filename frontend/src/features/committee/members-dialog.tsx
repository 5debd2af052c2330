import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { CommitteeMembersDto, CommitteeTableDto } from '#api/generated/api.schemas';
import { getCommitteeTable, updateCommitteeMembers } from '#api/generated/committee';
import { FormDialog } from '#components/form-dialog';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import { COMMITTEE_NAMES, CommitteeFields } from '#features/convocatorias/committee-fields';

export function MembersDialog({ table }: { table: CommitteeTableDto }): ReactElement {
  const { id } = table.convocatoria;
  const [form] = Form.useForm<CommitteeMembersDto>();
  const save = useMergedSave<CommitteeTableDto, CommitteeMembersDto>({
    opened: table,
    inputOf: fieldsLike,
    send: (input, seen) => updateCommitteeMembers(id, input, { seen }),
    reload: () => getCommitteeTable(id),
    onMerged: form.setFieldsValue,
    names: COMMITTEE_NAMES,
  });
  return (
    <>
      <FormDialog
        form={form}
        title="Miembros de la comisión"
        submitLabel="Guardar"
        width={820}
        initialValues={{ committee: table.committee }}
        done="Comisión guardada"
        onSubmit={save.mutateAsync}
      >
        <CommitteeFields />
      </FormDialog>
      {save.dialog}
    </>
  );
}
