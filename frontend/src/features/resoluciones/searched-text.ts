interface Listed {
  registryNumber: number;
  title: string;
  center: string;
}

export function searchedText({ registryNumber, title, center }: Listed): string {
  return `${registryNumber} ${title} ${center}`;
}
