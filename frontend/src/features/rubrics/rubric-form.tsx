import { Alert, Button, Select } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type {
  ConvocatoriaDto,
  CriterionDto,
  ManagedRubricDto,
  RubricInputDto,
  RubricSectionDto,
} from '../../api/generated/api.schemas';
import { useCreateRubric, useUpdateRubric } from '../../api/generated/convocatorias';
import { LinkButton } from '../../components/action-button';
import { ErrorSummary } from '../../components/error-summary';
import { FormError } from '../../components/form-error';
import { LeaveGuard, SAVED } from '../../components/leave-guard';
import { Panel } from '../../components/panel';
import { RubricSummary } from '../../components/rubric-summary';
import { formatNumber } from '../../lib/numbers';
import { newKey } from '../../lib/text';
import { toastSuccess } from '../../lib/toast';
import { ListEditor } from '../project-types/builder/list-editor';
import {
  type Editing,
  FaultsContext,
  FigureSetting,
  pathOf,
  Setting,
  TextSetting,
} from '../project-types/builder/setting';
import { blankCriterion, CriterionEditor } from './criterion-editor';
import '../project-types/project-types.css';
import './rubrics.css';

const SUMMARY_ID = 'fallos-de-la-rubrica';
const NOUNS: Record<string, string> = {
  sections: 'Sección',
  criteria: 'criterio',
  levels: 'nivel',
};

export function blankRubric(): RubricInputDto {
  return {
    name: '',
    description: '',
    tieBreak: [],
    sections: [{ id: newKey(), title: '', criteria: [blankCriterion()] }],
  };
}

/** An aid while typing. The stored figure is the server's. */
function maximumOf(criteria: CriterionDto[]): number {
  const top = ({ kind, maxPoints, levels = [] }: CriterionDto): number =>
    kind === 'points'
      ? maxPoints
      : kind === 'levels'
        ? Math.max(0, ...levels.map(({ points }) => points || 0))
        : 0;
  return criteria.reduce((total, criterion) => total + top(criterion) * criterion.weight, 0);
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
  /** Absent for a new one. */
  stored?: ManagedRubricDto;
  /** Absent in the library. */
  call?: ConvocatoriaDto;
  /** Where it goes once saved. */
  listPath: string;
}

export function RubricForm({ initial, stored, call, listPath }: Props): ReactElement {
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
  const update = useUpdateRubric({ mutation });
  const error = create.error ?? update.error;
  useEffect(() => document.getElementById(SUMMARY_ID)?.focus(), [error]);

  const rubric: Editing<RubricInputDto> = {
    value,
    path: '',
    onChange: (changes) => setValue((current) => ({ ...current, ...changes })),
  };
  const scored = value.sections
    .flatMap(({ criteria }) => criteria)
    .filter(({ kind }) => kind !== 'comment');
  const tieBreak = value.tieBreak.filter((id) => scored.some((criterion) => criterion.id === id));
  const data = { ...value, tieBreak };
  const save = (): void =>
    stored
      ? update.mutate({ id: stored.id, data })
      : create.mutate({ data: { ...data, convocatoriaId: call?.id } });

  const faults = error?.fields ?? {};
  const problems = Object.entries(faults).map(([target, message]) => ({
    target,
    message,
    label: placeOf(target),
  }));
  const showFault = (path: string): void =>
    document
      .querySelector(`[data-fault="${path}"]`)
      ?.parentElement?.querySelector<HTMLElement>('input, textarea, button')
      ?.focus();

  return (
    <FaultsContext value={faults}>
      <div className="builder-bar row spread">
        <p aria-live="polite">
          Puntuación máxima: <strong className="figure">{formatNumber(maximumOf(scored))}</strong>
        </p>
        <div className="row">
          <LinkButton to={listPath}>Cancelar</LinkButton>
          <Button type="primary" loading={create.isPending || update.isPending} onClick={save}>
            Guardar rúbrica
          </Button>
        </div>
      </div>
      {problems.length > 0 ? (
        <ErrorSummary id={SUMMARY_ID} problems={problems} before="guardar" onPick={showFault} />
      ) : (
        <FormError error={error} />
      )}
      <Panel>
        <div className="settings">
          <TextSetting of={rubric} name="name" label="Nombre de la rúbrica" />
          <TextSetting long of={rubric} name="description" label="Descripción (opcional)" />
          {call && (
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
                  options={call.projectTypes.map(({ id, name }) => ({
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
          <Alert
            type="info"
            showIcon
            title="La rúbrica ya tiene evaluaciones: sus criterios no se pueden cambiar."
          />
          <Panel>
            <RubricSummary rubric={stored} />
          </Panel>
        </>
      ) : (
        <>
          <Panel title="Criterios">
            <ListEditor<RubricSectionDto>
              items={value.sections}
              path="sections"
              noun="Sección"
              look="section"
              min={1}
              blank={() => ({ id: newKey(), title: '', criteria: [blankCriterion()] })}
              onChange={(sections) => rubric.onChange({ sections })}
            >
              {(section) => (
                <>
                  <div className="settings">
                    <TextSetting
                      wide={false}
                      of={section}
                      name="title"
                      label="Título de la sección"
                    />
                    <FigureSetting
                      of={section}
                      name="minimum"
                      kind="decimal"
                      label="Mínimo de la sección (opcional)"
                      help={`Sobre ${formatNumber(maximumOf(section.value.criteria))}, con los pesos.`}
                    />
                  </div>
                  <ListEditor
                    items={section.value.criteria}
                    path={pathOf(section.path, 'criteria')}
                    noun="Criterio"
                    look="card"
                    min={1}
                    blank={blankCriterion}
                    onChange={(criteria) => section.onChange({ criteria })}
                  >
                    {(criterion) => <CriterionEditor criterion={criterion} />}
                  </ListEditor>
                </>
              )}
            </ListEditor>
          </Panel>
          <Panel title="Resultado">
            <div className="settings">
              <FigureSetting
                of={rubric}
                name="minimum"
                kind="decimal"
                label="Mínimo total (opcional)"
              />
              <Setting
                label="Desempate, por orden"
                path="tieBreak"
                help="Si el empate sigue, decide el número de registro."
              >
                {(control) => (
                  <Select
                    {...control}
                    mode="multiple"
                    value={tieBreak}
                    options={scored.map(({ id, title }) => ({
                      value: id,
                      label: title || 'Criterio sin nombre',
                    }))}
                    onChange={(ids) => rubric.onChange({ tieBreak: ids })}
                  />
                )}
              </Setting>
            </div>
          </Panel>
        </>
      )}
      <LeaveGuard unsaved={value !== opened} />
    </FaultsContext>
  );
}
