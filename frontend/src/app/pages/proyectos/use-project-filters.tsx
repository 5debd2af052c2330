import type { ComponentProps } from 'react';
import type { ListProjectsParams } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import type { DataTable } from '#components/data-table/data-table';
import { useConvocatoriaFilter } from '#components/data-table/use-convocatoria-filter';
import { CenterSelect, FamilySelect } from '#components/directory-selects';
import { statusOptions } from '#components/status-tag';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import type { TableState } from '#lib/use-table-state';

type Filters = Omit<ListProjectsParams, 'page' | 'pageSize' | 'sort' | 'q'>;

const SUBSANACION_OPTIONS = [
  { value: 'true', label: 'En subsanación' },
  { value: 'false', label: 'Sin subsanación abierta' },
];

const ENDORSEMENT_OPTIONS = [
  { value: 'true', label: 'Le falta alguno' },
  { value: 'false', label: 'No le falta ninguno' },
];

/** Returns the list's filters and their controls. Staff see hundreds of projects, and get more. */
export function useProjectFilters(
  state: TableState,
  fixedId: number | undefined,
): { values: Filters; controls: ComponentProps<typeof DataTable>['filters'] } {
  const isStaff = useActsAs(STAFF);
  const convocatoriaFilter = useConvocatoriaFilter();
  const convocatoriaId = fixedId ?? state.id('convocatoria');
  const { data: convocatoria } = useGetConvocatoria(convocatoriaId ?? 0, {
    query: { enabled: isStaff && Boolean(convocatoriaId) },
  });
  const types = convocatoria?.projectTypes ?? [];
  const inSubsanacion = state.text('inSubsanacion');
  const lacksEndorsements = state.text('lacksEndorsements');
  const offersEndorsements =
    Boolean(lacksEndorsements) || types.some(({ form }) => form.endorsements);

  const directory = (name: string, label: string): object => ({
    'aria-label': label,
    placeholder: label,
    allowClear: true,
    popupMatchSelectWidth: 320,
    style: undefined,
    value: state.id(name),
    onChange: (id?: number) => state.change({ [name]: id }),
  });

  return {
    values: {
      convocatoriaId,
      status: state.text('status') as Filters['status'],
      // A type of another call would match nothing, with no control left to clear it.
      projectTypeId: types.find(({ id }) => id === state.id('projectTypeId'))?.id,
      centerId: state.id('centerId'),
      familyId: state.id('familyId'),
      inSubsanacion: inSubsanacion ? inSubsanacion === 'true' : undefined,
      lacksEndorsements: lacksEndorsements ? lacksEndorsements === 'true' : undefined,
    },
    controls: [
      !fixedId && convocatoriaFilter,
      types.length > 1 && {
        name: 'projectTypeId',
        label: 'Modalidad',
        options: types.map(({ id, name }) => ({ value: String(id), label: name })),
      },
      { name: 'status', label: 'Estado', options: statusOptions('project') },
      isStaff && { name: 'inSubsanacion', label: 'Subsanación', options: SUBSANACION_OPTIONS },
      isStaff &&
        offersEndorsements && {
          name: 'lacksEndorsements',
          label: 'Vistos buenos',
          options: ENDORSEMENT_OPTIONS,
        },
      isStaff && {
        name: 'centerId',
        control: <CenterSelect key="centerId" {...directory('centerId', 'Centro')} />,
      },
      isStaff && {
        name: 'familyId',
        control: <FamilySelect key="familyId" {...directory('familyId', 'Familia')} />,
      },
    ],
  };
}
