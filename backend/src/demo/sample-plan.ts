import { FINAL_REPORT } from '#ejecucion/justification/justification-form';
import { PlanSettingsDto, TypePlanInputDto } from '#ejecucion/plan/plan.dto';
import type { FormField } from '#model/convocatorias/form';
import { USUAL_PLAN } from '#model/ejecucion/plan.entity';
import { addDays, type Day } from '#platform/clock/days';

const STUDENTS: FormField = {
  id: 'alumnado',
  type: 'number',
  label: 'Alumnado participante',
  required: true,
  min: 0,
  indicator: true,
};
const COMPANIES: FormField = { ...STUDENTS, id: 'empresas', label: 'Empresas colaboradoras' };
const text = (id: string, label: string, required = true): FormField => ({
  id,
  type: 'long_text',
  label,
  required,
  maxLength: 4000,
});

export const SAMPLE_PLAN: PlanSettingsDto = {
  ...USUAL_PLAN,
  followsPayments: true,
  advancePercent: 80,
  freeMovePercent: 10,
};

/** An interim report that is already due, and a technical one that is not. */
export function sampleTypePlan(today: Day): TypePlanInputDto {
  return {
    deliveries: [
      {
        id: 'intermedio',
        title: 'Informe intermedio',
        dueOn: addDays(today, -12),
        sections: [
          {
            id: 'avance',
            title: 'Avance',
            fields: [
              text('actividades', 'Actividades realizadas'),
              text('dificultades', 'Dificultades', false),
              STUDENTS,
              COMPANIES,
            ],
          },
        ],
      },
      {
        id: 'memoria',
        title: 'Memoria técnica',
        dueOn: addDays(today, 25),
        sections: [
          {
            id: 'resultados',
            title: 'Resultados',
            fields: [text('actividades', 'Qué se ha conseguido'), STUDENTS, COMPANIES],
          },
          {
            id: 'transferencia',
            title: 'Transferencia',
            fields: [text('transferencia', 'Qué necesitaría otro centro para repetirlo', false)],
          },
        ],
      },
    ],
    finalSections: [FINAL_REPORT],
    certifiedHours: 40,
    roleHours: [{ roleId: 'coordinacion', hours: 60 }],
  };
}
