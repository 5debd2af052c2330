import { describe, expect, it } from '@jest/globals';
import { publishedConvocatoria } from './support/convocatorias.js';
import { bytesOf } from './support/downloads.js';
import { ask, useGaraPortal, userOf } from './support/gara.js';
import { bodyOf } from './support/http.js';
import { completeDraft, submittedProject } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = useGaraPortal();

describe('an answer', () => {
  it('keeps what a tool returned, and never shows a figure that the model made up', async () => {
    const { id } = await publishedConvocatoria(portal, { credit: 7_654_300 });
    const person = await userOf(portal);
    portal.ai.will(
      { calls: [['ver_convocatoria', { id }]] },
      { say: ['Hay 76.543 €. Te dan 9.', '876 € el 29 de feb', 'rero de 2032.'] },
    );
    const lines = String(
      await bytesOf(
        person.post('/api/gara/chat').send({ message: '¿Cuánto?', profileId: 1, stream: true }),
      ),
    );
    expect(lines).not.toMatch(/dan 9|876 €|29 de/);
    expect(JSON.parse(lines.trim().split('\n').at(-1)!).stored.content).toMatch(
      /^Hay 76\.543 €\. Te dan \(importe sin confirmar\) el \(fecha sin confirmar\)\.\n\n.*no está en las bases/,
    );
  });

  it("with no key, starts with the asker's own deadline", async () => {
    const project = await submittedProject(portal);
    await completeDraft(portal, {
      owner: project.owner,
      convocatoria: await publishedConvocatoria(portal),
    });
    const firstLines = async (question: string) =>
      (await bodyOf(ask(project.owner, question))).content.split('\n\n').slice(0, 2).join(' ');
    expect(await firstLines('¿Cuándo termina mi subsanación?')).toMatch(
      /^Ahora no tienes ninguna subsanación abierta\. \*\*API no configurada/,
    );
    const { id } = await pendingSubsanacion(portal, project);
    expect(await firstLines('¿Cuándo termina mi subsanación?')).toMatch(
      new RegExp(
        `^### Tu plazo - \\[Subsanación pendiente: Huerto solar\\]\\(/subsanaciones/${id}\\)\\. [^\\n]*quedan 10 días hábiles\\.$`,
      ),
    );
    expect(await firstLines('¿Hasta cuándo puedo presentar?')).toContain('[Borrador sin presentar');
    for (const other of ['¿Cuándo me pagan?', '¿Cuándo me evalúan mi proyecto?'])
      expect(await firstLines(other)).toMatch(/^\*\*API no configurada/);
  });
});
