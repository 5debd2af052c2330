interface Listed {
  registryNumber: number;
  title: string;
  center: string;
  projectType: string;
}

export function searchedText({ registryNumber, title, center, projectType }: Listed): string {
  return `${registryNumber} ${title} ${center} ${projectType}`;
}
