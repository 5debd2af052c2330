import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import type { Crumb } from '#components/page';
import { paths } from '#lib/paths';

/** The breadcrumbs of the pages under a convocatoria. */
export function trailOf({ id, title }: ConvocatoriaDto, to = paths.convocatoria(id)): Crumb[] {
  return [
    ['Convocatorias', paths.convocatorias],
    [title, to],
  ];
}
