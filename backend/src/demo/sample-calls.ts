import type {
  ConvocatoriaInputDto,
  ProjectTypeInputDto,
} from '../convocatorias/convocatoria.dto.js';

const BASES = `## Objeto

Financiar proyectos de centros de formación profesional que mejoren el aprendizaje del alumnado y su relación con las empresas del entorno.

## Quién puede participar

El profesorado con destino en un centro de la red. Cada proyecto tiene un centro coordinador.

## Gastos subvencionables

- Equipamiento y material fungible para el proyecto.
- Desplazamientos y difusión, con los topes de cada modalidad.

## Valoración

Dos personas puntúan cada proyecto con la rúbrica de la convocatoria. El crédito se reparte por orden de puntuación entre los que superan todos los mínimos.

*Estas bases son inventadas.*`;

type CallSettings = Pick<
  ConvocatoriaInputDto,
  'title' | 'opensOn' | 'closesOn' | 'calendarId' | 'credit'
>;

export function sampleCall(settings: CallSettings): ConvocatoriaInputDto {
  return {
    ...settings,
    bases: BASES,
    allocationRule: 'detener',
    evaluatorsPerProject: 2,
    subsanacionDays: 10,
  };
}

export function sampleProjectType(rubricId: number): ProjectTypeInputDto {
  return {
    name: 'Innovación aplicada',
    description:
      'Proyectos de un curso que llevan una tecnología o un método nuevo al aula y al taller.',
    rubricId,
    maxAmount: 1_500_000,
    sections: [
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
          {
            id: 'objetivos',
            type: 'long_text',
            label: 'Objetivos e indicadores',
            help: 'Qué cambiará y cómo lo mediréis.',
            required: true,
            maxLength: 3000,
          },
          {
            id: 'linea',
            type: 'choice',
            label: 'Línea prioritaria',
            required: true,
            options: [
              { id: 'digital', label: 'Digitalización' },
              { id: 'verde', label: 'Sostenibilidad' },
              { id: 'social', label: 'Inclusión y salud' },
            ],
          },
        ],
      },
      {
        id: 'participantes',
        title: 'Participantes y memoria',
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
            id: 'empresa',
            type: 'short_text',
            label: 'Empresa colaboradora',
            required: false,
            maxLength: 150,
          },
          {
            id: 'memoria',
            type: 'file',
            label: 'Memoria técnica',
            help: 'Un PDF con el plan de trabajo.',
            required: true,
          },
        ],
      },
    ],
    budgetSections: [
      { id: 'equipamiento', title: 'Equipamiento', maxAmount: 1_000_000 },
      { id: 'fungible', title: 'Material fungible' },
      { id: 'difusion', title: 'Desplazamientos y difusión', maxPercent: 20 },
    ],
  };
}
