import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { AssignReviewerDto, NamedDto } from '#api/generated/api.schemas';
import { useListReviewerCandidates } from '#api/generated/justification';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { LiftNamesake } from '#features/evaluations/assignment/lift-namesake';
import { FRESH } from '#lib/query-client';

export function ReviewerDialog({
  projectId: id,
  reviewer,
  onSubmit,
}: {
  projectId: number;
  reviewer: NamedDto | null;
  onSubmit: (data: AssignReviewerDto) => Promise<unknown>;
}): ReactElement {
  const { data: candidates, isFetching } = useListReviewerCandidates(id, FRESH);

  const options = candidates?.map(({ id: value, name, obstacle }) => ({
    value,
    label: obstacle ? `${name}. ${obstacle}` : name,
    disabled: obstacle !== null,
  }));
  return (
    <FormDialog<AssignReviewerDto>
      title={reviewer ? `Sustituir a ${reviewer.name} en la revisión` : 'Asignar la revisión'}
      submitLabel="Asignar"
      onSubmit={onSubmit}
      done="Revisión asignada"
    >
      <Field
        name="reviewerId"
        label="Corrector"
        extra={
          candidates?.length === 0
            ? 'Nadie tiene el rol de corrector. Dáselo a alguien en Usuarios, o revísala tú.'
            : 'Podrá abrir el proyecto, pedir correcciones y dar su aprobación.'
        }
        required="Elige a una persona."
      >
        <Select loading={isFetching} options={options} />
      </Field>
      {candidates
        ?.filter(({ namesake }) => namesake)
        .map((person) => (
          <LiftNamesake key={person.id} projectId={id} person={person} />
        ))}
    </FormDialog>
  );
}
