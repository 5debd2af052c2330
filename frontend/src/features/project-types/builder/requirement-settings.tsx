import { Select } from 'antd';
import { USUAL_ENDORSEMENT_DAYS } from 'backend/src/platform/text/type-limits';
import type { ReactElement } from 'react';
import { type EndorsedDto, Ownership, type ProjectTypeInputDto } from '#api/generated/api.schemas';
import {
  CenterSelect,
  OWNERSHIP_OPTIONS,
  useTerritoryOptions,
} from '#components/directory-selects';
import { usePortal } from '#lib/portal';
import { limitsOf } from './funding';
import { type Editing, FigureSetting, FlagSetting, Setting } from './setting';

const listOrNone = <Item,>(items: Item[]): Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** Who may apply, and whose word a project needs. Whatever is left empty does not apply. */
export function RequirementSettings({
  type,
}: {
  type: Editing<ProjectTypeInputDto>;
}): ReactElement {
  const { territory } = usePortal();
  const territories = useTerritoryOptions();
  const limits = limitsOf(type);
  const { ownerships, territories: chosen, centerIds } = limits.value;
  const { endorsements: asked = {}, endorsementDays = USUAL_ENDORSEMENT_DAYS } = type.value;
  const endorsements: Editing<EndorsedDto> = {
    value: asked,
    path: 'endorsements',
    onChange: (changes) =>
      type.onChange({ endorsements: { ...asked, ...changes }, endorsementDays }),
  };
  return (
    <>
      <p className="muted">Todo es opcional: lo que dejes vacío no se exige ni se muestra.</p>
      <h2>Vistos buenos</h2>
      <div className="stack tight">
        <FlagSetting
          of={endorsements}
          name="leadCenter"
          label="Visto bueno del centro coordinador"
        />
        <FlagSetting
          of={endorsements}
          name="partnerCenters"
          label="Visto bueno de cada centro socio"
        />
        <FlagSetting of={endorsements} name="companies" label="Compromiso de cada empresa" />
        <FlagSetting of={endorsements} name="team" label="Aceptación de cada persona del equipo" />
      </div>
      {Object.values(asked).some(Boolean) && (
        <FigureSetting
          of={{ ...type, value: { ...type.value, endorsementDays } }}
          empty={0}
          name="endorsementDays"
          label="Días hábiles para responder"
          help="Cuentan desde el cierre. Se piden al presentar cada proyecto."
        />
      )}

      <h2>Centros admitidos</h2>
      <div className="settings">
        <Setting label="Titularidad" path="limits.ownerships">
          {(control) => (
            <Select<Ownership[]>
              {...control}
              mode="multiple"
              placeholder="Cualquiera"
              value={ownerships}
              options={OWNERSHIP_OPTIONS}
              onChange={(values) => limits.onChange({ ownerships: listOrNone(values) })}
            />
          )}
        </Setting>
        <Setting label={`${territory}s`} path="limits.territories">
          {(control) => (
            <Select<string[]>
              {...control}
              mode="multiple"
              placeholder="Cualquiera"
              value={chosen}
              options={territories}
              onChange={(values) => limits.onChange({ territories: listOrNone(values) })}
            />
          )}
        </Setting>
        <Setting wide label="Solo estos centros" path="limits.centerIds">
          {(control) => (
            <CenterSelect<number[]>
              {...control}
              mode="multiple"
              value={centerIds ?? []}
              onChange={(ids) => limits.onChange({ centerIds: listOrNone(ids) })}
            />
          )}
        </Setting>
        {(ownerships ?? chosen ?? centerIds) && (
          <div data-wide>
            <FlagSetting
              of={limits}
              name="anyPartnerCenter"
              label="Solo se exige al centro coordinador, no a los socios"
            />
          </div>
        )}
      </div>

      <h2>Equipo</h2>
      <div className="settings">
        <FigureSetting of={limits} name="minMembers" label="Mínimo de personas" />
        <FigureSetting of={limits} name="maxMembers" label="Máximo de personas" />
        <FigureSetting
          wide
          of={limits}
          name="teamsPerPerson"
          label="Proyectos en los que puede estar una persona"
          help="En toda la convocatoria, como responsable o en el equipo. Se la reconoce por su cuenta, su correo o su NIF."
        />
      </div>

      <h2>Socios</h2>
      <div className="settings">
        <FigureSetting of={limits} name="maxPartnerCenters" label="Máximo de centros socios" />
        <FigureSetting of={limits} name="maxPartnerCompanies" label="Máximo de empresas" />
        <FigureSetting
          of={limits}
          name="maxEntities"
          label="Máximo de entidades"
          help="Con el centro coordinador."
        />
        <FigureSetting
          of={limits}
          name="minTerritories"
          label={`Mínimo de ${territory.toLowerCase()}s distintas`}
          help="Entre todos sus centros."
        />
      </div>
    </>
  );
}
