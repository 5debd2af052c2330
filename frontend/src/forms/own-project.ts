// This is apart from the draft's hook so that the shell, which needs it, does not download the inputs.
import type { FormDto, ProjectDto, WorkingCopyDto } from '#api/generated/api.schemas';

/** A project as its author gets it. */
export type OwnProject = ProjectDto & {
  version: number;
  form: FormDto;
  workingCopy: WorkingCopyDto;
};

export function isOwnProject(project: ProjectDto): project is OwnProject {
  return project.workingCopy !== null;
}
