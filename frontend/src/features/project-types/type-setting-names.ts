import type { ConditionDto, FieldType, FormDto } from '#api/generated/api.schemas';
import type { SettingNames } from '#components/setting-clash';
import { FIELD_TRAITS } from '#forms/field-types';
import { counted, formatMoney, formatNumber } from '#lib/numbers';

/** How a project type's settings read when two people's changes to them clash. */
export function typeSettingNames(
  { sections }: Pick<FormDto, 'sections'>,
  rubrics: readonly { id: number; name: string }[],
): SettingNames {
  const conditionText = ({ fieldId, anyOf, above }: ConditionDto): string => {
    const field = sections.flatMap(({ fields }) => fields).find(({ id }) => id === fieldId);
    const answers = anyOf?.map(
      (id) =>
        field?.options?.find((option) => option.id === id)?.label ?? (id === 'true' ? 'Sí' : 'No'),
    );
    const test =
      above === undefined
        ? (answers?.join(' o ') ?? 'cualquier respuesta')
        : `más de ${formatNumber(above)}`;
    return `«${field?.label ?? 'Otra pregunta'}»: ${test}`;
  };
  return {
    name: 'Nombre de la modalidad',
    description: 'Descripción',
    rubricId: [
      'Rúbrica',
      (id: number) => rubrics.find((rubric) => rubric.id === id)?.name ?? 'Otra rúbrica',
    ],
    maxAwards: 'Máximo de ayudas',
    creditShare: ['Crédito propio', formatMoney],
    maxAmount: ['Importe máximo', formatMoney],
    maxPercent: 'Tope en porcentaje',
    minPartnerCenters: 'Mínimo de centros socios',
    minPartnerCompanies: 'Mínimo de empresas',
    title: 'Título',
    fields: 'Preguntas',
    label: 'Texto',
    help: 'Ayuda',
    type: ['Tipo', (type: FieldType) => FIELD_TRAITS[type].name],
    required: 'Es obligatorio',
    identifying: 'Identifica a quien solicita',
    maxLength: 'Máximo de caracteres',
    min: 'Mínimo',
    max: 'Máximo',
    options: 'Opciones',
    columns: 'Columnas',
    condition: ['Depende de', conditionText],
    fieldId: ['Depende de', (fieldId: string) => conditionText({ fieldId })],
    above: 'Umbral',
    perPartner: 'Uno por socio',
    templateFileId: ['Plantilla', (id: number) => `Archivo n.º ${id}`],
    teachingHours: 'Horas lectivas',
    otherHours: 'Horas complementarias',
    limits: 'Límites',
    minMembers: 'Mínimo de personas',
    maxMembers: 'Máximo de personas',
    teamsPerPerson: 'Proyectos en los que puede estar una persona',
    maxPartnerCenters: 'Máximo de centros socios',
    maxPartnerCompanies: 'Máximo de empresas',
    maxEntities: 'Máximo de entidades',
    minTerritories: 'Mínimo de territorios distintos',
    amountPerPartnerCenter: ['Aumento por centro socio', formatMoney],
    amountCeiling: ['Techo del importe', formatMoney],
    amountPerCenter: ['Máximo que gasta un centro', formatMoney],
    fixedAmounts: ['Importes fijos', (amounts: number[]) => amounts.map(formatMoney).join(', ')],
    noMoney: 'Sin dinero',
    ownerships: 'Titularidad',
    territories: 'Territorios',
    centerIds: ['Centros admitidos', (ids: number[]) => counted(ids.length, 'centro', 'centros')],
    anyPartnerCenter: 'Solo se exige al centro coordinador',
    endorsements: 'Vistos buenos',
    leadCenter: 'Visto bueno del centro coordinador',
    partnerCenters: 'Visto bueno de cada centro socio',
    companies: 'Compromiso de cada empresa',
    team: 'Aceptación de cada persona del equipo',
    endorsementDays: 'Días hábiles para responder',
  };
}
