import type {
  ContentDto,
  FileDto,
  FormDto,
  PresentAuthorDto,
  ProblemDto,
} from '#api/generated/api.schemas';
import type { UploadInit } from '#api/upload';
import type { Values } from '#forms/autosave/edits';

/** A form being filled in: a project's working copy, or a trial that stores nothing. */
export interface Sheet {
  form: FormDto;
  /** The content that the server made of the last values that it got. */
  content: ContentDto | undefined;
  problems: ProblemDto[];
  /** What is on screen, by target. */
  values: Values;
  /** Changes a target's latest value. An upload can end long after it was started. */
  update: <Value>(target: string, change: (current: Value | undefined) => Value | null) => void;
  files: FileDto[];
  upload: (file: File, init: UploadInit, onStored: (file: FileDto) => void) => Promise<void>;
  /** These say where its files and its attachments' templates are. A trial has no project. */
  projectId?: number;
  convocatoriaId?: number;
  /** Whether it will be read under blind review. */
  blind?: boolean;
  /** Whether a table has an import of its own on the page, and so needs no button to paste rows. */
  isImported?: (target: string) => boolean;
  /** The other authors who have it open. */
  others?: PresentAuthorDto[];
}

export function listAt<Item>({ values }: Pick<Sheet, 'values'>, target: string): Item[] {
  const value = values[target];
  return Array.isArray(value) ? (value as Item[]) : [];
}

/** Until the form has been reviewed, only what passes a limit is shown as wrong. */
export function shownProblems(
  { problems }: Pick<Sheet, 'problems'>,
  strict: boolean,
): Pick<Sheet, 'problems'> {
  return { problems: strict ? problems : problems.filter(({ exceeds }) => exceeds) };
}

/** The messages of the problems in one entry of a list, or in one of that entry's inputs. */
export function faultsAt(
  { problems }: Pick<Sheet, 'problems'>,
  target: string,
  entryId: string,
  input?: string,
): string[] {
  return problems.flatMap(({ target: at, place }) =>
    at === target && place?.entryId === entryId && (!input || place.inputs.includes(input))
      ? place.message
      : [],
  );
}
