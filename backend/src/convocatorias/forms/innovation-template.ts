import type { FieldOption, FormField, FormSection } from '#model/convocatorias/form';
import { WORK_PLAN_COLUMNS } from '#platform/text/work-plan';
import type { FormTemplateDto } from './form.dto.js';

function richText(id: string, label: string, help: string, maxLength: number): FormField {
  return { id, type: 'rich_text', label, help, required: true, maxLength };
}

const options = (labels: Record<string, string>): FieldOption[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label }));

const SECTIONS: FormSection[] = [
  {
    id: 'proyecto',
    title: 'El proyecto',
    fields: [
      {
        id: 'resumen',
        type: 'long_text',
        label: 'Resumen',
        help: 'Qué vais a hacer y qué necesidad atiende.',
        required: true,
        maxLength: 1500,
      },
      richText('objetivos', 'Objetivos e indicadores', 'Qué cambiará y cómo lo mediréis.', 3000),
      {
        id: 'linea',
        type: 'choice',
        label: 'Línea prioritaria',
        required: true,
        options: options({
          digital: 'Digitalización',
          verde: 'Sostenibilidad',
          social: 'Inclusión y salud',
        }),
      },
      {
        id: 'continuacion',
        type: 'yes_no',
        label: '¿Continúa un proyecto anterior?',
        required: true,
      },
      {
        ...richText(
          'antecedentes',
          'Resultados del proyecto anterior',
          'Qué se logró y qué añade esta fase.',
          1500,
        ),
        condition: { fieldId: 'continuacion', anyOf: ['true'] },
      },
    ],
  },
  {
    id: 'plan',
    title: 'Plan de trabajo',
    fields: [
      {
        id: 'alumnado',
        type: 'number',
        label: 'Alumnado que participa',
        required: true,
        min: 1,
        max: 2000,
      },
      {
        id: 'niveles',
        type: 'multi_choice',
        label: 'Enseñanzas implicadas',
        required: true,
        options: options({
          basico: 'Grado básico',
          medio: 'Grado medio',
          superior: 'Grado superior',
          especializacion: 'Curso de especialización',
        }),
      },
      {
        id: 'actividades',
        type: 'work_plan',
        label: 'Actividades',
        help: 'Una fila por actividad, en el orden en que se harán. Con sus fechas se dibuja el cronograma.',
        required: true,
        max: 20,
        columns: [...WORK_PLAN_COLUMNS],
      },
      richText(
        'difusion',
        'Difusión y transferencia',
        'Cómo podrán aprovecharlo otros centros.',
        1500,
      ),
    ],
  },
  {
    id: 'declaraciones',
    title: 'Contacto y declaraciones',
    fields: [
      {
        id: 'telefono',
        type: 'phone',
        label: 'Teléfono de contacto',
        required: true,
        identifying: true,
      },
      {
        id: 'otras-ayudas',
        type: 'yes_no',
        label: '¿Tiene otras ayudas para los mismos gastos?',
        required: true,
      },
      {
        id: 'importe-ayudas',
        type: 'money',
        label: 'Importe de esas ayudas',
        required: true,
        min: 1,
        condition: { fieldId: 'otras-ayudas', anyOf: ['true'] },
      },
      {
        id: 'datos',
        type: 'notice',
        label: 'Protección de datos',
        help: 'Los datos personales de la solicitud se usan solo para tramitar esta convocatoria. Informa a las personas del equipo antes de incluirlas.',
        required: false,
      },
      {
        id: 'veracidad',
        type: 'declaration',
        label:
          'Declaro que los datos son ciertos y que la dirección del centro conoce y apoya el proyecto.',
        required: true,
      },
    ],
  },
];

/** A typical application, to start a project type from. */
export const INNOVATION_TEMPLATE: FormTemplateDto = {
  name: 'Innovación aplicada',
  description:
    'Proyectos de un curso que llevan una tecnología o un método nuevo al aula y al taller.',
  form: {
    sections: SECTIONS,
    maxAmount: 1_500_000,
    budgetSections: [
      { id: 'equipamiento', title: 'Equipamiento', maxAmount: 1_000_000 },
      { id: 'fungible', title: 'Material fungible' },
      { id: 'difusion', title: 'Desplazamientos y difusión', maxPercent: 20 },
    ],
    attachments: [
      {
        id: 'memoria',
        title: 'Memoria técnica',
        help: 'Un PDF que desarrolle el plan de trabajo.',
        required: true,
      },
      {
        id: 'compromiso',
        title: 'Carta de compromiso',
        help: 'Firmada por quien dirige el centro o la empresa.',
        required: true,
        perPartner: true,
        identifying: true,
      },
    ],
    minPartnerCenters: 0,
    minPartnerCompanies: 0,
    teamRoles: [
      { id: 'coordinacion', title: 'Coordinación', teachingHours: 2, otherHours: 2 },
      { id: 'docente', title: 'Docente participante', otherHours: 2 },
    ],
  },
};
