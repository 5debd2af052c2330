export class VerifiedFactDto {
  label!: string;
  value!: string;
}

/** Anyone with the code can read it, so it names nobody. */
export class VerifiedDocumentDto {
  /** What kind of document it is, in Spanish. */
  title!: string;
  convocatoria!: string;
  facts!: VerifiedFactDto[];
  /** In Spanish: what has replaced or voided it since it was issued. Null while it stands. */
  caveat!: string | null;

  /** It has been revoked, and proves nothing any more. */
  revoked?: boolean;
  issuedAt!: Date;
  /** SHA-256 of its content. */
  digest!: string;
}

/** Leaves out those that have no value. */
export function factsOf(
  values: Record<string, string | number | null | undefined>,
): VerifiedFactDto[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value ? [{ label, value: String(value) }] : [],
  );
}
