import { FormSectionDto, TeamRoleDto } from '#convocatorias/forms/form.dto';
import type { PlannedDelivery, RoleHours } from '#model/ejecucion/plan.entity';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { CalendarDay, Decimal, Flag, Integer, Key, Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';

export class PlanSettingsDto {
  /** Payments are recorded in the portal. Recording one turns it on. */
  @Flag('Pagos en el portal') followsPayments!: boolean;

  /** The percentage of each award that is due on acceptance. */
  @Decimal('Anticipo', { max: 100 }) advancePercent!: number;

  /** In working days. */
  @Integer('Plazo de reintegro', { max: 120 }) refundDays!: number;

  /** Where and how a centre pays a refund. Every claim repeats it. */
  @Text('Cómo se reintegra', { max: 1000, blank: true }) refundInstructions: string = '';

  @CalendarDay('Último día para pedir cambios', { nullable: true }) changesUntil!: string | null;

  /** The percentage of its award that a project can move between sections, in all, with no decision. */
  @Decimal('Margen', { max: 100 }) freeMovePercent!: number;

  /** Certificates wait for staff even where the team has not changed. */
  @Flag('Confirmar los certificados') confirmsCertificates!: boolean;
}

export class PlannedDeliveryDto implements PlannedDelivery {
  @Key('Identificador de la entrega') id!: string;

  @Text('Nombre de la entrega', { max: 120 }) title!: string;

  @CalendarDay('Último día') dueOn!: string;

  @Objects('Secciones', FormSectionDto, { min: 1, max: 30 }) sections!: FormSectionDto[];
}

const HOURS = { max: 5000 };

export class RoleHoursDto implements RoleHours {
  @Key('Función') roleId!: string;

  @Decimal('Horas', HOURS) hours!: number;
}

export class TypePlanInputDto {
  /** What its projects send before their justification. */
  @Objects('Entregas', PlannedDeliveryDto, { max: LIMITS.deliveries })
  deliveries!: PlannedDeliveryDto[];

  /** The questions that go with the account of expenses. */
  @Objects('Secciones', FormSectionDto, { max: 28 }) finalSections!: FormSectionDto[];

  /** For serving the whole execution in a role with no hours of its own. With zero, no total is certified. */
  @Decimal('Horas que se certifican', HOURS) certifiedHours!: number;

  @Objects('Horas por función', RoleHoursDto, { max: 20 }) roleHours!: RoleHoursDto[];
}

export class TypePlanDto extends TypePlanInputDto {
  projectTypeId!: number;

  name!: string;

  teamRoles!: TeamRoleDto[];

  /** To send as `seen` with a change to it. */
  stamp!: string;
}

export class ExecutionPlanDto {
  convocatoria!: NamedDto;

  settings!: PlanSettingsDto;

  /** Some of its types grant money. */
  hasMoney!: boolean;

  justificationDueOn!: string | null;

  types!: TypePlanDto[];

  edit!: ActionDto;

  /** To send as `seen` with a change to its settings. */
  stamp!: string;
}
