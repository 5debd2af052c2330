import { FormalNotice } from '#model/official/formal-notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import { writeVerification } from '#official/official-pdf';
import { spelledOut } from '#platform/clock/days';
import type { Outline, PdfColumn, Picture } from '#platform/pdf/outline';
import { PdfWriter } from '#platform/pdf/pdf-writer';
import type { LetterheadFacts } from '#settings/letterhead.service';
import { effectInWords, noticeDigest, PROOF_TITLE } from './notice-record.js';

export interface ProofFacts {
  project: Project;
  /** The proof says how things stood at this instant. */
  at: Date;
  logos: Picture[];
  letterhead: LetterheadFacts;
}

const ADDRESSEE_COLUMNS: PdfColumn[] = [
  { title: 'Persona' },
  { title: 'Aviso por correo', width: 170 },
  { title: 'Primera apertura', width: 150 },
];

/** Each notice has a page of its own, with its text and what became of it. */
export function proofPdf(
  notices: readonly [FormalNotice, ...FormalNotice[]],
  facts: ProofFacts,
): Outline {
  const {
    project,
    at,
    logos,
    letterhead: { zone, publicUrl },
  } = facts;
  const instant = (date: Date): string => spelledOut(date, zone, 'HH:mm:ss');
  const footer = `Registro n.º ${project.registryNumber} · Situación a ${spelledOut(at, zone)}`;
  const pdf = new PdfWriter(PROOF_TITLE, { issuer: notices[0].authority, footer, logos });
  for (const [index, notice] of notices.entries()) {
    if (index > 0) pdf.newPage({ landscape: false }).write('H1', PROOF_TITLE);
    pdf.facts({
      Convocatoria: project.convocatoria.title,
      Proyecto: `N.º ${project.registryNumber}, ${project.title}`,
      'Puesta a disposición': instant(notice.availableAt),
      Efectos: effectInWords(notice, at, zone),
    });
    pdf.write('H2', 'A quién se dirige').table(
      ADDRESSEE_COLUMNS,
      notice.addressees.map(({ user, email, mailId, mailedAt, openedAt }) => [
        fullName(user),
        [mailedAt ? instant(mailedAt) : mailId ? 'Sin enviar' : 'No se le envió', email]
          .filter(Boolean)
          .join('\n'),
        openedAt ? instant(openedAt) : 'Sin abrir',
      ]),
    );
    pdf.write('H2', notice.title);
    for (const paragraph of notice.body.split('\n\n')) pdf.write('body', paragraph);
    pdf.write('H2', 'Cómo comprobar este justificante');
    pdf.write('H3', 'Huella de la notificación (SHA-256)').write('code', noticeDigest(notice));
    writeVerification(pdf, publicUrl, notice.verificationCode);
  }
  return pdf.outline;
}
