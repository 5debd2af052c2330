import '#features/conversations/conversations.css';
import type { ReactElement } from 'react';
import type {
  CallQuestionDto,
  PublishedQuestionDto,
  QuestionsDto,
} from '#api/generated/api.schemas';
import {
  getExportQuestionsUrl,
  useListQuestions,
  useUnpublishQuestion,
} from '#api/generated/conversations';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { ConfirmAction } from '#components/confirm-action';
import { Instant } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { Loaded, LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { Tag, type Tone } from '#components/status-tag';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { AnswerDialog, AskDialog, type OfCall, PublishDialog } from './question-dialogs';

export default function QuestionsPage(): ReactElement {
  const id = useRouteId();
  const convocatoria = useGetConvocatoria(id, FRESH);
  const query = useListQuestions(id, FRESH);
  return (
    <LoadedPage query={convocatoria}>
      {({ title, isPublic = false }) => (
        <Page
          title="Preguntas y respuestas"
          trail={[
            ['Convocatorias', paths.convocatorias],
            [title, paths.bases(id)],
          ]}
          lead={title}
          narrow
          actions={
            <>
              <DialogAction action={query.data?.ask} type="primary" label="Hacer una pregunta">
                <AskDialog id={id} />
              </DialogAction>
              <DialogAction action={query.data?.publish} label="Publicar una aclaración">
                <PublishDialog id={id} isPublic={isPublic} />
              </DialogAction>
            </>
          }
        >
          <Loaded query={query}>
            {(questions) => <Questions id={id} isPublic={isPublic} questions={questions} />}
          </Loaded>
        </Page>
      )}
    </LoadedPage>
  );
}

function Questions({
  questions: { items, published, publish },
  ...call
}: OfCall & { questions: QuestionsDto }): ReactElement {
  const exported = (
    <ExportLinks list="questions" url={(params) => getExportQuestionsUrl(call.id, params)} />
  );
  if (items.length + published.length === 0)
    return (
      <EmptyPanel
        title="Aún no hay preguntas"
        hint="Las respuestas que sirvan a más personas se publicarán aquí, sin decir quién preguntó."
      />
    );
  return (
    <>
      {items.length > 0 && (
        <Panel
          title={publish ? 'Preguntas recibidas' : 'Tus preguntas'}
          extra={publish && exported}
        >
          <ul className="bare-list question-list">
            {items.map((question) => (
              <Asked key={question.id} {...call} question={question} />
            ))}
          </ul>
        </Panel>
      )}
      {published.length > 0 && !publish && (
        <Panel title="Publicadas">
          <ul className="bare-list question-list">
            {published.map((one) => (
              <li key={one.id}>
                <Published question={one} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

function Published({
  question: { question, answer, publishedAt },
}: {
  question: PublishedQuestionDto;
}): ReactElement {
  return (
    <>
      <strong className="prose">{question}</strong>
      <p className="prose">{answer}</p>
      <span className="muted small">
        Publicada el <Instant at={publishedAt} />
      </span>
    </>
  );
}

function Asked({ question, ...call }: OfCall & { question: CallQuestionDto }): ReactElement {
  const { id: questionId, asker, text, askedAt, answer, published, manageable, stamp } = question;
  const unpublish = useUnpublishQuestion();
  const [tone, state]: [Tone, string] = published
    ? ['success', 'Publicada']
    : answer
      ? ['neutral', 'Respondida en privado']
      : ['warning', 'Sin responder'];
  return (
    <li>
      <div className="row spread">
        <span className="muted small">
          {asker?.name ?? 'La coordinación'} · <Instant at={askedAt} />
        </span>
        <Tag tone={tone}>{state}</Tag>
      </div>
      {(asker ?? !published) && (
        <>
          <strong className="prose">{text}</strong>
          {answer && <p className="prose">{answer}</p>}
        </>
      )}
      {published && manageable && (
        <div className="quote stack tight">
          <Published question={published} />
        </div>
      )}
      {manageable && (
        <div className="row">
          {answer === null ? (
            <DialogAction key="answer" type="primary" size="small" label="Responder">
              <AnswerDialog {...call} question={question} />
            </DialogAction>
          ) : (
            <DialogAction size="small" label={published ? 'Corregir lo publicado' : 'Publicarla'}>
              <PublishDialog {...call} question={question} />
            </DialogAction>
          )}
          {published && (
            <ConfirmAction
              size="small"
              danger
              label="Retirarla"
              question="¿Retirar la pregunta publicada?"
              consequence="Dejará de verse, y Gara dejará de citarla. Quien preguntó conserva su respuesta."
              done="Pregunta retirada"
              onConfirm={() =>
                unpublish.mutateAsync({ id: call.id, questionId, params: { seen: stamp } })
              }
            />
          )}
        </div>
      )}
    </li>
  );
}
