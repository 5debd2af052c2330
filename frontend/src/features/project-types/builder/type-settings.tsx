import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { ProjectTypeInputDto, RubricDto, TeamRoleDto } from '#api/generated/api.schemas';
import { Fold } from '#components/fold';
import { newKey } from '#lib/text';
import { fundingOf } from './funding';
import { ListEditor } from './list-editor';
import { type Editing, FigureSetting, Setting, TextSetting } from './setting';

interface Props {
  type: Editing<ProjectTypeInputDto>;
}

export function GeneralSettings({ type, rubrics }: Props & { rubrics: RubricDto[] }): ReactElement {
  const { maxAwards, creditShare } = type.value;
  return (
    <>
      <div className="settings">
        <TextSetting of={type} name="name" label="Nombre de la modalidad" />
        <Setting
          wide
          label="Rúbrica"
          path="rubricId"
          help="La convocatoria guarda su propia copia."
        >
          {(control) => (
            <Select
              {...control}
              placeholder="Elige una de la biblioteca"
              value={type.value.rubricId ?? undefined}
              options={rubrics.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(rubricId) => type.onChange({ rubricId })}
            />
          )}
        </Setting>
        {fundingOf(type.value) === 'budget' && (
          <FigureSetting
            of={type}
            name="maxAmount"
            kind="money"
            empty={0}
            label="Importe máximo por proyecto"
          />
        )}
      </div>
      <Fold
        title="Más opciones: descripción, máximo de ayudas y crédito propio"
        startsOpen={Boolean(maxAwards ?? creditShare)}
      >
        <div className="settings">
          <TextSetting long of={type} name="description" label="Descripción (opcional)" />
          <FigureSetting
            of={type}
            name="maxAwards"
            empty={null}
            label="Máximo de ayudas (opcional)"
          />
          {fundingOf(type.value) !== 'none' && (
            <FigureSetting
              of={type}
              name="creditShare"
              kind="money"
              empty={null}
              label="Crédito propio (opcional)"
              help="Sin él, comparte el crédito con las demás modalidades."
            />
          )}
        </div>
      </Fold>
    </>
  );
}

export function PeopleSettings({ type }: Props): ReactElement {
  return (
    <>
      <div className="settings">
        <FigureSetting
          of={type}
          name="minPartnerCenters"
          empty={0}
          label="Mínimo de centros socios"
        />
        <FigureSetting of={type} name="minPartnerCompanies" empty={0} label="Mínimo de empresas" />
      </div>
      <p className="muted">
        Cada persona del equipo elige una de estas funciones, con las horas semanales que se le
        conceden. Si no hay ninguna, escribe la suya.
      </p>
      <ListEditor<TeamRoleDto>
        items={type.value.teamRoles}
        path="teamRoles"
        noun="Función"
        look="card"
        blank={() => ({ id: newKey(), title: '' })}
        onChange={(teamRoles) => type.onChange({ teamRoles })}
      >
        {(role) => (
          <div className="settings">
            <TextSetting of={role} name="title" label="Nombre de la función" />
            <FigureSetting of={role} name="teachingHours" kind="decimal" label="Horas lectivas" />
            <FigureSetting
              of={role}
              name="otherHours"
              kind="decimal"
              label="Horas complementarias"
            />
            <FigureSetting of={role} name="min" empty={0} label="Mínimo con esta función" />
            <FigureSetting of={role} name="max" empty={null} label="Máximo con esta función" />
          </div>
        )}
      </ListEditor>
    </>
  );
}
