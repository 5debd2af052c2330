import type { VNode } from 'preact';
import { Clock } from '#platform/clock/clock';
import { dayOf, spelledDay } from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { counted, formatEuros, formatNumber } from '#platform/text/spanish';
import { callInBrief, termInBrief, timeLeft } from '#public/call-words';
import { PublicConvocatoriaDto, PublicProjectTypeDto } from '#public/public.dto';
import { Hero, type PublicPage } from './layout.js';
import { Facts, FileLinks, Paragraphs, RichText, Section, StatusBadge } from './parts.js';

export function convocatoriaPage(convocatoria: PublicConvocatoriaDto, clock: Clock): PublicPage {
  const { id, title, status, bases, files, projectTypes, questions, lists } = convocatoria;
  const takesQuestions = status !== 'archivada' && status !== 'anulada';
  const sections: [id: string, title: string, content: VNode | false][] = [
    [
      'listas',
      'Listas publicadas',
      lists.length > 0 && <Lists convocatoria={convocatoria} zone={clock.zone} />,
    ],
    [
      'bases',
      'Bases',
      (bases !== '' || files.length > 0) && (
        <div class="panel">
          {files.length > 0 && <FileLinks files={files} />}
          <RichText text={bases} />
        </div>
      ),
    ],
    [
      'modalidades',
      'Modalidades',
      <>
        {projectTypes.map((type) => (
          <ProjectType type={type} />
        ))}
      </>,
    ],
    [
      'preguntas',
      'Preguntas y respuestas',
      (questions.length > 0 || takesQuestions) && (
        <div class="panel">
          {questions.map(({ question, answer }) => (
            <div class="answer">
              <h3>{question}</h3>
              <Paragraphs text={answer} />
            </div>
          ))}
          {takesQuestions && (
            <p>
              ¿Tienes {questions.length > 0 ? 'otra' : 'alguna'} duda?{' '}
              <a href={PATHS.questions(id)}>Pregunta a la coordinación</a> con tu cuenta del portal.
            </p>
          )}
        </div>
      ),
    ],
    [
      'datos',
      'Protección de datos',
      convocatoria.privacyNotice !== '' && (
        <div class="panel">
          <RichText text={convocatoria.privacyNotice} />
        </div>
      ),
    ],
  ];
  const shown = sections.filter(([, , content]) => content);
  const day = (value: string | null): string | null => value && spelledDay(value);
  return {
    title,
    description: callInBrief(convocatoria, clock.zone),
    path: PUBLIC_PATHS.convocatoria(id),
    body: (
      <>
        <Hero
          above={
            <>
              <StatusBadge status={status} /> {timeLeft(convocatoria, clock)}
            </>
          }
          title={title}
        >
          <p class="lead">{termInBrief(convocatoria, clock.zone)}</p>
          {status === 'en_curso' && (
            <a class="button bright" href={PATHS.newProject(id)}>
              Presentar un proyecto
            </a>
          )}
        </Hero>
        <div class="wrap split">
          <div class="side panel">
            <Facts
              facts={[
                ['Primer día', spelledDay(convocatoria.opensOn)],
                ['Último día', spelledDay(convocatoria.closesOn)],
                ['Crédito', convocatoria.credit > 0 && formatEuros(convocatoria.credit)],
                ['Inicio de la ejecución', day(convocatoria.executionStartsOn)],
                ['Fin de la ejecución', day(convocatoria.executionEndsOn)],
                ['Justificación, hasta el', day(convocatoria.justificationDueOn)],
              ]}
            />
            <nav aria-label="En esta página">
              {shown.map(([anchor, name]) => (
                <a href={`#${anchor}`}>{name}</a>
              ))}
            </nav>
          </div>
          <div class="stack">
            {shown.map(([anchor, name, content]) => (
              <Section id={anchor} title={name}>
                {content}
              </Section>
            ))}
          </div>
        </div>
      </>
    ),
  };
}

function Lists({
  convocatoria: { id, lists },
  zone,
}: {
  convocatoria: PublicConvocatoriaDto;
  zone: string;
}): VNode {
  return (
    <ul class="panel rows">
      {lists.map(({ number, title, publishedAt, caveat }) => (
        <li>
          <div>
            <a href={PUBLIC_PATHS.list(id, number)}>{title}</a>
            <p class="meta">
              Lista n.º {number}, del {spelledDay(dayOf(publishedAt, zone))}. {caveat}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function ProjectType({
  type: { name, description, rules, attachments, rubric },
}: {
  type: PublicProjectTypeDto;
}): VNode {
  const least = (minimum: number | null): string =>
    minimum ? `, con un mínimo de ${formatNumber(minimum)}` : '';
  return (
    <div class="panel">
      <h3>{name}</h3>
      {description && <Paragraphs text={description} />}
      <ul class="bullets">
        {rules.map((rule) => (
          <li>{rule}</li>
        ))}
        {attachments.length > 0 && <li>Documentos que se adjuntan: {attachments.join('; ')}.</li>}
      </ul>
      {rubric && (
        <details>
          <summary>
            Cómo se valora: {formatNumber(rubric.maxTotal)} puntos{least(rubric.minimum)}
          </summary>
          <ul class="rows">
            {rubric.criteria.map(({ title, description: asks, maxPoints, minimum }) => (
              <li>
                <div>
                  <strong>{title}</strong>
                  {asks && <p class="meta typed">{asks}</p>}
                </div>
                <span>
                  {counted(maxPoints, 'punto', 'puntos')}
                  {least(minimum)}
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
