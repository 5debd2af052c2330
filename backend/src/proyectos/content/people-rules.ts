import { isEmail } from 'class-validator';
import type { FormAttachment, FormDefinition } from '#model/convocatorias/form';
import { MAIN_SLOT, type ProjectContent } from '#model/proyectos/content';
import { characterCount, counted, folded } from '#platform/text/spanish';
import { isTaxId } from '#platform/text/tax-id';
import { plainEmail, tidyText } from '#platform/text/tidy';

const NAME_CHARACTERS = 200;

type Finding = string | false;

const faultsIn = (findings: Finding[]): string[] => findings.filter((finding) => finding !== false);

function textFault(text: string, what: string): Finding {
  if (text.trim() === '') return `falta ${what}.`;
  return (
    characterCount(text) > NAME_CHARACTERS && `${what} supera los ${NAME_CHARACTERS} caracteres.`
  );
}

function taxIdFault(taxId: string): Finding {
  return taxId.trim() !== '' && !isTaxId(taxId) && `«${taxId}» no es un NIF, NIE o CIF válido.`;
}

export function teamFaults({ teamRoles }: FormDefinition, { team }: ProjectContent): string[] {
  const emails = team.map(({ email }) => plainEmail(email));
  return team.flatMap(({ name, email, centerId, role, taxId }, index) =>
    faultsIn([
      textFault(name, 'el nombre'),
      isEmail(plainEmail(email))
        ? emails.indexOf(plainEmail(email)) < index && 'su correo está repetido.'
        : 'escribe un correo como nombre@centro.es.',
      centerId === null && 'falta el centro.',
      teamRoles.length > 0
        ? !teamRoles.some(({ id }) => id === role) && 'falta la función.'
        : textFault(role, 'la función'),
      taxIdFault(taxId),
    ]).map((fault) => `Persona ${index + 1}: ${fault}`),
  );
}

export function partnerFaults(
  form: FormDefinition,
  { partners, centerId: leadId }: ProjectContent,
): string[] {
  const centers = partners.filter(({ kind }) => kind === 'center');
  const companies = partners.filter(({ kind }) => kind === 'company');
  const centerFaults = centers.flatMap(({ centerId }, index) =>
    faultsIn([
      centerId === null
        ? 'elige el centro.'
        : centerId === leadId
          ? 'ya es el centro coordinador.'
          : centers.findIndex((other) => other.centerId === centerId) < index && 'está repetido.',
    ]).map((fault) => `Centro socio ${index + 1}: ${fault}`),
  );

  const names = companies.map(({ name }) => folded(tidyText(name)));
  const companyFaults = companies.flatMap(({ name, taxId }, index) =>
    faultsIn([
      textFault(name, 'el nombre') ||
        (names.indexOf(folded(tidyText(name))) < index && 'está repetida.'),
      taxIdFault(taxId),
    ]).map((fault) => `Empresa ${index + 1}: ${fault}`),
  );

  return faultsIn([
    ...centerFaults,
    ...companyFaults,
    centers.length < form.minPartnerCenters &&
      `La modalidad pide al menos ${counted(form.minPartnerCenters, 'centro socio', 'centros socios')}.`,
    companies.length < form.minPartnerCompanies &&
      `La modalidad pide al menos ${counted(form.minPartnerCompanies, 'empresa', 'empresas')}.`,
  ]);
}

export function slotsOf({ perPartner }: FormAttachment, { partners }: ProjectContent): string[] {
  return perPartner ? partners.map(({ id }) => id) : [MAIN_SLOT];
}

export function attachmentFaults(attachment: FormAttachment, content: ProjectContent): string[] {
  const missing = slotsOf(attachment, content).filter(
    (slot) => !content.documents[attachment.id]?.[slot],
  );
  if (!attachment.required || missing.length === 0) return [];
  return [
    attachment.perPartner
      ? `Falta el archivo de ${counted(missing.length, 'socio', 'socios')}.`
      : 'Adjunta un archivo.',
  ];
}

/** A line that a partner centre spends needs that centre to be a partner still. */
export function spenderFaults(sectionId: string, { budget, partners }: ProjectContent): string[] {
  return faultsIn(
    budget
      .filter((line) => line.sectionId === sectionId)
      .map(
        ({ partnerId }, index) =>
          partnerId !== undefined &&
          !partners.some(({ id, kind }) => id === partnerId && kind === 'center') &&
          `El gasto ${index + 1} es de un centro que ya no es socio.`,
      ),
  );
}
