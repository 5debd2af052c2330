import type { FormDto } from '#api/generated/api.schemas';

interface Part {
  label: string;
  /** How the paths of the API request that this part edits begin. The first part that matches has it. */
  paths: string[];
  /** Matches the first target of the steps that the preview shows for this part. */
  previews: RegExp;
}

export const PARTS = {
  general: { label: 'Datos generales', paths: [], previews: /^title$/ },
  form: { label: 'Formulario', paths: ['sections'], previews: /^field:/ },
  people: {
    label: 'Equipo y socios',
    paths: ['minPartnerCenters', 'minPartnerCompanies', 'teamRoles'],
    previews: /^team$/,
  },
  budget: {
    label: 'Presupuesto',
    paths: ['budgetSections', 'limits.amount', 'limits.fixedAmounts'],
    previews: /^budget/,
  },
  documents: { label: 'Documentos', paths: ['attachments'], previews: /^attachment:/ },
  requirements: {
    label: 'Requisitos',
    paths: ['limits', 'endorsement'],
    previews: /^(title|team)$/,
  },
} satisfies Record<string, Part>;

export type PartKey = keyof typeof PARTS;
const PART_KEYS = Object.keys(PARTS) as PartKey[];
export const PART_LABELS = Object.fromEntries(
  PART_KEYS.map((key) => [key, PARTS[key].label]),
) as Record<PartKey, string>;

const NOUNS: Record<string, string> = {
  sections: 'sección',
  fields: 'campo',
  columns: 'columna',
  options: 'opción',
  budgetSections: 'partida',
  attachments: 'documento',
  teamRoles: 'función',
};

/** Finds where in the builder a path such as `sections.0.fields.2.label` is edited. */
export function placeOf(
  path: string,
  { sections }: FormDto,
): { part: PartKey; fieldId?: string; label: string } {
  const [, section, , field] = path.split('.');
  const part =
    PART_KEYS.find((key) => PARTS[key].paths.some((own) => path.startsWith(own))) ?? 'general';
  const numbered = [...path.matchAll(/(\w+)\.(\d+)/g)].map(
    ([, list = '', index]) => `${NOUNS[list]} ${Number(index) + 1}`,
  );
  return {
    part,
    fieldId: part === 'form' ? sections[Number(section)]?.fields[Number(field)]?.id : undefined,
    label: [PARTS[part].label, ...numbered].join(', '),
  };
}
