import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { CriterionDto, CriterionKind, LevelDto } from '#api/generated/api.schemas';
import { newKey } from '#lib/text';
import { ListEditor } from '#features/project-types/builder/list-editor';
import {
  type Editing,
  FigureSetting,
  FlagSetting,
  pathOf,
  Setting,
  TextSetting,
} from '#features/project-types/builder/setting';

export const KIND_LABELS: Record<CriterionKind, string> = {
  points: 'Puntos libres',
  levels: 'Niveles descritos',
  comment: 'Solo comentario',
};

export function blankCriterion(): CriterionDto {
  return {
    id: newKey(),
    kind: 'points',
    title: '',
    description: '',
    maxPoints: 10,
    step: 0.5,
    weight: 1,
    commentRequired: false,
  };
}

const levelWorth = (points: number): LevelDto => ({ id: newKey(), title: '', points });

export function CriterionEditor({ criterion }: { criterion: Editing<CriterionDto> }): ReactElement {
  const { kind, levels = [] } = criterion.value;
  const changeKind = (next: CriterionKind): void =>
    criterion.onChange({
      kind: next,
      ...(next === 'levels' && levels.length === 0 && { levels: [levelWorth(0), levelWorth(1)] }),
    });

  return (
    <div className="settings">
      <TextSetting of={criterion} name="title" label="Nombre del criterio" />
      <TextSetting long of={criterion} name="description" label="Qué se valora (opcional)" />
      <Setting label="Cómo se puntúa" path={pathOf(criterion.path, 'kind')}>
        {(control) => (
          <Select
            {...control}
            value={kind}
            options={Object.entries(KIND_LABELS).map(([value, label]) => ({ value, label }))}
            onChange={changeKind}
          />
        )}
      </Setting>
      {kind === 'points' && (
        <FigureSetting
          of={criterion}
          name="maxPoints"
          kind="decimal"
          empty={0}
          label="Puntuación máxima"
        />
      )}
      {kind === 'points' && (
        <FigureSetting of={criterion} name="step" kind="decimal" empty={0} label="Paso" />
      )}
      {kind !== 'comment' && (
        <FigureSetting of={criterion} name="weight" kind="decimal" empty={0} label="Peso" />
      )}
      {kind !== 'comment' && (
        <FigureSetting of={criterion} name="minimum" kind="decimal" label="Mínimo, sin el peso" />
      )}
      {kind === 'levels' && (
        <ListEditor
          items={levels}
          path={pathOf(criterion.path, 'levels')}
          noun="Nivel"
          look="card"
          min={2}
          blank={() => levelWorth(Math.max(...levels.map(({ points }) => points)) + 1)}
          onChange={(next) => criterion.onChange({ levels: next })}
        >
          {(level) => (
            <div className="level-settings">
              <TextSetting of={level} name="title" label="Descripción del nivel" />
              <FigureSetting of={level} name="points" kind="decimal" label="Puntos" />
              <FlagSetting of={level} name="knockOut" label="Eliminatorio" />
            </div>
          )}
        </ListEditor>
      )}
      <div data-wide>
        <FlagSetting of={criterion} name="commentRequired" label="El comentario es obligatorio" />
      </div>
    </div>
  );
}
