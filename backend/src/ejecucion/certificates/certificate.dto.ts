export class CertificateDto {
  id!: number;
  name!: string;
  role!: string;
  projectTitle!: string;
  callTitle!: string;
  issuedAt!: Date;
}
