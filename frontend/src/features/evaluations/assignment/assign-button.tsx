import { type ButtonProps, Checkbox, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import type { CandidateDto, ProjectSummaryDto } from '#api/generated/api.schemas';
import {
  useAssignEvaluators,
  useGetProjectReadings,
  useListCandidates,
} from '#api/generated/evaluations';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { TwoLines } from '#components/panel';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { matchesSearch } from '#lib/text';
import { toastSuccess } from '#lib/toast';
import { LiftNamesake } from './lift-namesake';
import '#features/evaluations/evaluations.css';

const LONG_LIST = 8;

interface Props {
  project: ProjectSummaryDto;
  label: string;
  type?: ButtonProps['type'];
  /** Whether new seats have to wait for the convocatoria's assignment to be published. */
  unpublished?: boolean;
  /** The stamp of the seats that the page shows. Without it, they are loaded when the dialog opens. */
  stamp?: string;
}

export function AssignButton({ label, type, ...props }: Props): ReactElement {
  return (
    <DialogAction action={props.project.actions.assign} type={type} label={label}>
      <AssignDialog {...props} />
    </DialogAction>
  );
}

function AssignDialog({ project, unpublished, stamp }: Omit<Props, 'label'>): ReactElement {
  const candidates = useListCandidates(project.id, FRESH);
  const readings = useGetProjectReadings(project.id, {
    query: { ...FRESH.query, enabled: !stamp },
  });
  const assign = useAssignEvaluators();
  const send = async ({ evaluatorIds }: { evaluatorIds: number[] }): Promise<void> => {
    const params = { seen: stamp ?? readings.data?.stamp ?? '' };
    await assign.mutateAsync({
      params,
      data: { projectId: project.id, evaluatorIds, unpublished },
    });
    toastSuccess(evaluatorIds.length === 1 ? 'Evaluación asignada' : 'Evaluaciones asignadas');
  };
  return (
    <FormDialog title="Asignar evaluadores" submitLabel="Asignar" onSubmit={send}>
      <div className="stack">
        <p>
          Quienes elijas verán «{project.title}»{' '}
          {unpublished ? 'cuando publiques la asignación' : 'en cuanto confirmes'}.
        </p>
        <Loaded query={candidates}>
          {(people) => (
            <>
              <Field
                name="evaluatorIds"
                required="Elige al menos una persona."
                style={{ margin: 0 }}
              >
                <CandidateList people={people} />
              </Field>
              {people
                .filter(({ namesake }) => namesake)
                .map((person) => (
                  <LiftNamesake key={person.id} projectId={project.id} person={person} />
                ))}
            </>
          )}
        </Loaded>
      </div>
    </FormDialog>
  );
}

interface ListProps {
  people: CandidateDto[];
  value?: number[];
  onChange?: (ids: number[]) => void;
}

function CandidateList({ people, value = [], onChange }: ListProps): ReactElement {
  const [search, setSearch] = useState('');
  if (people.length === 0)
    return (
      <p className="muted">Aún no hay cuentas con rol de evaluador. Invítalas desde Usuarios.</p>
    );
  const shown = people.filter(
    ({ id, name, center }) =>
      value.includes(id) || matchesSearch(`${name} ${center ?? ''}`, search),
  );
  return (
    <div className="stack">
      {people.length > LONG_LIST && (
        <Input
          type="search"
          aria-label="Buscar evaluadores"
          placeholder="Buscar por nombre o centro"
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className="candidates" role="group" aria-label="Evaluadores">
        {shown.map(({ id, name, center, load, affinity, isCorrector, obstacle }) => (
          <Checkbox
            key={id}
            disabled={obstacle !== null}
            checked={value.includes(id)}
            onChange={({ target }) =>
              onChange?.(target.checked ? [...value, id] : value.filter((other) => other !== id))
            }
          >
            <TwoLines
              detail={
                obstacle ??
                [
                  isCorrector && 'Corrector',
                  center,
                  `${counted(load, 'proyecto', 'proyectos')} en esta convocatoria`,
                  affinity > 0 && `${counted(affinity, 'familia', 'familias')} en común`,
                ]
                  .filter(Boolean)
                  .join(' · ')
              }
            >
              {name}
            </TwoLines>
          </Checkbox>
        ))}
      </div>
    </div>
  );
}
