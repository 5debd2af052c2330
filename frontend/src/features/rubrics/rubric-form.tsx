import { Button, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  type ConvocatoriaDto,
  type CriterionKind,
  type ManagedRubricDto,
  MeritScale,
  MeritSource,
  type RubricInputDto,
} from '#api/generated/api.schemas';
import { listRubrics, updateRubric, useCreateRubric } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { LeaveGuard, SAVED } from '#components/leave-guard';
import { type Crumb, Page } from '#components/page';
import { Panel } from '#components/panel';
import { RubricSummary } from '#components/rubric-summary';
import type { SettingNames } from '#components/setting-clash';
import { useMergedSave } from '#components/use-merged-save';
import { SaveFaults } from '#features/project-types/builder/save-faults';
import {
  type Editing,
  FaultsContext,
  Setting,
  TextSetting,
} from '#features/project-types/builder/setting';
import { formatNumber } from '#lib/numbers';
import { newKey } from '#lib/text';
import { toastSuccess } from '#lib/toast';
import { blankCriterion, KIND_LABELS } from './criterion-editor';
import { SCALE_LABELS, sourceLabels } from './merit-sources';
import { ScaleEditor, tieBreakOf, topScoreOf } from './scale-editor';
import '#features/project-types/project-types.css';
import './rubrics.css';

const NOUNS: Record<string, string> = {
  sections: 'Sección',
  criteria: 'criterio',
  levels: 'nivel',
  merits: 'Mérito',
  options: 'opción',
  bands: 'tramo',
};

const SETTING_NAMES: SettingNames = {
  name: 'Nombre de la rúbrica',
  description: 'Descripción',
  title: 'Nombre',
  criteria: 'Criterios',
  kind: ['Clase de criterio', (kind: CriterionKind) => KIND_LABELS[kind]],
  maxPoints: 'Puntuación máxima',
  step: 'Paso',
  weight: 'Peso',
  minimum: 'Mínimo',
  commentRequired: 'Comentario obligatorio',
  levels: 'Niveles',
  points: 'Puntos',
  knockOut: 'Eliminatorio',
  merits: 'Méritos',
  source: ['Qué mira', (source: MeritSource) => sourceLabels('Territorio')[source]],
  scale: ['Cómo puntúa', (scale: MeritScale) => SCALE_LABELS[scale]],
  pointsPerUnit: 'Puntos por unidad',
  options: 'Opciones',
  label: 'Opción',
  otherPoints: 'Puntos de las demás',
  bands: 'Tramos',
  from: 'Desde',
};

export function blankRubric(): RubricInputDto {
  return {
    name: '',
    description: '',
    tieBreak: [],
    sections: [{ id: newKey(), title: '', criteria: [blankCriterion()] }],
  };
}

export function copyOf(rubric: ManagedRubricDto, name = `${rubric.name} (copia)`): RubricInputDto {
  return { ...rubric, name, projectTypeIds: [] };
}

function placeOf(path: string): string {
  return (
    [...path.matchAll(/(\w+)\.(\d+)/g)]
      .map(([, list = '', index]) => `${NOUNS[list]} ${Number(index) + 1}`)
      .join(', ') || 'Rúbrica'
  );
}

interface Props {
  initial: RubricInputDto;
  /** The rubric to edit. It is absent when one is being added. */
  stored?: ManagedRubricDto;
  /** The convocatoria that owns the rubric. A rubric of the library has none. */
  convocatoria?: ConvocatoriaDto;
  /** The pages above the list of rubrics. */
  trail: Crumb[];
  /** That list, which is shown once the rubric is saved. */
  listPath: string;
}

export function RubricForm({
  initial,
  stored,
  convocatoria,
  trail,
  listPath,
}: Props): ReactElement {
  const navigate = useNavigate();
  const [opened] = useState(initial);
  const [value, setValue] = useState(opened);
  const mutation = {
    onSuccess: () => {
      toastSuccess('Rúbrica guardada');
      return navigate(listPath, SAVED);
    },
  };
  const create = useCreateRubric({ mutation });
  const update = useMergedSave<ManagedRubricDto, RubricInputDto>({
    ...mutation,
    opened: stored,
    inputOf: (rubric) => rubric,
    send: (input, seen) => updateRubric(stored?.id ?? 0, input, { seen }),
    reload: async () =>
      (await listRubrics({ convocatoriaId: convocatoria?.id })).find(({ id }) => id === stored?.id),
    onMerged: setValue,
    names: SETTING_NAMES,
  });
  const error = create.error ?? update.error;

  const rubric: Editing<RubricInputDto> = {
    value,
    path: '',
    onChange: (changes) => setValue((current) => ({ ...current, ...changes })),
  };
  const data = { ...value, tieBreak: tieBreakOf(value) };
  const save = (): void =>
    stored
      ? update.mutate(data)
      : create.mutate({ data: { ...data, convocatoriaId: convocatoria?.id } });

  const showFault = (path: string): void =>
    document
      .querySelector(`[data-fault="${path}"]`)
      ?.parentElement?.querySelector<HTMLElement>('input, textarea, button')
      ?.focus();

  return (
    <Page
      narrow
      title={stored ? 'Editar rúbrica' : 'Nueva rúbrica'}
      trail={[...trail, ['Rúbricas', listPath]]}
    >
      <FaultsContext value={error?.fields ?? {}}>
        <div className="builder-bar row spread">
          <p aria-live="polite">
            Puntuación máxima: <strong className="figure">{formatNumber(topScoreOf(value))}</strong>
          </p>
          <div className="row">
            <LinkButton to={listPath}>Cancelar</LinkButton>
            <Button
              type="primary"
              loading={create.isPending || create.isSuccess || update.isPending}
              onClick={save}
            >
              Guardar rúbrica
            </Button>
          </div>
        </div>
        <SaveFaults error={error} labelOf={placeOf} onPick={showFault} />
        <Panel>
          <div className="settings">
            <TextSetting of={rubric} name="name" label="Nombre de la rúbrica" />
            <TextSetting long of={rubric} name="description" label="Descripción (opcional)" />
            {convocatoria && (
              <Setting
                wide
                label="Modalidades que la usan"
                path="projectTypeIds"
                help="Para quitársela a una modalidad, dale otra rúbrica."
              >
                {(control) => (
                  <Select
                    {...control}
                    mode="multiple"
                    value={value.projectTypeIds}
                    options={convocatoria.projectTypes.map(({ id, name }) => ({
                      value: id,
                      label: name,
                      disabled: stored?.projectTypeIds.includes(id),
                    }))}
                    onChange={(projectTypeIds) => rubric.onChange({ projectTypeIds })}
                  />
                )}
              </Setting>
            )}
          </div>
        </Panel>
        {stored?.frozen ? (
          <>
            <Callout type="info">
              La rúbrica ya tiene evaluaciones: sus criterios no se pueden cambiar.
            </Callout>
            <Panel>
              <RubricSummary rubric={stored} />
            </Panel>
          </>
        ) : (
          <ScaleEditor
            rubric={rubric}
            forms={convocatoria?.projectTypes.map(({ form }) => form) ?? []}
          />
        )}
        {update.dialog}
        <LeaveGuard unsaved={value !== opened} />
      </FaultsContext>
    </Page>
  );
}
