import {
  type Criterion,
  CRITERION_KINDS,
  type Level,
  type RubricDefinition,
  type RubricSection,
} from '#model/convocatorias/rubric';
import type { Rubric } from '#model/convocatorias/rubric.entity';
import { Ids, isKey, ListOf, Objects } from '#platform/http/collection.decorators';
import { Decimal, Flag, Id, Key, OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { MeritDto } from './merit.dto.js';
import { maxWithMerits } from './score.js';

const POINTS = { max: 1000 };
const MINIMUM = { max: 1_000_000, optional: true };
const DESCRIPTION = { max: 4000, blank: true };

export class LevelDto implements Level {
  @Key('Identificador del nivel') id!: string;

  @Text('Descripción del nivel', { max: 1000 }) title!: string;

  /** A reading stores the level's points, so no two levels of a criterion may have the same. */
  @Decimal('Puntos del nivel', POINTS) points!: number;

  @Flag('Eliminatorio', { optional: true }) knockOut?: boolean;
}

export class CriterionDto implements Criterion {
  @Key('Identificador del criterio') id!: string;

  @OneOf('Clase de criterio', CRITERION_KINDS, { enumName: 'CriterionKind' })
  kind!: Criterion['kind'];

  @Text('Nombre del criterio', { max: 200 }) title!: string;

  @Text('Descripción', DESCRIPTION) description: string = '';

  /** It is set only for free points. Otherwise it follows from the levels, or is zero. */
  @Decimal('Puntuación máxima', POINTS) maxPoints: number = 0;

  @Decimal('Paso', { ...POINTS, min: 0.01 }) step: number = 1;

  @Decimal('Peso', { min: 0.01, max: 100 }) weight: number = 1;

  /** In raw points. */
  @Decimal('Mínimo del criterio', MINIMUM) minimum?: number;

  @Flag('Comentario obligatorio') commentRequired: boolean = false;

  @Objects('Niveles', LevelDto, { max: 20, optional: true }) levels?: LevelDto[];
}

export class RubricSectionDto implements RubricSection {
  @Key('Identificador de la sección') id!: string;

  @Text('Título de la sección', { max: 200 }) title!: string;

  /** In weighted points. */
  @Decimal('Mínimo de la sección', MINIMUM) minimum?: number;

  @Objects('Criterios', CriterionDto, { min: 1, max: LIMITS.rubricCriteria })
  criteria!: CriterionDto[];
}

export class RubricContentDto implements RubricDefinition {
  @Text('Nombre de la rúbrica', { max: 200 }) name!: string;

  @Text('Descripción', DESCRIPTION) description: string = '';

  @Objects('Secciones', RubricSectionDto, { min: 1, max: 30 }) sections!: RubricSectionDto[];

  /** What the portal works out and adds to the readings' mean. Left out, they stay as they are. */
  @Objects('Méritos', MeritDto, { max: 30, optional: true }) merits?: MeritDto[];
  /** Merits count towards it. */
  @Decimal('Mínimo total', MINIMUM) minimum?: number;

  /** The ids of the criteria and merits that break ties, in order. */
  @ListOf('Desempate', { type: String }, isKey, { max: LIMITS.rubricCriteria }) tieBreak: string[] =
    [];
}

export class RubricInputDto extends RubricContentDto {
  /** For a call's rubric: the project types that are to use it from now on. */
  @Ids('Modalidades', { max: 100, optional: true }) projectTypeIds?: number[];
}

export class NewRubricDto extends RubricInputDto {
  /** Without it, the rubric goes to the library. */
  @Id('Convocatoria', { optional: true }) convocatoriaId?: number;
}

export class RubricQueryDto {
  /** Lists that call's own rubrics instead of the library's. */
  @QueryId('Convocatoria') convocatoriaId?: number;
}

export class RubricDto extends RubricContentDto {
  id!: number;
  /** For a call's copy, the library's rubric that it came from. */
  copiedFromId!: number | null;
  /** The most that a project can get, merits included. */
  maxTotal!: number;
}

export class ManagedRubricDto extends RubricDto {
  /** It has evaluations, so only its name and description can change. */
  frozen!: boolean;
  projectTypeIds!: number[];
  /** To send as `seen` when changing or deleting it. */
  stamp!: string;
}

export function toRubricDto({
  id,
  name,
  description,
  copiedFromId,
  definition,
}: Rubric): RubricDto {
  return {
    id,
    name,
    description,
    copiedFromId,
    ...definition,
    maxTotal: maxWithMerits(definition),
  };
}
