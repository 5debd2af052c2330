import { useState } from 'react';
import type {
  BudgetLineDto,
  ContentDto,
  FormDto,
  ProjectDto,
  SaveProjectDto,
  WorkingCopyDto,
} from '../../api/generated/api.schemas';
import { getProject, saveProject } from '../../api/generated/proyectos';
import type { AutosaveSource } from '../../lib/autosave/autosaver';
import type { Values } from '../../lib/autosave/edits';
import { useAutosave, type Autosave } from '../../lib/autosave/use-autosave';
import { formatMoney, formatNumber } from '../../lib/numbers';
import { answerText, fieldAt, labelAt } from './form-lookup';

/** A project as its author gets it. */
export type OwnProject = ProjectDto & {
  version: number;
  form: FormDto;
  workingCopy: WorkingCopyDto;
};

export function isOwnProject(project: ProjectDto): project is OwnProject {
  return project.workingCopy !== null;
}

export interface ProjectDraft extends Autosave<OwnProject> {
  /** How many files are on their way. Sending waits for them. */
  uploads: number;
  whileUploading: <Result>(upload: Promise<Result>) => Promise<Result>;
  describe: (key: string, value: unknown) => { label: string; text: string };
}

// The keys are the server's targets, except that the budget is saved as one.
function valuesOf({ title, center, families, answers, budget }: ContentDto): Values {
  return {
    title,
    center: center?.id ?? null,
    families: families.map(({ id }) => id),
    budget: budget.map(({ id, sectionId, concept, units, unitPrice, taxRate }) => ({
      id,
      sectionId,
      concept,
      units,
      unitPrice,
      taxRate,
    })),
    ...Object.fromEntries(Object.entries(answers).map(([id, answer]) => [`field:${id}`, answer])),
  };
}

function saveOf(
  version: number,
  { title, center, families, budget, ...fields }: Values,
): SaveProjectDto {
  const answers = Object.fromEntries(
    Object.entries(fields).map(([key, answer]) => [key.replace('field:', ''), answer]),
  );
  return {
    version,
    title,
    centerId: center,
    familyIds: families,
    budget,
    answers,
  } as SaveProjectDto;
}

const SOURCE: AutosaveSource<OwnProject> = {
  valuesOf: (project) => valuesOf(project.workingCopy.content),
  save: ({ id, version }, changes) =>
    saveProject(id, saveOf(version, changes)) as Promise<OwnProject>,
  reload: ({ id }) => getProject(id) as Promise<OwnProject>,
};

function textOf(
  { form, workingCopy: { content } }: OwnProject,
  key: string,
  value: unknown,
): string {
  if (value === null || value === undefined) return '';
  if (key === 'title') return value as string;
  if (key === 'center')
    return value === content.center?.id ? content.center.name : 'El centro que has elegido';
  if (key === 'families') {
    return (value as number[])
      .map((id) => content.families.find((family) => family.id === id)?.name ?? 'Otra familia')
      .join('\n');
  }
  if (key === 'budget') {
    return (value as BudgetLineDto[])
      .map(
        (line) =>
          `${line.concept}: ${formatNumber(line.units ?? 0)} × ${formatMoney(line.unitPrice ?? 0)}`,
      )
      .join('\n');
  }
  const field = fieldAt(form, key);
  if (field?.type !== 'file') return field ? answerText(field, value) : '';
  return content.files.find(({ id }) => id === value)?.name ?? 'El archivo que has subido';
}

export function useProjectDraft(project: OwnProject): ProjectDraft {
  // A subsanación keeps its own backup: edits left over from before it could not be saved now.
  const name = project.openSubsanacion
    ? `subsanacion:${project.openSubsanacion.id}`
    : `project:${project.id}`;
  const autosave = useAutosave(SOURCE, project, name);
  const [uploads, setUploads] = useState(0);
  return {
    ...autosave,
    uploads,
    whileUploading: (upload) => {
      setUploads((count) => count + 1);
      return upload.finally(() => setUploads((count) => count - 1));
    },
    describe: (key, value) => ({
      label: labelAt(autosave.doc.form, key),
      text: textOf(autosave.doc, key, value),
    }),
  };
}
