import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import type { Crumb } from '#components/page';
import { paths } from '#lib/paths';

/** The breadcrumbs of the pages under a convocatoria. */
export function trailOf({ id, title }: ConvocatoriaDto, to = paths.convocatoria(id)): Crumb[] {
  return [
    ['Convocatorias', paths.convocatorias],
    [title, to],
  ];
}

/** For a page that both the set-up and Gestión lead to. A draft has nothing to run yet. */
export function useStaffTrail(id: number, view?: string): Crumb[] {
  const { data } = useGetConvocatoria(id);
  if (!data) return [['Convocatorias', paths.convocatorias]];
  return trailOf(data, data.status === 'borrador' ? undefined : paths.gestion(id, view));
}
