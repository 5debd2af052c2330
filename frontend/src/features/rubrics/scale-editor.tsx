import { Select } from 'antd';
import type { ReactElement } from 'react';
import type {
  CriterionDto,
  FormDto,
  MeritDto,
  RubricInputDto,
  RubricSectionDto,
} from '#api/generated/api.schemas';
import { Panel } from '#components/panel';
import { formatNumber } from '#lib/numbers';
import { newKey } from '#lib/text';
import { ListEditor } from '#features/project-types/builder/list-editor';
import {
  type Editing,
  FigureSetting,
  pathOf,
  Setting,
  TextSetting,
} from '#features/project-types/builder/setting';
import { blankCriterion, CriterionEditor } from './criterion-editor';
import { blankMerit, MeritEditor } from './merit-editor';
import { topOf } from './merit-sources';

/** Works out the top score as one types. The figure that is stored is the server's. */
export function maximumOf(criteria: CriterionDto[]): number {
  const top = ({ kind, maxPoints, levels = [] }: CriterionDto): number =>
    kind === 'points'
      ? maxPoints
      : kind === 'levels'
        ? Math.max(0, ...levels.map(({ points }) => points || 0))
        : 0;
  return criteria.reduce((total, criterion) => total + top(criterion) * criterion.weight, 0);
}

function scoredCriteria({ sections }: RubricInputDto): CriterionDto[] {
  return sections.flatMap(({ criteria }) => criteria).filter(({ kind }) => kind !== 'comment');
}

/** The most that a project can get, with its merits. */
export function topScoreOf(rubric: RubricInputDto): number {
  return (rubric.merits ?? []).reduce(
    (total, merit) => total + topOf(merit),
    maximumOf(scoredCriteria(rubric)),
  );
}

function tieBreakers(rubric: RubricInputDto): { id: string; title: string }[] {
  return [...scoredCriteria(rubric), ...(rubric.merits ?? [])];
}

/** Returns the tie-break without the criteria that have been removed or no longer score. */
export function tieBreakOf(rubric: RubricInputDto): string[] {
  return rubric.tieBreak.filter((id) =>
    tieBreakers(rubric).some((criterion) => criterion.id === id),
  );
}

/** The part of a rubric that freezes: its criteria, minimums and tie-break. */
export function ScaleEditor({
  rubric,
  forms,
}: {
  rubric: Editing<RubricInputDto>;
  forms: FormDto[];
}): ReactElement {
  const { value } = rubric;
  const [scored, tieBreak] = [tieBreakers(value), tieBreakOf(value)];
  return (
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
                <TextSetting wide={false} of={section} name="title" label="Título de la sección" />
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
      <Panel title="Méritos (opcional)">
        <p className="muted">
          El portal los calcula con los datos de cada solicitud, y la coordinación los valida. Se
          suman una vez a la media de las lecturas, y quienes evalúan no los ven.
        </p>
        <ListEditor<MeritDto>
          items={value.merits ?? []}
          path="merits"
          noun="Mérito"
          look="card"
          blank={blankMerit}
          onChange={(merits) => rubric.onChange({ merits })}
        >
          {(merit) => <MeritEditor merit={merit} forms={forms} />}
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
  );
}
