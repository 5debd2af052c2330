import {
  type Merit,
  MERIT_SCALES,
  MERIT_SOURCES,
  type MeritBand,
  type MeritOption,
  type MeritScale,
  type MeritSource,
} from '#model/merits/merit';
import { Objects } from '#platform/http/collection.decorators';
import { Decimal, Key, OneOf, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

const POINTS = { max: 1000 };
const OPTIONAL_POINTS = { ...POINTS, optional: true };
const REFERENCE = { max: 40, optional: true };

export class MeritOptionDto implements MeritOption {
  /** The name of a territory, an ownership, the id of a family or of a question's option, or `true` or `false`. */
  @Text('Opción', { max: 200 }) value!: string;
  @Text('Nombre de la opción', { max: 200 }) label!: string;
  @Decimal('Puntos de la opción', POINTS) points!: number;
}

export class MeritBandDto implements MeritBand {
  /** The band starts at this figure, and ends where the next starts. An amount is in euros. */
  @Decimal('Inicio del tramo', { max: LIMITS.cents / 100 }) from!: number;
  @Decimal('Puntos del tramo', POINTS) points!: number;
}

export class MeritDto implements Merit {
  @Key('Identificador del mérito') id!: string;
  @Text('Nombre del mérito', { max: 200 }) title!: string;
  @Text('Descripción', { max: 4000, blank: true }) description: string = '';
  @OneOf('Qué cuenta', MERIT_SOURCES, { enumName: 'MeritSource' }) source!: MeritSource;
  /** The question that `answer` reads. */
  @Text('Pregunta', REFERENCE) fieldId?: string;
  /** With this, `members` counts only those who have that team role. */
  @Text('Función', REFERENCE) roleId?: string;
  @OneOf('Cómo puntúa', MERIT_SCALES, { enumName: 'MeritScale' }) scale!: MeritScale;
  /** The cap. With bands, or where only one option can apply, it is the highest of them. */
  @Decimal('Tope del mérito', POINTS) maxPoints: number = 0;
  @Decimal('Mínimo del mérito', OPTIONAL_POINTS) minimum?: number;
  @Decimal('Puntos por unidad', OPTIONAL_POINTS) pointsPerUnit?: number;
  @Objects('Opciones', MeritOptionDto, { max: 100, optional: true }) options?: MeritOptionDto[];
  /** What a value that is none of the options gets. */
  @Decimal('Puntos de las demás opciones', OPTIONAL_POINTS) otherPoints?: number;
  @Objects('Tramos', MeritBandDto, { max: 20, optional: true }) bands?: MeritBandDto[];
}
