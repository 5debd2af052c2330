import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import type { ConvocatoriaStatus } from '#model/convocatorias/convocatoria.lifecycle';
import type { ExportColumn } from '#platform/tables/column-choice';

export const CONVOCATORIA_LABELS: Record<ConvocatoriaStatus, string> = {
  borrador: 'Borrador',
  programada: 'Programada',
  en_curso: 'Plazo abierto',
  en_evaluacion: 'En evaluación',
  provisional: 'Lista provisional',
  resuelta: 'Resuelta',
  archivada: 'Archivada',
  anulada: 'Anulada',
};

export const convocatoriaColumns = (): ExportColumn<ConvocatoriaSummaryDto>[] => [
  { key: 'title', header: 'Convocatoria', width: 50, value: (convocatoria) => convocatoria.title },
  {
    key: 'status',
    header: 'Estado',
    width: 18,
    value: (convocatoria) => CONVOCATORIA_LABELS[convocatoria.status],
  },
  {
    key: 'opensOn',
    header: 'Apertura',
    type: 'date',
    value: (convocatoria) => convocatoria.opensOn,
  },
  {
    key: 'closesOn',
    header: 'Cierre',
    type: 'date',
    value: (convocatoria) => convocatoria.closesOn,
  },
  { key: 'credit', header: 'Crédito', type: 'money', value: (convocatoria) => convocatoria.credit },
];
