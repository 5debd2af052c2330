import { type EntityManager, Not } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { User } from '#model/users/user.entity';
import { PATHS } from '#platform/paths';
import type { SetUpStepDto } from './overview.dto.js';

/** Lists the steps from an empty portal to its first published call. After that there are none. */
export async function setUpGuide(db: EntityManager): Promise<SetUpStepDto[]> {
  if (await db.existsBy(Convocatoria, { stage: Not('borrador') })) return [];
  const [draft] = await db.find(Convocatoria, { order: { id: 'DESC' }, take: 1 });
  const types = draft ? await db.findBy(ProjectType, { convocatoriaId: draft.id }) : [];
  const draftPath = draft ? PATHS.convocatoria(draft.id) : null;
  return [
    {
      title: 'Importa el directorio de centros',
      hint: 'Cada proyecto indica su centro.',
      done: await db.exists(EducationalCenter),
      path: PATHS.masterRecords,
      button: 'Importar',
    },
    {
      title: 'Invita a tu equipo',
      hint: 'Coordinación, evaluadores y profesorado. Puedes dejarlo para más tarde.',
      done: (await db.count(User)) > 1,
      path: PATHS.users,
      button: 'Invitar',
    },
    {
      title: 'Crea la primera convocatoria',
      hint: 'Con sus fechas y su crédito. Será un borrador que solo ve la administración.',
      done: draft !== undefined,
      path: PATHS.newConvocatoria,
      button: 'Crear',
    },
    {
      title: 'Añade una modalidad',
      hint: 'Su formulario, su presupuesto y la rúbrica con que se evalúa. Hay una plantilla.',
      done: types.length > 0,
      path: draft ? PATHS.newProjectType(draft.id) : null,
      button: 'Añadir',
    },
    {
      title: 'Publica la convocatoria',
      hint: 'Su página dice lo que falta. Al publicarla, el profesorado ya la ve.',
      done: false,
      path: types.length > 0 ? draftPath : null,
      button: 'Revisar',
    },
  ];
}
