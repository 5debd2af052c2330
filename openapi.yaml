openapi: 3.0.0
paths:
  /api/health:
    get:
      operationId: getHealth
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HealthDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Answers 200 when the portal and its database are ready.
      tags:
        - portal
      description: Public.
  /api/files/verifications:
    get:
      operationId: listFileVerifications
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/FileVerificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The last checks of the stored files, newest first.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: startFileVerification
      parameters: []
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileVerificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Starts hashing every stored file again, unless that is under way.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/storage:
    get:
      operationId: getStorage
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StorageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Where files are kept, and the room that they take.
      tags:
        - files
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/storage/test:
    post:
      operationId: testStorage
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProbeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Writes, reads, compares and deletes a probe. A step that fails is part
        of the reply.
      tags:
        - files
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/storage/antivirus:
    get:
      operationId: getAntivirus
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AntivirusDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Whether the antivirus answers, and the files that it has yet to scan or
        has withheld.
      tags:
        - files
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/storage/antivirus/{id}/rescan:
    post:
      operationId: rescanFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AntivirusDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Puts a withheld file back in the antivirus's queue.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/notices/preferences:
    get:
      operationId: getNoticePreferences
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticePreferencesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: What the caller wants to be told, and when by mail.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    patch:
      operationId: changeNoticePreferences
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NoticePreferenceChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticePreferencesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Changes the preferences that it names.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/notices:
    get:
      operationId: listNotices
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NoticePageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists the caller's notices, newest first.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/notices/unread:
    get:
      operationId: countUnreadNotices
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Counts the caller's unread notices.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/notices/read:
    post:
      operationId: readAllNotices
      parameters:
        - name: upTo
          required: false
          in: query
          description: The highest id that the user saw. Later notices stay unread.
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Marks all of the caller's notices as read.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/notices/{id}/read:
    post:
      operationId: readNotice
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Marks a notice as read.
      tags:
        - notices
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/mail/state:
    get:
      operationId: getMailState
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says whether mail is going out.
      tags:
        - mail
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/mail/test:
    post:
      operationId: sendTestMail
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TestMailDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends a test mail to the caller.
      tags:
        - mail
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/mail:
    get:
      operationId: listMail
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/MailStatus"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the mail that has been queued, newest first.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/mail/{id}/read:
    post:
      operationId: readMail
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailTextDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a waiting mail, when the portal has no SMTP server. It is audited.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/mail/held:
    post:
      operationId: settleHeldMail
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeldMailChoiceDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends or drops the mail that a restore has held back.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/mail/retry:
    post:
      operationId: retryMail
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Retries now the mail that is waiting after a failure.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/mail/requeue:
    post:
      operationId: requeueFailedMail
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Queues again all the failed mail that can still be sent.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/mail/{id}/requeue:
    post:
      operationId: requeueMail
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MailStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Queues a failed mail again, to its reader's present address.
      tags:
        - mail
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/deadlines/preview:
    post:
      operationId: previewDeadline
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TermQueryDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TermEndDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Works out the last day of a term.
      tags:
        - deadlines
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/portal:
    get:
      operationId: getPortal
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PortalDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: What any page needs to know of this portal.
      tags:
        - portal
      description: Public.
  /api/portal/logo:
    get:
      operationId: getLogo
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The logo that the administrador has set.
      tags:
        - portal
      description: Public.
  /api/maintenance:
    get:
      operationId: getMaintenance
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MaintenanceStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Says whether the portal is in maintenance.
      tags:
        - portal
      description: Public.
    put:
      operationId: setMaintenance
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MaintenanceDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MaintenanceDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Starts or ends maintenance, during which everyone but the
        administradores gets 503.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/settings:
    get:
      operationId: getSettings
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads the portal's settings.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
    patch:
      operationId: updateSettings
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SettingsChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes some of the portal's settings. The zone cannot change while a
        term is running.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/settings/logo:
    put:
      operationId: setLogo
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Replaces the logo.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeLogo
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Goes back to the portal's own logo. Its `seen` is the portal's `logoId`.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/deadlines/job:
    get:
      operationId: getDeadlineJob
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeadlineJobDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads when reminders go, and the deadline job's last run.
      tags:
        - deadlines
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    put:
      operationId: updateReminders
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReminderSettingsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeadlineJobDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes when reminders and the digest go.
      tags:
        - deadlines
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/deadlines/job/run:
    post:
      operationId: runDeadlineJob
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeadlineJobDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Runs the deadline job now. It repeats nothing that has been sent.
      tags:
        - deadlines
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/deadlines/general-extension:
    post:
      operationId: extendAllTerms
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GeneralExtensionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovedTermsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: After an outage, extends every running term and publishes a notice.
      tags:
        - deadlines
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendars/{id}/term-moves:
    get:
      operationId: previewCalendarChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: addedDay
          required: false
          in: query
          schema:
            format: date
            type: string
        - name: removedDay
          required: false
          in: query
          schema:
            format: date
            type: string
        - name: parentId
          required: false
          in: query
          description: The calendar that it would extend instead, or 0 for none.
          schema:
            minimum: 0
            maximum: 2147483647
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TermMovesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the running terms that a change to a calendar would move.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendar-changes:
    get:
      operationId: listCalendarChanges
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CalendarChangePageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the changes made to holidays and to calendars' parents, the
        latest first.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendar-changes/{id}/undo:
    get:
      operationId: previewCalendarUndo
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UndoPreviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says what undoing a change would do to the calendars and to running
        terms.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: undoCalendarChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Undoes a change made in error, and tells those whose terms end sooner.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendars:
    get:
      operationId: listCalendars
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CalendarDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the active calendars with their holidays, each before those that
        extend it.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: createCalendar
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CalendarInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a calendar.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendars/all:
    get:
      operationId: listAllCalendars
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ManagedCalendarDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the calendars, inactive ones too.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendars/{id}:
    put:
      operationId: updateCalendar
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seenTerms
          required: false
          in: query
          description: The `stamp` of the moves that the user saw. If the change would
            make others, the reply is 409.
          schema:
            maxLength: 40
            type: string
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CalendarInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Renames, moves, deactivates or reactivates a calendar.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeCalendar
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RemovalDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a calendar with its holidays, or deactivates it if it is in use.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/calendars/{id}/holidays:
    post:
      operationId: createHoliday
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seenTerms
          required: false
          in: query
          description: The `stamp` of the moves that the user saw. If the change would
            make others, the reply is 409.
          schema:
            maxLength: 40
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HolidayInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a holiday to a calendar.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/holidays/{id}:
    put:
      operationId: updateHoliday
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seenTerms
          required: false
          in: query
          description: The `stamp` of the moves that the user saw. If the change would
            make others, the reply is 409.
          schema:
            maxLength: 40
            type: string
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HolidayInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Renames or moves a holiday.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeHoliday
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seenTerms
          required: false
          in: query
          description: The `stamp` of the moves that the user saw. If the change would
            make others, the reply is 409.
          schema:
            maxLength: 40
            type: string
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a holiday.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/holidays/import:
    post:
      operationId: importHolidays
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
                calendarId:
                  type: integer
                  description: For the rows that name no calendar.
                seenTerms:
                  type: string
                  description: The `terms.stamp` of the dry run that the user saw.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HolidayImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports holidays from a CSV, XLSX or ICS file, matching them by
        calendar and day.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/holidays/export:
    get:
      operationId: exportHolidays
      parameters:
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: calendarId
          required: false
          in: query
          description: Only its own days and those of the calendars that it extends.
          schema:
            type: integer
        - name: year
          required: false
          in: query
          schema:
            minimum: 2000
            maximum: 2199
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Exports the holidays of every calendar, in a file that can be imported.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/educational-centers:
    get:
      operationId: listCenters
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CenterDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the active centres.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: createCenter
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CenterInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a centre.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/educational-centers/search:
    get:
      operationId: searchCenters
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: isActive
          required: false
          in: query
          schema:
            type: boolean
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - name
              - -name
              - code
              - -code
              - municipality
              - -municipality
              - island
              - -island
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CenterPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the directory of centres, a page at a time.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/educational-centers/{id}:
    put:
      operationId: updateCenter
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CenterInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes, deactivates or reactivates a centre.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeCenter
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RemovalDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a centre, or deactivates it if it is in use.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/educational-centers/import:
    post:
      operationId: importCenters
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports centres from a CSV or XLSX file, matching them by code.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/educational-centers/export:
    get:
      operationId: exportCenters
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: isActive
          required: false
          in: query
          schema:
            type: boolean
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - name
              - -name
              - code
              - -code
              - municipality
              - -municipality
              - island
              - -island
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Exports all the centres, in a file that can be imported.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/professional-families:
    get:
      operationId: listFamilies
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/FamilyDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the active professional families.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: createFamily
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FamilyInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a family.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/professional-families/all:
    get:
      operationId: listAllFamilies
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ManagedFamilyDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the families, inactive ones too.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/professional-families/{id}:
    put:
      operationId: updateFamily
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FamilyInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes, deactivates or reactivates a family.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeFamily
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RemovalDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a family, or deactivates it if it is in use.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/professional-families/import:
    post:
      operationId: importFamilies
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports families from a CSV or XLSX file, matching them by code.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/professional-families/export:
    get:
      operationId: exportFamilies
      parameters:
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Exports all the families, in a file that can be imported.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/inactive-records:
    get:
      operationId: listInactiveRecords
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InactiveRecordsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Names the records that are no longer offered, for where they had been
        chosen.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/reasons:
    get:
      operationId: listReasons
      parameters:
        - name: kind
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/ReasonKind"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ReasonRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the active reasons for a subsanación or an exclusion.
      tags:
        - master-records
      x-roles:
        - administrador
        - coordinador
        - evaluador
      description: "Roles: administrador, coordinador, evaluador."
    post:
      operationId: createReason
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a reason.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/reasons/all:
    get:
      operationId: listAllReasons
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ManagedReasonDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the reasons, inactive ones too.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/reasons/{id}:
    put:
      operationId: updateReason
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes, deactivates or reactivates a reason.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: removeReason
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RemovalDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a reason, or deactivates it if it is in use.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/reasons/import:
    post:
      operationId: importReasons
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports reasons from a CSV or XLSX file, matching them by kind and code.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/reasons/export:
    get:
      operationId: exportReasons
      parameters:
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Exports all the reasons, in a file that can be imported.
      tags:
        - master-records
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/users/twins:
    get:
      operationId: listTwins
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TwinsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the accounts that turned out to have one address, and that nobody
        has settled.
      tags:
        - users
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/users/twins/{userId}/keep-address:
    post:
      operationId: settleTwins
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives this account the address that it shares with its twins. Nothing
        is merged.
      tags:
        - users
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/users:
    get:
      operationId: listUsers
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: holding
          required: false
          in: query
          description: Only those who hold this role.
          schema:
            $ref: "#/components/schemas/Role"
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/AccountStatus"
        - name: address
          required: false
          in: query
          description: Only those whose address is, or is not, proved.
          schema:
            type: string
            enum:
              - proved
              - unproved
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - name
              - -name
              - email
              - -email
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the accounts.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/invitations:
    post:
      operationId: inviteUser
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/InviteUserDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Creates an account, and the one-use link with which its owner sets a
        password.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/{userId}/invitation:
    post:
      operationId: renewInvitation
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Replaces the link of an invitation that has not been accepted.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/{userId}/account:
    get:
      operationId: getManagedUser
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ManagedUserDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads one account, as the list shows it.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/{userId}:
    patch:
      operationId: updateUser
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedUserDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes an account's roles, centre or families of expertise, or
        deactivates it.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/{userId}/email:
    put:
      operationId: setUserEmail
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddressDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChangedUserDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "Vouches for an account's address: the one that it has, or another that
        replaces it."
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/bulk/update:
    post:
      operationId: updateUsers
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkUserChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives several accounts a role, switches them on or off, or confirms
        their addresses.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/{userId}/reset-link:
    post:
      operationId: issueResetLink
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InvitationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Makes a one-use link with which the account's owner chooses a new
        password.
      tags:
        - users
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/users/{userId}/totp:
    delete:
      operationId: removeUserTotp
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes another account's second factor.
      tags:
        - users
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/users/{userId}/roles:
    get:
      operationId: listUserRoles
      parameters:
        - name: userId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/RoleAssignmentDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: "Lists a user's role assignments: one's own, or anyone's for staff."
      tags:
        - users
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/registration-codes:
    get:
      operationId: listCodes
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CodePageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the codes for the roles that the caller manages.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    post:
      operationId: createCode
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateCodeDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedCodeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Creates a code with which people register themselves.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/registration-codes/{id}:
    delete:
      operationId: revokeCode
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Revokes a code. The accounts made with it stay.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/users/import:
    post:
      operationId: importUsers
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
                defaultRole:
                  type: string
                  description: For new people whose row has no role.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Invites the people in a CSV or XLSX file, matching them by e-mail
        address.
      tags:
        - users
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/rbac/matrix:
    get:
      operationId: getMatrix
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatrixDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The permissions that the server enforces, and how many accounts hold
        each role.
      tags:
        - rbac
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/rbac/sessions:
    get:
      operationId: listSessions
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SessionPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the open sessions.
      tags:
        - rbac
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/rbac/sessions/{id}:
    delete:
      operationId: endSession
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Ends a session.
      tags:
        - rbac
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/rbac/audit:
    get:
      operationId: searchAudit
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: action
          required: false
          in: query
          schema:
            type: string
            enum:
              - account.sign-in
              - account.sign-out
              - account.sign-in-failed
              - account.update
              - account.change-email
              - account.verify-email
              - account.change-password
              - account.reset-password
              - account.enable-totp
              - account.disable-totp
              - account.ai-keys
              - account.delete
              - calendar-feed.create
              - calendar-feed.revoke
              - token.create
              - token.revoke
              - session.end
              - administrador.link
              - administrador.create
              - administrador.recover
              - user.invite
              - user.accept-invitation
              - user.register
              - user.update
              - user.confirm-email
              - user.correct-email
              - user.settle-twins
              - user.lose-email
              - user.roles
              - user.deactivate
              - user.reactivate
              - user.reset-link
              - user.remove-totp
              - code.create
              - code.revoke
              - user.import
              - center.create
              - center.update
              - center.deactivate
              - center.reactivate
              - center.delete
              - family.create
              - family.update
              - family.deactivate
              - family.reactivate
              - family.delete
              - reason.create
              - reason.update
              - reason.deactivate
              - reason.reactivate
              - reason.delete
              - calendar.create
              - calendar.update
              - calendar.deactivate
              - calendar.reactivate
              - calendar.delete
              - calendar.undo
              - holiday.create
              - holiday.update
              - holiday.delete
              - family.import
              - reason.import
              - holiday.import
              - center.import
              - head.create
              - head.update
              - head.delete
              - head.import
              - convocatoria.create
              - convocatoria.update
              - convocatoria.publicity
              - convocatoria.delete
              - convocatoria.publicar
              - convocatoria.cerrar
              - convocatoria.ampliar
              - convocatoria.late-applicant
              - convocatoria.skip-numbers
              - convocatoria.anular
              - convocatoria.archivar
              - convocatoria.anonymise
              - convocatoria.duplicate
              - convocatoria.add-file
              - convocatoria.remove-file
              - project-type.create
              - project-type.update
              - project-type.delete
              - rubric.create
              - rubric.update
              - rubric.delete
              - stationery.update
              - stationery.logos
              - stationery.template
              - notification.open
              - proyecto.correct-deadline
              - proyecto.create
              - proyecto.delete
              - proyecto.attach
              - proyecto.presentar
              - proyecto.retirar
              - proyecto.discard-changes
              - proyecto.show-document
              - proyecto.transfer
              - proyecto.add-coauthor
              - proyecto.await-coauthor
              - proyecto.cancel-coauthor
              - proyecto.remove-coauthor
              - proyecto.disown
              - proyecto.admitir
              - proyecto.excluir
              - proyecto.declarar_desistido
              - proyecto.readmitir
              - proyecto.move-deadline
              - endorsement.ask
              - endorsement.remind
              - endorsement.responder
              - endorsement.registrar
              - endorsement.attach
              - endorsement.dispensar
              - endorsement.reabrir
              - subsanacion.request
              - subsanacion.responder
              - subsanacion.verificar
              - subsanacion.cancelar
              - subsanacion.declarar_vencida
              - subsanacion.note
              - subsanacion.ask-extension
              - subsanacion.grant-extension
              - subsanacion.deny-extension
              - subsanacion.move-deadline
              - subsanacion.correct-deadline
              - subsanacion.decaer
              - merit.validate
              - merit.reopen
              - assignment.propose
              - assignment.publish
              - assignment.loads
              - assignment.declare
              - evaluation.confirmar
              - evaluation.reabrir
              - evaluation.revisar
              - evaluation.ratificar
              - evaluation.recuse
              - evaluation.waive
              - evaluation.lift-conflict
              - evaluation.assign
              - evaluation.enviar
              - evaluation.anular
              - evaluation.abstenerse
              - evaluation.decaer
              - proyecto.resolver
              - proyecto.ofrecer
              - proyecto.raise-award
              - proyecto.lower-award
              - proyecto.restore-budget
              - proyecto.cerrar_reserva
              - proyecto.aceptar
              - proyecto.renunciar
              - proyecto.declarar_caducidad
              - proyecto.rectificar
              - ranking.strike
              - ranking.propose
              - ranking.withdraw-proposal
              - ranking.transfer
              - list.publish
              - list.sign
              - list.unsign
              - list.bulletin
              - alegacion.presentar
              - alegacion.renunciar
              - alegacion.responder
              - committee.members
              - committee.meeting
              - proyecto.assign-reviewer
              - proyecto.justificar
              - proyecto.aprobar_justificacion
              - proyecto.declarar_incumplimiento
              - execution-plan.update
              - change.ask
              - change.conceder
              - change.denegar
              - change.retirar
              - change.decaer
              - delivery.presentar
              - delivery.devolver
              - delivery.aprobar
              - delivery.dispensar
              - delivery.assign-reviewer
              - payment.pago
              - payment.reintegro
              - payment.reverse
              - payment.import
              - payment.claim
              - certificate.issue
              - certificate.revoke
              - message.send
              - message.note
              - message.settle
              - message.circular
              - question.ask
              - question.answer
              - question.publish
              - question.unpublish
              - card.enviar
              - card.aprobar
              - card.devolver
              - card.retirar
              - partner-search.post
              - partner-search.close
              - webhook.create
              - webhook.update
              - webhook.renew-secret
              - webhook.resend
              - webhook.delete
              - backup.new-secret
              - backup.restore
              - backup.fail
              - backup.rotate-secret
              - settings.update
              - settings.logo
              - settings.ai
              - assistant-profile.create
              - assistant-profile.update
              - assistant-profile.delete
              - maintenance.start
              - maintenance.end
              - mail.read
              - mail.retry
              - mail.requeue
              - mail.release
              - mail.drop
              - files.export
              - files.verify
              - files.fault
              - files.withhold
              - files.rescan
              - files.foreign-store
              - files.take-store
              - deadlines.extend-all
              - clock.advance
        - name: actingAs
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
        - name: from
          required: false
          in: query
          schema:
            format: date
            type: string
        - name: to
          required: false
          in: query
          schema:
            format: date
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the audit log, newest first.
      tags:
        - rbac
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/rbac/audit/actions:
    get:
      operationId: listAuditActions
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/AuditActionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the kinds of audit entry.
      tags:
        - rbac
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/login:
    post:
      operationId: login
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CredentialsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Signs in, and sets the session cookie.
      tags:
        - auth
      description: Public.
  /api/logout:
    post:
      operationId: logout
      parameters: []
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      summary: Ends the session, if there is one.
      tags:
        - auth
      description: Public.
  /api/user:
    get:
      operationId: getCurrentUser
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The signed-in user.
      tags:
        - auth
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/installation:
    get:
      operationId: getInstallation
      parameters:
        - name: token
          required: true
          in: query
          schema:
            maxLength: 100
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InstallStateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Checks a link printed by the command line.
      tags:
        - auth
      description: Public.
    post:
      operationId: install
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/InstallDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Creates or recovers an administrador with such a link, and signs in.
      tags:
        - auth
      description: Public.
  /api/invitation:
    get:
      operationId: getInvitation
      parameters:
        - name: token
          required: true
          in: query
          schema:
            maxLength: 100
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InviteeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Says who an invitation is for.
      tags:
        - auth
      description: Public.
    post:
      operationId: acceptInvitation
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AcceptInvitationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedInDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Accepts an invitation, and signs in.
      tags:
        - auth
      description: Public.
  /api/verify-code:
    post:
      operationId: verifyCode
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CodeDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CodeOfferDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Says what a registration code offers.
      tags:
        - self-service
      description: Public.
  /api/register:
    post:
      operationId: register
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RegisterDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegisteredDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Creates an account with a registration code, or with an address of an
        admitted domain.
      tags:
        - self-service
      description: Public.
  /api/verify-email:
    post:
      operationId: verifyEmail
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Verifies an address with a mailed link.
      tags:
        - self-service
      description: Public.
  /api/verify-email/resend:
    post:
      operationId: resendVerification
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddressDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Mails another verification link, if the address has an account that
        needs it.
      tags:
        - self-service
      description: Public.
  /api/forgot-password:
    post:
      operationId: requestPasswordReset
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddressDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Mails a link to choose a new password, if the address has an account.
      tags:
        - self-service
      description: Public.
  /api/reset-password:
    get:
      operationId: getPasswordReset
      parameters:
        - name: token
          required: true
          in: query
          schema:
            maxLength: 100
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InviteeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Says whose password a link resets.
      tags:
        - self-service
      description: Public.
    post:
      operationId: resetPassword
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResetPasswordDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Sets a new password with such a link, and ends the account's sessions.
      tags:
        - self-service
      description: Public.
  /api/dashboard/overview:
    get:
      operationId: getOverview
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OverviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The figures of the caller's role, the latest lists, and the steps that
        a new portal lacks.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/dashboard/stats:
    get:
      operationId: getStats
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StatsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Counts what the caller may see.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/reports:
    get:
      operationId: getReport
      parameters:
        - name: convocatoriaId
          required: false
          in: query
          description: Without it, every call counts.
          schema:
            type: integer
        - name: compareWithId
          required: false
          in: query
          description: By default, the call that closed before it.
          schema:
            type: integer
        - name: projectType
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
        - name: family
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
        - name: island
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The figures of one call or of all. Staff get today's; the others, those
        of the published lists.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - visitante
      description: "Roles: administrador, coordinador, evaluador, visitante."
  /api/reports/export:
    get:
      operationId: exportChart
      parameters:
        - name: convocatoriaId
          required: false
          in: query
          description: Without it, every call counts.
          schema:
            type: integer
        - name: compareWithId
          required: false
          in: query
          description: By default, the call that closed before it.
          schema:
            type: integer
        - name: projectType
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
        - name: family
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
        - name: island
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: chart
          required: false
          in: query
          description: By default, `funnel`.
          schema:
            $ref: "#/components/schemas/ChartKey"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: One chart's table, as a spreadsheet.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - visitante
      description: "Roles: administrador, coordinador, evaluador, visitante."
  /api/files/exports:
    get:
      operationId: listCallRecords
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CallRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The caller's exports with their progress, newest first.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: startCallRecord
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StartRecordDto"
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Starts making a ZIP of a call's expediente, unless that is under way.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/files/exports/{id}/zip:
    get:
      operationId: downloadCallRecord
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A finished export's ZIP.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/files/exports/{id}:
    delete:
      operationId: discardCallRecord
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Cancels an export, or deletes its ZIP.
      tags:
        - files
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/documents/{code}:
    get:
      operationId: verifyDocument
      parameters:
        - name: code
          required: true
          in: path
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VerifiedDocumentDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: Checks the code printed on a receipt, a list or a certificate.
      tags:
        - certificates
      description: Public.
  /api/dashboard/tasks:
    get:
      operationId: listTasks
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TaskDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What the caller must do next, the nearest deadline first.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/dashboard/task-page:
    get:
      operationId: pageTasks
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TaskPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A page of those tasks. The search looks in each one's label, title and
        detail.
      tags:
        - reports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/exports/columns:
    get:
      operationId: listExportColumns
      parameters:
        - name: list
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/ExportedList"
        - name: convocatoriaId
          required: false
          in: query
          description: With it, `proyectos` also offers the answers to that call's forms.
          schema:
            type: integer
        - name: projectTypeId
          required: false
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ColumnGroupDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The columns that a list's export can have.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/center-heads:
    get:
      operationId: listHeads
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: centerId
          required: false
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeadPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches those who head the centres, or have headed them.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    post:
      operationId: createHead
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewHeadDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedRecordDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Names an account as a head of a centre.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/center-heads/export:
    get:
      operationId: exportHeads
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: centerId
          required: false
          in: query
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same search, whole, in a file that can be imported.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/center-heads/import:
    post:
      operationId: importHeads
      parameters: []
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports heads from a CSV or XLSX file, by the centre's code and the
        account's address.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/center-heads/{id}:
    put:
      operationId: updateHead
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HeadTermDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes the dates of a term, which is how it is ended.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    delete:
      operationId: deleteHead
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a term that was entered by mistake.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/my-centers:
    get:
      operationId: listMyCenters
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/MyCenterDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The centres that the caller heads today, with their submitted projects,
        results, money and hours.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/my-centers/{centerId}/proyectos/{id}:
    get:
      operationId: getMyCenterProject
      parameters:
        - name: centerId
          required: true
          in: path
          schema:
            type: integer
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectBriefDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: One of those projects, with the centre's own part in it.
      tags:
        - heads
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/public/convocatorias:
    get:
      operationId: listPublicConvocatorias
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicConvocatoriaPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: "The public calls: first those that are open, then those to come, and
        then the rest, newest first."
      tags:
        - public
      description: Public.
  /api/public/convocatorias/{id}:
    get:
      operationId: getPublicConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A public call, with its bases, types, rubrics, questions and lists.
      tags:
        - public
      description: Public.
  /api/public/convocatorias/{id}/lists/{number}:
    get:
      operationId: getPublicList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicListDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A page of a published list. It names projects and centres, and no
        people or scores.
      tags:
        - public
      description: Public.
  /api/public/convocatorias/{id}/files/{fileId}:
    get:
      operationId: downloadPublicBases
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A document of a public call's bases.
      tags:
        - public
      description: Public.
  /api/public/proyectos:
    get:
      operationId: listPublicCards
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: familyId
          required: false
          in: query
          schema:
            type: integer
        - name: territory
          required: false
          in: query
          description: The lead centre's island or, if it has none, its province.
          schema:
            maxLength: 200
            type: string
        - name: centerId
          required: false
          in: query
          schema:
            type: integer
        - name: year
          required: false
          in: query
          description: The year in which its call closed.
          schema:
            minimum: 1
            maximum: 9999
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicCardPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Searches the bank of projects. `q` is read as Spanish, so «soldaduras»
        finds «soldadura».
      tags:
        - public
      description: Public.
  /api/public/proyectos/{id}:
    get:
      operationId: getPublicCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicCardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A card of the bank.
      tags:
        - public
      description: Public.
  /api/public/proyectos/{id}/files/{fileId}:
    get:
      operationId: downloadPublicCardFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A picture or a material of a card of the bank.
      tags:
        - public
      description: Public.
  /publico/calendario.ics:
    get:
      operationId: getPublicCalendar
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            text/calendar:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The opening and the last day of each public call.
      tags:
        - public-pages
      description: Public.
  /publico/convocatorias.atom:
    get:
      operationId: getPublicAtom
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/atom+xml:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The public calls, as an Atom feed.
      tags:
        - public-pages
      description: Public.
  /publico/sitemap.xml:
    get:
      operationId: getSitemap
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/xml:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The public calls and cards, for search engines.
      tags:
        - public-pages
      description: Public.
  /robots.txt:
    get:
      operationId: getRobots
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Sends search engines to the public side, and keeps them from the rest.
      tags:
        - public-pages
      description: Public.
  /api/user/calendar:
    get:
      operationId: getOwnCalendar
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnCalendarDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Says whether the caller's deadlines have a calendar address.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    post:
      operationId: createOwnCalendar
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewOwnCalendarDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Makes a secret address for the caller's deadlines, in place of any
        earlier one.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    delete:
      operationId: revokeOwnCalendar
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Makes that address stop working.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/calendar.ics:
    get:
      operationId: readOwnCalendar
      parameters:
        - name: token
          required: true
          in: query
          schema:
            maxLength: 100
            type: string
      responses:
        "200":
          description: Done.
          content:
            text/calendar:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: One person's deadlines, for whoever has their secret address.
      tags:
        - account
      description: Public.
  /publico:
    get:
      operationId: showHome
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            text/html:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The front page.
      tags:
        - public-pages
      description: Public.
  /publico/convocatorias/{id}:
    get:
      operationId: showConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            text/html:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A public call's page.
      tags:
        - public-pages
      description: Public.
  /publico/convocatorias/{id}/listas/{number}:
    get:
      operationId: showList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: q
          required: false
          in: query
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            text/html:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: The page of one of its lists.
      tags:
        - public-pages
      description: Public.
  /publico/proyectos:
    get:
      operationId: showBank
      parameters:
        - name: q
          required: false
          in: query
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            text/html:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The bank's page. It takes the filters of `GET /api/public/proyectos`.
      tags:
        - public-pages
      description: Public.
  /publico/proyectos/{id}:
    get:
      operationId: showCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            text/html:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      summary: A card's page.
      tags:
        - public-pages
      description: Public.
  /publico/letra.woff2:
    get:
      operationId: getPublicFont
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: The typeface of the public pages.
      tags:
        - public-pages
      description: Public.
  /publico/logo.webp:
    get:
      operationId: getPublicLogo
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: A small copy of the portal's logo, which as uploaded can weigh more
        than a whole page.
      tags:
        - public-pages
      description: Public.
  /api/users/profile:
    put:
      operationId: updateProfile
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProfileDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Changes the caller's profile.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    delete:
      operationId: deleteAccount
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Deletes the caller's account, unless it is the last administrador.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/users/profile/deletion:
    get:
      operationId: previewAccountDeletion
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepartureDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Says what deleting the caller's account would do to their projects.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/users/change-password:
    post:
      operationId: changePassword
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasswordChangeDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Changes the caller's password, and ends their other sessions.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/settings:
    get:
      operationId: getUserSettings
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserSettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Says which AI keys the caller has, and their preferred model.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    post:
      operationId: updateUserSettings
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserSettingsChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserSettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Changes the caller's AI keys. An absent or empty key is kept, and null
        removes it.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/totp:
    post:
      operationId: beginTotp
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CurrentPasswordDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TotpSetUpDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Starts setting up a second factor.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/totp/confirm:
    post:
      operationId: confirmTotp
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TotpCodeDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecoveryCodesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Turns the second factor on with a first code, and returns the recovery
        codes.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/totp/disable:
    post:
      operationId: disableTotp
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CurrentPasswordDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Turns the second factor off, unless the caller's role requires it.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/tokens:
    get:
      operationId: listApiTokens
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ApiTokenDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists the caller's API tokens, without their secrets.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    post:
      operationId: createApiToken
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateApiTokenDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedApiTokenDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Makes an API token, and returns its secret this once.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/tokens/{id}:
    delete:
      operationId: revokeApiToken
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Revokes one of the caller's API tokens.
      tags:
        - account
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/manual:
    get:
      operationId: listGuides
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/GuideDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The whole Spanish manual.
      tags:
        - manual
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/manual/search:
    get:
      operationId: searchManual
      parameters:
        - name: q
          required: false
          in: query
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ManualHitDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The sections that best match some words, whatever their accents and
        endings.
      tags:
        - manual
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/gara/chat/messages:
    get:
      operationId: listChatMessages
      parameters:
        - name: profileId
          required: false
          in: query
          description: By default, the profile of type `asistente`.
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ChatMessageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The caller's last 200 messages with a profile, oldest first.
      tags:
        - gara
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/gara/chat:
    post:
      operationId: askGara
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/QuestionDto"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessageDto"
            application/x-ndjson:
              schema:
                $ref: "#/components/schemas/ChatEventDto"
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks Gara, and returns the reply once it is stored, or streams it. A
        provider's failure is a reply too.
      tags:
        - gara
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/gara/chat/clear:
    post:
      operationId: clearChat
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConversationDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes the caller's conversation with a profile.
      tags:
        - gara
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/gara/profiles:
    get:
      operationId: listAssistantProfiles
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/AssistantProfileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists Gara's profiles. One has the type `asistente`.
      tags:
        - gara
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
    post:
      operationId: createAssistantProfile
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AssistantProfileInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssistantProfileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a profile for a subject.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/gara/profiles/{id}:
    put:
      operationId: updateAssistantProfile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AssistantProfileInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssistantProfileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Rewrites a profile.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: deleteAssistantProfile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a subject's profile, and its conversations.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/gara/status:
    get:
      operationId: getAiStatus
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AiStatusDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Which provider would get the caller's questions, and what is left of
        their allowance.
      tags:
        - gara
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/gara/connection-test:
    post:
      operationId: testOwnKey
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProviderChoiceDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConnectionTestDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Tries one of the caller's own keys.
      tags:
        - gara
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/gara/settings:
    get:
      operationId: getAiSettings
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AiSettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads the providers' settings and the daily allowance.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
    patch:
      operationId: updateAiSettings
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AiSettingsChangesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AiSettingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes some of the providers' settings, the network's keys or the
        allowance.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/gara/settings/connection-test:
    post:
      operationId: testNetworkKey
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProviderChoiceDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConnectionTestDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Tries one of the network's keys.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/proyectos/{id}/gara-review:
    get:
      operationId: getDraftReview
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DraftReviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What a review of the caller's draft would send and to whom, and their
        last one.
      tags:
        - gara
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    post:
      operationId: reviewDraft
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProviderChoiceDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DraftReviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the draft to the provider named, which must be the one in use.
        424 if it fails.
      tags:
        - gara
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/gara/bases:
    get:
      operationId: getBasesReading
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FromBasesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Whether Gara can read bases for the caller, and what it found in their
        last ones.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: readBases
      parameters:
        - name: provider
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/AiProvider"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FromBasesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the text of a PDF, DOCX or ODT to the provider named, which must
        be the one in use. 424 if it fails.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
    put:
      operationId: chooseFindings
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReadingChoicesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FromBasesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets the title, and which findings to leave out.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/gara/bases/draft:
    post:
      operationId: createFromBases
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DraftFromBasesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FromBasesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Makes a draft call of the findings, with its types, its rubrics and the
        document. It publishes nothing.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/gara/convocatorias/{id}/files:
    get:
      operationId: listBasesLegibility
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/BasesFileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says of each document of a call's bases what Gara cannot read.
      tags:
        - gara
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/anonymisation:
    get:
      operationId: previewAnonymisation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnonymisationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Counts what anonymising an archived or annulled call would take away.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: anonymiseConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Erases its people, free text and attachments for good. Its figures and
        published cards stay.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks:
    get:
      operationId: listWebhooks
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/WebhookDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Every webhook, with what is waiting for it and what has failed.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      callbacks:
        event:
          "{$request.body#/url}":
            post:
              operationId: receiveWebhookEvent
              summary: An event, signed as Standard Webhooks says.
              security: []
              parameters:
                - name: webhook-id
                  description: The same on each attempt, so that a repeat can be ignored.
                  in: header
                  required: true
                  schema:
                    type: string
                - name: webhook-timestamp
                  description: When this attempt was made, in Unix seconds.
                  in: header
                  required: true
                  schema:
                    type: string
                - name: webhook-signature
                  description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`."
                  in: header
                  required: true
                  schema:
                    type: string
              requestBody:
                required: true
                content:
                  application/json:
                    schema:
                      $ref: "#/components/schemas/WebhookEventDto"
              responses:
                2XX:
                  description: Received.
                4XX:
                  description: Any other reply, or none in 10 seconds, is tried again.
      operationId: createWebhook
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookSecretDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a webhook, and gives its secret this once.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks/deliveries:
    get:
      operationId: listWebhookDeliveries
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: webhookId
          required: false
          in: query
          schema:
            type: integer
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/WebhookDeliveryStatus"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDeliveryPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The log of the last 30 days, newest first.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks/{id}:
    put:
      operationId: updateWebhook
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookInputDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes, pauses or resumes a webhook.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: deleteWebhook
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a webhook, with its log and whatever was waiting for it.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks/{id}/secret:
    post:
      operationId: renewWebhookSecret
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookSecretDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Replaces its secret. From now on every attempt is signed with the new
        one.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks/{id}/test:
    post:
      operationId: testWebhook
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookDeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends it the event `prueba`. A failure is part of the reply.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/webhooks/{id}/resend:
    post:
      operationId: resendWebhookDeliveries
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends now all that has failed or is waiting for another attempt.
      tags:
        - webhooks
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/backups:
    get:
      operationId: getBackups
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BackupsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The daily copies that are kept, and when the last good one was made.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
    post:
      operationId: startBackup
      parameters: []
      responses:
        "202":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BackupsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Starts a copy out of its hour, unless one is under way.
      tags:
        - settings
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/metrics:
    get:
      operationId: getMetrics
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The portal's figures and those of each of its workers, in Prometheus's
        text format.
      tags:
        - portal
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/demo/accounts:
    get:
      operationId: listDemoAccounts
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/DemoAccountDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        default:
          $ref: "#/components/responses/Other"
      summary: Lists the sample accounts. Only with --demo.
      tags:
        - demo
      description: Public.
  /api/demo/clock:
    post:
      operationId: advanceClock
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdvanceClockDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Moves the portal's clock forward. Only with --demo.
      tags:
        - demo
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/exports/users:
    get:
      operationId: exportUsers
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: holding
          required: false
          in: query
          description: Only those who hold this role.
          schema:
            $ref: "#/components/schemas/Role"
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/AccountStatus"
        - name: address
          required: false
          in: query
          description: Only those whose address is, or is not, proved.
          schema:
            type: string
            enum:
              - proved
              - unproved
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - name
              - -name
              - email
              - -email
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The accounts that a search finds, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/registration-codes:
    get:
      operationId: exportCodes
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The registration codes, without the codes themselves.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/sessions:
    get:
      operationId: exportSessions
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The open sessions, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/exports/audit:
    get:
      operationId: exportAudit
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: action
          required: false
          in: query
          schema:
            type: string
            enum:
              - account.sign-in
              - account.sign-out
              - account.sign-in-failed
              - account.update
              - account.change-email
              - account.verify-email
              - account.change-password
              - account.reset-password
              - account.enable-totp
              - account.disable-totp
              - account.ai-keys
              - account.delete
              - calendar-feed.create
              - calendar-feed.revoke
              - token.create
              - token.revoke
              - session.end
              - administrador.link
              - administrador.create
              - administrador.recover
              - user.invite
              - user.accept-invitation
              - user.register
              - user.update
              - user.confirm-email
              - user.correct-email
              - user.settle-twins
              - user.lose-email
              - user.roles
              - user.deactivate
              - user.reactivate
              - user.reset-link
              - user.remove-totp
              - code.create
              - code.revoke
              - user.import
              - center.create
              - center.update
              - center.deactivate
              - center.reactivate
              - center.delete
              - family.create
              - family.update
              - family.deactivate
              - family.reactivate
              - family.delete
              - reason.create
              - reason.update
              - reason.deactivate
              - reason.reactivate
              - reason.delete
              - calendar.create
              - calendar.update
              - calendar.deactivate
              - calendar.reactivate
              - calendar.delete
              - calendar.undo
              - holiday.create
              - holiday.update
              - holiday.delete
              - family.import
              - reason.import
              - holiday.import
              - center.import
              - head.create
              - head.update
              - head.delete
              - head.import
              - convocatoria.create
              - convocatoria.update
              - convocatoria.publicity
              - convocatoria.delete
              - convocatoria.publicar
              - convocatoria.cerrar
              - convocatoria.ampliar
              - convocatoria.late-applicant
              - convocatoria.skip-numbers
              - convocatoria.anular
              - convocatoria.archivar
              - convocatoria.anonymise
              - convocatoria.duplicate
              - convocatoria.add-file
              - convocatoria.remove-file
              - project-type.create
              - project-type.update
              - project-type.delete
              - rubric.create
              - rubric.update
              - rubric.delete
              - stationery.update
              - stationery.logos
              - stationery.template
              - notification.open
              - proyecto.correct-deadline
              - proyecto.create
              - proyecto.delete
              - proyecto.attach
              - proyecto.presentar
              - proyecto.retirar
              - proyecto.discard-changes
              - proyecto.show-document
              - proyecto.transfer
              - proyecto.add-coauthor
              - proyecto.await-coauthor
              - proyecto.cancel-coauthor
              - proyecto.remove-coauthor
              - proyecto.disown
              - proyecto.admitir
              - proyecto.excluir
              - proyecto.declarar_desistido
              - proyecto.readmitir
              - proyecto.move-deadline
              - endorsement.ask
              - endorsement.remind
              - endorsement.responder
              - endorsement.registrar
              - endorsement.attach
              - endorsement.dispensar
              - endorsement.reabrir
              - subsanacion.request
              - subsanacion.responder
              - subsanacion.verificar
              - subsanacion.cancelar
              - subsanacion.declarar_vencida
              - subsanacion.note
              - subsanacion.ask-extension
              - subsanacion.grant-extension
              - subsanacion.deny-extension
              - subsanacion.move-deadline
              - subsanacion.correct-deadline
              - subsanacion.decaer
              - merit.validate
              - merit.reopen
              - assignment.propose
              - assignment.publish
              - assignment.loads
              - assignment.declare
              - evaluation.confirmar
              - evaluation.reabrir
              - evaluation.revisar
              - evaluation.ratificar
              - evaluation.recuse
              - evaluation.waive
              - evaluation.lift-conflict
              - evaluation.assign
              - evaluation.enviar
              - evaluation.anular
              - evaluation.abstenerse
              - evaluation.decaer
              - proyecto.resolver
              - proyecto.ofrecer
              - proyecto.raise-award
              - proyecto.lower-award
              - proyecto.restore-budget
              - proyecto.cerrar_reserva
              - proyecto.aceptar
              - proyecto.renunciar
              - proyecto.declarar_caducidad
              - proyecto.rectificar
              - ranking.strike
              - ranking.propose
              - ranking.withdraw-proposal
              - ranking.transfer
              - list.publish
              - list.sign
              - list.unsign
              - list.bulletin
              - alegacion.presentar
              - alegacion.renunciar
              - alegacion.responder
              - committee.members
              - committee.meeting
              - proyecto.assign-reviewer
              - proyecto.justificar
              - proyecto.aprobar_justificacion
              - proyecto.declarar_incumplimiento
              - execution-plan.update
              - change.ask
              - change.conceder
              - change.denegar
              - change.retirar
              - change.decaer
              - delivery.presentar
              - delivery.devolver
              - delivery.aprobar
              - delivery.dispensar
              - delivery.assign-reviewer
              - payment.pago
              - payment.reintegro
              - payment.reverse
              - payment.import
              - payment.claim
              - certificate.issue
              - certificate.revoke
              - message.send
              - message.note
              - message.settle
              - message.circular
              - question.ask
              - question.answer
              - question.publish
              - question.unpublish
              - card.enviar
              - card.aprobar
              - card.devolver
              - card.retirar
              - partner-search.post
              - partner-search.close
              - webhook.create
              - webhook.update
              - webhook.renew-secret
              - webhook.resend
              - webhook.delete
              - backup.new-secret
              - backup.restore
              - backup.fail
              - backup.rotate-secret
              - settings.update
              - settings.logo
              - settings.ai
              - assistant-profile.create
              - assistant-profile.update
              - assistant-profile.delete
              - maintenance.start
              - maintenance.end
              - mail.read
              - mail.retry
              - mail.requeue
              - mail.release
              - mail.drop
              - files.export
              - files.verify
              - files.fault
              - files.withhold
              - files.rescan
              - files.foreign-store
              - files.take-store
              - deadlines.extend-all
              - clock.advance
        - name: actingAs
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
        - name: from
          required: false
          in: query
          schema:
            format: date
            type: string
        - name: to
          required: false
          in: query
          schema:
            format: date
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The audit entries that a search finds, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/exports/mail:
    get:
      operationId: exportMail
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/MailStatus"
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The mail queue, without its texts.
      tags:
        - exports
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias:
    get:
      operationId: listConvocatorias
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ConvocatoriaSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the calls, the latest to close first.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: createConvocatoria
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConvocatoriaInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Creates a draft call.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/open:
    get:
      operationId: listOpenConvocatorias
      parameters:
        - name: ownerId
          required: false
          in: query
          description: "For staff: the presentador on whose behalf they would file."
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ConvocatoriaSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the calls in which a project can be started now, closed ones
        included for a late applicant.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/convocatorias/{id}:
    get:
      operationId: getConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a call with its bases, project types and rubrics.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    put:
      operationId: updateConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConvocatoriaInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes a call. Once it is published, its dates and calendar stay.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: deleteConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a draft call.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/duplicate:
    post:
      operationId: duplicateConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Copies a call, with its files, types, forms and rubrics, as a draft for
        a year later.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/publish:
    post:
      operationId: publishConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes a call whose checklist is complete.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/publicity:
    post:
      operationId: setConvocatoriaPublicity
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PublicityDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says whether it is public and whether it has a bank of projects, at any
        stage.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/extend:
    post:
      operationId: extendConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendCallDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Moves the close to a later day.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/close:
    post:
      operationId: closeConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Ends the term for submissions now.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/late-applicants:
    post:
      operationId: admitLateApplicant
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LateApplicantDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets one presentador submit after the close, until a given time.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/annul:
    post:
      operationId: annulConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Annuls a call, which cancels its open subsanaciones and readings.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/archive:
    post:
      operationId: archiveConvocatoria
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConvocatoriaDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Archives a resolved call.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/files:
    post:
      operationId: uploadCallFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/CallFileKind"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads a document of the bases, or a template for an attachment.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{id}/files/{fileId}:
    get:
      operationId: downloadCallFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Downloads a call's file.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    delete:
      operationId: removeCallFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes a document of the bases.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{callId}/project-types:
    post:
      operationId: createProjectType
      parameters:
        - name: callId
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProjectTypeInputDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectTypeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a project type, with its form, budget sections and rubric.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/convocatorias/{callId}/project-types/{id}:
    put:
      operationId: updateProjectType
      parameters:
        - name: callId
          required: true
          in: path
          schema:
            type: integer
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProjectTypeInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectTypeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes a project type. A changed form becomes a new version.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: deleteProjectType
      parameters:
        - name: callId
          required: true
          in: path
          schema:
            type: integer
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a project type that has no projects.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/form-templates:
    get:
      operationId: listFormTemplates
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/FormTemplateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the ready-made forms that a project type can start from.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/rubrics:
    get:
      operationId: listRubrics
      parameters:
        - name: convocatoriaId
          required: false
          in: query
          description: Lists that call's own rubrics instead of the library's.
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ManagedRubricDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the library that calls copy their rubrics from, or one call's own.
      tags:
        - convocatorias
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
      description: "Roles: administrador, coordinador, evaluador, corrector."
    post:
      operationId: createRubric
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewRubricDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RubricDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a rubric to the library or to a call.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/rubrics/{id}:
    put:
      operationId: updateRubric
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RubricInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RubricDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes a rubric. Its criteria freeze at its first evaluation.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
    delete:
      operationId: deleteRubric
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a rubric that no project type uses.
      tags:
        - convocatorias
      x-roles:
        - administrador
      description: "Roles: administrador."
  /api/exports/convocatorias:
    get:
      operationId: exportConvocatorias
      parameters:
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The calls that the caller may see, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/stationery:
    get:
      operationId: getStationery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StationeryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads who issues a call's documents, its logos, its text of appeals and
        its templates.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    put:
      operationId: updateStationery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StationeryInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StationeryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets a call's authority, signatory and text of appeals, for the
        documents still to come.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/logos:
    post:
      operationId: uploadCallLogo
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StationeryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a logo to the head of a call's documents.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/logos/{digest}:
    get:
      operationId: downloadCallLogo
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: digest
          required: true
          in: path
          schema:
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: One of a call's logos, as a PNG.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    delete:
      operationId: removeCallLogo
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: digest
          required: true
          in: path
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Takes a logo off the documents still to come.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/templates/{key}:
    put:
      operationId: updateTemplate
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: key
          required: true
          in: path
          schema:
            $ref: "#/components/schemas/TemplateKey"
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TemplateInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StationeryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Rewrites one of a call's templates. An unknown variable is refused.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/templates/{key}/preview:
    post:
      operationId: previewTemplate
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: key
          required: true
          in: path
          schema:
            $ref: "#/components/schemas/TemplateKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TemplateInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TemplatePreviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Fills a template with the call's real data. It stores nothing.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/notifications:
    get:
      operationId: listFormalNotices
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/FormalNoticeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists a project's formal notices, with when each was mailed and opened.
        It opens none.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/notifications/{noticeId}/open:
    post:
      operationId: openFormalNotice
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: noticeId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/FormalNoticeDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records that the caller has opened a notice, which starts its term if
        that runs from access.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/notifications/{noticeId}/pdf:
    get:
      operationId: downloadNoticeProof
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: noticeId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A notice with the proof of its delivery, as a PDF.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/notifications/{noticeId}/docx:
    get:
      operationId: downloadNoticeDocx
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: noticeId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same, as a DOCX.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/notifications:
    get:
      operationId: exportFormalNotices
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's formal notices, a row for each addressee, as a spreadsheet.
      tags:
        - official
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos:
    get:
      operationId: listProjects
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/ProjectStatus"
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: projectTypeId
          required: false
          in: query
          schema:
            type: integer
        - name: centerId
          required: false
          in: query
          description: The lead centre of the version in force.
          schema:
            type: integer
        - name: familyId
          required: false
          in: query
          schema:
            type: integer
        - name: inSubsanacion
          required: false
          in: query
          description: Whether it has an open subsanación.
          schema:
            type: boolean
        - name: lacksEndorsements
          required: false
          in: query
          description: It applies only for staff.
          schema:
            type: boolean
        - name: own
          required: false
          in: query
          description: Only those that the caller writes.
          schema:
            type: boolean
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - title
              - -title
              - status
              - -status
              - registryNumber
              - -registryNumber
              - requestedAmount
              - -requestedAmount
              - submittedAt
              - -submittedAt
              - createdAt
              - -createdAt
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the projects that the caller may see.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: createProject
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateProjectDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Starts a draft in an open call.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/export:
    get:
      operationId: exportProjects
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/ProjectStatus"
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: projectTypeId
          required: false
          in: query
          schema:
            type: integer
        - name: centerId
          required: false
          in: query
          description: The lead centre of the version in force.
          schema:
            type: integer
        - name: familyId
          required: false
          in: query
          schema:
            type: integer
        - name: inSubsanacion
          required: false
          in: query
          description: Whether it has an open subsanación.
          schema:
            type: boolean
        - name: lacksEndorsements
          required: false
          in: query
          description: It applies only for staff.
          schema:
            type: boolean
        - name: own
          required: false
          in: query
          description: Only those that the caller writes.
          schema:
            type: boolean
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - title
              - -title
              - status
              - -status
              - registryNumber
              - -registryNumber
              - requestedAmount
              - -requestedAmount
              - submittedAt
              - -submittedAt
              - createdAt
              - -createdAt
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: ids
          required: false
          in: query
          description: "Only these projects: their ids, separated by commas."
          schema:
            maxLength: 2000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same search, whole, as a spreadsheet.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/bulk/admit:
    post:
      operationId: admitProjects
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeenProjectsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Admits several projects, and says why it could not admit the others.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/bulk/exclude:
    post:
      operationId: excludeProjects
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkExcludeDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Excludes several projects for the same reasons.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/bulk/transfer:
    post:
      operationId: transferProjects
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkTransferDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives several projects the same new owner.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}:
    get:
      operationId: getProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "Reads a project: its version in force and, for its authors, the
        working copy."
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    patch:
      operationId: saveProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SaveProjectDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves changes to the working copy. Repeating the last save is no
        conflict.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    delete:
      operationId: deleteProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Deletes a draft. Its `seen` is the working copy's stamp.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/submit:
    post:
      operationId: submitProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Submits the working copy. The same content again changes nothing.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/withdraw:
    post:
      operationId: withdrawProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WithdrawProjectDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Takes a submitted project out of its call, for good.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/discard-changes:
    post:
      operationId: discardProjectChanges
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Puts the working copy back as the version in force. Its `seen` is the
        working copy's stamp.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/form-changes:
    delete:
      operationId: dismissFormChanges
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Dismisses the list of what changed in a draft's form. With
        `formChangesStamp` as `seen`, newer changes stay.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/admit:
    post:
      operationId: admitProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdmitProjectDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Admits a submitted project. With `submittedVersion`, only if that is
        still the one in force.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/exclude:
    post:
      operationId: excludeProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExcludeProjectDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Excludes a project, with coded reasons. It cancels its open subsanación
        and readings.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/readmit:
    post:
      operationId: readmitProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "Brings back an excluded or desistido project: as admitted, unless it
        lacks an endorsement."
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/user/projects:
    get:
      operationId: listOwnProjects
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/OwnProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists the projects that the caller owns or co-authors, whatever role
        they act as.
      tags:
        - proyectos
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/proyectos/{id}/history:
    get:
      operationId: getProjectHistory
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/HistoryEntryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What has happened to a project, newest first.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/versions:
    get:
      operationId: listProjectVersions
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/VersionSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists a project's submitted versions, newest first.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/versions/{number}:
    get:
      operationId: getProjectVersion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubmittedVersionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads one submitted version.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/draft-history:
    get:
      operationId: getDraftHistory
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: target
          required: false
          in: query
          description: Only this part, as in `field:summary`.
          schema:
            maxLength: 60
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DraftHistoryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the working copy's earlier texts for its authors, newest first.
        Save one to recover it.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    post:
      operationId: setTextsAside
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SetAsideDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds texts to the history and leaves the working copy as it is, even
        when that is locked.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/presence:
    post:
      operationId: announcePresence
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PresenceInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PresenceDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says that an author has the form open. It returns who else has, and the
        working copy's version.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/anonymity:
    get:
      operationId: checkAnonymity
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnonymityDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "For its authors: where the working copy's texts and documents name
        them. It is empty unless the review is blind."
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/files:
    post:
      operationId: uploadProjectFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads a file. Save its id in an answer or a document to make it part
        of the project.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/files/{fileId}:
    get:
      operationId: downloadProjectFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Downloads a project's file. A blind reader gets a copy with no
        metadata, or 409.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/files/{fileId}/readers:
    put:
      operationId: showFileToReaders
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ShowToReadersDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Under blind review, lets readers have a document that a subsanación
        added, or hides it again.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/people:
    get:
      operationId: getProjectPeople
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectPeopleDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists who writes a project besides its owner. For its authors and for
        staff.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/coauthors:
    post:
      operationId: addCoauthor
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddCoauthorDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AddedCoauthorDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets someone else edit a project. An address with no account is invited
        as a presentador.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/coauthors/{userId}:
    delete:
      operationId: removeCoauthor
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: userId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes a co-author, who may be the caller.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/awaited-coauthors/{invitationId}:
    delete:
      operationId: removeAwaitedCoauthor
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: invitationId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Withdraws an invitation to write a project that is still waiting.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/transfer:
    post:
      operationId: transferProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TransferProjectDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives a project another owner.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/user/teams:
    get:
      operationId: listTeamMemberships
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/TeamMembershipDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists other people's projects whose team names the caller.
      tags:
        - proyectos
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/user/teams/{id}/disown:
    post:
      operationId: disownTeam
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Says that the caller is not in that project's team.
      tags:
        - proyectos
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/proyectos/{id}/receipt:
    get:
      operationId: downloadReceipt
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: version
          required: false
          in: query
          description: A submitted version's number.
          schema:
            minimum: 1
            maximum: 2147483647
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The receipt of a submitted version, as a PDF. By default, of the last
        one sent.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/pdf:
    get:
      operationId: downloadApplication
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: version
          required: false
          in: query
          description: A submitted version's number.
          schema:
            minimum: 1
            maximum: 2147483647
            type: integer
        - name: draft
          required: false
          in: query
          description: The working copy instead, for its authors.
          schema:
            type: boolean
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The whole application as a PDF. By default, the version in force.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/forms/trial:
    post:
      operationId: tryForm
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FormTrialDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrialResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Checks a content against a form as a save would, and stores nothing.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/forms/pasted-rows:
    post:
      operationId: previewPastedRows
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasteDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PastedRowsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads rows that were copied from a spreadsheet for a budget, a team or
        a table, and stores nothing.
      tags:
        - proyectos
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/endorsements:
    get:
      operationId: listProjectEndorsements
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists who has been asked to endorse a project, and what each has
        answered.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/endorsements:
    get:
      operationId: listEndorsements
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/EndorsementStatus"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the endorsements of the projects that are in the running.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/endorsements:
    get:
      operationId: exportEndorsements
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/EndorsementStatus"
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same search, whole, as a spreadsheet.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/endorsements/{id}/remind:
    post:
      operationId: remindEndorsement
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends a reminder, with a new link. Each party gets one a day at most.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/endorsements/{id}/record:
    post:
      operationId: recordEndorsement
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecordEndorsementDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records an answer from a signed document. One that replaces a refusal
        has a new id.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/endorsements/{id}/document:
    post:
      operationId: attachEndorsementDocument
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Keeps the signed document beside the answer that was recorded from it.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    get:
      operationId: downloadEndorsementDocument
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Downloads that document.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/endorsements/{id}/dispense:
    post:
      operationId: dispenseEndorsement
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets the project do without it.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/endorsements/{id}/reopen:
    post:
      operationId: reopenEndorsement
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets an answer aside and asks again, under a new id.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/endorsements/{id}/request:
    get:
      operationId: getEndorsementRequest
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementRequestDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What the caller is asked, as a centre's head or as a member of a team.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/endorsements/{id}/answer:
    post:
      operationId: answerEndorsement
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnswerEndorsementDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementRequestDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Grants or refuses it.
      tags:
        - endorsements
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/endorsement-links/open:
    post:
      operationId: openEndorsementLink
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EndorsementTokenDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndorsementRequestDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: What a mailed link asks. It changes nothing.
      tags:
        - endorsements
      description: Public.
  /api/endorsement-links/answer:
    post:
      operationId: answerEndorsementLink
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LinkAnswerDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      summary: Grants or refuses it, which uses the link up.
      tags:
        - endorsements
      description: Public.
  /api/subsanation-requests:
    post:
      operationId: requestSubsanacion
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RequestSubsanacionDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks a project's authors to correct some of its parts, or to add a
        document.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
      description: "Roles: administrador, coordinador, evaluador."
    get:
      operationId: listSubsanaciones
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/SubsanacionStatus"
        - name: open
          required: false
          in: query
          description: Only those that await an answer or its verification.
          schema:
            type: boolean
        - name: overdue
          required: false
          in: query
          description: Only the unanswered ones whose term has ended.
          schema:
            type: boolean
        - name: projectId
          required: false
          in: query
          schema:
            type: integer
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - deadline
              - -deadline
              - createdAt
              - -createdAt
              - project
              - -project
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Searches the subsanaciones on the projects that the caller may see.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/subsanation-requests/bulk:
    post:
      operationId: requestSubsanaciones
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulkRequestDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the same subsanación to several projects, and says why it could
        not go to the others.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/next-round:
    get:
      operationId: getNextRound
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NextRoundDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The deadline that a subsanación on this project would have now, and the
        items that wait for it.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
      description: "Roles: administrador, coordinador, evaluador."
    post:
      operationId: noteForNextRound
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RequestedItemsDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: While a subsanación is open, notes items for the round after it.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
      description: "Roles: administrador, coordinador, evaluador."
  /api/subsanation-requests/my-pending:
    get:
      operationId: listMyPendingSubsanaciones
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/SubsanacionSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists the subsanaciones that the caller has to answer, whatever role
        they act as.
      tags:
        - subsanaciones
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/subsanation-requests/counts:
    get:
      operationId: countSubsanaciones
      parameters:
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionCountsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Counts the subsanaciones that the caller may see. For a visitante, all
        of them.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/subsanation-requests/{id}:
    get:
      operationId: getSubsanacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a subsanación, with the project before and after its answer.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/subsanation-requests/{id}/respond:
    post:
      operationId: respondSubsanacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the requested targets, as saved in the project's working copy.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/subsanation-requests/{id}/verify:
    post:
      operationId: verifySubsanacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VerifySubsanacionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Accepts or rejects each item of an answer.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - evaluador
      description: "Roles: administrador, coordinador, evaluador."
  /api/subsanation-requests/{id}/cancel:
    post:
      operationId: cancelSubsanacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Cancels a subsanación that has no answer.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/subsanation-requests/{id}/expire:
    post:
      operationId: expireSubsanacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Declares an overdue subsanación `vencida`, and its project `desistido`.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/subsanation-requests/{id}/extension:
    post:
      operationId: askExtension
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AskExtensionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks for the one extension that the call allows.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/subsanation-requests/{id}/extension/decision:
    post:
      operationId: decideExtension
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DecideExtensionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SubsanacionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Grants or denies it, before the term ends.
      tags:
        - subsanaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/subsanation-requests:
    get:
      operationId: exportSubsanaciones
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/SubsanacionStatus"
        - name: open
          required: false
          in: query
          description: Only those that await an answer or its verification.
          schema:
            type: boolean
        - name: overdue
          required: false
          in: query
          description: Only the unanswered ones whose term has ended.
          schema:
            type: boolean
        - name: projectId
          required: false
          in: query
          schema:
            type: integer
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: sort
          required: false
          in: query
          schema:
            type: string
            enum:
              - deadline
              - -deadline
              - createdAt
              - -createdAt
              - project
              - -project
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The subsanaciones that a search finds, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/self-score:
    get:
      operationId: getSelfScore
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SelfScoreDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "For its authors: the points that the portal works out from what they
        have written."
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/merits:
    get:
      operationId: getProjectMerits
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectMeritsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A submitted project's merits, and whether each is validated.
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/merits/validate:
    post:
      operationId: validateMerits
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ValidateMeritsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectMeritsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Validates an admitted project's merits, correcting any that need it.
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/merits/bulk/validate:
    post:
      operationId: validateMeritsInBulk
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeenProjectsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BulkResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Validates several projects' merits as computed, and says why it could
        not validate the others.
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/merits:
    get:
      operationId: listMerits
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: pending
          required: false
          in: query
          description: Only the projects that have a merit to validate.
          schema:
            type: boolean
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MeritsPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The merits of a call's admitted projects.
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/merits:
    get:
      operationId: exportMerits
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: pending
          required: false
          in: query
          description: Only the projects that have a merit to validate.
          schema:
            type: boolean
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same, whole, as a spreadsheet with a row for each merit.
      tags:
        - merits
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/evaluations:
    get:
      operationId: listEvaluations
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/EvaluationStatus"
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: projectId
          required: false
          in: query
          schema:
            type: integer
        - name: sort
          required: false
          in: query
          description: By default, the unsent ones first.
          schema:
            type: string
            enum:
              - project
              - -project
              - evaluator
              - -evaluator
              - sentAt
              - -sentAt
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "Searches the evaluations: all for staff, and their own for an
        evaluator."
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
        - visitante
      description: "Roles: administrador, coordinador, evaluador, corrector, visitante."
  /api/evaluations/{id}:
    get:
      operationId: getEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads an evaluation, with its rubric and the version of the project
        that it scores.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
        - visitante
      description: "Roles: administrador, coordinador, evaluador, corrector, visitante."
    patch:
      operationId: saveEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SaveEvaluationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves scores and comments. Repeating the last save is no conflict.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/pdf:
    get:
      operationId: downloadEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A sent evaluation as a PDF.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
        - visitante
      description: "Roles: administrador, coordinador, evaluador, corrector, visitante."
  /api/evaluations/{id}/confirm:
    post:
      operationId: confirmNoConflict
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Confirms having no conflict of interest, which opens the project.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/abstain:
    post:
      operationId: abstain
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AbstainDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Abstains, which frees the seat for good.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/send:
    post:
      operationId: sendEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends a complete evaluation, which locks it.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/uphold:
    post:
      operationId: upholdEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: After the project has changed, keeps the scores for its new version.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/revise:
    post:
      operationId: reviseEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: After the project has changed, unlocks the evaluation to score its new
        version.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/evaluations/{id}/reopen:
    post:
      operationId: reopenEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives a sent evaluation back to its evaluator. Both sendings are kept.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/evaluations/{id}/annul:
    post:
      operationId: annulEvaluation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Annuls an evaluation, which frees its seat.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments:
    get:
      operationId: listSeats
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: evaluatorId
          required: false
          in: query
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SeatsPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the admitted projects with their evaluators, those with empty
        seats first.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    post:
      operationId: assignEvaluators
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AssignDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Assigns evaluators to an admitted project, and returns all of its
        evaluations.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/candidates:
    get:
      operationId: listCandidates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CandidateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists who could evaluate a project, with their loads and conflicts.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments/{id}:
    delete:
      operationId: removeSeat
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes a seat that has not been published.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments/recusals:
    post:
      operationId: recuseEvaluator
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecuseDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Bars someone from reading a project, and annuls their reading of it.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments/namesakes:
    post:
      operationId: liftNamesake
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NamesakeDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records that someone in a project only shares a reader's name, so that
        the reader may take it.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments/waivers:
    post:
      operationId: waiveReadings
      parameters:
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WaiveDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets a project stand on the readings that it has.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/assignment:
    get:
      operationId: getAssignment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssignmentOverviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's loads and progress, and why each empty seat is empty. With no
        page, every row is sent.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/assignment/proposal:
    post:
      operationId: proposeAssignment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssignmentOverviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Fills every seat that can be filled, with the greatest affinity.
        Evaluators see nothing yet.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    delete:
      operationId: discardAssignment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes every seat that has not been published.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/assignment/publish:
    post:
      operationId: publishAssignment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes the seats that are waiting, and tells each evaluator once.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/assignment/loads/{userId}:
    put:
      operationId: setLoadLimits
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: userId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LoadLimitsDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets an evaluator's minimum and maximum load in a call.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/assignments/declarations:
    get:
      operationId: listDeclarations
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CallDeclarationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the caller's declaration of conflicts in each call that is still
        to be evaluated.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/convocatorias/{id}/assignment/declaration:
    post:
      operationId: declareConflicts
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeclarationDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Declares, once per call, the people and centres whose projects the
        caller must not read.
      tags:
        - evaluations
      x-roles:
        - evaluador
        - corrector
      description: "Roles: evaluador, corrector."
  /api/proyectos/{id}/readings:
    get:
      operationId: getProjectReadings
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectReadingsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A project's sent readings side by side, with its score.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/integrity:
    get:
      operationId: checkIntegrity
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IntegrityDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Works a call's seals and totals out again, and lists what is wrong or
        unfinished in its evaluation. With no page, every finding is sent.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/evaluations/trial:
    post:
      operationId: tryEvaluation
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EvaluationTrialDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EvaluationTrialResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Scores some readings with a rubric, and stores nothing.
      tags:
        - evaluations
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
      description: "Roles: administrador, coordinador, evaluador, corrector."
  /api/exports/evaluations:
    get:
      operationId: exportEvaluations
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/EvaluationStatus"
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: projectId
          required: false
          in: query
          schema:
            type: integer
        - name: sort
          required: false
          in: query
          description: By default, the unsent ones first.
          schema:
            type: string
            enum:
              - project
              - -project
              - evaluator
              - -evaluator
              - sentAt
              - -sentAt
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The evaluations that a search finds, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - corrector
        - visitante
      description: "Roles: administrador, coordinador, evaluador, corrector, visitante."
  /api/exports/assignments:
    get:
      operationId: exportAssignments
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: evaluatorId
          required: false
          in: query
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The admitted projects with their evaluators, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/evaluators:
    get:
      operationId: exportEvaluators
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's evaluators and their loads, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/integrity:
    get:
      operationId: exportIntegrity
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What the integrity check finds in a call, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/alegacion/draft:
    get:
      operationId: getAlegacionDraft
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FilingDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads the draft of a project's alegación.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    patch:
      operationId: saveAlegacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SaveFilingDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FilingDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves changes to that draft.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/alegacion/files:
    post:
      operationId: uploadAlegacionFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads a file. Save its id in an answer to make it part of the
        alegación.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/alegacion/send:
    post:
      operationId: sendAlegacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the alegación, within its term.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/alegacion/waive:
    post:
      operationId: waiveAlegacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives up the right to object to the provisional list.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/convocatorias/{id}/alegaciones:
    get:
      operationId: listAlegaciones
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallAlegacionesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists a call's alegaciones, and counts the owners who have sent none.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/alegaciones/{id}/answer:
    post:
      operationId: answerAlegacion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnswerAlegacionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Upholds or dismisses an alegación, with reasons.
      tags:
        - alegaciones
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/result:
    get:
      operationId: getProjectResult
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a project's published scores and comments, its alegaciones and
        its award.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/accept:
    post:
      operationId: acceptAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Accepts an award. A partial one opens a subsanación to reformulate the
        budget.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/renounce:
    post:
      operationId: renounceAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WithdrawProjectDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives up an award, or a place in the reserve.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/lapse:
    post:
      operationId: lapseAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Declares that an award was not accepted in time, which frees its credit.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/reformulation:
    post:
      operationId: askReformulation
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks again for a budget that fits a partial award.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/rectify:
    post:
      operationId: rectifyAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RectifyDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Changes a decided project's outcome, within the credit, and publishes a
        new final list.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/awards:
    get:
      operationId: listAwards
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: offersPage
          required: false
          in: query
          description: The page of `offers`, which the search does not narrow.
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallAwardsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists a resolved call's awards and reserve, and what its free credit
        would give.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/awards/offer:
    post:
      operationId: makeOffers
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MakeOffersDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallAwardsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "Hands out the free credit: first to partial awards, then down the
        reserve."
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/awards/close-reserve:
    post:
      operationId: closeReserve
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallAwardsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Denies every project that is still in the reserve.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/lists/{number}/signed-copy:
    post:
      operationId: uploadSignedCopy
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: document
          required: false
          in: query
          description: The list itself, which is the default, or the committee's report on
            it.
          schema:
            $ref: "#/components/schemas/ListDocument"
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Attaches the signed copy of a list or of its acta, in place of any
        earlier one.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    get:
      operationId: downloadSignedCopy
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: document
          required: false
          in: query
          description: The list itself, which is the default, or the committee's report on
            it.
          schema:
            $ref: "#/components/schemas/ListDocument"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The signed copy of a list or, for the staff, of its acta.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    delete:
      operationId: removeSignedCopy
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: document
          required: false
          in: query
          description: The list itself, which is the default, or the committee's report on
            it.
          schema:
            $ref: "#/components/schemas/ListDocument"
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes a signed copy that was attached in error.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/lists/{number}/bulletin:
    put:
      operationId: updateBulletin
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BulletinDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records where an official bulletin published a list.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/lists:
    get:
      operationId: listLists
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ListSummaryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists a call's published lists, newest first.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: publishList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PublishListDto"
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes a list. A provisional one opens alegaciones, and the first
        final one resolves the call.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/lists/{number}:
    get:
      operationId: getList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a published list.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/lists/{number}/pdf:
    get:
      operationId: downloadList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: original
          required: false
          in: query
          description: The document as it was published, with no warning that it has since
            been replaced or voided.
          schema:
            type: boolean
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A published list, as a PDF.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/lists/{number}/docx:
    get:
      operationId: downloadListDocx
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: document
          required: false
          in: query
          description: The list itself, which is the default, or the committee's report on
            it.
          schema:
            $ref: "#/components/schemas/ListDocument"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A published list or its acta, as a DOCX to edit and sign.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/lists/{number}/export:
    get:
      operationId: exportList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A published list, as a spreadsheet. XLSX by default.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/lists/{number}/acta:
    get:
      operationId: downloadActa
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: number
          required: true
          in: path
          schema:
            type: integer
        - name: original
          required: false
          in: query
          description: The document as it was published, with no warning that it has since
            been replaced or voided.
          schema:
            type: boolean
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The committee's report on a published list, as a PDF.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/publication:
    get:
      operationId: getPublication
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says which lists the call can publish now, and what holds up the others.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/publication/preview:
    get:
      operationId: previewList
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/ListKind"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListPreviewDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A list as it would be published now.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/publication/pdf:
    get:
      operationId: downloadListPreview
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/ListKind"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The preview of a list as a PDF, marked as a draft.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/publication/acta:
    get:
      operationId: downloadActaPreview
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/ListKind"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The committee's report on that preview, as a PDF marked as a draft.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/publication/docx:
    get:
      operationId: downloadPreviewDocx
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: query
          schema:
            $ref: "#/components/schemas/ListKind"
        - name: document
          required: false
          in: query
          description: The list itself, which is the default, or the committee's report on
            it.
          schema:
            $ref: "#/components/schemas/ListDocument"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The preview of a list or of its acta, as a DOCX marked as a draft.
      tags:
        - lists
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/ranking:
    get:
      operationId: getRanking
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: credit
          required: false
          in: query
          description: The whole credit, in cents.
          schema:
            minimum: 0
            maximum: 100000000000
            type: integer
        - name: rule
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/AllocationRule"
        - name: shares
          required: false
          in: query
          description: Types' own shares, as `typeId:cents`, with commas between them.
          schema:
            maxLength: 2000
            type: string
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: unsettledPage
          required: false
          in: query
          description: The page of `unsettled`, which the search does not narrow.
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RankingDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Ranks a call's projects as they stand, and hands its credit, or a trial
        one, down the ranking.
      tags:
        - ranking
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/credit-transfers:
    post:
      operationId: transferCredit
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreditTransferDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RankingDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Moves unused credit from one pool to another, with a reason.
      tags:
        - ranking
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/struck-lines:
    get:
      operationId: listStruckLines
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ReviewedLineDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists an admitted project's budget lines, with the reason for each that
        is not eligible.
      tags:
        - ranking
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    put:
      operationId: strikeLines
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StrikesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ReviewedLineDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets which of an admitted project's budget lines are not eligible.
      tags:
        - ranking
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/ranking:
    get:
      operationId: exportRanking
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: credit
          required: false
          in: query
          description: The whole credit, in cents.
          schema:
            minimum: 0
            maximum: 100000000000
            type: integer
        - name: rule
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/AllocationRule"
        - name: shares
          required: false
          in: query
          description: Types' own shares, as `typeId:cents`, with commas between them.
          schema:
            maxLength: 2000
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's ranking, or a trial of it, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/alegaciones:
    get:
      operationId: exportAlegaciones
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's alegaciones, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/awards:
    get:
      operationId: exportAwards
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's awards and its reserve, as a spreadsheet.
      tags:
        - exports
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/my-committees:
    get:
      operationId: listMyCommittees
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CommitteeRefDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the calls under way on whose committee the caller sits.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/committee:
    get:
      operationId: getCommitteeTable
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommitteeTableDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The committee's table of a call, for the staff and, from its close, for
        its members.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/exports/convocatorias/{id}/committee:
    get:
      operationId: exportCommitteeTable
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same table, as a spreadsheet.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/committee/proyectos/{projectId}:
    get:
      operationId: getCommitteeProject
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: projectId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CommitteeProjectDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "One project of that table: its application, and its readings with no
        names."
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/committee/proyectos/{projectId}/files/{fileId}:
    get:
      operationId: downloadCommitteeFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: projectId
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A file of that application. Under blind review a member gets a copy
        with no metadata, or 409.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/committee/members:
    put:
      operationId: updateCommitteeMembers
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CommitteeMembersDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets who sits on a call's committee, and with which accounts.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/committee/meetings/{kind}:
    put:
      operationId: updateMeeting
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: path
          schema:
            $ref: "#/components/schemas/MeetingKind"
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MeetingDto"
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records the session that the acta of the next provisional or final list
        will state.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    get:
      operationId: getMeeting
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: kind
          required: true
          in: path
          schema:
            $ref: "#/components/schemas/MeetingKind"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordedMeetingDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads that session.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/proposed-award:
    get:
      operationId: getProposedAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProposedAwardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads the committee's amount for an admitted project, with the most
        that it can be.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    put:
      operationId: proposeAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ProposedAwardInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProposedAwardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets the most that an admitted project gets, with a reason and any
        conditions.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    delete:
      operationId: removeProposedAward
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets the project compete again for all that is eligible, with no
        conditions.
      tags:
        - committee
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/user/certificates:
    get:
      operationId: listMyCertificates
      parameters: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/CertificateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
      summary: Lists the caller's own certificates, whatever role they act as.
      tags:
        - certificates
      x-own-account: true
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector. It needs a session: a token is refused."
  /api/proyectos/{id}/certificates:
    get:
      operationId: getProjectCertificates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectCertificatesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A project's certificates, and those of its dated team who have none.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: issueCertificates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IssueCertificatesDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectCertificatesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Confirms who is certified in a closed project, and issues their
        certificates. It also replaces a revoked one.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/certificates/{id}/revoke:
    post:
      operationId: revokeCertificate
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProjectCertificatesDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Revokes a certificate, with a reason.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/certificates/zip:
    get:
      operationId: downloadProjectCertificates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A project's certificates that stand, as a ZIP.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/certificates/zip:
    get:
      operationId: downloadCallCertificates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's certificates that stand, as a ZIP.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/certificates/{id}:
    get:
      operationId: downloadCertificate
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A certificate as a PDF, for its holder, its project's authors and the
        staff.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/certificates/{id}/docx:
    get:
      operationId: downloadCertificateDocx
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A certificate as a DOCX, for the staff to edit and sign.
      tags:
        - certificates
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/changes:
    post:
      operationId: askChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AskChangeDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks for a change of team, budget, dates or owner. A move within the
        call's margin is made at once.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/changes/{changeId}/grant:
    post:
      operationId: grantChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: changeId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GrantChangeDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Grants a change, if the limits still allow it and its endorsements are
        in.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/changes/{changeId}/refuse:
    post:
      operationId: refuseChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: changeId
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Refuses a change, with a reason.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/changes/{changeId}/withdraw:
    post:
      operationId: withdrawChange
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: changeId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Takes back a request that has not been decided.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/deliveries/{id}:
    get:
      operationId: getDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads one of a project's deliveries, as it was last sent, and its review.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/deliveries/{id}/draft:
    get:
      operationId: getDeliveryDraft
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FilingDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads its draft.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    patch:
      operationId: saveDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SaveFilingDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FilingDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves changes to that draft. Once it has been returned, only to what is
        to be corrected.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/deliveries/{id}/files:
    post:
      operationId: uploadDeliveryFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads a file. Save its id in an answer to make it part of the delivery.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/deliveries/{id}/send:
    post:
      operationId: sendDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends it, or its correction.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/deliveries/{id}/reviewer:
    post:
      operationId: assignDeliveryReviewer
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AssignReviewerDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Assigns the corrector who reviews it.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/deliveries/{id}/extend:
    post:
      operationId: extendDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendJustificationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives the project a later day for it.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/deliveries/{id}/corrections:
    post:
      operationId: askDeliveryCorrections
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AskCorrectionsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Returns it to its authors, for them to correct some of its answers.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - corrector
      description: "Roles: administrador, coordinador, corrector."
  /api/deliveries/{id}/approve:
    post:
      operationId: approveDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ApproveDeliveryDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Approves it as it was last sent.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
        - corrector
      description: "Roles: administrador, coordinador, corrector."
  /api/deliveries/{id}/waive:
    post:
      operationId: waiveDelivery
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lets the project go without it, with a reason.
      tags:
        - deliveries
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/awards/extend-justification:
    post:
      operationId: extendCallJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendJustificationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallAwardsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets or puts off the day to justify, for every award of the call.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/execution:
    get:
      operationId: getExecution
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "A funded project's year: what is due, its team, its spending, its
        money and its changes."
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/execution:
    get:
      operationId: getCallExecution
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: "A call in execution: who is late, what awaits a decision, and what is
        to pay and to recover."
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/execution/export:
    get:
      operationId: exportCallExecution
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same, as a spreadsheet.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/hours:
    get:
      operationId: getHours
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallHoursDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the weekly hours that a call's awards grant, by centre and person.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/hours/pdf:
    get:
      operationId: downloadHours
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The hours that a call's awards grant, as a PDF.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/hours/export:
    get:
      operationId: exportHours
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The hours that a call's awards grant, as a spreadsheet. It is XLSX by
        default.
      tags:
        - awards
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/justification:
    get:
      operationId: getJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads an accepted project's final report, its balance and its review.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/proyectos/{id}/justification/draft:
    get:
      operationId: getJustificationDraft
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads the draft of the final report.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    patch:
      operationId: saveJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SaveFilingDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDraftDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves changes to that draft. During a subsanación, only to what it asks
        for.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/justification/files:
    post:
      operationId: uploadJustificationFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads an invoice or an annex. Save its id in an answer to make it
        part of the report.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/justification/expenses/import:
    post:
      operationId: importExpenses
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
                section:
                  type: string
                  description: The id of the table for the rows that name no section.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds the expenses of a CSV or XLSX file to that draft. Those that it
        already has are not repeated.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/justification/send:
    post:
      operationId: sendJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReviewedVersionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sends the final report, or the answer to the open subsanación on it.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/filings/{filingId}:
    get:
      operationId: downloadFiling
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: filingId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A sent alegación, delivery or final report, with its receipt, as a PDF.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
  /api/convocatorias/{id}/ledger:
    get:
      operationId: getLedger
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LedgerDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's money, with a line for each centre of each funded project.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/ledger/export:
    get:
      operationId: exportLedger
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same lines, as a spreadsheet.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/ledger/treasury:
    get:
      operationId: exportTreasury
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: What is to pay, for the treasury. With its days filled in, the file can
        be imported.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/ledger/entries:
    get:
      operationId: exportLedgerEntries
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Every payment, refund and reversal of a call, as a spreadsheet.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/payments/import:
    post:
      operationId: importPayments
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                dryRun:
                  type: boolean
                  description: Report what would happen, and write nothing.
                skipErrors:
                  type: boolean
                  description: Import the valid rows even if others fail.
                mapping:
                  type: string
                  description: 'JSON: {"code": "codigo", "name": ["tipo", "nombre"]}'
                sheet:
                  type: string
                  description: The name of the sheet to read, of a workbook.
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportResultDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Imports payments and refunds from a CSV or XLSX file, by registry
        number and centre code.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/payments:
    post:
      operationId: recordPayment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PaymentDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Records a payment to one of a project's centres, or a refund from it.
        Sent twice, it is entered once.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/payments/{entryId}/reverse:
    post:
      operationId: reversePayment
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: entryId
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Cancels an entry with another. No entry is ever edited.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/execution-plan:
    get:
      operationId: getExecutionPlan
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionPlanDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Reads a call's advance, its rules on changes, and what each type
        delivers and certifies.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
    put:
      operationId: updateExecutionPlan
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlanSettingsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionPlanDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets a call's advance and its rules on payments, changes and
        certificates.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/execution-plan/types/{typeId}:
    put:
      operationId: updateTypePlan
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: typeId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TypePlanInputDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExecutionPlanDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Sets a type's deliveries, the questions of its justification and the
        hours that it certifies.
      tags:
        - execution
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/justification/candidates:
    get:
      operationId: listReviewerCandidates
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ReviewerCandidateDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Lists the correctors, with what bars any of them from reviewing this
        project.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/justification/reviewer:
    post:
      operationId: assignReviewer
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AssignReviewerDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Assigns the corrector who reviews the final report.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/justification/extend:
    post:
      operationId: extendJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendJustificationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Gives the project a later day to justify.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/justification/corrections:
    post:
      operationId: askCorrections
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AskCorrectionsDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Opens a subsanación on parts of the final report.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - corrector
      description: "Roles: administrador, coordinador, corrector."
  /api/proyectos/{id}/justification/verify:
    post:
      operationId: verifyCorrections
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VerifySubsanacionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Accepts or rejects each item of the answer to that subsanación.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - corrector
      description: "Roles: administrador, coordinador, corrector."
  /api/proyectos/{id}/justification/approve:
    post:
      operationId: approveJustification
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ApproveJustificationDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Approves the final report, and closes the project. Its certificates are
        issued too, unless staff have to confirm them.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
        - corrector
      description: "Roles: administrador, coordinador, corrector."
  /api/proyectos/{id}/justification/fail:
    post:
      operationId: declareFailure
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JustificationDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Declares that the award was not justified.
      tags:
        - justification
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/messages:
    get:
      operationId: listMessages
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ThreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A project's thread, for its authors and for the staff who have no stake
        in it.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    post:
      operationId: sendMessage
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SendMessageDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ThreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a message or a staff note. With a stale `seen` it is still added,
        and the thread goes on waiting.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/messages/settle:
    post:
      operationId: settleThread
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ThreadDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says that what the other side wrote needs no answer, which ends the task.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/messages/files:
    post:
      operationId: uploadMessageFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
      responses:
        "201":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FileDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Uploads a file to send with a message. Until then, nobody else can read
        it.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/messages/files/{fileId}:
    get:
      operationId: downloadMessageFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A file of a message that the caller can read.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/circulars/audience:
    get:
      operationId: getCircularAudience
      parameters:
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: status
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/ProjectStatus"
        - name: convocatoriaId
          required: false
          in: query
          schema:
            type: integer
        - name: projectTypeId
          required: false
          in: query
          schema:
            type: integer
        - name: centerId
          required: false
          in: query
          description: The lead centre of the version in force.
          schema:
            type: integer
        - name: familyId
          required: false
          in: query
          schema:
            type: integer
        - name: inSubsanacion
          required: false
          in: query
          description: Whether it has an open subsanación.
          schema:
            type: boolean
        - name: lacksEndorsements
          required: false
          in: query
          description: It applies only for staff.
          schema:
            type: boolean
        - name: own
          required: false
          in: query
          description: Only those that the caller writes.
          schema:
            type: boolean
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AudienceDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The ids of all the projects that a search finds, to write to them.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/circulars/preview:
    post:
      operationId: previewCircular
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CircularDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CircularReachDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Says who would get a message to several projects, and how it would
        read. It sends nothing.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/circulars:
    post:
      operationId: sendCircular
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CircularDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CircularReachDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Keeps a message in each project's thread, and tells each of their
        authors once.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/questions:
    get:
      operationId: listQuestions
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A call's published questions and answers, and the private ones that the
        caller may read.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
      description: "Roles: administrador, coordinador, evaluador, presentador,
        visitante, corrector."
    post:
      operationId: askQuestion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AskQuestionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Asks the staff a question. Nobody else reads it.
      tags:
        - conversations
      x-roles:
        - presentador
      description: "Roles: presentador."
  /api/exports/convocatorias/{id}/questions:
    get:
      operationId: exportQuestions
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Every question on a call, as a spreadsheet.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/questions/published:
    post:
      operationId: addPublishedQuestion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PublishQuestionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes a question that nobody has asked in the portal, with its
        answer.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/questions/{questionId}/answer:
    post:
      operationId: answerQuestion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: questionId
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnswerQuestionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Answers whoever asked, once, and can publish the answer too.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/questions/{questionId}/publish:
    post:
      operationId: publishQuestion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: questionId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PublishQuestionDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes an answered question, or changes its published wording.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/questions/{questionId}/unpublish:
    post:
      operationId: unpublishQuestion
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: questionId
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QuestionsDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Takes a question out of those that everybody reads.
      tags:
        - conversations
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/card:
    get:
      operationId: getCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A funded project's card, for its authors and the staff.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    put:
      operationId: saveCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CardTextDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Saves the texts and the licence of a draft.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/pictures:
    post:
      operationId: addCardPicture
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                description:
                  type: string
                  description: What a picture shows, or the title of a material.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a picture, which is resized and loses its metadata.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/materials:
    post:
      operationId: addCardMaterial
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                description:
                  type: string
                  description: What a picture shows, or the title of a material.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Adds a document for others to reuse, which loses its metadata.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/files/{fileId}:
    delete:
      operationId: removeCardFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Removes a picture or a material from a draft.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    get:
      operationId: downloadCardFile
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: fileId
          required: true
          in: path
          schema:
            type: integer
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: A picture or a material, as it would be published.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/send:
    post:
      operationId: sendCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConsentDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The owner consents to its publication, and sends it to the staff.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/withdraw:
    post:
      operationId: withdrawCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The owner takes back their consent. The card leaves the bank at once.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/proyectos/{id}/card/approve:
    post:
      operationId: approveCard
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: seen
          required: false
          in: query
          description: The `stamp` of what the user saw. If that has changed, the reply is
            409.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Publishes it in the bank.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/proyectos/{id}/card/send-back:
    post:
      operationId: sendCardBack
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReasonDto"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Returns it to its authors with a reason, and takes it out of the bank
        if it is there.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/convocatorias/{id}/cards:
    get:
      operationId: listCards
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CardPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The projects of a call that can have a card, and how each card stands.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/exports/convocatorias/{id}/cards:
    get:
      operationId: exportCards
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: format
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/TableFormat"
        - name: columns
          required: false
          in: query
          description: Keys of columns or of groups, separated by commas, as
            `/api/exports/columns` gives them.
          schema:
            maxLength: 12000
            type: string
        - name: role
          required: false
          in: query
          schema:
            $ref: "#/components/schemas/Role"
      responses:
        "200":
          description: Done.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The same, whole, as a spreadsheet.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
      description: "Roles: administrador, coordinador."
  /api/bank/{id}/messages:
    post:
      operationId: writeToCardOwner
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IntroduceDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Writes to the owner of a published card, who gets the caller's name,
        centre and address.
      tags:
        - bank
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/partner-searches:
    get:
      operationId: listPartnerSearches
      parameters:
        - name: page
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 1000000
            type: integer
        - name: pageSize
          required: false
          in: query
          schema:
            minimum: 1
            maximum: 200
            type: integer
        - name: q
          required: false
          in: query
          description: Words to look for, in any order, without regard to accents, case or
            punctuation.
          schema:
            maxLength: 200
            type: string
        - name: familyId
          required: false
          in: query
          schema:
            type: integer
        - name: own
          required: false
          in: query
          description: The caller's own, ended ones too, instead of everybody's open ones.
          schema:
            type: boolean
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerSearchPageDto"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: The open searches for partners, or the caller's own. Newest first.
      tags:
        - partners
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
    post:
      operationId: postPartnerSearch
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PostPartnerSearchDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Posts a search, which other teachers read with the caller's name and
        centre.
      tags:
        - partners
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/partner-searches/{id}/answers:
    post:
      operationId: answerPartnerSearch
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IntroduceDto"
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Writes to a search's author, who gets the caller's name, centre and
        address.
      tags:
        - partners
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
  /api/partner-searches/{id}/close:
    post:
      operationId: closePartnerSearch
      parameters:
        - name: id
          required: true
          in: path
          schema:
            type: integer
      responses:
        "200":
          description: Done.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          $ref: "#/components/responses/Conflict"
        default:
          $ref: "#/components/responses/Other"
      security:
        - session: []
        - token: []
      summary: Ends a search before its time.
      tags:
        - partners
      x-roles:
        - administrador
        - coordinador
        - presentador
      description: "Roles: administrador, coordinador, presentador."
info:
  title: Red de Innovación FP
  description: Ids are integers, money is in cents, instants are ISO 8601 and days
    are YYYY-MM-DD. Make a token in the portal, under your name and «Tokens de
    API», and give it to Authorize; or sign in with POST /api/login. The header
    X-Active-Role limits a session to one of the user's roles. Each operation
    lists the roles that may call it, also in x-roles.
  version: "1"
  contact: {}
tags:
  - name: auth
    description: Signing in and out
  - name: self-service
    description: Registration, verification and password recovery
  - name: account
    description: The caller's own profile, keys and tokens
  - name: portal
    description: Health, title and maintenance
  - name: convocatorias
    description: Calls, project types and rubrics
  - name: proyectos
    description: Drafts, submission, attachments and admission
  - name: subsanaciones
    description: Requests for correction
  - name: evaluations
    description: Assignment, scoring and integrity
  - name: resoluciones
    description: The ranking
  - name: listas
    description: Published lists
  - name: alegaciones
    description: Objections to a provisional list
  - name: ayudas
    description: Awards and the reserve
  - name: justificacion
    description: Final reports
  - name: certificados
    description: Certificates, and checking a document
  - name: conversations
    description: A project's thread, questions on a call, and writing to many projects
  - name: bank
    description: A project's card in the bank
  - name: partners
    description: Searches for partners
  - name: public
    description: Public calls and the bank of projects, with no session
  - name: public-pages
    description: The pages and feeds under /publico
  - name: deadlines
    description: Terms and reminders
  - name: reports
    description: Dashboards and figures
  - name: exports
    description: Lists as CSV or XLSX
  - name: files
    description: A call's record, and checks on the store
  - name: gara
    description: The assistant
  - name: manual
    description: The Spanish manual
  - name: notices
    description: The caller's notices
  - name: mail
    description: The mail queue
  - name: users
    description: Accounts, invitations and codes
  - name: rbac
    description: Permissions, sessions and the audit log
  - name: master-records
    description: Centres, families, calendars and reasons
  - name: settings
    description: The portal's settings
  - name: webhooks
    description: Events that the portal sends to other programs
  - name: demo
    description: Only with the sample data
servers:
  - url: /
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
    session:
      type: apiKey
      in: cookie
      name: red-fp.sid
  schemas:
    HealthDto:
      type: object
      properties:
        status:
          type: string
      required:
        - status
    FileJobStatus:
      type: string
      enum:
        - queued
        - running
        - done
        - failed
    FileFault:
      type: string
      enum:
        - missing
        - altered
        - orphaned
    NamedDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
      required:
        - id
        - name
    FileFindingDto:
      type: object
      properties:
        fault:
          allOf:
            - $ref: "#/components/schemas/FileFault"
        key:
          type: string
          description: Its name in the store.
        name:
          type: string
          nullable: true
          description: As it was uploaded. Null for an orphan, and for a file of a draft
            or of anything else unsent.
        project:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        convocatoria:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        detail:
          type: string
          description: "In Spanish: what was found."
      required:
        - fault
        - key
        - name
        - project
        - convocatoria
        - detail
    FileVerdictDto:
      type: object
      properties:
        checked:
          type: number
          description: The files that the database names.
        bytes:
          type: number
        missing:
          type: number
        altered:
          type: number
        orphaned:
          type: number
        findings:
          description: The first 500 of each kind.
          type: array
          items:
            $ref: "#/components/schemas/FileFindingDto"
      required:
        - checked
        - bytes
        - missing
        - altered
        - orphaned
        - findings
    FileVerificationDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/FileJobStatus"
        result:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/FileVerdictDto"
        id:
          type: number
        done:
          type: number
          description: Steps finished, of `total`.
        total:
          type: number
        requestedAt:
          format: date-time
          type: string
        finishedAt:
          format: date-time
          type: string
          nullable: true
        failure:
          type: string
          nullable: true
          description: Why it failed, in Spanish.
      required:
        - status
        - result
        - id
        - done
        - total
        - requestedAt
        - finishedAt
        - failure
    StoreKind:
      type: string
      enum:
        - folder
        - s3
    StorageDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/StoreKind"
        location:
          type: string
          nullable: true
          description: The folder, or the bucket's address without its credentials. Only
            for an administrador.
        freeBytes:
          type: number
          nullable: true
          description: Null where the store does not tell.
        files:
          type: number
          description: What users have uploaded.
        usedBytes:
          type: number
        warning:
          type: string
          nullable: true
          description: "In Spanish: set when the store is another portal's."
      required:
        - kind
        - location
        - freeBytes
        - files
        - usedBytes
        - warning
    ProbeStepDto:
      type: object
      properties:
        label:
          type: string
        passed:
          type: boolean
          nullable: true
          description: Null for a step that an earlier failure left untried.
        milliseconds:
          type: number
          nullable: true
        problem:
          type: string
          nullable: true
          description: In Spanish.
      required:
        - label
        - passed
        - milliseconds
        - problem
    ProbeDto:
      type: object
      properties:
        passed:
          type: boolean
        bytes:
          type: number
          description: The size of the probe.
        steps:
          type: array
          items:
            $ref: "#/components/schemas/ProbeStepDto"
      required:
        - passed
        - bytes
        - steps
    ScanStatus:
      type: string
      enum:
        - pending
        - clean
        - infected
        - unscannable
    WithheldFileDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ScanStatus"
        id:
          type: number
        detail:
          type: string
          nullable: true
          description: The signature that matched or, in Spanish, why it could not be
            scanned.
        name:
          type: string
          nullable: true
          description: Null for a file that was never submitted.
        project:
          nullable: true
          description: Null for a file of no project, or one that was never submitted.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        uploadedBy:
          $ref: "#/components/schemas/NamedDto"
        uploadedAt:
          format: date-time
          type: string
      required:
        - status
        - id
        - detail
        - name
        - project
        - uploadedBy
        - uploadedAt
    AntivirusDto:
      type: object
      properties:
        enabled:
          type: boolean
          description: Whether `CLAMD_URL` is set.
        answers:
          type: boolean
        waiting:
          type: number
          description: How many files are still to be scanned.
        withheldCount:
          type: number
        withheld:
          description: The latest 100 that are infected or could not be scanned.
          type: array
          items:
            $ref: "#/components/schemas/WithheldFileDto"
      required:
        - enabled
        - answers
        - waiting
        - withheldCount
        - withheld
    MailRhythm:
      type: string
      enum:
        - inmediato
        - diario
        - nunca
    NoticePreferencesDto:
      type: object
      properties:
        mail:
          allOf:
            - $ref: "#/components/schemas/MailRhythm"
        newConvocatorias:
          type: boolean
      required:
        - mail
        - newConvocatorias
    NoticePreferenceChangesDto:
      type: object
      properties:
        mail:
          description: When what is not formal is mailed. Notifications, receipts and
            reminders always go at once.
          allOf:
            - $ref: "#/components/schemas/MailRhythm"
        newConvocatorias:
          type: boolean
          description: Whether to be told of each call that is published.
    NoticeDto:
      type: object
      properties:
        id:
          type: number
        title:
          type: string
        body:
          type: string
        link:
          type: string
          description: A path in the portal. Its `actuar` parameter names the role that
            the page needs.
        createdAt:
          format: date-time
          type: string
        read:
          type: boolean
      required:
        - id
        - title
        - body
        - link
        - createdAt
        - read
    NoticePageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/NoticeDto"
        total:
          type: number
      required:
        - items
        - total
    UnreadDto:
      type: object
      properties:
        unread:
          type: number
      required:
        - unread
    MailStateDto:
      type: object
      properties:
        configured:
          type: boolean
          description: Whether the portal has an SMTP server.
        queued:
          type: number
        held:
          type: number
          description: What was waiting in a restored backup. It is not counted in `queued`.
        problem:
          type: string
          nullable: true
          description: Why mail is waiting, when the last attempt failed.
        isPaused:
          type: boolean
          description: The problem stops every message, and not just one.
        failed:
          type: number
          description: The failed messages that the caller can queue again.
        stamp:
          type: string
          description: The stamp of those messages, to send as `seen`.
      required:
        - configured
        - queued
        - held
        - problem
        - isPaused
        - failed
        - stamp
    TestMailDto:
      type: object
      properties:
        sent:
          type: boolean
        message:
          type: string
      required:
        - sent
        - message
    MailStatus:
      type: string
      enum:
        - queued
        - sent
        - failed
    MailDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/MailStatus"
        id:
          type: number
        recipient:
          type: string
        subject:
          type: string
        isHeld:
          type: boolean
          description: It is queued, but a restore has held it back.
        attempts:
          type: number
        lastError:
          type: string
          nullable: true
        createdAt:
          format: date-time
          type: string
        readable:
          type: boolean
          description: "Whether its text can be read: it is waiting, and the portal has no
            SMTP server."
        requeueable:
          type: boolean
          description: It has failed, and can be queued again.
      required:
        - status
        - id
        - recipient
        - subject
        - isHeld
        - attempts
        - lastError
        - createdAt
        - readable
        - requeueable
    MailPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MailDto"
        total:
          type: number
      required:
        - items
        - total
    MailTextDto:
      type: object
      properties:
        text:
          type: string
      required:
        - text
    HeldMailChoiceDto:
      type: object
      properties:
        send:
          type: boolean
          description: True sends it, and false drops it.
      required:
        - send
    TermUnit:
      type: string
      enum:
        - habiles
        - naturales
        - meses
    TermQueryDto:
      type: object
      properties:
        start:
          type: string
          description: The day of the notice. Day 1 is the next one.
          format: date
        amount:
          type: integer
          minimum: 1
          maximum: 1000
        unit:
          allOf:
            - $ref: "#/components/schemas/TermUnit"
        calendarId:
          type: integer
          description: Without it, only weekends and `holidays` count.
        holidays:
          type: array
          items:
            type: string
      required:
        - start
        - amount
        - unit
    TermEndDto:
      type: object
      properties:
        dueDate:
          type: string
          format: date
        provisional:
          type: boolean
          description: The term reaches a year whose holidays are not loaded.
      required:
        - dueDate
        - provisional
    TerritoryWord:
      type: string
      enum:
        - Isla
        - Provincia
      description: Its word for the territory of a centre.
    PortalDto:
      type: object
      properties:
        territory:
          description: Its word for the territory of a centre.
          allOf:
            - $ref: "#/components/schemas/TerritoryWord"
        title:
          type: string
        zone:
          type: string
          description: The IANA zone in which days begin and end.
        now:
          format: date-time
          type: string
          description: The portal's time, which the sample portal can move.
        demo:
          type: boolean
          description: Whether it runs on sample data.
        logoId:
          type: number
          nullable: true
          description: It changes with the logo. Null for the portal's own.
        contactEmail:
          type: string
          description: Where to report an accessibility barrier.
        sendsMail:
          type: boolean
        registrationDomains:
          description: An address of one of these can register with no code. Empty if the
            portal sends no mail.
          type: array
          items:
            type: string
        attachmentBytes:
          type: number
          description: The largest file that it takes.
        announcement:
          type: string
          nullable: true
          description: The notice of a recent general extension of terms.
      required:
        - territory
        - title
        - zone
        - now
        - demo
        - logoId
        - contactEmail
        - sendsMail
        - registrationDomains
        - attachmentBytes
        - announcement
    MaintenanceStateDto:
      type: object
      properties:
        enabled:
          type: boolean
        message:
          type: string
          maxLength: 1000
        stamp:
          type: string
          description: To send as `seen` with a change.
      required:
        - enabled
        - stamp
    Role:
      type: string
      enum:
        - administrador
        - coordinador
        - evaluador
        - presentador
        - visitante
        - corrector
    SettingsDto:
      type: object
      properties:
        territory:
          allOf:
            - $ref: "#/components/schemas/TerritoryWord"
        totpRoles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        title:
          type: string
        zone:
          type: string
        contactEmail:
          type: string
        registrationDomains:
          type: array
          items:
            type: string
        stamp:
          type: string
          description: To send as `seen` with a change.
      required:
        - territory
        - totpRoles
        - title
        - zone
        - contactEmail
        - registrationDomains
        - stamp
    SettingsChangesDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 80
        zone:
          type: string
        territory:
          allOf:
            - $ref: "#/components/schemas/TerritoryWord"
        contactEmail:
          type: string
          format: email
        totpRoles:
          type: array
          description: Whoever holds one of these must use a second factor.
          items:
            $ref: "#/components/schemas/Role"
        registrationDomains:
          description: An address of exactly one of these can register as presentador with
            no code, as in «educa.example.org».
          type: array
          items:
            type: string
    MaintenanceDto:
      type: object
      properties:
        enabled:
          type: boolean
        message:
          type: string
          maxLength: 1000
      required:
        - enabled
    JobRunDto:
      type: object
      properties:
        ranAt:
          format: date-time
          type: string
        notices:
          type: number
          description: How many notices it queued.
        failed:
          type: boolean
      required:
        - ranAt
        - notices
        - failed
    DeadlineJobDto:
      type: object
      properties:
        reminderDays:
          description: How many days before a deadline each reminder goes.
          type: array
          items:
            type: integer
        digestHour:
          type: integer
          description: The hour, in the portal's zone, from which the day's digest goes.
          minimum: 0
          maximum: 23
        lastRun:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/JobRunDto"
        stamp:
          type: string
          description: To send as `seen` with a change.
      required:
        - reminderDays
        - digestHour
        - lastRun
        - stamp
    ReminderSettingsDto:
      type: object
      properties:
        reminderDays:
          description: How many days before a deadline each reminder goes.
          type: array
          items:
            type: integer
        digestHour:
          type: integer
          description: The hour, in the portal's zone, from which the day's digest goes.
          minimum: 0
          maximum: 23
      required:
        - reminderDays
        - digestHour
    GeneralExtensionDto:
      type: object
      properties:
        since:
          type: string
          description: The day on which the outage began. Terms that have ended since are
            extended too.
          format: date
        workingDays:
          type: integer
          minimum: 1
          maximum: 30
        notice:
          type: string
          description: Published on every page for two weeks.
          maxLength: 1000
        dryRun:
          type: boolean
          description: Only counts what would move.
      required:
        - since
        - workingDays
        - notice
    MovedTermsDto:
      type: object
      properties:
        calls:
          type: number
        lateApplicants:
          type: number
        subsanaciones:
          type: number
        evaluations:
          type: number
          description: Calls whose day for evaluations has moved.
        resoluciones:
          type: number
          description: Owners' terms to gather endorsements, to object, to accept or to
            justify.
        stamp:
          type: string
          description: The stamp of a dry run. Send it as `seen` with the real one.
      required:
        - calls
        - lateApplicants
        - subsanaciones
        - evaluations
        - resoluciones
        - stamp
    TermMoveDto:
      type: object
      properties:
        from:
          type: string
          description: Its last day now.
          format: date
        to:
          type: string
          format: date
        projectId:
          type: number
        projectTitle:
          type: string
        act:
          type: string
          description: What the term is for, as in «subsanar».
      required:
        - from
        - to
        - projectId
        - projectTitle
        - act
    TermMovesDto:
      type: object
      properties:
        moves:
          description: The first 200.
          type: array
          items:
            $ref: "#/components/schemas/TermMoveDto"
        total:
          type: number
        stamp:
          type: string
          description: To send as `seenTerms` with the change. It is `none` when no term
            moves.
      required:
        - moves
        - total
        - stamp
    CalendarChangeDto:
      type: object
      properties:
        id:
          type: number
        madeAt:
          format: date-time
          type: string
        summary:
          type: string
        movedTerms:
          type: number
          description: How many running terms it moved.
        undoneAt:
          format: date-time
          type: string
          nullable: true
      required:
        - id
        - madeAt
        - summary
        - movedTerms
        - undoneAt
    CalendarChangePageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CalendarChangeDto"
        total:
          type: number
      required:
        - items
        - total
    UndoPreviewDto:
      type: object
      properties:
        steps:
          description: What would be put back in the calendars, in words.
          type: array
          items:
            type: string
        terms:
          $ref: "#/components/schemas/TermMovesDto"
        keptTerms:
          type: number
          description: How many of the terms that the change moved would stay as they are.
        stamp:
          type: string
          description: To send as `seen` when undoing it.
      required:
        - steps
        - terms
        - keptTerms
        - stamp
    HolidayDto:
      type: object
      properties:
        day:
          type: string
          format: date
        id:
          type: number
        name:
          type: string
      required:
        - day
        - id
        - name
    CalendarDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        parentId:
          type: number
          nullable: true
          description: The calendar whose holidays also apply.
        holidays:
          description: The calendar's own holidays, without its parent's.
          type: array
          items:
            $ref: "#/components/schemas/HolidayDto"
        loadedYears:
          description: The years in which its region has holidays. In any other, a
            deadline is provisional.
          type: array
          items:
            type: number
      required:
        - id
        - name
        - parentId
        - holidays
        - loadedYears
    ManagedHolidayDto:
      type: object
      properties:
        day:
          type: string
          format: date
        id:
          type: number
        name:
          type: string
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - day
        - id
        - name
        - stamp
    ManagedCalendarDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        parentId:
          type: number
          nullable: true
          description: The calendar whose holidays also apply.
        loadedYears:
          description: The years in which its region has holidays. In any other, a
            deadline is provisional.
          type: array
          items:
            type: number
        holidays:
          description: The calendar's own holidays, without its parent's.
          type: array
          items:
            $ref: "#/components/schemas/ManagedHolidayDto"
        isActive:
          type: boolean
        inUse:
          type: boolean
          description: A call or another calendar depends on it, so it cannot be deleted.
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
        ancestorIds:
          description: The calendars that it extends, from its parent up to its region.
          type: array
          items:
            type: number
      required:
        - id
        - name
        - parentId
        - loadedYears
        - holidays
        - isActive
        - inUse
        - stamp
        - ancestorIds
    CalendarInputDto:
      type: object
      properties:
        isActive:
          type: boolean
          description: An inactive record is no longer offered. Absent, it stays as it is.
        name:
          type: string
          maxLength: 200
        parentId:
          type: integer
          nullable: true
      required:
        - name
    SavedRecordDto:
      type: object
      properties:
        id:
          type: number
      required:
        - id
    RemovalOutcome:
      type: string
      enum:
        - deleted
        - deactivated
      description: A record in use is deactivated.
    RemovalDto:
      type: object
      properties:
        outcome:
          description: A record in use is deactivated.
          allOf:
            - $ref: "#/components/schemas/RemovalOutcome"
      required:
        - outcome
    HolidayInputDto:
      type: object
      properties:
        day:
          type: string
          format: date
        name:
          type: string
          maxLength: 200
      required:
        - day
        - name
    ImportChangeDto:
      type: object
      properties:
        row:
          type: number
        isNew:
          type: boolean
        summary:
          type: string
          description: The record as it was understood.
      required:
        - row
        - isNew
        - summary
    ImportErrorDto:
      type: object
      properties:
        row:
          type: number
          description: The row as a spreadsheet numbers it. Zero means the whole file, and
            cannot be skipped.
        message:
          type: string
      required:
        - row
        - message
    ImportColumnDto:
      type: object
      properties:
        field:
          type: string
        label:
          type: string
        required:
          type: boolean
        headers:
          description: The file's headers that feed it.
          type: array
          items:
            type: string
        samples:
          description: What the first rows give.
          type: array
          items:
            type: string
      required:
        - field
        - label
        - required
        - headers
        - samples
    HolidayImportResultDto:
      type: object
      properties:
        terms:
          description: The running terms that the import moves, or would move.
          allOf:
            - $ref: "#/components/schemas/TermMovesDto"
        applied:
          type: boolean
          description: Whether it was carried out. If not, the counts say what the valid
            rows would do.
        created:
          type: number
        updated:
          type: number
        unchanged:
          type: number
        changes:
          description: The first 100.
          type: array
          items:
            $ref: "#/components/schemas/ImportChangeDto"
        errors:
          description: The first 1,000.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        errorCount:
          type: number
        leftOut:
          description: The first 100 rows that the file itself rules out, such as a
            suspended account or a working day.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        leftOutCount:
          type: number
        headers:
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ImportColumnDto"
        sheet:
          type: string
          nullable: true
          description: The sheet that was read, of a workbook.
        sheets:
          type: array
          items:
            type: string
      required:
        - terms
        - applied
        - created
        - updated
        - unchanged
        - changes
        - errors
        - errorCount
        - leftOut
        - leftOutCount
        - headers
        - columns
        - sheet
        - sheets
    TableFormat:
      type: string
      enum:
        - csv
        - xlsx
    CenterDto:
      type: object
      properties:
        ownership:
          nullable: true
          enum:
            - publico
            - concertado
            - privado
          type: string
        code:
          type: string
        municipality:
          type: string
          nullable: true
        island:
          type: string
          nullable: true
        province:
          type: string
          nullable: true
        id:
          type: number
        name:
          type: string
      required:
        - ownership
        - code
        - municipality
        - island
        - province
        - id
        - name
    ManagedCenterDto:
      type: object
      properties:
        ownership:
          nullable: true
          enum:
            - publico
            - concertado
            - privado
          type: string
        code:
          type: string
        municipality:
          type: string
          nullable: true
        island:
          type: string
          nullable: true
        province:
          type: string
          nullable: true
        id:
          type: number
        name:
          type: string
        email:
          type: string
          nullable: true
          description: Its official address. Only staff get it.
        isActive:
          type: boolean
        inUse:
          type: boolean
          description: Something refers to it, so it cannot be deleted. Always false for
            those who cannot manage it.
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - ownership
        - code
        - municipality
        - island
        - province
        - id
        - name
        - email
        - isActive
        - inUse
        - stamp
    CenterPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ManagedCenterDto"
        total:
          type: number
      required:
        - items
        - total
    CenterInputDto:
      type: object
      properties:
        isActive:
          type: boolean
          description: An inactive record is no longer offered. Absent, it stays as it is.
        code:
          type: string
          maxLength: 20
        name:
          type: string
          maxLength: 200
        municipality:
          type: string
          nullable: true
          maxLength: 200
        island:
          type: string
          nullable: true
          maxLength: 200
        province:
          type: string
          nullable: true
          maxLength: 200
        email:
          type: string
          nullable: true
          description: Links to endorse in the centre's name are mailed here. Null removes
            it.
          format: email
        ownership:
          nullable: true
          enum:
            - publico
            - concertado
            - privado
          type: string
      required:
        - code
        - name
    ImportResultDto:
      type: object
      properties:
        applied:
          type: boolean
          description: Whether it was carried out. If not, the counts say what the valid
            rows would do.
        created:
          type: number
        updated:
          type: number
        unchanged:
          type: number
        changes:
          description: The first 100.
          type: array
          items:
            $ref: "#/components/schemas/ImportChangeDto"
        errors:
          description: The first 1,000.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        errorCount:
          type: number
        leftOut:
          description: The first 100 rows that the file itself rules out, such as a
            suspended account or a working day.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        leftOutCount:
          type: number
        headers:
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ImportColumnDto"
        sheet:
          type: string
          nullable: true
          description: The sheet that was read, of a workbook.
        sheets:
          type: array
          items:
            type: string
      required:
        - applied
        - created
        - updated
        - unchanged
        - changes
        - errors
        - errorCount
        - leftOut
        - leftOutCount
        - headers
        - columns
        - sheet
        - sheets
    FamilyDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        code:
          type: string
      required:
        - id
        - name
        - code
    ManagedFamilyDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        code:
          type: string
        isActive:
          type: boolean
        inUse:
          type: boolean
          description: Something refers to it, so it cannot be deleted.
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - id
        - name
        - code
        - isActive
        - inUse
        - stamp
    FamilyInputDto:
      type: object
      properties:
        isActive:
          type: boolean
          description: An inactive record is no longer offered. Absent, it stays as it is.
        code:
          type: string
          maxLength: 20
        name:
          type: string
          maxLength: 200
      required:
        - code
        - name
    InactiveRecordsDto:
      type: object
      properties:
        centers:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        families:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        calendars:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
      required:
        - centers
        - families
        - calendars
    ReasonKind:
      type: string
      enum:
        - subsanacion
        - exclusion
    ReasonRecordDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ReasonKind"
        id:
          type: number
        code:
          type: string
        title:
          type: string
        text:
          type: string
          description: What the applicant reads.
        isActive:
          type: boolean
      required:
        - kind
        - id
        - code
        - title
        - text
        - isActive
    ManagedReasonDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ReasonKind"
        id:
          type: number
        code:
          type: string
        title:
          type: string
        text:
          type: string
          description: What the applicant reads.
        isActive:
          type: boolean
        inUse:
          type: boolean
          description: It has been cited, so it cannot be deleted.
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - kind
        - id
        - code
        - title
        - text
        - isActive
        - inUse
        - stamp
    ReasonInputDto:
      type: object
      properties:
        isActive:
          type: boolean
          description: An inactive record is no longer offered. Absent, it stays as it is.
        kind:
          allOf:
            - $ref: "#/components/schemas/ReasonKind"
        code:
          type: string
          maxLength: 20
        title:
          type: string
          maxLength: 200
        text:
          type: string
          maxLength: 2000
      required:
        - kind
        - code
        - title
        - text
    AccountStatus:
      type: string
      enum:
        - active
        - invited
        - deactivated
    EmailStatus:
      type: string
      enum:
        - unverified
        - pending
        - changed
        - verified
    TwinDto:
      type: object
      properties:
        role:
          nullable: true
          description: The first of `roles`. It never authorises anything.
          allOf:
            - $ref: "#/components/schemas/Role"
          type: string
        roles:
          type: array
          description: The active ones, in order of precedence.
          items:
            $ref: "#/components/schemas/Role"
        status:
          allOf:
            - $ref: "#/components/schemas/AccountStatus"
        emailStatus:
          allOf:
            - $ref: "#/components/schemas/EmailStatus"
        emailVouchedBy:
          nullable: true
          enum:
            - administrador
            - coordinador
          type: string
        projectCount:
          type: number
          description: Those that it owns, drafts included.
        evaluationCount:
          type: number
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        expertiseFamilyIds:
          type: array
          items:
            type: number
        manageable:
          type: boolean
          description: Whether the caller's role is above all of this user's.
        emailConfirmable:
          type: boolean
          description: Whether the caller can vouch for the address, and would add
            something by it.
        emailCorrectable:
          type: boolean
          description: Whether the caller can replace the address.
        id:
          type: number
        username:
          type: string
          nullable: true
          description: Null until an invitation is accepted.
        firstName:
          type: string
        lastName:
          type: string
        email:
          type: string
        phone:
          type: string
        educationalCenterId:
          type: number
          nullable: true
        professionalFamilyId:
          type: number
          nullable: true
        emailVerified:
          type: boolean
          description: The address was proved by a mailed link.
        emailProved:
          type: boolean
          description: By a mailed link, or by staff. Only then does it bring teams,
            co-authorship and certificates.
        holdsEmail:
          type: boolean
          description: False when the address is another account's, and this one gets no
            mail.
        totpEnabled:
          type: boolean
        totpRequired:
          type: boolean
          description: One of their roles requires a second factor.
        isHead:
          type: boolean
          description: They head a centre today. It is given only for the caller's own
            account.
        sitsOnCommittee:
          type: boolean
          description: They sit on the committee of a call that is under way. Only the
            caller's own account says so.
        stamp:
          type: string
          description: To send as `seen` with a change to it.
      required:
        - role
        - roles
        - status
        - emailStatus
        - emailVouchedBy
        - projectCount
        - evaluationCount
        - center
        - expertiseFamilyIds
        - manageable
        - emailConfirmable
        - emailCorrectable
        - id
        - username
        - firstName
        - lastName
        - email
        - phone
        - educationalCenterId
        - professionalFamilyId
        - emailVerified
        - emailProved
        - holdsEmail
        - totpEnabled
        - totpRequired
        - stamp
    TwinsDto:
      type: object
      properties:
        email:
          type: string
        accounts:
          description: The one that has the address for now comes first.
          type: array
          items:
            $ref: "#/components/schemas/TwinDto"
        stamp:
          type: string
          description: To send as `seen` when settling them.
      required:
        - email
        - accounts
        - stamp
    ManagedUserDto:
      type: object
      properties:
        role:
          nullable: true
          description: The first of `roles`. It never authorises anything.
          allOf:
            - $ref: "#/components/schemas/Role"
          type: string
        roles:
          type: array
          description: The active ones, in order of precedence.
          items:
            $ref: "#/components/schemas/Role"
        status:
          allOf:
            - $ref: "#/components/schemas/AccountStatus"
        emailStatus:
          allOf:
            - $ref: "#/components/schemas/EmailStatus"
        emailVouchedBy:
          nullable: true
          enum:
            - administrador
            - coordinador
          type: string
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        expertiseFamilyIds:
          type: array
          items:
            type: number
        manageable:
          type: boolean
          description: Whether the caller's role is above all of this user's.
        emailConfirmable:
          type: boolean
          description: Whether the caller can vouch for the address, and would add
            something by it.
        emailCorrectable:
          type: boolean
          description: Whether the caller can replace the address.
        id:
          type: number
        username:
          type: string
          nullable: true
          description: Null until an invitation is accepted.
        firstName:
          type: string
        lastName:
          type: string
        email:
          type: string
        phone:
          type: string
        educationalCenterId:
          type: number
          nullable: true
        professionalFamilyId:
          type: number
          nullable: true
        emailVerified:
          type: boolean
          description: The address was proved by a mailed link.
        emailProved:
          type: boolean
          description: By a mailed link, or by staff. Only then does it bring teams,
            co-authorship and certificates.
        holdsEmail:
          type: boolean
          description: False when the address is another account's, and this one gets no
            mail.
        totpEnabled:
          type: boolean
        totpRequired:
          type: boolean
          description: One of their roles requires a second factor.
        isHead:
          type: boolean
          description: They head a centre today. It is given only for the caller's own
            account.
        sitsOnCommittee:
          type: boolean
          description: They sit on the committee of a call that is under way. Only the
            caller's own account says so.
        stamp:
          type: string
          description: To send as `seen` with a change to it.
      required:
        - role
        - roles
        - status
        - emailStatus
        - emailVouchedBy
        - center
        - expertiseFamilyIds
        - manageable
        - emailConfirmable
        - emailCorrectable
        - id
        - username
        - firstName
        - lastName
        - email
        - phone
        - educationalCenterId
        - professionalFamilyId
        - emailVerified
        - emailProved
        - holdsEmail
        - totpEnabled
        - totpRequired
        - stamp
    UserPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ManagedUserDto"
        total:
          type: number
      required:
        - items
        - total
    InviteUserDto:
      type: object
      properties:
        firstName:
          type: string
          maxLength: 100
        lastName:
          type: string
          maxLength: 100
        email:
          type: string
          format: email
        roles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        educationalCenterId:
          type: integer
          nullable: true
      required:
        - firstName
        - lastName
        - email
        - roles
    InvitationDto:
      type: object
      properties:
        userId:
          type: number
        url:
          type: string
          description: The one-use link. It cannot be read again.
        expiresAt:
          format: date-time
          type: string
        displaced:
          description: Another account had typed the address without proving it, and has
            lost it.
          allOf:
            - $ref: "#/components/schemas/NamedDto"
      required:
        - userId
        - url
        - expiresAt
    UserChangesDto:
      type: object
      properties:
        roles:
          type: array
          description: Every role that the account is to hold.
          items:
            $ref: "#/components/schemas/Role"
        educationalCenterId:
          type: integer
          nullable: true
        expertiseFamilyIds:
          type: array
          items:
            type: integer
        isActive:
          type: boolean
    AftermathDto:
      type: object
      properties:
        notes:
          description: In Spanish.
          type: array
          items:
            type: string
        invitation:
          description: It replaces the invitation that was waiting, whose links no longer
            work.
          allOf:
            - $ref: "#/components/schemas/InvitationDto"
      required:
        - notes
    ChangedUserDto:
      type: object
      properties:
        role:
          nullable: true
          description: The first of `roles`. It never authorises anything.
          allOf:
            - $ref: "#/components/schemas/Role"
          type: string
        roles:
          type: array
          description: The active ones, in order of precedence.
          items:
            $ref: "#/components/schemas/Role"
        status:
          allOf:
            - $ref: "#/components/schemas/AccountStatus"
        emailStatus:
          allOf:
            - $ref: "#/components/schemas/EmailStatus"
        emailVouchedBy:
          nullable: true
          enum:
            - administrador
            - coordinador
          type: string
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        expertiseFamilyIds:
          type: array
          items:
            type: number
        manageable:
          type: boolean
          description: Whether the caller's role is above all of this user's.
        emailConfirmable:
          type: boolean
          description: Whether the caller can vouch for the address, and would add
            something by it.
        emailCorrectable:
          type: boolean
          description: Whether the caller can replace the address.
        id:
          type: number
        username:
          type: string
          nullable: true
          description: Null until an invitation is accepted.
        firstName:
          type: string
        lastName:
          type: string
        email:
          type: string
        phone:
          type: string
        educationalCenterId:
          type: number
          nullable: true
        professionalFamilyId:
          type: number
          nullable: true
        emailVerified:
          type: boolean
          description: The address was proved by a mailed link.
        emailProved:
          type: boolean
          description: By a mailed link, or by staff. Only then does it bring teams,
            co-authorship and certificates.
        holdsEmail:
          type: boolean
          description: False when the address is another account's, and this one gets no
            mail.
        totpEnabled:
          type: boolean
        totpRequired:
          type: boolean
          description: One of their roles requires a second factor.
        isHead:
          type: boolean
          description: They head a centre today. It is given only for the caller's own
            account.
        sitsOnCommittee:
          type: boolean
          description: They sit on the committee of a call that is under way. Only the
            caller's own account says so.
        stamp:
          type: string
          description: To send as `seen` with a change to it.
        aftermath:
          $ref: "#/components/schemas/AftermathDto"
      required:
        - role
        - roles
        - status
        - emailStatus
        - emailVouchedBy
        - center
        - expertiseFamilyIds
        - manageable
        - emailConfirmable
        - emailCorrectable
        - id
        - username
        - firstName
        - lastName
        - email
        - phone
        - educationalCenterId
        - professionalFamilyId
        - emailVerified
        - emailProved
        - holdsEmail
        - totpEnabled
        - totpRequired
        - stamp
        - aftermath
    AddressDto:
      type: object
      properties:
        email:
          type: string
          format: email
      required:
        - email
    BulkUserChangesDto:
      type: object
      properties:
        userIds:
          type: array
          items:
            type: integer
        addRole:
          description: Besides the roles that each already holds.
          allOf:
            - $ref: "#/components/schemas/Role"
        isActive:
          type: boolean
        confirmEmail:
          type: boolean
          description: Vouches for the address that each has. It cannot go with another
            change.
        seen:
          type: object
          additionalProperties:
            type: string
          description: The `stamp` of each row as the user saw it, by id. A changed row is
            refused.
      required:
        - userIds
    BulkRefusalDto:
      type: object
      properties:
        id:
          type: number
        message:
          type: string
          description: Why not, in Spanish.
      required:
        - id
        - message
    BulkResultDto:
      type: object
      properties:
        done:
          description: The ids on which it was done.
          type: array
          items:
            type: number
        refused:
          type: array
          items:
            $ref: "#/components/schemas/BulkRefusalDto"
      required:
        - done
        - refused
    RoleAssignmentDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        id:
          type: number
        isActive:
          type: boolean
      required:
        - role
        - id
        - isActive
    CodeStatus:
      type: string
      enum:
        - valid
        - used_up
        - expired
        - revoked
    RegistrationCodeDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        status:
          allOf:
            - $ref: "#/components/schemas/CodeStatus"
        id:
          type: number
        label:
          type: string
        uses:
          type: number
        maxUses:
          type: number
        expiresAt:
          format: date-time
          type: string
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
      required:
        - role
        - status
        - id
        - label
        - uses
        - maxUses
        - expiresAt
        - center
    CodePageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RegistrationCodeDto"
        total:
          type: number
      required:
        - items
        - total
    CreateCodeDto:
      type: object
      properties:
        label:
          type: string
          description: What it is for.
          maxLength: 120
        role:
          enum:
            - coordinador
            - evaluador
            - presentador
            - visitante
            - corrector
          type: string
        educationalCenterId:
          type: integer
          nullable: true
        maxUses:
          type: integer
          minimum: 1
          maximum: 10000
        expiresOn:
          type: string
          description: Its last day.
          format: date
      required:
        - label
        - role
        - maxUses
        - expiresOn
    IssuedCodeDto:
      type: object
      properties:
        id:
          type: number
        code:
          type: string
          description: It cannot be read again.
        url:
          type: string
          description: The registration page, with the code filled in.
      required:
        - id
        - code
        - url
    ImportedInvitationDto:
      type: object
      properties:
        userId:
          type: number
        url:
          type: string
          description: The one-use link. It cannot be read again.
        expiresAt:
          format: date-time
          type: string
        displaced:
          description: Another account had typed the address without proving it, and has
            lost it.
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        email:
          type: string
      required:
        - userId
        - url
        - expiresAt
        - email
    UserImportResultDto:
      type: object
      properties:
        applied:
          type: boolean
          description: Whether it was carried out. If not, the counts say what the valid
            rows would do.
        created:
          type: number
        updated:
          type: number
        unchanged:
          type: number
        changes:
          description: The first 100.
          type: array
          items:
            $ref: "#/components/schemas/ImportChangeDto"
        errors:
          description: The first 1,000.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        errorCount:
          type: number
        leftOut:
          description: The first 100 rows that the file itself rules out, such as a
            suspended account or a working day.
          type: array
          items:
            $ref: "#/components/schemas/ImportErrorDto"
        leftOutCount:
          type: number
        headers:
          type: array
          items:
            type: string
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ImportColumnDto"
        sheet:
          type: string
          nullable: true
          description: The sheet that was read, of a workbook.
        sheets:
          type: array
          items:
            type: string
        invitations:
          description: One for each account that was made, or whose invitation was replaced.
          type: array
          items:
            $ref: "#/components/schemas/ImportedInvitationDto"
      required:
        - applied
        - created
        - updated
        - unchanged
        - changes
        - errors
        - errorCount
        - leftOut
        - leftOutCount
        - headers
        - columns
        - sheet
        - sheets
        - invitations
    RoleCountDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        users:
          type: number
          description: Active accounts that hold it.
      required:
        - role
        - users
    PermissionDto:
      type: object
      properties:
        roles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        name:
          type: string
        description:
          type: string
      required:
        - roles
        - name
        - description
    MatrixDto:
      type: object
      properties:
        roles:
          type: array
          items:
            $ref: "#/components/schemas/RoleCountDto"
        permissions:
          type: array
          items:
            $ref: "#/components/schemas/PermissionDto"
      required:
        - roles
        - permissions
    SessionDto:
      type: object
      properties:
        id:
          type: number
        user:
          $ref: "#/components/schemas/NamedDto"
        address:
          type: string
        userAgent:
          type: string
        startedAt:
          format: date-time
          type: string
        lastActiveAt:
          format: date-time
          type: string
        current:
          type: boolean
          description: It is the caller's own, the one in use.
      required:
        - id
        - user
        - address
        - userAgent
        - startedAt
        - lastActiveAt
        - current
    SessionPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SessionDto"
        total:
          type: number
      required:
        - items
        - total
    AuditEntryDto:
      type: object
      properties:
        id:
          type: number
        at:
          format: date-time
          type: string
        actor:
          nullable: true
          description: Null for the command line, a job, or someone who was not signed in.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        role:
          type: string
          nullable: true
        about:
          nullable: true
          description: The person whom it affects.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        project:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        note:
          type: string
          nullable: true
        action:
          type: string
        description:
          type: string
      required:
        - id
        - at
        - actor
        - role
        - about
        - project
        - note
        - action
        - description
    AuditPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/AuditEntryDto"
        total:
          type: number
      required:
        - items
        - total
    AuditActionDto:
      type: object
      properties:
        action:
          type: string
        description:
          type: string
      required:
        - action
        - description
    CredentialsDto:
      type: object
      properties:
        username:
          type: string
          description: The username, or the account's e-mail address.
          maxLength: 254
        password:
          type: string
          maxLength: 1024
        code:
          type: string
          description: From the user's authenticator app, or a recovery code. Only for
            accounts with a second factor.
          maxLength: 60
      required:
        - username
        - password
    UserDto:
      type: object
      properties:
        role:
          nullable: true
          description: The first of `roles`. It never authorises anything.
          allOf:
            - $ref: "#/components/schemas/Role"
          type: string
        roles:
          type: array
          description: The active ones, in order of precedence.
          items:
            $ref: "#/components/schemas/Role"
        id:
          type: number
        username:
          type: string
          nullable: true
          description: Null until an invitation is accepted.
        firstName:
          type: string
        lastName:
          type: string
        email:
          type: string
        phone:
          type: string
        educationalCenterId:
          type: number
          nullable: true
        professionalFamilyId:
          type: number
          nullable: true
        emailVerified:
          type: boolean
          description: The address was proved by a mailed link.
        emailProved:
          type: boolean
          description: By a mailed link, or by staff. Only then does it bring teams,
            co-authorship and certificates.
        holdsEmail:
          type: boolean
          description: False when the address is another account's, and this one gets no
            mail.
        totpEnabled:
          type: boolean
        totpRequired:
          type: boolean
          description: One of their roles requires a second factor.
        isHead:
          type: boolean
          description: They head a centre today. It is given only for the caller's own
            account.
        sitsOnCommittee:
          type: boolean
          description: They sit on the committee of a call that is under way. Only the
            caller's own account says so.
        stamp:
          type: string
          description: To send as `seen` with a change to it.
      required:
        - role
        - roles
        - id
        - username
        - firstName
        - lastName
        - email
        - phone
        - educationalCenterId
        - professionalFamilyId
        - emailVerified
        - emailProved
        - holdsEmail
        - totpEnabled
        - totpRequired
        - stamp
    SignedInDto:
      type: object
      properties:
        user:
          $ref: "#/components/schemas/UserDto"
      required:
        - user
    InstallStateDto:
      type: object
      properties:
        hasAdministrador:
          type: boolean
          description: When there is one, the link can also recover an existing account.
      required:
        - hasAdministrador
    InstallDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 100
        password:
          type: string
          maxLength: 128
        username:
          type: string
          maxLength: 40
        firstName:
          type: string
          maxLength: 100
        lastName:
          type: string
          maxLength: 100
        email:
          type: string
          format: email
      required:
        - token
        - password
        - username
        - firstName
        - lastName
        - email
    InviteeDto:
      type: object
      properties:
        firstName:
          type: string
        email:
          type: string
        username:
          type: string
          description: The one that they chose, if they tried to register with a code
            while invited.
      required:
        - firstName
        - email
    AcceptInvitationDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 100
        password:
          type: string
          maxLength: 128
        username:
          type: string
          maxLength: 40
      required:
        - token
        - password
        - username
    CodeDto:
      type: object
      properties:
        code:
          type: string
          maxLength: 100
      required:
        - code
    CodeOfferDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
      required:
        - role
        - center
    RegisterDto:
      type: object
      properties:
        firstName:
          type: string
          maxLength: 100
        lastName:
          type: string
          maxLength: 100
        email:
          type: string
          format: email
        password:
          type: string
          maxLength: 128
        username:
          type: string
          maxLength: 40
        code:
          type: string
          description: An address of one of the portal's `registrationDomains` needs none.
          maxLength: 100
      required:
        - firstName
        - lastName
        - email
        - password
        - username
    RegisteredDto:
      type: object
      properties:
        mustVerify:
          type: boolean
          description: Whether the address must be verified before signing in. Not on a
            portal with no mail.
      required:
        - mustVerify
    TokenDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 100
      required:
        - token
    ResetPasswordDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 100
        password:
          type: string
          maxLength: 128
      required:
        - token
        - password
    SetUpStepDto:
      type: object
      properties:
        title:
          type: string
        hint:
          type: string
        done:
          type: boolean
        path:
          type: string
          nullable: true
          description: The page where it is done. Null until an earlier step is.
        button:
          type: string
      required:
        - title
        - hint
        - done
        - path
        - button
    Unit:
      type: string
      enum:
        - count
        - cents
        - percent
        - days
    FigureDto:
      type: object
      properties:
        unit:
          allOf:
            - $ref: "#/components/schemas/Unit"
        value:
          type: number
        key:
          type: string
        label:
          type: string
      required:
        - unit
        - value
        - key
        - label
    RecentListDto:
      type: object
      properties:
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        number:
          type: number
        title:
          type: string
        publishedAt:
          format: date-time
          type: string
      required:
        - convocatoria
        - number
        - title
        - publishedAt
    OverviewDto:
      type: object
      properties:
        setUp:
          description: For an administrador, until the first call is published.
          type: array
          items:
            $ref: "#/components/schemas/SetUpStepDto"
        figures:
          description: The figures of the role in use.
          type: array
          items:
            $ref: "#/components/schemas/FigureDto"
        lists:
          description: The last list of each of the calls that have published most recently.
          type: array
          items:
            $ref: "#/components/schemas/RecentListDto"
      required:
        - setUp
        - figures
        - lists
    StatsDto:
      type: object
      properties:
        documents:
          type: number
          description: Files that the caller can open.
        totalUsers:
          type: number
          description: Zero for those who do not manage accounts.
        totalEvaluations:
          type: number
        aiProfiles:
          type: number
          description: The same as `submittedProjects`.
        submittedProjects:
          type: number
          description: Projects that are not drafts.
      required:
        - documents
        - totalUsers
        - totalEvaluations
        - aiProfiles
        - submittedProjects
    TotalDto:
      type: object
      properties:
        unit:
          allOf:
            - $ref: "#/components/schemas/Unit"
        value:
          type: number
          nullable: true
        previous:
          type: number
          nullable: true
          description: The value in the call that it is compared with.
        key:
          type: string
        label:
          type: string
      required:
        - unit
        - value
        - previous
        - key
        - label
    ChartKey:
      type: string
      enum:
        - funnel
        - stages
        - types
        - families
        - islands
        - centers
        - scores
        - subsanaciones
        - calls
        - payments
        - indicators
    MeasureDto:
      type: object
      properties:
        unit:
          allOf:
            - $ref: "#/components/schemas/Unit"
        key:
          type: string
        label:
          type: string
      required:
        - unit
        - key
        - label
    ChartRowDto:
      type: object
      properties:
        values:
          type: object
          additionalProperties:
            type: number
            nullable: true
          description: By the key of each measure.
        label:
          type: string
        path:
          type: string
          description: The page that lists its projects, where there is one.
      required:
        - values
        - label
    ChartDto:
      type: object
      properties:
        key:
          allOf:
            - $ref: "#/components/schemas/ChartKey"
        title:
          type: string
        method:
          type: string
          description: "In Spanish: what is counted, and how."
        subject:
          type: string
          description: What each row is.
        measures:
          type: array
          items:
            $ref: "#/components/schemas/MeasureDto"
        drawn:
          description: The keys of the measures to draw. The table has them all.
          type: array
          items:
            type: string
        rows:
          type: array
          items:
            $ref: "#/components/schemas/ChartRowDto"
      required:
        - key
        - title
        - method
        - subject
        - measures
        - drawn
        - rows
    ReportChoicesDto:
      type: object
      properties:
        calls:
          description: Newest first.
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        projectTypes:
          type: array
          items:
            type: string
        families:
          type: array
          items:
            type: string
        islands:
          type: array
          items:
            type: string
      required:
        - calls
        - projectTypes
        - families
        - islands
    ReportDto:
      type: object
      properties:
        publishedOnly:
          type: boolean
          description: It is drawn from the published lists alone.
        includesProposals:
          type: boolean
          description: Some of its awards are still a provisional list's proposal.
        withholdsScores:
          type: boolean
          description: The caller competes in one of its calls, and so gets only that
            call's published scores.
        comparedWith:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        totals:
          type: array
          items:
            $ref: "#/components/schemas/TotalDto"
        charts:
          type: array
          items:
            $ref: "#/components/schemas/ChartDto"
        choices:
          $ref: "#/components/schemas/ReportChoicesDto"
      required:
        - publishedOnly
        - includesProposals
        - withholdsScores
        - comparedWith
        - totals
        - charts
        - choices
    RecordZipDto:
      type: object
      properties:
        name:
          type: string
        size:
          type: number
        sha256:
          type: string
        files:
          type: number
          description: How many files it holds.
        problems:
          description: "In Spanish: what is missing from it or altered. The first 50; its
            LEEME.txt has them all."
          type: array
          items:
            type: string
      required:
        - name
        - size
        - sha256
        - files
        - problems
    CallRecordDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/FileJobStatus"
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        result:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/RecordZipDto"
        expiresAt:
          format: date-time
          type: string
          nullable: true
          description: When the portal deletes it.
        id:
          type: number
        done:
          type: number
          description: Steps finished, of `total`.
        total:
          type: number
        requestedAt:
          format: date-time
          type: string
        finishedAt:
          format: date-time
          type: string
          nullable: true
        failure:
          type: string
          nullable: true
          description: Why it failed, in Spanish.
      required:
        - status
        - convocatoria
        - result
        - expiresAt
        - id
        - done
        - total
        - requestedAt
        - finishedAt
        - failure
    StartRecordDto:
      type: object
      properties:
        convocatoriaId:
          type: integer
      required:
        - convocatoriaId
    VerifiedFactDto:
      type: object
      properties:
        label:
          type: string
        value:
          type: string
      required:
        - label
        - value
    VerifiedDocumentDto:
      type: object
      properties:
        title:
          type: string
          description: What kind of document it is, in Spanish.
        convocatoria:
          type: string
        facts:
          type: array
          items:
            $ref: "#/components/schemas/VerifiedFactDto"
        caveat:
          type: string
          nullable: true
          description: "In Spanish: what has replaced or voided it since it was issued.
            Null while it stands."
        revoked:
          type: boolean
          description: It has been revoked, and proves nothing any more.
        issuedAt:
          format: date-time
          type: string
        digest:
          type: string
          description: SHA-256 of its content.
      required:
        - title
        - convocatoria
        - facts
        - caveat
        - issuedAt
        - digest
    TaskKind:
      type: string
      enum:
        - restore_files
        - mend_backups
        - mend_antivirus
        - mend_webhooks
        - settle_twins
        - import_centers
        - invite_users
        - create_call
        - load_holidays
        - publish_call
        - finish_draft
        - submit_changes
        - admit_projects
        - endorse
        - gather_endorsements
        - decide_endorsement
        - answer_subsanacion
        - reformulate_budget
        - decide_extension
        - overdue_subsanacion
        - verify_subsanacion
        - issue_round
        - validate_merits
        - evaluate
        - confirm_reading
        - assign_evaluators
        - review_ranking
        - review_result
        - answer_alegacion
        - correct_provisional
        - publish_final
        - accept_award
        - lapsed_acceptance
        - offer_credit
        - update_resolution
        - study_table
        - decide_change
        - send_delivery
        - overdue_delivery
        - review_delivery
        - set_justification_day
        - justify_award
        - overdue_justification
        - review_justification
        - pay_awards
        - refund_award
        - record_refunds
        - overdue_refund
        - confirm_certificates
        - answer_authors
        - answer_staff
        - answer_questions
        - approve_card
    DeadlineDto:
      type: object
      properties:
        at:
          format: date-time
          type: string
          description: The last instant that is still in time.
        expired:
          type: boolean
        daysLeft:
          type: number
          description: "Days after today: zero on the last day."
        inWorkingDays:
          type: boolean
          description: Whether `daysLeft` counts working days or all days.
        provisional:
          type: boolean
          description: The term reaches a year whose holidays are not loaded.
        latestPossible:
          type: boolean
          description: Its notice has not been opened, and opening it will bring the
            deadline forward.
      required:
        - at
        - expired
        - daysLeft
        - inWorkingDays
        - provisional
    TaskDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/TaskKind"
        subjectId:
          type: number
          nullable: true
          description: The call, project, subsanación or evaluation that it is about.
        title:
          type: string
        detail:
          type: string
        deadline:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        label:
          type: string
          description: Its kind, in Spanish.
        action:
          type: string
          description: The verb on its button.
        path:
          type: string
          description: The page where it is done.
      required:
        - kind
        - subjectId
        - title
        - detail
        - deadline
        - label
        - action
        - path
    TaskPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TaskDto"
        total:
          type: number
          description: How many tasks match the search, on all the pages.
      required:
        - items
        - total
    ExportedList:
      type: string
      enum:
        - users
        - registration-codes
        - sessions
        - audit
        - mail
        - centers
        - families
        - reasons
        - holidays
        - convocatorias
        - notifications
        - proyectos
        - endorsements
        - subsanation-requests
        - merits
        - evaluations
        - assignments
        - evaluators
        - integrity
        - ranking
        - alegaciones
        - awards
        - hours
        - execution
        - ledger
        - questions
        - cards
    ExportColumnDto:
      type: object
      properties:
        key:
          type: string
        header:
          type: string
      required:
        - key
        - header
    ColumnGroupDto:
      type: object
      properties:
        key:
          type: string
          nullable: true
          description: Null for the columns that an export has by default.
        title:
          type: string
        hint:
          type: string
          nullable: true
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ExportColumnDto"
      required:
        - key
        - title
        - hint
        - columns
    ActionDto:
      type: object
      properties:
        allowed:
          type: boolean
        reason:
          type: string
          nullable: true
          description: Why not, in Spanish.
      required:
        - allowed
        - reason
    HeadDto:
      type: object
      properties:
        startsOn:
          type: string
          format: date
        endsOn:
          type: string
          nullable: true
          description: The last day in office. It is null while no end is known.
          default: null
          format: date
        id:
          type: number
        center:
          $ref: "#/components/schemas/NamedDto"
        centerCode:
          type: string
        person:
          $ref: "#/components/schemas/NamedDto"
        email:
          type: string
        inOffice:
          type: boolean
        edit:
          description: Nobody changes their own term.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - startsOn
        - endsOn
        - id
        - center
        - centerCode
        - person
        - email
        - inOffice
        - edit
        - stamp
    HeadPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/HeadDto"
        total:
          type: number
      required:
        - items
        - total
    NewHeadDto:
      type: object
      properties:
        startsOn:
          type: string
          format: date
        endsOn:
          type: string
          nullable: true
          description: The last day in office. It is null while no end is known.
          default: null
          format: date
        centerId:
          type: integer
        userId:
          type: integer
          description: An active account whose address is proved.
      required:
        - startsOn
        - endsOn
        - centerId
        - userId
    HeadTermDto:
      type: object
      properties:
        startsOn:
          type: string
          format: date
        endsOn:
          type: string
          nullable: true
          description: The last day in office. It is null while no end is known.
          default: null
          format: date
      required:
        - startsOn
        - endsOn
    ProjectStatus:
      type: string
      enum:
        - borrador
        - presentado
        - admitido
        - retirado
        - excluido
        - desistido
        - concedido
        - reserva
        - denegado
        - aceptado
        - renunciado
        - justificado
        - cerrado
        - incumplido
    LedgerFiguresDto:
      type: object
      properties:
        awarded:
          type: number
        paid:
          type: number
        justified:
          type: number
          description: It is zero until the justification is approved.
        toPay:
          type: number
          description: What is left of the advance or, once it is settled, of what was
            justified.
        toRefund:
          type: number
        refunded:
          type: number
      required:
        - awarded
        - paid
        - justified
        - toPay
        - toRefund
        - refunded
    EndorsementStatus:
      type: string
      enum:
        - pendiente
        - concedido
        - denegado
        - dispensado
    CenterEndorsementDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/EndorsementStatus"
        id:
          type: number
        isAwaited:
          type: boolean
          description: The caller can answer it now.
      required:
        - status
        - id
        - isAwaited
    CenterResultDto:
      type: object
      properties:
        list:
          type: string
          description: The title of the last published list with scores.
        outcome:
          type: string
          description: "In Spanish: what that list says of it."
      required:
        - list
        - outcome
    CenterProjectDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        id:
          type: number
        title:
          type: string
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        owner:
          type: string
        leads:
          type: boolean
          description: The centre coordinates it. Otherwise it is a partner.
        annulled:
          type: boolean
          description: Its call has been annulled.
        requested:
          type: number
          description: What the centre's own expenses ask for.
        awarded:
          type: number
          nullable: true
          description: The centre's part of the award, in proportion to its eligible
            expenses. It is null with no award.
        money:
          nullable: true
          description: The centre's line of the ledger, in a call that records its payments.
          type: object
          allOf:
            - $ref: "#/components/schemas/LedgerFiguresDto"
        endorsement:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/CenterEndorsementDto"
        result:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/CenterResultDto"
      required:
        - status
        - id
        - title
        - convocatoria
        - owner
        - leads
        - annulled
        - requested
        - awarded
        - money
        - endorsement
        - result
    HoursSourceDto:
      type: object
      properties:
        registryNumber:
          type: number
        title:
          type: string
        role:
          type: string
        pending:
          type: boolean
          description: Its award has not been accepted yet.
        teachingHours:
          type: number
        otherHours:
          type: number
      required:
        - registryNumber
        - title
        - role
        - pending
        - teachingHours
        - otherHours
    PersonHoursDto:
      type: object
      properties:
        name:
          type: string
        taxId:
          type: string
          description: Masked.
        projects:
          type: array
          items:
            $ref: "#/components/schemas/HoursSourceDto"
        teachingHours:
          type: number
        otherHours:
          type: number
      required:
        - name
        - taxId
        - projects
        - teachingHours
        - otherHours
    CenterHoursOfCallDto:
      type: object
      properties:
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        people:
          type: array
          items:
            $ref: "#/components/schemas/PersonHoursDto"
        teachingHours:
          type: number
        otherHours:
          type: number
      required:
        - convocatoria
        - people
        - teachingHours
        - otherHours
    MyCenterDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        code:
          type: string
        email:
          type: string
          nullable: true
          description: Its official address, to which links to endorse are mailed.
        projects:
          description: The submitted projects that it leads or joins, newest first.
          type: array
          items:
            $ref: "#/components/schemas/CenterProjectDto"
        hours:
          description: The weekly hours of its people, in each resolved call.
          type: array
          items:
            $ref: "#/components/schemas/CenterHoursOfCallDto"
      required:
        - id
        - name
        - code
        - email
        - projects
        - hours
    BriefPersonDto:
      type: object
      properties:
        name:
          type: string
        role:
          type: string
        teachingHours:
          type: number
          description: Granted each week, if the project is funded.
        otherHours:
          type: number
      required:
        - name
        - role
        - teachingHours
        - otherHours
    BriefLineDto:
      type: object
      properties:
        section:
          type: string
        concept:
          type: string
        amount:
          type: number
          description: In cents.
      required:
        - section
        - concept
        - amount
    ShownValueDto:
      type: object
      properties:
        label:
          type: string
          description: The column or the partner that it belongs to. Empty for a plain
            answer.
        text:
          type: string
        fileId:
          type: number
          description: One of the content's files.
      required:
        - label
        - text
    ShownRowDto:
      type: object
      properties:
        values:
          type: array
          items:
            $ref: "#/components/schemas/ShownValueDto"
      required:
        - values
    PartDto:
      type: object
      properties:
        rows:
          description: None when it is unanswered, and one for anything but a table, the
            team or the partners.
          type: array
          items:
            $ref: "#/components/schemas/ShownRowDto"
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
      required:
        - rows
        - target
        - label
    BlockDto:
      type: object
      properties:
        title:
          type: string
        parts:
          type: array
          items:
            $ref: "#/components/schemas/PartDto"
      required:
        - title
        - parts
    ProjectBriefDto:
      type: object
      properties:
        title:
          type: string
        convocatoria:
          type: string
        projectType:
          type: string
        owner:
          type: string
        leadCenter:
          type: string
        partners:
          type: array
          items:
            type: string
        requestedAmount:
          type: number
          description: In cents.
        people:
          description: The party's own people and expenses.
          type: array
          items:
            $ref: "#/components/schemas/BriefPersonDto"
        budget:
          type: array
          items:
            $ref: "#/components/schemas/BriefLineDto"
        blocks:
          description: The answers to the form's questions.
          type: array
          items:
            $ref: "#/components/schemas/BlockDto"
        version:
          type: number
        digest:
          type: string
      required:
        - title
        - convocatoria
        - projectType
        - owner
        - leadCenter
        - partners
        - requestedAmount
        - people
        - budget
        - blocks
        - version
        - digest
    ConvocatoriaStatus:
      type: string
      enum:
        - borrador
        - programada
        - en_curso
        - en_evaluacion
        - provisional
        - resuelta
        - archivada
        - anulada
    PublicConvocatoriaSummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ConvocatoriaStatus"
        opensOn:
          type: string
          format: date
        closesOn:
          type: string
          format: date
        id:
          type: number
        title:
          type: string
        closesAt:
          format: date-time
          type: string
          description: The last instant that is still in time.
        credit:
          type: number
          description: In cents.
      required:
        - status
        - opensOn
        - closesOn
        - id
        - title
        - closesAt
        - credit
    PublicConvocatoriaPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PublicConvocatoriaSummaryDto"
        total:
          type: number
      required:
        - items
        - total
    PublicFileDto:
      type: object
      properties:
        name:
          type: string
        size:
          type: number
          description: In bytes.
        url:
          type: string
          description: A path in the portal.
      required:
        - name
        - size
        - url
    PublicCriterionDto:
      type: object
      properties:
        title:
          type: string
        description:
          type: string
        maxPoints:
          type: number
          description: With its weight applied.
        minimum:
          type: number
          nullable: true
      required:
        - title
        - description
        - maxPoints
        - minimum
    PublicRubricDto:
      type: object
      properties:
        maxTotal:
          type: number
        minimum:
          type: number
          nullable: true
        criteria:
          description: The scored criteria, and then the merits.
          type: array
          items:
            $ref: "#/components/schemas/PublicCriterionDto"
      required:
        - maxTotal
        - minimum
        - criteria
    PublicProjectTypeDto:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        rules:
          description: "In Spanish: who can apply, and for how much."
          type: array
          items:
            type: string
        attachments:
          description: The titles of the documents to attach.
          type: array
          items:
            type: string
        rubric:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/PublicRubricDto"
      required:
        - name
        - description
        - rules
        - attachments
        - rubric
    PublishedQuestionDto:
      type: object
      properties:
        id:
          type: number
        question:
          type: string
        answer:
          type: string
        publishedAt:
          format: date-time
          type: string
          description: When its wording last changed.
      required:
        - id
        - question
        - answer
        - publishedAt
    ListKind:
      type: string
      enum:
        - admision
        - provisional
        - definitiva
    PublicListSummaryDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        number:
          type: number
        title:
          type: string
        publishedAt:
          format: date-time
          type: string
        caveat:
          type: string
          nullable: true
          description: "In Spanish: why it no longer stands."
        bulletin:
          type: string
        bulletinUrl:
          type: string
      required:
        - kind
        - number
        - title
        - publishedAt
        - caveat
        - bulletin
        - bulletinUrl
    PublicConvocatoriaDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ConvocatoriaStatus"
        opensOn:
          type: string
          format: date
        closesOn:
          type: string
          format: date
        id:
          type: number
        title:
          type: string
        closesAt:
          format: date-time
          type: string
          description: The last instant that is still in time.
        credit:
          type: number
          description: In cents.
        bases:
          type: string
          description: Markdown.
        privacyNotice:
          type: string
          description: Markdown.
        files:
          type: array
          items:
            $ref: "#/components/schemas/PublicFileDto"
        executionStartsOn:
          type: string
          nullable: true
        executionEndsOn:
          type: string
          nullable: true
        justificationDueOn:
          type: string
          nullable: true
        projectTypes:
          type: array
          items:
            $ref: "#/components/schemas/PublicProjectTypeDto"
        questions:
          type: array
          items:
            $ref: "#/components/schemas/PublishedQuestionDto"
        lists:
          description: Newest first. A blind call has none until it is resolved.
          type: array
          items:
            $ref: "#/components/schemas/PublicListSummaryDto"
      required:
        - status
        - opensOn
        - closesOn
        - id
        - title
        - closesAt
        - credit
        - bases
        - privacyNotice
        - files
        - executionStartsOn
        - executionEndsOn
        - justificationDueOn
        - projectTypes
        - questions
        - lists
    Outcome:
      type: string
      enum:
        - pendiente
        - admitido
        - concedido
        - reserva
        - denegado
        - renunciado
        - excluido
        - desistido
        - retirado
    PublicListRowDto:
      type: object
      properties:
        outcome:
          allOf:
            - $ref: "#/components/schemas/Outcome"
        registryNumber:
          type: number
        title:
          type: string
        projectType:
          type: string
        center:
          type: string
        awarded:
          type: number
          description: In cents.
      required:
        - outcome
        - registryNumber
        - title
        - projectType
        - center
        - awarded
    PublicListDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        number:
          type: number
        title:
          type: string
        publishedAt:
          format: date-time
          type: string
        caveat:
          type: string
          nullable: true
          description: "In Spanish: why it no longer stands."
        bulletin:
          type: string
        bulletinUrl:
          type: string
        items:
          type: array
          items:
            $ref: "#/components/schemas/PublicListRowDto"
        total:
          type: number
      required:
        - kind
        - number
        - title
        - publishedAt
        - caveat
        - bulletin
        - bulletinUrl
        - items
        - total
    LicenceKey:
      type: string
      enum:
        - cc-by
        - cc-by-sa
        - cc-by-nc
        - cc-by-nc-sa
        - cc0
    PublicPictureDto:
      type: object
      properties:
        description:
          type: string
        url:
          type: string
        thumbnailUrl:
          type: string
      required:
        - description
        - url
        - thumbnailUrl
    PublicCardDto:
      type: object
      properties:
        licence:
          allOf:
            - $ref: "#/components/schemas/LicenceKey"
        id:
          type: number
          description: Its project's.
        title:
          type: string
        center:
          $ref: "#/components/schemas/NamedDto"
        territory:
          type: string
        families:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        year:
          type: number
        convocatoria:
          nullable: true
          description: Null unless the call is public too.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        summary:
          type: string
          description: This and the results are Markdown.
        results:
          type: string
        link:
          type: string
        pictures:
          type: array
          items:
            $ref: "#/components/schemas/PublicPictureDto"
        materials:
          type: array
          items:
            $ref: "#/components/schemas/PublicFileDto"
        takesMessages:
          type: boolean
          description: Its owner still has an account, so teachers can write to them.
        publishedAt:
          format: date-time
          type: string
      required:
        - licence
        - id
        - title
        - center
        - territory
        - families
        - year
        - convocatoria
        - summary
        - results
        - link
        - pictures
        - materials
        - takesMessages
        - publishedAt
    PublicCardPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PublicCardDto"
        total:
          type: number
      required:
        - items
        - total
    OwnCalendarDto:
      type: object
      properties:
        createdAt:
          format: date-time
          type: string
          nullable: true
          description: When its address was made. Null if it has none.
        stamp:
          type: string
          description: To send as `seen` when replacing or revoking it.
      required:
        - createdAt
        - stamp
    NewOwnCalendarDto:
      type: object
      properties:
        createdAt:
          format: date-time
          type: string
          nullable: true
          description: When its address was made. Null if it has none.
        stamp:
          type: string
          description: To send as `seen` when replacing or revoking it.
        url:
          type: string
          description: It is shown this once. Whoever has it can read the caller's
            deadlines.
      required:
        - createdAt
        - stamp
        - url
    ProfileDto:
      type: object
      properties:
        firstName:
          type: string
          maxLength: 100
        lastName:
          type: string
          maxLength: 100
        email:
          type: string
          format: email
        phone:
          type: string
          maxLength: 30
        educationalCenterId:
          type: integer
          nullable: true
        professionalFamilyId:
          type: integer
          nullable: true
      required:
        - firstName
        - lastName
        - email
        - phone
    LeftDraftDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        heir:
          nullable: true
          description: The co-author to whom it passes. With none, it is deleted.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
      required:
        - id
        - name
        - heir
    DepartureDto:
      type: object
      properties:
        drafts:
          type: array
          items:
            $ref: "#/components/schemas/LeftDraftDto"
        underWay:
          description: Submitted projects that are left with no owner until staff transfer
            them.
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        stamp:
          type: string
          description: To send as `seen` with the deletion.
      required:
        - drafts
        - underWay
        - stamp
    PasswordChangeDto:
      type: object
      properties:
        currentPassword:
          type: string
          maxLength: 1024
        newPassword:
          type: string
          maxLength: 128
        confirmPassword:
          type: string
          maxLength: 1024
      required:
        - currentPassword
        - newPassword
        - confirmPassword
    AiProvider:
      type: string
      enum:
        - deepseek
        - openai
        - gemini
    UserSettingsDto:
      type: object
      properties:
        preferredModel:
          nullable: true
          allOf:
            - $ref: "#/components/schemas/AiProvider"
          type: string
        id:
          type: number
        deepseekApiKey:
          type: boolean
          description: Whether it is configured. A key is never returned.
        openaiApiKey:
          type: boolean
        geminiApiKey:
          type: boolean
      required:
        - preferredModel
        - id
        - deepseekApiKey
        - openaiApiKey
        - geminiApiKey
    UserSettingsChangesDto:
      type: object
      properties:
        deepseekApiKey:
          type: string
          nullable: true
          maxLength: 500
        openaiApiKey:
          type: string
          nullable: true
          maxLength: 500
        geminiApiKey:
          type: string
          nullable: true
          maxLength: 500
        preferredModel:
          nullable: true
          allOf:
            - $ref: "#/components/schemas/AiProvider"
          type: string
    CurrentPasswordDto:
      type: object
      properties:
        currentPassword:
          type: string
          maxLength: 1024
      required:
        - currentPassword
    TotpSetUpDto:
      type: object
      properties:
        secret:
          type: string
          description: Base32, to type into an app.
        uri:
          type: string
          description: The same, for a QR code.
      required:
        - secret
        - uri
    TotpCodeDto:
      type: object
      properties:
        code:
          type: string
          maxLength: 20
      required:
        - code
    RecoveryCodesDto:
      type: object
      properties:
        recoveryCodes:
          description: Each works once, and they cannot be read again.
          type: array
          items:
            type: string
      required:
        - recoveryCodes
    ApiTokenDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        id:
          type: number
        name:
          type: string
        readOnly:
          type: boolean
        expiresAt:
          format: date-time
          type: string
        lastUsedAt:
          format: date-time
          type: string
          nullable: true
        fault:
          type: string
          nullable: true
          description: "In Spanish: why it does not work now."
      required:
        - role
        - id
        - name
        - readOnly
        - expiresAt
        - lastUsedAt
        - fault
    CreateApiTokenDto:
      type: object
      properties:
        currentPassword:
          type: string
          maxLength: 1024
        name:
          type: string
          maxLength: 100
        role:
          description: The role must be one of the caller's, and the token works only
            while they hold it.
          allOf:
            - $ref: "#/components/schemas/Role"
        readOnly:
          type: boolean
          description: A read-only token can only GET.
        expiresOn:
          type: string
          description: Its last day, within a year.
          format: date
      required:
        - currentPassword
        - name
        - role
        - readOnly
        - expiresOn
    IssuedApiTokenDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/Role"
        id:
          type: number
        name:
          type: string
        readOnly:
          type: boolean
        expiresAt:
          format: date-time
          type: string
        lastUsedAt:
          format: date-time
          type: string
          nullable: true
        fault:
          type: string
          nullable: true
          description: "In Spanish: why it does not work now."
        token:
          type: string
          description: "For `Authorization: Bearer`. It is not shown again."
      required:
        - role
        - id
        - name
        - readOnly
        - expiresAt
        - lastUsedAt
        - fault
        - token
    ManualSectionDto:
      type: object
      properties:
        id:
          type: string
          description: Its anchor within the guide. Empty, like its title, for the guide's
            opening.
        title:
          type: string
        keywords:
          type: string
          description: Everyday words for its subject, which a search also matches.
        text:
          type: string
          description: Markdown. A link to another guide is `name.md#anchor`.
      required:
        - id
        - title
        - keywords
        - text
    GuideDto:
      type: object
      properties:
        roles:
          type: array
          description: Whom it is written for. Anyone may read it.
          items:
            $ref: "#/components/schemas/Role"
        id:
          type: string
        title:
          type: string
        sections:
          type: array
          items:
            $ref: "#/components/schemas/ManualSectionDto"
      required:
        - roles
        - id
        - title
        - sections
    ManualHitDto:
      type: object
      properties:
        guideId:
          type: string
        guideTitle:
          type: string
        sectionId:
          type: string
        sectionTitle:
          type: string
        excerpt:
          type: string
          description: "Plain text: the passage that has most of the words."
      required:
        - guideId
        - guideTitle
        - sectionId
        - sectionTitle
        - excerpt
    ChatRole:
      type: string
      enum:
        - user
        - assistant
    ReplyOutcome:
      type: string
      enum:
        - answered
        - stopped
        - searched
        - failed
      description: Null for a question. `searched` and `failed` hold the cause, and
        search results.
    CitationDto:
      type: object
      properties:
        number:
          type: number
          description: The number by which the reply's text cites it, as in `[1]`.
        title:
          type: string
        path:
          type: string
          description: Within the portal.
      required:
        - number
        - title
        - path
    ChatMessageDto:
      type: object
      properties:
        role:
          allOf:
            - $ref: "#/components/schemas/ChatRole"
        outcome:
          nullable: true
          description: Null for a question. `searched` and `failed` hold the cause, and
            search results.
          allOf:
            - $ref: "#/components/schemas/ReplyOutcome"
          type: string
        id:
          type: number
        content:
          type: string
          description: Markdown in a reply, and plain text in a question.
        providerName:
          type: string
          nullable: true
          description: The provider that got the question, if any did.
        citations:
          type: array
          items:
            $ref: "#/components/schemas/CitationDto"
        createdAt:
          format: date-time
          type: string
      required:
        - role
        - outcome
        - id
        - content
        - providerName
        - citations
        - createdAt
    ChatEventDto:
      type: object
      properties:
        stored:
          description: The question once it is stored, and in the last line the reply.
          allOf:
            - $ref: "#/components/schemas/ChatMessageDto"
        text:
          type: string
          description: The next piece of the reply.
    QuestionDto:
      type: object
      properties:
        profileId:
          type: integer
        message:
          type: string
          maxLength: 4000
        page:
          type: string
          description: The address that the user has open, which says what «esta
            convocatoria» means.
          maxLength: 2000
        stream:
          type: boolean
          description: The reply comes as lines of JSON, and closing the connection stops
            it.
      required:
        - profileId
        - message
    ConversationDto:
      type: object
      properties:
        profileId:
          type: integer
      required:
        - profileId
    ProfileType:
      type: string
      enum:
        - asistente
        - revisor
        - tematico
    AssistantProfileDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        description:
          type: string
          maxLength: 300
        instructions:
          type: string
          description: Tone and emphasis. They come after the portal's own rules, and
            cannot widen what Gara sees.
          maxLength: 4000
        type:
          allOf:
            - $ref: "#/components/schemas/ProfileType"
        id:
          type: number
        stamp:
          type: string
          description: To send as `seen` with a change.
      required:
        - name
        - description
        - instructions
        - type
        - id
        - stamp
    AssistantProfileInputDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        description:
          type: string
          maxLength: 300
        instructions:
          type: string
          description: Tone and emphasis. They come after the portal's own rules, and
            cannot widen what Gara sees.
          maxLength: 4000
      required:
        - name
        - description
        - instructions
    KeyOwner:
      type: string
      enum:
        - own
        - network
    ConnectionInUseDto:
      type: object
      properties:
        provider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        keyOwner:
          allOf:
            - $ref: "#/components/schemas/KeyOwner"
        name:
          type: string
        model:
          type: string
        requestsLeft:
          type: number
          nullable: true
          description: What is left of today's allowance. It is null when the caller uses
            their own key.
      required:
        - provider
        - keyOwner
        - name
        - model
        - requestsLeft
    ProviderDto:
      type: object
      properties:
        provider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        name:
          type: string
        enabled:
          type: boolean
        hasKey:
          type: boolean
          description: The caller's own key, or in the settings the network's. A key is
            never returned.
      required:
        - provider
        - name
        - enabled
        - hasKey
    AiStatusDto:
      type: object
      properties:
        inUse:
          nullable: true
          description: Who would get the caller's next question. Null when there is no key.
          type: object
          allOf:
            - $ref: "#/components/schemas/ConnectionInUseDto"
        providers:
          type: array
          items:
            $ref: "#/components/schemas/ProviderDto"
      required:
        - inUse
        - providers
    ProviderChoiceDto:
      type: object
      properties:
        provider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
      required:
        - provider
    ConnectionTestDto:
      type: object
      properties:
        ok:
          type: boolean
        message:
          type: string
          description: "In Spanish: what is wrong with the key, if anything."
      required:
        - ok
        - message
    ProviderSettingsDto:
      type: object
      properties:
        provider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        name:
          type: string
        enabled:
          type: boolean
        hasKey:
          type: boolean
          description: The caller's own key, or in the settings the network's. A key is
            never returned.
        model:
          type: string
          description: It is empty while the default model is used.
        defaultModel:
          type: string
      required:
        - provider
        - name
        - enabled
        - hasKey
        - model
        - defaultModel
    AiSettingsDto:
      type: object
      properties:
        firstProvider:
          description: The one to use when several have a key and the user prefers none.
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        dailyAllowance:
          type: number
          description: Questions and reviews per user and day, on the network's keys.
        providers:
          type: array
          items:
            $ref: "#/components/schemas/ProviderSettingsDto"
      required:
        - firstProvider
        - dailyAllowance
        - providers
    ProviderChangesDto:
      type: object
      properties:
        provider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        enabled:
          type: boolean
        model:
          type: string
          description: An empty value goes back to the default model.
          maxLength: 100
        apiKey:
          type: string
          nullable: true
          description: Absent or empty keeps the key, and null removes it.
          maxLength: 500
      required:
        - provider
    AiSettingsChangesDto:
      type: object
      properties:
        dailyAllowance:
          type: integer
          minimum: 0
          maximum: 10000
        firstProvider:
          allOf:
            - $ref: "#/components/schemas/AiProvider"
        providers:
          type: array
          items:
            $ref: "#/components/schemas/ProviderChangesDto"
    DraftPartDto:
      type: object
      properties:
        text:
          type: string
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
      required:
        - text
        - target
        - label
    TargetDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
      required:
        - target
        - label
    SuggestionDto:
      type: object
      properties:
        text:
          type: string
        targets:
          type: array
          items:
            $ref: "#/components/schemas/TargetDto"
      required:
        - text
        - targets
    CriterionAdviceDto:
      type: object
      properties:
        title:
          type: string
        suggestions:
          type: array
          items:
            $ref: "#/components/schemas/SuggestionDto"
      required:
        - title
        - suggestions
    AdviceDto:
      type: object
      properties:
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/CriterionAdviceDto"
        providerName:
          type: string
        createdAt:
          format: date-time
          type: string
        outdated:
          type: boolean
          description: The draft has changed since.
      required:
        - criteria
        - providerName
        - createdAt
        - outdated
    DraftReviewDto:
      type: object
      properties:
        recipient:
          nullable: true
          description: Who would get the text.
          type: object
          allOf:
            - $ref: "#/components/schemas/ConnectionInUseDto"
        parts:
          description: Exactly what they would get of the draft.
          type: array
          items:
            $ref: "#/components/schemas/DraftPartDto"
        ask:
          $ref: "#/components/schemas/ActionDto"
        advice:
          nullable: true
          description: From the caller's last review of this project.
          type: object
          allOf:
            - $ref: "#/components/schemas/AdviceDto"
      required:
        - recipient
        - parts
        - ask
        - advice
    FindingGroup:
      type: string
      enum:
        - convocatoria
        - importes
        - participantes
        - formulario
        - documentos
        - rubrica
    BasesFindingDto:
      type: object
      properties:
        group:
          allOf:
            - $ref: "#/components/schemas/FindingGroup"
        id:
          type: number
          description: Its position, which `unticked` names.
        label:
          type: string
        value:
          type: string
          description: In words. It is empty where the label says all.
        passage:
          type: string
        page:
          type: number
          nullable: true
          description: Null for a DOCX or an ODT that does not say where its pages end.
        heading:
          type: string
          description: The heading that the passage is under, or empty.
      required:
        - group
        - id
        - label
        - value
        - passage
        - page
        - heading
    DiscardDto:
      type: object
      properties:
        label:
          type: string
        reason:
          type: string
      required:
        - label
        - reason
    BasesReadingDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 200
        unticked:
          description: The ids of the findings to leave out.
          type: array
          items:
            type: integer
        maxAmount:
          type: integer
          nullable: true
          description: In cents.
        stamp:
          type: string
        fileName:
          type: string
        findings:
          type: array
          items:
            $ref: "#/components/schemas/BasesFindingDto"
        discards:
          description: What the model gave and the document does not bear out.
          type: array
          items:
            $ref: "#/components/schemas/DiscardDto"
        notes:
          description: What could not be read, or was not sent to the model.
          type: array
          items:
            type: string
        obstacles:
          description: The portal would refuse the draft for these.
          type: array
          items:
            type: string
        warnings:
          description: Sums that do not add up.
          type: array
          items:
            type: string
        missing:
          description: What was not found, and what the draft has instead.
          type: array
          items:
            type: string
        asksMaximum:
          type: boolean
          description: Whether some type needs `maxAmount`.
        convocatoriaId:
          type: number
          nullable: true
          description: The draft that was made of it.
      required:
        - title
        - unticked
        - maxAmount
        - stamp
        - fileName
        - findings
        - discards
        - notes
        - obstacles
        - warnings
        - missing
        - asksMaximum
        - convocatoriaId
    FromBasesDto:
      type: object
      properties:
        recipient:
          nullable: true
          description: Where a document would be sent.
          type: object
          allOf:
            - $ref: "#/components/schemas/ConnectionInUseDto"
        read:
          $ref: "#/components/schemas/ActionDto"
        reading:
          nullable: true
          description: The caller's last one.
          type: object
          allOf:
            - $ref: "#/components/schemas/BasesReadingDto"
      required:
        - recipient
        - read
        - reading
    ReadingChoicesDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 200
        unticked:
          description: The ids of the findings to leave out.
          type: array
          items:
            type: integer
        maxAmount:
          type: integer
          nullable: true
          description: In cents.
      required:
        - title
        - unticked
        - maxAmount
    DraftFromBasesDto:
      type: object
      properties:
        calendarId:
          type: integer
      required:
        - calendarId
    BasesFileDto:
      type: object
      properties:
        fileId:
          type: number
        trouble:
          type: string
          nullable: true
          description: What Gara cannot read of it, or null.
      required:
        - fileId
        - trouble
    AnonymisationDto:
      type: object
      properties:
        projects:
          type: number
        accounts:
          type: number
          description: The accounts that would no longer be tied to it. They are not
            deleted.
        teamMembers:
          type: number
          description: The people in its teams, with an account or not.
        files:
          type: number
        fileBytes:
          type: number
        messages:
          type: number
        certificates:
          type: number
          description: Those that would lose their holder's name.
        cards:
          type: number
          description: The published cards, which stay.
        stamp:
          type: string
      required:
        - projects
        - accounts
        - teamMembers
        - files
        - fileBytes
        - messages
        - certificates
        - cards
        - stamp
    WebhookTopic:
      type: string
      enum:
        - solicitudes
        - subsanaciones
        - listas
        - ayudas
        - pagos
    WebhookDto:
      type: object
      properties:
        topics:
          type: array
          items:
            $ref: "#/components/schemas/WebhookTopic"
        id:
          type: number
        name:
          type: string
        url:
          type: string
        isActive:
          type: boolean
        queued:
          type: number
        failed:
          type: number
          description: The events on which the portal has given up.
        problem:
          type: string
          nullable: true
          description: "In Spanish: set when its latest attempt failed."
        stamp:
          type: string
      required:
        - topics
        - id
        - name
        - url
        - isActive
        - queued
        - failed
        - problem
        - stamp
    WebhookEventType:
      type: string
      enum:
        - solicitud.presentada
        - solicitud.retirada
        - solicitud.admitida
        - solicitud.excluida
        - solicitud.desistida
        - solicitud.readmitida
        - subsanacion.solicitada
        - subsanacion.respondida
        - subsanacion.revisada
        - subsanacion.vencida
        - subsanacion.cancelada
        - lista.publicada
        - ayuda.concedida
        - ayuda.modificada
        - ayuda.aceptada
        - ayuda.renunciada
        - ayuda.justificada
        - ayuda.incumplida
        - pago.registrado
        - reintegro.registrado
        - apunte.anulado
        - prueba
    WebhookIdsDto:
      type: object
      properties:
        convocatoriaId:
          type: number
        projectId:
          type: number
        subsanacionId:
          type: number
        listNumber:
          type: number
          description: The list's number within its call.
        entryId:
          type: number
          description: The entry of the project's ledger that was recorded or reversed.
    WebhookEventDto:
      type: object
      properties:
        type:
          allOf:
            - $ref: "#/components/schemas/WebhookEventType"
        timestamp:
          format: date-time
          type: string
          description: When it happened, which a retry does not change.
        data:
          $ref: "#/components/schemas/WebhookIdsDto"
      required:
        - type
        - timestamp
        - data
    WebhookInputDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        url:
          type: string
          maxLength: 1000
        topics:
          type: array
          items:
            $ref: "#/components/schemas/WebhookTopic"
        isActive:
          type: boolean
          description: "False pauses it: its events wait in the queue."
      required:
        - name
        - url
        - topics
    WebhookSecretDto:
      type: object
      properties:
        id:
          type: number
        secret:
          type: string
          description: The key of its signatures, as `whsec_…`. It is never shown again.
      required:
        - id
        - secret
    WebhookDeliveryStatus:
      type: string
      enum:
        - queued
        - sent
        - failed
    WebhookDeliveryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/WebhookDeliveryStatus"
        id:
          type: number
        webhookId:
          type: number
        messageId:
          type: string
          description: Its `webhook-id` header.
        event:
          $ref: "#/components/schemas/WebhookEventDto"
        attempts:
          type: number
        outcome:
          type: string
          nullable: true
          description: "In Spanish: how the last attempt went."
        nextAttemptAt:
          format: date-time
          type: string
          nullable: true
          description: Only while it is queued.
      required:
        - status
        - id
        - webhookId
        - messageId
        - event
        - attempts
        - outcome
        - nextAttemptAt
    WebhookDeliveryPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/WebhookDeliveryDto"
        total:
          type: number
      required:
        - items
        - total
    BackupCopyDto:
      type: object
      properties:
        name:
          type: string
        madeAt:
          format: date-time
          type: string
        bytes:
          type: number
        isWhole:
          type: boolean
          description: False if some stored file was already missing or altered.
      required:
        - name
        - madeAt
        - bytes
        - isWhole
    BackupsDto:
      type: object
      properties:
        folder:
          type: string
          nullable: true
          description: "`BACKUP_DIR`. While it is null, no daily copy is made."
        isEncrypted:
          type: boolean
          description: Whether new copies are encrypted.
        isRunning:
          type: boolean
        lastGoodAt:
          format: date-time
          type: string
          nullable: true
        problem:
          type: string
          nullable: true
          description: "In Spanish: set when the last attempt failed, or there is no
            recent copy."
        copies:
          description: Newest first.
          type: array
          items:
            $ref: "#/components/schemas/BackupCopyDto"
      required:
        - folder
        - isEncrypted
        - isRunning
        - lastGoodAt
        - problem
        - copies
    DemoAccountDto:
      type: object
      properties:
        roles:
          type: array
          items:
            $ref: "#/components/schemas/Role"
        username:
          type: string
        password:
          type: string
        name:
          type: string
      required:
        - roles
        - username
        - password
        - name
    AdvanceClockDto:
      type: object
      properties:
        days:
          type: integer
          minimum: 1
          maximum: 365
      required:
        - days
    ConvocatoriaSummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ConvocatoriaStatus"
        opensOn:
          type: string
          nullable: true
          format: date
        closesOn:
          type: string
          nullable: true
          format: date
        credit:
          type: number
          description: In cents.
        id:
          type: number
        title:
          type: string
        closes:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        blindReview:
          type: boolean
        lateUntil:
          nullable: true
          description: Until when the caller, or the project's owner, may still submit
            although the call has closed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
      required:
        - status
        - opensOn
        - closesOn
        - credit
        - id
        - title
        - closes
        - blindReview
        - lateUntil
    AllocationRule:
      type: string
      enum:
        - detener
        - saltar
        - parcial
        - prorrata
    ThirdReadingRule:
      type: string
      enum:
        - todas
        - dos_proximas
      description: Which readings count once there is a third.
    TermStart:
      type: string
      enum:
        - emision
        - acceso
      description: Whether the term of a notice to one project runs from its issue,
        which is the default, or from its first opening.
    CommitteeMemberDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        position:
          type: string
          maxLength: 200
        userId:
          type: integer
          nullable: true
          description: The account with which they read the call from its close. Left out,
            a member of the same name keeps theirs.
      required:
        - name
        - position
    FileDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        mediaType:
          type: string
        size:
          type: number
          description: In bytes.
        sha256:
          type: string
        namesAuthor:
          type: boolean
          description: "In a call with blind review: its metadata has an author, whom an
            evaluator could read."
      required:
        - id
        - name
        - mediaType
        - size
        - sha256
    ConditionDto:
      type: object
      properties:
        fieldId:
          type: string
          description: An earlier field. With neither `anyOf` nor `above`, any answer to
            it meets the condition.
          maxLength: 40
        anyOf:
          description: Options' ids, or `true` and `false` for a yes or no.
          type: array
          items:
            type: string
        above:
          type: number
          minimum: -100000000000
          maximum: 100000000000
      required:
        - fieldId
    FieldOptionDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        label:
          type: string
          maxLength: 200
      required:
        - id
        - label
    FieldType:
      type: string
      enum:
        - short_text
        - long_text
        - rich_text
        - number
        - money
        - date
        - yes_no
        - choice
        - multi_choice
        - center
        - family
        - email
        - phone
        - url
        - tax_id
        - file
        - table
        - work_plan
        - notice
        - declaration
    ColumnType:
      type: string
      enum:
        - short_text
        - long_text
        - number
        - money
        - date
        - yes_no
        - choice
        - multi_choice
        - center
        - family
        - email
        - phone
        - url
        - tax_id
        - file
    ColumnDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        label:
          type: string
          maxLength: 600
        help:
          type: string
          maxLength: 4000
        required:
          type: boolean
        identifying:
          type: boolean
          description: It tells who is applying.
        maxLength:
          type: integer
          minimum: 1
          maximum: 50000
        min:
          type: number
          description: Of a number, an amount in cents, the options ticked or a table's
            rows.
          minimum: -100000000000
          maximum: 100000000000
        max:
          type: number
          minimum: -100000000000
          maximum: 100000000000
        options:
          type: array
          items:
            $ref: "#/components/schemas/FieldOptionDto"
        type:
          allOf:
            - $ref: "#/components/schemas/ColumnType"
      required:
        - id
        - label
        - required
        - type
    FormFieldDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        label:
          type: string
          maxLength: 600
        help:
          type: string
          maxLength: 4000
        required:
          type: boolean
        identifying:
          type: boolean
          description: It tells who is applying.
        maxLength:
          type: integer
          minimum: 1
          maximum: 50000
        min:
          type: number
          description: Of a number, an amount in cents, the options ticked or a table's
            rows.
          minimum: -100000000000
          maximum: 100000000000
        max:
          type: number
          minimum: -100000000000
          maximum: 100000000000
        options:
          type: array
          items:
            $ref: "#/components/schemas/FieldOptionDto"
        type:
          allOf:
            - $ref: "#/components/schemas/FieldType"
        condition:
          $ref: "#/components/schemas/ConditionDto"
        columns:
          type: array
          items:
            $ref: "#/components/schemas/ColumnDto"
        indicator:
          type: boolean
          description: "For a number in a delivery: Informes adds it up."
      required:
        - id
        - label
        - required
        - type
    FormSectionDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 200
        condition:
          $ref: "#/components/schemas/ConditionDto"
        fields:
          type: array
          items:
            $ref: "#/components/schemas/FormFieldDto"
      required:
        - id
        - title
        - fields
    BudgetSectionDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 200
        maxAmount:
          type: integer
          description: In cents.
        maxPercent:
          type: number
          description: Of the budget's total.
          minimum: 0.01
          maximum: 100
      required:
        - id
        - title
    FormAttachmentDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 200
        help:
          type: string
          maxLength: 4000
        required:
          type: boolean
        perPartner:
          type: boolean
        identifying:
          type: boolean
        templateFileId:
          type: integer
          description: One of the call's files.
      required:
        - id
        - title
        - required
    TeamRoleDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 100
        teachingHours:
          type: number
          description: Granted each week to each member with this role.
          minimum: 0
          maximum: 40
        otherHours:
          type: number
          minimum: 0
          maximum: 40
        min:
          type: integer
          description: How many members must have it. Left out, it stays as it is; zero
            removes it.
          minimum: 0
          maximum: 50
        max:
          type: integer
          nullable: true
          description: How many members may have it. Left out, it stays as it is; null
            removes it.
          minimum: 1
          maximum: 50
      required:
        - id
        - title
    Ownership:
      type: string
      enum:
        - publico
        - concertado
        - privado
    TypeLimitsDto:
      type: object
      properties:
        minMembers:
          type: integer
          minimum: 0
          maximum: 50
        maxMembers:
          type: integer
          minimum: 1
          maximum: 50
        teamsPerPerson:
          type: integer
          description: In how many of the call's projects one person can be, as its owner
            or in its team.
          minimum: 1
          maximum: 1000
        maxPartnerCenters:
          type: integer
          minimum: 0
          maximum: 25
        maxPartnerCompanies:
          type: integer
          minimum: 0
          maximum: 25
        maxEntities:
          type: integer
          description: The lead centre, the partner centres and the companies together.
          minimum: 1
          maximum: 26
        minTerritories:
          type: integer
          description: In how many different territories the lead and the partner centres
            must lie.
          minimum: 2
          maximum: 26
        amountPerPartnerCenter:
          type: integer
          description: In cents.
        amountCeiling:
          type: integer
          description: In cents.
        amountPerCenter:
          type: integer
          description: In cents.
        fixedAmounts:
          description: In cents. A project chooses one instead of writing a budget.
          type: array
          items:
            type: integer
        noMoney:
          type: boolean
          description: The type grants hours or recognition, and its projects have no
            budget.
        ownerships:
          type: array
          items:
            $ref: "#/components/schemas/Ownership"
        territories:
          description: Names of islands or provinces.
          type: array
          items:
            type: string
        centerIds:
          type: array
          items:
            type: integer
        anyPartnerCenter:
          type: boolean
          description: With this, `ownerships`, `territories` and `centerIds` bind only
            the lead centre.
    EndorsedDto:
      type: object
      properties:
        leadCenter:
          type: boolean
        partnerCenters:
          type: boolean
        companies:
          type: boolean
        team:
          type: boolean
    FormDto:
      type: object
      properties:
        sections:
          type: array
          items:
            $ref: "#/components/schemas/FormSectionDto"
        budgetSections:
          description: At least one, unless its `limits` give it fixed sums or no money.
          type: array
          items:
            $ref: "#/components/schemas/BudgetSectionDto"
        maxAmount:
          type: integer
          description: In cents.
        attachments:
          default: []
          type: array
          items:
            $ref: "#/components/schemas/FormAttachmentDto"
        minPartnerCenters:
          type: integer
          default: 0
          minimum: 0
          maximum: 25
        minPartnerCompanies:
          type: integer
          default: 0
          minimum: 0
          maximum: 25
        teamRoles:
          description: With none, a member's role is free text.
          default: []
          type: array
          items:
            $ref: "#/components/schemas/TeamRoleDto"
        limits:
          description: It is replaced whole. Left out, it stays as it is.
          allOf:
            - $ref: "#/components/schemas/TypeLimitsDto"
        endorsements:
          description: It is replaced whole. Left out, it stays as it is.
          allOf:
            - $ref: "#/components/schemas/EndorsedDto"
        endorsementDays:
          type: integer
          description: The working days after the close in which endorsements are due. It
            is 5 until it is set.
          minimum: 1
          maximum: 60
      required:
        - sections
        - budgetSections
        - maxAmount
        - attachments
        - minPartnerCenters
        - minPartnerCompanies
        - teamRoles
    CriterionKind:
      type: string
      enum:
        - points
        - levels
        - comment
    LevelDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 1000
        points:
          type: number
          description: A reading stores the level's points, so no two levels of a
            criterion may have the same.
          minimum: 0
          maximum: 1000
        knockOut:
          type: boolean
      required:
        - id
        - title
        - points
    CriterionDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        kind:
          allOf:
            - $ref: "#/components/schemas/CriterionKind"
        title:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        maxPoints:
          type: number
          description: It is set only for free points. Otherwise it follows from the
            levels, or is zero.
          default: 0
          minimum: 0
          maximum: 1000
        step:
          type: number
          default: 1
          minimum: 0.01
          maximum: 1000
        weight:
          type: number
          default: 1
          minimum: 0.01
          maximum: 100
        minimum:
          type: number
          description: In raw points.
          minimum: 0
          maximum: 1000000
        commentRequired:
          type: boolean
          default: false
        levels:
          type: array
          items:
            $ref: "#/components/schemas/LevelDto"
      required:
        - id
        - kind
        - title
        - description
        - maxPoints
        - step
        - weight
        - commentRequired
    RubricSectionDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 200
        minimum:
          type: number
          description: In weighted points.
          minimum: 0
          maximum: 1000000
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/CriterionDto"
      required:
        - id
        - title
        - criteria
    MeritSource:
      type: string
      enum:
        - partner_centers
        - companies
        - members
        - families
        - territories
        - territory
        - ownership
        - family
        - no_prior_award
        - answer
    MeritScale:
      type: string
      enum:
        - per_unit
        - options
        - bands
    MeritOptionDto:
      type: object
      properties:
        value:
          type: string
          description: The name of a territory, an ownership, the id of a family or of a
            question's option, or `true` or `false`.
          maxLength: 200
        label:
          type: string
          maxLength: 200
        points:
          type: number
          minimum: 0
          maximum: 1000
      required:
        - value
        - label
        - points
    MeritBandDto:
      type: object
      properties:
        from:
          type: number
          description: The band starts at this figure, and ends where the next starts. An
            amount is in euros.
          minimum: 0
          maximum: 1000000000
        points:
          type: number
          minimum: 0
          maximum: 1000
      required:
        - from
        - points
    MeritDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        source:
          allOf:
            - $ref: "#/components/schemas/MeritSource"
        fieldId:
          type: string
          description: The question that `answer` reads.
          maxLength: 40
        roleId:
          type: string
          description: With this, `members` counts only those who have that team role.
          maxLength: 40
        scale:
          allOf:
            - $ref: "#/components/schemas/MeritScale"
        maxPoints:
          type: number
          description: The cap. With bands, or where only one option can apply, it is the
            highest of them.
          default: 0
          minimum: 0
          maximum: 1000
        minimum:
          type: number
          minimum: 0
          maximum: 1000
        pointsPerUnit:
          type: number
          minimum: 0
          maximum: 1000
        options:
          type: array
          items:
            $ref: "#/components/schemas/MeritOptionDto"
        otherPoints:
          type: number
          description: What a value that is none of the options gets.
          minimum: 0
          maximum: 1000
        bands:
          type: array
          items:
            $ref: "#/components/schemas/MeritBandDto"
      required:
        - id
        - title
        - description
        - source
        - scale
        - maxPoints
    RubricDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        sections:
          type: array
          items:
            $ref: "#/components/schemas/RubricSectionDto"
        merits:
          description: What the portal works out and adds to the readings' mean. Left out,
            they stay as they are.
          type: array
          items:
            $ref: "#/components/schemas/MeritDto"
        minimum:
          type: number
          description: Merits count towards it.
          minimum: 0
          maximum: 1000000
        tieBreak:
          description: The ids of the criteria and merits that break ties, in order.
          default: []
          type: array
          items:
            type: string
        id:
          type: number
        copiedFromId:
          type: number
          nullable: true
          description: For a call's copy, the library's rubric that it came from.
        maxTotal:
          type: number
          description: The most that a project can get, merits included.
      required:
        - name
        - description
        - sections
        - tieBreak
        - id
        - copiedFromId
        - maxTotal
    ProjectTypeDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        description:
          type: string
        maxAwards:
          type: number
          nullable: true
        creditShare:
          type: number
          nullable: true
          description: In cents.
        formVersion:
          type: number
        form:
          $ref: "#/components/schemas/FormDto"
        limits:
          description: These two repeat its form's, and are empty where it has none.
          allOf:
            - $ref: "#/components/schemas/TypeLimitsDto"
        endorsements:
          $ref: "#/components/schemas/EndorsedDto"
        rubric:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/RubricDto"
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - id
        - name
        - description
        - maxAwards
        - creditShare
        - formVersion
        - form
        - limits
        - endorsements
        - rubric
        - stamp
    ChecklistItemDto:
      type: object
      properties:
        label:
          type: string
        done:
          type: boolean
        remedy:
          type: string
          description: What to do when it is not done.
      required:
        - label
        - done
        - remedy
    HistoryEntryDto:
      type: object
      properties:
        id:
          type: number
        at:
          format: date-time
          type: string
        description:
          type: string
        by:
          type: string
          nullable: true
          description: Null when the caller may not know who.
        note:
          type: string
          nullable: true
      required:
        - id
        - at
        - description
        - by
        - note
    ConvocatoriaActionsDto:
      type: object
      properties:
        edit:
          $ref: "#/components/schemas/ActionDto"
        publish:
          $ref: "#/components/schemas/ActionDto"
        extend:
          $ref: "#/components/schemas/ActionDto"
        close:
          $ref: "#/components/schemas/ActionDto"
        admitLate:
          $ref: "#/components/schemas/ActionDto"
        annul:
          $ref: "#/components/schemas/ActionDto"
        archive:
          $ref: "#/components/schemas/ActionDto"
        anonymise:
          $ref: "#/components/schemas/ActionDto"
        duplicate:
          $ref: "#/components/schemas/ActionDto"
        publicise:
          $ref: "#/components/schemas/ActionDto"
        delete:
          $ref: "#/components/schemas/ActionDto"
        apply:
          $ref: "#/components/schemas/ActionDto"
    ConvocatoriaDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ConvocatoriaStatus"
        opensOn:
          type: string
          nullable: true
          format: date
        closesOn:
          type: string
          nullable: true
          format: date
        bases:
          type: string
          description: Rich text, which is Markdown.
          maxLength: 100000
        privacyNotice:
          type: string
          description: Rich text, shown before submitting. Left out, it keeps its value,
            which starts empty.
          maxLength: 10000
        allocationRule:
          allOf:
            - $ref: "#/components/schemas/AllocationRule"
        evaluatorsPerProject:
          type: integer
          minimum: 1
          maximum: 5
        thirdReadingRule:
          description: Which readings count once there is a third.
          default: todas
          allOf:
            - $ref: "#/components/schemas/ThirdReadingRule"
        blindReview:
          type: boolean
          default: false
        isPublic:
          type: boolean
          description: Once it is published, anybody can read it under /publico. Left out,
            it keeps its value, which starts as false.
        hasBank:
          type: boolean
          description: Its funded projects can have a card in the bank. Left out, it keeps
            its value, which starts as false.
        subsanacionDays:
          type: integer
          description: The term of a subsanación, in working days.
          minimum: 1
          maximum: 60
        subsanacionExtendable:
          type: boolean
          description: Whether that term can be extended once, by up to half.
          default: false
        alegacionDays:
          type: integer
          description: The term to object to a provisional list, in working days. Zero
            gives none.
          default: 10
          minimum: 0
          maximum: 60
        acceptanceDays:
          type: integer
          description: The term to accept an award, in working days.
          default: 10
          minimum: 1
          maximum: 60
        termsFrom:
          description: Whether the term of a notice to one project runs from its issue,
            which is the default, or from its first opening.
          allOf:
            - $ref: "#/components/schemas/TermStart"
        maxPerPresentador:
          type: integer
          nullable: true
          description: How many projects one owner may have submitted.
          default: null
          minimum: 1
          maximum: 1000
        maxPerCenter:
          type: integer
          nullable: true
          default: null
          minimum: 1
          maximum: 1000
        committee:
          default: []
          type: array
          items:
            $ref: "#/components/schemas/CommitteeMemberDto"
        evaluationsDueOn:
          type: string
          nullable: true
          default: null
          format: date
        executionStartsOn:
          type: string
          nullable: true
          default: null
          format: date
        executionEndsOn:
          type: string
          nullable: true
          default: null
          format: date
        justificationDueOn:
          type: string
          nullable: true
          default: null
          format: date
        calendar:
          $ref: "#/components/schemas/NamedDto"
        files:
          description: The documents of the bases.
          type: array
          items:
            $ref: "#/components/schemas/FileDto"
        projectTypes:
          type: array
          items:
            $ref: "#/components/schemas/ProjectTypeDto"
        followsPayments:
          type: boolean
          description: Its payments and refunds are recorded in the portal.
        checklist:
          description: What publishing checks. Empty once published.
          type: array
          items:
            $ref: "#/components/schemas/ChecklistItemDto"
        history:
          description: Its publication and what has changed its term since, newest first.
          type: array
          items:
            $ref: "#/components/schemas/HistoryEntryDto"
        stamp:
          type: string
          description: To send as `seen` with a command on it.
        actions:
          $ref: "#/components/schemas/ConvocatoriaActionsDto"
        id:
          type: number
        title:
          type: string
        closes:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        lateUntil:
          nullable: true
          description: Until when the caller, or the project's owner, may still submit
            although the call has closed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        credit:
          type: number
          description: In cents.
      required:
        - status
        - opensOn
        - closesOn
        - bases
        - allocationRule
        - evaluatorsPerProject
        - thirdReadingRule
        - blindReview
        - subsanacionDays
        - subsanacionExtendable
        - alegacionDays
        - acceptanceDays
        - maxPerPresentador
        - maxPerCenter
        - committee
        - evaluationsDueOn
        - executionStartsOn
        - executionEndsOn
        - justificationDueOn
        - calendar
        - files
        - projectTypes
        - followsPayments
        - checklist
        - history
        - stamp
        - actions
        - id
        - title
        - closes
        - lateUntil
        - credit
    ConvocatoriaInputDto:
      type: object
      properties:
        bases:
          type: string
          description: Rich text, which is Markdown.
          maxLength: 100000
        privacyNotice:
          type: string
          description: Rich text, shown before submitting. Left out, it keeps its value,
            which starts empty.
          maxLength: 10000
        allocationRule:
          allOf:
            - $ref: "#/components/schemas/AllocationRule"
        evaluatorsPerProject:
          type: integer
          minimum: 1
          maximum: 5
        thirdReadingRule:
          description: Which readings count once there is a third.
          default: todas
          allOf:
            - $ref: "#/components/schemas/ThirdReadingRule"
        blindReview:
          type: boolean
          default: false
        isPublic:
          type: boolean
          description: Once it is published, anybody can read it under /publico. Left out,
            it keeps its value, which starts as false.
        hasBank:
          type: boolean
          description: Its funded projects can have a card in the bank. Left out, it keeps
            its value, which starts as false.
        subsanacionDays:
          type: integer
          description: The term of a subsanación, in working days.
          minimum: 1
          maximum: 60
        subsanacionExtendable:
          type: boolean
          description: Whether that term can be extended once, by up to half.
          default: false
        alegacionDays:
          type: integer
          description: The term to object to a provisional list, in working days. Zero
            gives none.
          default: 10
          minimum: 0
          maximum: 60
        acceptanceDays:
          type: integer
          description: The term to accept an award, in working days.
          default: 10
          minimum: 1
          maximum: 60
        termsFrom:
          description: Whether the term of a notice to one project runs from its issue,
            which is the default, or from its first opening.
          allOf:
            - $ref: "#/components/schemas/TermStart"
        maxPerPresentador:
          type: integer
          nullable: true
          description: How many projects one owner may have submitted.
          default: null
          minimum: 1
          maximum: 1000
        maxPerCenter:
          type: integer
          nullable: true
          default: null
          minimum: 1
          maximum: 1000
        committee:
          default: []
          type: array
          items:
            $ref: "#/components/schemas/CommitteeMemberDto"
        evaluationsDueOn:
          type: string
          nullable: true
          default: null
          format: date
        executionStartsOn:
          type: string
          nullable: true
          default: null
          format: date
        executionEndsOn:
          type: string
          nullable: true
          default: null
          format: date
        justificationDueOn:
          type: string
          nullable: true
          default: null
          format: date
        title:
          type: string
          maxLength: 200
        opensOn:
          type: string
          nullable: true
          format: date
        closesOn:
          type: string
          nullable: true
          description: It ends at 23:59:59 in the portal's zone.
          format: date
        calendarId:
          type: integer
        credit:
          type: integer
          description: In cents.
      required:
        - bases
        - allocationRule
        - evaluatorsPerProject
        - thirdReadingRule
        - blindReview
        - subsanacionDays
        - subsanacionExtendable
        - alegacionDays
        - acceptanceDays
        - maxPerPresentador
        - maxPerCenter
        - committee
        - evaluationsDueOn
        - executionStartsOn
        - executionEndsOn
        - justificationDueOn
        - title
        - opensOn
        - closesOn
        - calendarId
        - credit
    PublicityDto:
      type: object
      properties:
        isPublic:
          type: boolean
        hasBank:
          type: boolean
      required:
        - isPublic
        - hasBank
    ExtendCallDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        closesOn:
          type: string
          format: date
      required:
        - reason
        - closesOn
    ReasonDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
      required:
        - reason
    LateApplicantDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        userId:
          type: integer
        day:
          type: string
          format: date
        time:
          type: string
          description: "`HH:mm` in the portal's zone. That whole minute is still in time."
          maxLength: 5
      required:
        - reason
        - userId
        - day
        - time
    CallFileKind:
      type: string
      enum:
        - bases
        - template
    ProjectTypeInputDto:
      type: object
      properties:
        sections:
          type: array
          items:
            $ref: "#/components/schemas/FormSectionDto"
        budgetSections:
          description: At least one, unless its `limits` give it fixed sums or no money.
          type: array
          items:
            $ref: "#/components/schemas/BudgetSectionDto"
        maxAmount:
          type: integer
          description: In cents.
        attachments:
          default: []
          type: array
          items:
            $ref: "#/components/schemas/FormAttachmentDto"
        minPartnerCenters:
          type: integer
          default: 0
          minimum: 0
          maximum: 25
        minPartnerCompanies:
          type: integer
          default: 0
          minimum: 0
          maximum: 25
        teamRoles:
          description: With none, a member's role is free text.
          default: []
          type: array
          items:
            $ref: "#/components/schemas/TeamRoleDto"
        limits:
          description: It is replaced whole. Left out, it stays as it is.
          allOf:
            - $ref: "#/components/schemas/TypeLimitsDto"
        endorsements:
          description: It is replaced whole. Left out, it stays as it is.
          allOf:
            - $ref: "#/components/schemas/EndorsedDto"
        endorsementDays:
          type: integer
          description: The working days after the close in which endorsements are due. It
            is 5 until it is set.
          minimum: 1
          maximum: 60
        name:
          type: string
          maxLength: 200
        description:
          type: string
          maxLength: 2000
        rubricId:
          type: integer
          nullable: true
          description: A rubric of the library, which the call then copies, or one of the
            call's own.
        maxAwards:
          type: integer
          nullable: true
          default: null
          minimum: 1
          maximum: 100000
        creditShare:
          type: integer
          nullable: true
          description: In cents.
          default: null
      required:
        - sections
        - budgetSections
        - maxAmount
        - attachments
        - minPartnerCenters
        - minPartnerCompanies
        - teamRoles
        - name
        - description
        - rubricId
        - maxAwards
        - creditShare
    FormTemplateDto:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        form:
          $ref: "#/components/schemas/FormDto"
      required:
        - name
        - description
        - form
    ManagedRubricDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        sections:
          type: array
          items:
            $ref: "#/components/schemas/RubricSectionDto"
        merits:
          description: What the portal works out and adds to the readings' mean. Left out,
            they stay as they are.
          type: array
          items:
            $ref: "#/components/schemas/MeritDto"
        minimum:
          type: number
          description: Merits count towards it.
          minimum: 0
          maximum: 1000000
        tieBreak:
          description: The ids of the criteria and merits that break ties, in order.
          default: []
          type: array
          items:
            type: string
        id:
          type: number
        copiedFromId:
          type: number
          nullable: true
          description: For a call's copy, the library's rubric that it came from.
        maxTotal:
          type: number
          description: The most that a project can get, merits included.
        frozen:
          type: boolean
          description: It has evaluations, so only its name and description can change.
        projectTypeIds:
          type: array
          items:
            type: number
        stamp:
          type: string
          description: To send as `seen` when changing or deleting it.
      required:
        - name
        - description
        - sections
        - tieBreak
        - id
        - copiedFromId
        - maxTotal
        - frozen
        - projectTypeIds
        - stamp
    NewRubricDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        sections:
          type: array
          items:
            $ref: "#/components/schemas/RubricSectionDto"
        merits:
          description: What the portal works out and adds to the readings' mean. Left out,
            they stay as they are.
          type: array
          items:
            $ref: "#/components/schemas/MeritDto"
        minimum:
          type: number
          description: Merits count towards it.
          minimum: 0
          maximum: 1000000
        tieBreak:
          description: The ids of the criteria and merits that break ties, in order.
          default: []
          type: array
          items:
            type: string
        projectTypeIds:
          description: "For a call's rubric: the project types that are to use it from now
            on."
          type: array
          items:
            type: integer
        convocatoriaId:
          type: integer
          description: Without it, the rubric goes to the library.
      required:
        - name
        - description
        - sections
        - tieBreak
    RubricInputDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        description:
          type: string
          default: ""
          maxLength: 4000
        sections:
          type: array
          items:
            $ref: "#/components/schemas/RubricSectionDto"
        merits:
          description: What the portal works out and adds to the readings' mean. Left out,
            they stay as they are.
          type: array
          items:
            $ref: "#/components/schemas/MeritDto"
        minimum:
          type: number
          description: Merits count towards it.
          minimum: 0
          maximum: 1000000
        tieBreak:
          description: The ids of the criteria and merits that break ties, in order.
          default: []
          type: array
          items:
            type: string
        projectTypeIds:
          description: "For a call's rubric: the project types that are to use it from now
            on."
          type: array
          items:
            type: integer
      required:
        - name
        - description
        - sections
        - tieBreak
    LogoDto:
      type: object
      properties:
        digest:
          type: string
        name:
          type: string
      required:
        - digest
        - name
    TemplateKey:
      type: string
      enum:
        - admision
        - provisional
        - definitiva
        - acta
        - certificado
        - aviso_subsanacion
        - aviso_exclusion
        - aviso_lista
        - aviso_oferta
        - aviso_decision
    TemplateVariableDto:
      type: object
      properties:
        name:
          type: string
        meaning:
          type: string
        required:
          type: boolean
      required:
        - name
        - meaning
        - required
    TemplateDto:
      type: object
      properties:
        key:
          allOf:
            - $ref: "#/components/schemas/TemplateKey"
        title:
          type: string
        purpose:
          type: string
        text:
          type: string
        shipped:
          type: string
        variables:
          type: array
          items:
            $ref: "#/components/schemas/TemplateVariableDto"
        stamp:
          type: string
          description: Send it as `seen` to change this template.
      required:
        - key
        - title
        - purpose
        - text
        - shipped
        - variables
        - stamp
    StationeryDto:
      type: object
      properties:
        authority:
          type: string
        signatory:
          type: string
        signatoryPosition:
          type: string
        place:
          type: string
        appeals:
          type: string
          description: The shipped wording, until it is changed.
        hasShippedAppeals:
          type: boolean
        logos:
          type: array
          items:
            $ref: "#/components/schemas/LogoDto"
        templates:
          type: array
          items:
            $ref: "#/components/schemas/TemplateDto"
        edit:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of the five texts. Send it as `seen` to change them.
      required:
        - authority
        - signatory
        - signatoryPosition
        - place
        - appeals
        - hasShippedAppeals
        - logos
        - templates
        - edit
        - stamp
    StationeryInputDto:
      type: object
      properties:
        authority:
          type: string
          description: Who resolves the call. By default, the portal's title.
          maxLength: 200
        signatory:
          type: string
          maxLength: 200
        signatoryPosition:
          type: string
          maxLength: 200
        place:
          type: string
          maxLength: 100
        appeals:
          type: string
          description: The appeals that every decision and its notice state.
          maxLength: 4000
    TemplateInputDto:
      type: object
      properties:
        text:
          type: string
          maxLength: 20000
      required:
        - text
    PreviewLineDto:
      type: object
      properties:
        isHeading:
          type: boolean
        text:
          type: string
      required:
        - isHeading
        - text
    TemplatePreviewDto:
      type: object
      properties:
        basis:
          type: string
          description: "In Spanish: where its data comes from."
        lines:
          type: array
          items:
            $ref: "#/components/schemas/PreviewLineDto"
      required:
        - basis
        - lines
    AddresseeDto:
      type: object
      properties:
        name:
          type: string
        hasMail:
          type: boolean
          description: A mail was queued for them.
        mailedAt:
          format: date-time
          type: string
          nullable: true
          description: When the mail server took it.
        openedAt:
          format: date-time
          type: string
          nullable: true
      required:
        - name
        - hasMail
        - mailedAt
        - openedAt
    FormalNoticeDto:
      type: object
      properties:
        id:
          type: number
        title:
          type: string
        body:
          type: string
          nullable: true
          description: Its authors get null until one of them opens it, if that starts its
            term.
        path:
          type: string
          description: The page that shows the decision.
        availableAt:
          format: date-time
          type: string
        effect:
          type: string
          description: "In Spanish: from when its terms count."
        addressees:
          type: array
          items:
            $ref: "#/components/schemas/AddresseeDto"
        isUnopened:
          type: boolean
          description: The caller is one of the project's authors, and has not opened it.
        isCurrent:
          type: boolean
          description: "Its page still shows what it says: it is the last notice that
            leads there, or it starts a term."
      required:
        - id
        - title
        - body
        - path
        - availableAt
        - effect
        - addressees
        - isUnopened
        - isCurrent
    ConvocatoriaRefDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ConvocatoriaStatus"
        id:
          type: number
        title:
          type: string
        closes:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        blindReview:
          type: boolean
        lateUntil:
          nullable: true
          description: Until when the caller, or the project's owner, may still submit
            although the call has closed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
      required:
        - status
        - id
        - title
        - closes
        - blindReview
        - lateUntil
    SubsanacionStatus:
      type: string
      enum:
        - pendiente
        - respondida
        - verificada
        - rechazada
        - vencida
        - cancelada
    SubsanacionKind:
      type: string
      enum:
        - solicitud
        - reformulacion
        - justificacion
    OpenSubsanacionDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/SubsanacionStatus"
        kind:
          allOf:
            - $ref: "#/components/schemas/SubsanacionKind"
        id:
          type: number
      required:
        - status
        - kind
        - id
    ProjectActionsDto:
      type: object
      properties:
        edit:
          $ref: "#/components/schemas/ActionDto"
        submit:
          $ref: "#/components/schemas/ActionDto"
        withdraw:
          $ref: "#/components/schemas/ActionDto"
        share:
          $ref: "#/components/schemas/ActionDto"
        transfer:
          $ref: "#/components/schemas/ActionDto"
        delete:
          $ref: "#/components/schemas/ActionDto"
        admit:
          $ref: "#/components/schemas/ActionDto"
        exclude:
          $ref: "#/components/schemas/ActionDto"
        readmit:
          $ref: "#/components/schemas/ActionDto"
        requestSubsanacion:
          $ref: "#/components/schemas/ActionDto"
        noteForNextRound:
          description: "While a subsanación is open: noting items for the round after it."
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        assign:
          $ref: "#/components/schemas/ActionDto"
    ProjectSummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        convocatoria:
          $ref: "#/components/schemas/ConvocatoriaRefDto"
        projectType:
          $ref: "#/components/schemas/NamedDto"
        owner:
          description: For a blind reader, a placeholder with the id 0.
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        needsOwner:
          type: boolean
          description: It is still under way, and its owner has deleted their account.
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        requestedAmount:
          type: number
          nullable: true
          description: In cents. Null for a draft.
        progress:
          type: number
          description: How much of what is required it has, from 0 to 100.
        submittedAt:
          format: date-time
          type: string
          nullable: true
        openSubsanacion:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/OpenSubsanacionDto"
        lacksEndorsements:
          type: boolean
          description: It competes, and an endorsement that it needs is missing or refused.
        stamp:
          type: string
          description: To send as `seen` with a decision on it.
        actions:
          $ref: "#/components/schemas/ProjectActionsDto"
        registryNumber:
          type: number
          nullable: true
          description: Null for a draft, and for a blind reader.
        alias:
          type: string
          nullable: true
          description: In a call with blind review, what its readers know it by.
        id:
          type: number
        title:
          type: string
      required:
        - status
        - convocatoria
        - projectType
        - owner
        - needsOwner
        - center
        - requestedAmount
        - progress
        - submittedAt
        - openSubsanacion
        - lacksEndorsements
        - stamp
        - actions
        - registryNumber
        - alias
        - id
        - title
    ProjectPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectSummaryDto"
        total:
          type: number
      required:
        - items
        - total
    SeenProjectsDto:
      type: object
      properties:
        projectIds:
          type: array
          items:
            type: integer
        seen:
          type: object
          additionalProperties:
            type: string
          description: The `stamp` of each row as the user saw it, by id. A changed row is
            refused.
      required:
        - projectIds
    BulkExcludeDto:
      type: object
      properties:
        projectIds:
          type: array
          items:
            type: integer
        seen:
          type: object
          additionalProperties:
            type: string
          description: The `stamp` of each row as the user saw it, by id. A changed row is
            refused.
        reasonIds:
          description: Reasons of the kind `exclusion`.
          type: array
          items:
            type: integer
        comment:
          type: string
          maxLength: 2000
      required:
        - projectIds
        - reasonIds
    BulkTransferDto:
      type: object
      properties:
        projectIds:
          type: array
          items:
            type: integer
        seen:
          type: object
          additionalProperties:
            type: string
          description: The `stamp` of each row as the user saw it, by id. A changed row is
            refused.
        reason:
          type: string
          maxLength: 2000
        ownerId:
          type: integer
      required:
        - projectIds
        - reason
        - ownerId
    CreateProjectDto:
      type: object
      properties:
        projectTypeId:
          type: integer
        title:
          type: string
          maxLength: 200
        copyFromId:
          type: integer
          description: One of the caller's projects, whose content is the starting point.
        ownerId:
          type: integer
          description: "For staff: the presentador on whose behalf it is filed."
      required:
        - projectTypeId
    TeamMemberDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        name:
          type: string
          maxLength: 1000
        email:
          type: string
          maxLength: 1000
        centerId:
          type: integer
          nullable: true
        role:
          type: string
          description: The id of one of the form's team roles, or free text if it has none.
          maxLength: 1000
        taxId:
          type: string
          maxLength: 1000
      required:
        - id
        - name
        - email
        - centerId
        - role
        - taxId
    PartnerKind:
      type: string
      enum:
        - center
        - company
    PartnerDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        kind:
          allOf:
            - $ref: "#/components/schemas/PartnerKind"
        centerId:
          type: integer
          nullable: true
          description: It is set when the partner is a centre.
        name:
          type: string
          description: It is set when the partner is a company.
          maxLength: 1000
        taxId:
          type: string
          maxLength: 1000
        email:
          type: string
          description: Where a company is asked for its commitment. Left out, it stays as
            it is.
          maxLength: 1000
      required:
        - id
        - kind
        - centerId
        - name
        - taxId
    PricedLineDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        sectionId:
          type: string
          maxLength: 40
        concept:
          type: string
          maxLength: 1000
        units:
          type: number
          nullable: true
          minimum: 0
          maximum: 1000000
        unitPrice:
          type: integer
          nullable: true
          description: In cents.
        taxRate:
          type: number
          nullable: true
          description: A percentage.
          minimum: 0
          maximum: 100
        partnerId:
          type: string
          description: The partner centre that spends it. Absent for the lead centre.
          maxLength: 40
        amount:
          type: number
          description: In cents, with tax.
        partnerName:
          type: string
          nullable: true
      required:
        - id
        - sectionId
        - concept
        - units
        - unitPrice
        - taxRate
        - amount
        - partnerName
    SectionTotalDto:
      type: object
      properties:
        sectionId:
          type: string
        total:
          type: number
        cap:
          type: number
          nullable: true
          description: The lower of the section's caps, in cents, at the budget's present
            total.
      required:
        - sectionId
        - total
        - cap
    ContentDto:
      type: object
      properties:
        answers:
          type: object
          additionalProperties:
            oneOf:
              - type: string
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: By field id. Amounts are cents, and options, centres, families and
            files are ids.
        documents:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
        title:
          type: string
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        families:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        team:
          type: array
          items:
            $ref: "#/components/schemas/TeamMemberDto"
        partners:
          type: array
          items:
            $ref: "#/components/schemas/PartnerDto"
        files:
          description: The files that the answers and the documents name.
          type: array
          items:
            $ref: "#/components/schemas/FileDto"
        budget:
          type: array
          items:
            $ref: "#/components/schemas/PricedLineDto"
        sectionTotals:
          type: array
          items:
            $ref: "#/components/schemas/SectionTotalDto"
        total:
          type: number
          description: In cents.
        blocks:
          description: All but the budget, in words and in the form's order, as a reader
            or a PDF shows it.
          type: array
          items:
            $ref: "#/components/schemas/BlockDto"
      required:
        - answers
        - documents
        - title
        - center
        - families
        - team
        - partners
        - files
        - budget
        - sectionTotals
        - total
        - blocks
    SubmittedVersionDto:
      type: object
      properties:
        number:
          type: number
        submittedAt:
          format: date-time
          type: string
        digest:
          type: string
          description: SHA-256 of the content and of its files' digests.
        content:
          $ref: "#/components/schemas/ContentDto"
      required:
        - number
        - submittedAt
        - digest
        - content
    FormChangeKind:
      type: string
      enum:
        - added
        - changed
        - removed
        - inactive
    FormChangeDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/FormChangeKind"
        label:
          type: string
        formerText:
          type: string
          description: What was written there and has no place in the new form.
      required:
        - kind
        - label
    WorkingCopyDto:
      type: object
      properties:
        content:
          $ref: "#/components/schemas/ContentDto"
        formChanges:
          description: How the form has changed under it.
          type: array
          items:
            $ref: "#/components/schemas/FormChangeDto"
        formChangesStamp:
          type: string
          description: To send as `seen` when dismissing them.
        stamp:
          type: string
          description: To send as `seen` when deleting the draft or discarding its changes.
        savedAt:
          format: date-time
          type: string
        hasUnsentChanges:
          type: boolean
          description: It differs from the version in force.
      required:
        - content
        - formChanges
        - formChangesStamp
        - stamp
        - savedAt
        - hasUnsentChanges
    PlaceDto:
      type: object
      properties:
        entryId:
          type: string
          description: The id of a table's row, a member, a partner or a budget line.
        inputs:
          description: The ids of the row's columns that are at fault, or the names of the
            entry's properties.
          type: array
          items:
            type: string
        message:
          type: string
          description: The problem's message without the words that say where it is.
      required:
        - entryId
        - inputs
        - message
    ProblemDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
        message:
          type: string
        place:
          description: Present when the problem is about one entry of a list.
          allOf:
            - $ref: "#/components/schemas/PlaceDto"
        exceeds:
          type: boolean
          description: It passes a limit of the project type, so it is wrong already and
            not merely unfinished.
      required:
        - target
        - label
        - message
    ExclusionReasonDto:
      type: object
      properties:
        code:
          type: string
        title:
          type: string
        text:
          type: string
      required:
        - code
        - title
        - text
    ExclusionDto:
      type: object
      properties:
        reasons:
          description: The reasons as they read when the project was excluded.
          type: array
          items:
            $ref: "#/components/schemas/ExclusionReasonDto"
        comment:
          type: string
      required:
        - reasons
        - comment
    AddedDocumentDto:
      type: object
      properties:
        title:
          type: string
        file:
          $ref: "#/components/schemas/FileDto"
        shown:
          type: boolean
          description: Blind readers get it.
      required:
        - title
        - file
        - shown
    ProjectDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        version:
          type: integer
          nullable: true
          description: The working copy's version, to send with a save. Null for anyone
            but its authors.
        form:
          nullable: true
          description: Null for someone else's draft.
          type: object
          allOf:
            - $ref: "#/components/schemas/FormDto"
        submitted:
          nullable: true
          description: "The version in force: the one that is listed, scored and funded."
          type: object
          allOf:
            - $ref: "#/components/schemas/SubmittedVersionDto"
        workingCopy:
          nullable: true
          description: Only for its authors.
          type: object
          allOf:
            - $ref: "#/components/schemas/WorkingCopyDto"
        problems:
          description: What blocks sending the working copy, or the answer to the open
            subsanación.
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
        correctableTargets:
          description: What a subsanación can ask for.
          type: array
          items:
            $ref: "#/components/schemas/TargetDto"
        hasEndorsements:
          type: boolean
          description: It has been asked for endorsements, and the caller can see them.
        hasMerits:
          type: boolean
          description: Its rubric has merits, and the caller can see them.
        participates:
          type: boolean
          description: The caller owns it, co-authors it, is in its team or heads one of
            its centres.
        seesOutcome:
          type: boolean
          description: The caller can read its result and its final report, once there are
            any.
        hasExecution:
          type: boolean
          description: It has accepted an award at some time, and the caller may read its
            `execution`.
        hasThread:
          type: boolean
          description: The caller can read and write its `messages`.
        hasCard:
          type: boolean
          description: It has or can have a card in the bank, and the caller may read it.
        exclusion:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ExclusionDto"
        addedDocuments:
          description: "Under blind review, for staff with no stake in it: the documents
            that subsanaciones added."
          type: array
          items:
            $ref: "#/components/schemas/AddedDocumentDto"
        convocatoria:
          $ref: "#/components/schemas/ConvocatoriaRefDto"
        projectType:
          $ref: "#/components/schemas/NamedDto"
        owner:
          description: For a blind reader, a placeholder with the id 0.
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        needsOwner:
          type: boolean
          description: It is still under way, and its owner has deleted their account.
        center:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        requestedAmount:
          type: number
          nullable: true
          description: In cents. Null for a draft.
        progress:
          type: number
          description: How much of what is required it has, from 0 to 100.
        submittedAt:
          format: date-time
          type: string
          nullable: true
        openSubsanacion:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/OpenSubsanacionDto"
        lacksEndorsements:
          type: boolean
          description: It competes, and an endorsement that it needs is missing or refused.
        stamp:
          type: string
          description: To send as `seen` with a decision on it.
        actions:
          $ref: "#/components/schemas/ProjectActionsDto"
        registryNumber:
          type: number
          nullable: true
          description: Null for a draft, and for a blind reader.
        alias:
          type: string
          nullable: true
          description: In a call with blind review, what its readers know it by.
        id:
          type: number
        title:
          type: string
      required:
        - status
        - version
        - form
        - submitted
        - workingCopy
        - problems
        - correctableTargets
        - hasEndorsements
        - hasMerits
        - participates
        - seesOutcome
        - hasExecution
        - hasThread
        - hasCard
        - exclusion
        - addedDocuments
        - convocatoria
        - projectType
        - owner
        - needsOwner
        - center
        - requestedAmount
        - progress
        - submittedAt
        - openSubsanacion
        - lacksEndorsements
        - stamp
        - actions
        - registryNumber
        - alias
        - id
        - title
    BudgetLineDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        sectionId:
          type: string
          maxLength: 40
        concept:
          type: string
          maxLength: 1000
        units:
          type: number
          nullable: true
          minimum: 0
          maximum: 1000000
        unitPrice:
          type: integer
          nullable: true
          description: In cents.
        taxRate:
          type: number
          nullable: true
          description: A percentage.
          minimum: 0
          maximum: 100
        partnerId:
          type: string
          description: The partner centre that spends it. Absent for the lead centre.
          maxLength: 40
      required:
        - id
        - sectionId
        - concept
        - units
        - unitPrice
        - taxRate
    SaveProjectDto:
      type: object
      properties:
        version:
          type: integer
          description: The version that these changes were made on. An older one gets 409.
          minimum: 0
          maximum: 2147483647
        title:
          type: string
          maxLength: 50000
        centerId:
          type: integer
          nullable: true
        familyIds:
          type: array
          items:
            type: integer
        answers:
          type: object
          additionalProperties:
            oneOf:
              - type: string
                nullable: true
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: The answers that change, by field id. Null removes one.
        team:
          description: All the members.
          type: array
          items:
            $ref: "#/components/schemas/TeamMemberDto"
        partners:
          description: All the partners.
          type: array
          items:
            $ref: "#/components/schemas/PartnerDto"
        budget:
          description: All the lines.
          type: array
          items:
            $ref: "#/components/schemas/BudgetLineDto"
        documents:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
            nullable: true
          description: "Only those that change, by attachment id: a file's id under
            `main`, or under each partner's id."
      required:
        - version
    ReviewedVersionDto:
      type: object
      properties:
        version:
          type: integer
          description: The version that the user reviewed. If it is no longer the latest,
            the reply is 409.
          minimum: 0
          maximum: 2147483647
    WithdrawProjectDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
    AdmitProjectDto:
      type: object
      properties:
        submittedVersion:
          type: integer
          description: The number of the version that was reviewed.
          minimum: 1
          maximum: 2147483647
    ExcludeProjectDto:
      type: object
      properties:
        reasonIds:
          description: Reasons of the kind `exclusion`.
          type: array
          items:
            type: integer
        comment:
          type: string
          maxLength: 2000
      required:
        - reasonIds
    OwnProjectDto:
      type: object
      properties:
        id:
          type: number
        title:
          type: string
      required:
        - id
        - title
    VersionCause:
      type: string
      enum:
        - solicitud
        - subsanacion
        - verificacion
    VersionSummaryDto:
      type: object
      properties:
        cause:
          allOf:
            - $ref: "#/components/schemas/VersionCause"
        number:
          type: number
        submittedAt:
          format: date-time
          type: string
        requestedAmount:
          type: number
          description: In cents.
        inForce:
          type: boolean
        hasReceipt:
          type: boolean
          description: The caller can download its receipt.
        comparedWith:
          type: number
          nullable: true
          description: The number of the version that was in force when it was sent. Null
            for the first.
        changed:
          description: The parts that differ from that version.
          type: array
          items:
            type: string
      required:
        - cause
        - number
        - submittedAt
        - requestedAmount
        - inForce
        - hasReceipt
        - comparedWith
        - changed
    EarlierTextCause:
      type: string
      enum:
        - edited
        - overwritten
        - discarded
        - clash
        - unsaved
        - form
    EarlierTextDto:
      type: object
      properties:
        value:
          description: The value in the shape that a save takes. For a budget section,
            that is its lines.
          oneOf:
            - type: string
            - type: number
            - type: boolean
            - type: array
              items: {}
        cause:
          allOf:
            - $ref: "#/components/schemas/EarlierTextCause"
        id:
          type: number
        target:
          type: string
          nullable: true
          description: Where its value can be saved again. Null if the form no longer has
            that place.
        label:
          type: string
        text:
          type: string
          description: The value in words.
        writer:
          type: string
          nullable: true
          description: The name of whoever last saved it, where that is known.
        writtenAt:
          format: date-time
          type: string
      required:
        - value
        - cause
        - id
        - target
        - label
        - text
        - writer
        - writtenAt
    DraftHistoryDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/EarlierTextDto"
        total:
          type: number
        parts:
          description: The parts of the form that have earlier texts.
          type: array
          items:
            $ref: "#/components/schemas/TargetDto"
      required:
        - items
        - total
        - parts
    SetAsideCause:
      type: string
      enum:
        - clash
        - unsaved
      description: "`clash` also tells whoever wrote what the working copy holds
        there. By default, `unsaved`."
    SetAsideDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 50000
        centerId:
          type: integer
          nullable: true
        familyIds:
          type: array
          items:
            type: integer
        answers:
          type: object
          additionalProperties:
            oneOf:
              - type: string
                nullable: true
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: The answers that change, by field id. Null removes one.
        team:
          description: All the members.
          type: array
          items:
            $ref: "#/components/schemas/TeamMemberDto"
        partners:
          description: All the partners.
          type: array
          items:
            $ref: "#/components/schemas/PartnerDto"
        budget:
          description: All the lines.
          type: array
          items:
            $ref: "#/components/schemas/BudgetLineDto"
        documents:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
            nullable: true
          description: "Only those that change, by attachment id: a file's id under
            `main`, or under each partner's id."
        cause:
          description: "`clash` also tells whoever wrote what the working copy holds
            there. By default, `unsaved`."
          allOf:
            - $ref: "#/components/schemas/SetAsideCause"
    PresenceInputDto:
      type: object
      properties:
        target:
          type: string
          description: The part that the caller is writing in, such as `field:resumen`.
          maxLength: 60
    PresentAuthorDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        target:
          type: string
          description: Empty if they are writing in no part.
      required:
        - id
        - name
        - target
    PresenceDto:
      type: object
      properties:
        version:
          type: number
          description: The working copy's version. If it is above the caller's, somebody
            has saved since.
        others:
          type: array
          items:
            $ref: "#/components/schemas/PresentAuthorDto"
        againInSeconds:
          type: number
          description: When to ask again. It is sooner while someone else is there.
      required:
        - version
        - others
        - againInSeconds
    MentionDto:
      type: object
      properties:
        party:
          type: string
          description: The member, author, centre or company that is named.
        before:
          type: string
          description: The words that name them, and those on either side.
        words:
          type: string
        after:
          type: string
        page:
          type: number
          description: In a document whose pages are known.
      required:
        - party
        - before
        - words
        - after
    RevealingPlaceDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
        file:
          $ref: "#/components/schemas/FileDto"
        mentions:
          description: The first 20.
          type: array
          items:
            $ref: "#/components/schemas/MentionDto"
        total:
          type: number
      required:
        - target
        - label
        - mentions
        - total
    UncheckedFileDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
        file:
          $ref: "#/components/schemas/FileDto"
        reason:
          type: string
      required:
        - target
        - label
        - file
        - reason
    AnonymityDto:
      type: object
      properties:
        places:
          type: array
          items:
            $ref: "#/components/schemas/RevealingPlaceDto"
        unchecked:
          description: The files that readers get and the portal could not read whole.
          type: array
          items:
            $ref: "#/components/schemas/UncheckedFileDto"
        pictures:
          type: number
          description: How many pictures the texts have. Only their descriptions are
            checked.
      required:
        - places
        - unchecked
        - pictures
    ShowToReadersDto:
      type: object
      properties:
        shown:
          type: boolean
      required:
        - shown
    CoauthorDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        email:
          type: string
        invited:
          type: boolean
          description: They have not activated their account yet.
        emailProved:
          type: boolean
          description: Whether the address is known to be this account's.
        remove:
          $ref: "#/components/schemas/ActionDto"
      required:
        - id
        - name
        - email
        - invited
        - emailProved
    AwaitedCoauthorDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        email:
          type: string
        remove:
          $ref: "#/components/schemas/ActionDto"
      required:
        - id
        - name
        - email
    ProjectPeopleDto:
      type: object
      properties:
        coauthors:
          type: array
          items:
            $ref: "#/components/schemas/CoauthorDto"
        awaited:
          description: Those who are invited and have no access yet. Only its authors see
            them.
          type: array
          items:
            $ref: "#/components/schemas/AwaitedCoauthorDto"
        filedBy:
          type: string
          nullable: true
          description: The coordinador who started it on its owner's behalf.
        disowned:
          description: The members of the team who say that they take no part.
          type: array
          items:
            type: string
      required:
        - coauthors
        - awaited
        - filedBy
        - disowned
    AddCoauthorDto:
      type: object
      properties:
        email:
          type: string
          format: email
        firstName:
          type: string
          description: Needed unless the address is proved, and its account can write
            projects.
          maxLength: 100
        lastName:
          type: string
          maxLength: 100
      required:
        - email
    AddedCoauthorDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        awaited:
          type: boolean
          description: They have no access until they prove the address and can write
            projects. `id` is then 0.
        invitation:
          nullable: true
          description: The one-use link, if the account has just been created.
          type: object
          allOf:
            - $ref: "#/components/schemas/InvitationDto"
      required:
        - id
        - name
        - awaited
        - invitation
    TransferProjectDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        ownerId:
          type: integer
      required:
        - reason
        - ownerId
    TeamMembershipDto:
      type: object
      properties:
        projectId:
          type: number
        title:
          type: string
        convocatoria:
          type: string
        owner:
          type: string
        disownedAt:
          format: date-time
          type: string
          nullable: true
      required:
        - projectId
        - title
        - convocatoria
        - owner
        - disownedAt
    ContentChangesDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 50000
        centerId:
          type: integer
          nullable: true
        familyIds:
          type: array
          items:
            type: integer
        answers:
          type: object
          additionalProperties:
            oneOf:
              - type: string
                nullable: true
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: The answers that change, by field id. Null removes one.
        team:
          description: All the members.
          type: array
          items:
            $ref: "#/components/schemas/TeamMemberDto"
        partners:
          description: All the partners.
          type: array
          items:
            $ref: "#/components/schemas/PartnerDto"
        budget:
          description: All the lines.
          type: array
          items:
            $ref: "#/components/schemas/BudgetLineDto"
        documents:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
            nullable: true
          description: "Only those that change, by attachment id: a file's id under
            `main`, or under each partner's id."
    FormTrialDto:
      type: object
      properties:
        form:
          $ref: "#/components/schemas/FormDto"
        content:
          description: A trial stores no file, so any id stands for one.
          allOf:
            - $ref: "#/components/schemas/ContentChangesDto"
      required:
        - form
        - content
    TrialResultDto:
      type: object
      properties:
        content:
          $ref: "#/components/schemas/ContentDto"
        problems:
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
      required:
        - content
        - problems
    PastedList:
      type: string
      enum:
        - budget
        - team
        - table
    PasteDto:
      type: object
      properties:
        list:
          allOf:
            - $ref: "#/components/schemas/PastedList"
        text:
          type: string
          description: "As a spreadsheet copies it: a line for each row, with tabs between
            its cells."
          maxLength: 500000
        columns:
          description: A table's columns.
          type: array
          items:
            $ref: "#/components/schemas/ColumnDto"
        roles:
          description: The form's team roles, if it has any.
          type: array
          items:
            $ref: "#/components/schemas/FieldOptionDto"
        mapping:
          description: For each pasted column, the id of the column that it goes to, or
            empty. Left out, it is guessed.
          type: array
          items:
            type: string
        hasHeader:
          type: boolean
          description: Whether the first row names the columns. Left out, it is guessed.
      required:
        - list
        - text
    PastedRowDto:
      type: object
      properties:
        values:
          type: object
          additionalProperties:
            oneOf:
              - type: string
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: What was read, by column id. Amounts are cents, and options,
            centres and families are ids.
        texts:
          description: Its cells as they were pasted.
          type: array
          items:
            type: string
        errors:
          description: Beside each, why it cannot be read, or empty.
          type: array
          items:
            type: string
        isTotal:
          type: boolean
          description: It is a sheet's own total, and not one more row.
      required:
        - values
        - texts
        - errors
        - isTotal
    PastedRowsDto:
      type: object
      properties:
        columns:
          description: The columns that a pasted one can go to.
          type: array
          items:
            $ref: "#/components/schemas/FieldOptionDto"
        mapping:
          description: "`?` marks a column of figures whose meaning cannot be guessed."
          type: array
          items:
            type: string
        header:
          description: Empty if the first row is data.
          type: array
          items:
            type: string
        rows:
          type: array
          items:
            $ref: "#/components/schemas/PastedRowDto"
      required:
        - columns
        - mapping
        - header
        - rows
    EndorsementKind:
      type: string
      enum:
        - leadCenter
        - partnerCenter
        - company
        - member
    ProjectRefDto:
      type: object
      properties:
        id:
          type: number
        title:
          type: string
        registryNumber:
          type: number
          nullable: true
          description: Null for a draft, and for a blind reader.
        alias:
          type: string
          nullable: true
          description: In a call with blind review, what its readers know it by.
      required:
        - id
        - title
        - registryNumber
        - alias
    EndorsementAnswerDto:
      type: object
      properties:
        at:
          format: date-time
          type: string
        channel:
          type: string
          nullable: true
          description: "In Spanish: how it was given. It is null for a dispensation."
        signedBy:
          type: string
          nullable: true
        reason:
          type: string
          nullable: true
        late:
          type: boolean
          description: It came after the term had ended.
        version:
          type: number
          description: The number and the digest of the version that it was given to.
        digest:
          type: string
        file:
          nullable: true
          description: The signed document from which staff recorded it.
          type: object
          allOf:
            - $ref: "#/components/schemas/FileDto"
      required:
        - at
        - channel
        - signedBy
        - reason
        - late
        - version
        - digest
        - file
    EndorsementActionsDto:
      type: object
      properties:
        remind:
          $ref: "#/components/schemas/ActionDto"
        record:
          $ref: "#/components/schemas/ActionDto"
        attach:
          $ref: "#/components/schemas/ActionDto"
        dispense:
          $ref: "#/components/schemas/ActionDto"
        reopen:
          $ref: "#/components/schemas/ActionDto"
    EndorsementDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/EndorsementKind"
        status:
          allOf:
            - $ref: "#/components/schemas/EndorsementStatus"
        id:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        name:
          type: string
          description: The centre, the company or the member.
        role:
          type: string
          description: "In Spanish: its place in the project."
        target:
          type: string
          description: What an item of a subsanación calls it.
        email:
          type: string
          nullable: true
          description: The address that the applicant gave, or for staff a centre's
            official one.
        askedAt:
          format: date-time
          type: string
        term:
          nullable: true
          description: "While it is awaited: its term, and in Spanish how it has been
            asked."
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        reach:
          type: string
          nullable: true
        answer:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/EndorsementAnswerDto"
        stamp:
          type: string
          description: To send as `seen` with a decision on it.
        actions:
          $ref: "#/components/schemas/EndorsementActionsDto"
      required:
        - kind
        - status
        - id
        - project
        - name
        - role
        - target
        - email
        - askedAt
        - term
        - reach
        - answer
        - stamp
        - actions
    EndorsementPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/EndorsementDto"
        total:
          type: number
      required:
        - items
        - total
    RecordEndorsementDto:
      type: object
      properties:
        granted:
          type: boolean
        reason:
          type: string
          description: Required to refuse. The project's authors and staff read it.
          maxLength: 2000
        signedBy:
          type: string
          description: Who signs the document.
          maxLength: 200
      required:
        - granted
        - signedBy
    EndorsementRequestDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/EndorsementKind"
        status:
          allOf:
            - $ref: "#/components/schemas/EndorsementStatus"
        label:
          type: string
          description: In Spanish, as in «Visto bueno de CIFP Los Alisios».
        role:
          type: string
        statement:
          type: string
          description: "In Spanish: what saying yes declares."
        term:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        project:
          $ref: "#/components/schemas/ProjectBriefDto"
        answer:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/EndorsementAnswerDto"
        respond:
          description: Absent once it has its answer.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` with the answer.
      required:
        - kind
        - status
        - label
        - role
        - statement
        - term
        - project
        - answer
        - stamp
    AnswerEndorsementDto:
      type: object
      properties:
        granted:
          type: boolean
        reason:
          type: string
          description: Required to refuse. The project's authors and staff read it.
          maxLength: 2000
      required:
        - granted
    EndorsementTokenDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 200
      required:
        - token
    LinkAnswerDto:
      type: object
      properties:
        token:
          type: string
          maxLength: 200
        granted:
          type: boolean
        reason:
          type: string
          description: Required to refuse. The project's authors and staff read it.
          maxLength: 2000
        signedBy:
          type: string
          description: Required for a centre or a company.
          maxLength: 200
      required:
        - token
        - granted
    RequestedItemDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `team`, `partners`, `field:ID`, `budget:ID`,
            `attachment:ID`, an endorsement's `target`, or `document` for a new
            one."
          maxLength: 60
        title:
          type: string
          description: The name of a new document.
          maxLength: 200
        message:
          type: string
          maxLength: 4000
        reasonId:
          type: integer
          description: The reusable reason that the message started from.
      required:
        - target
        - message
    RequestSubsanacionDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RequestedItemDto"
        projectId:
          type: integer
      required:
        - items
        - projectId
    ExtensionStatus:
      type: string
      enum:
        - solicitada
        - concedida
        - denegada
    ExtensionDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ExtensionStatus"
        workingDays:
          type: number
        reason:
          type: string
        answer:
          type: string
          description: The coordinador's reason.
      required:
        - status
        - workingDays
        - reason
    SubsanacionItemDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
        message:
          type: string
        id:
          type: number
        reveals:
          description: What correcting the target may newly require, which unlocks with it.
          type: array
          items:
            type: string
        accepted:
          type: boolean
          nullable: true
          description: Null until it is verified.
        verifierComment:
          type: string
          nullable: true
      required:
        - target
        - label
        - message
        - id
        - reveals
        - accepted
        - verifierComment
    SubsanacionActionsDto:
      type: object
      properties:
        respond:
          $ref: "#/components/schemas/ActionDto"
        verify:
          $ref: "#/components/schemas/ActionDto"
        cancel:
          $ref: "#/components/schemas/ActionDto"
        expire:
          description: Declares it `vencida`, and its project `desistido` if it is about
            the application.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        askExtension:
          $ref: "#/components/schemas/ActionDto"
        decideExtension:
          $ref: "#/components/schemas/ActionDto"
    SubsanacionDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/SubsanacionStatus"
        kind:
          allOf:
            - $ref: "#/components/schemas/SubsanacionKind"
        form:
          $ref: "#/components/schemas/FormDto"
        before:
          description: The project when the subsanación was made.
          allOf:
            - $ref: "#/components/schemas/ContentDto"
        after:
          nullable: true
          description: The project as answered.
          type: object
          allOf:
            - $ref: "#/components/schemas/ContentDto"
        receiptVersion:
          type: number
          nullable: true
          description: The answer's version, if the caller can download its receipt.
        waitingItems:
          type: number
          description: "For staff: how many items wait for another round."
        id:
          type: number
        projectId:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        round:
          type: number
          description: Its place among the project's subsanaciones of its kind, from 1.
        createdAt:
          format: date-time
          type: string
        deadline:
          format: date-time
          type: string
          description: The last instant that is still in time.
        term:
          $ref: "#/components/schemas/DeadlineDto"
        ifUnanswered:
          type: string
          description: "In Spanish: what follows if it goes unanswered."
        respondedAt:
          format: date-time
          type: string
          nullable: true
        answeredLate:
          type: boolean
        extension:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ExtensionDto"
        longestExtension:
          type: number
          description: The most working days that an extension can add.
        closingReason:
          type: string
          nullable: true
          description: Why it ended with no verdict.
        items:
          type: array
          items:
            $ref: "#/components/schemas/SubsanacionItemDto"
        actions:
          $ref: "#/components/schemas/SubsanacionActionsDto"
      required:
        - status
        - kind
        - form
        - before
        - after
        - receiptVersion
        - waitingItems
        - id
        - projectId
        - project
        - round
        - createdAt
        - deadline
        - term
        - ifUnanswered
        - respondedAt
        - answeredLate
        - extension
        - longestExtension
        - closingReason
        - items
        - actions
    BulkRequestDto:
      type: object
      properties:
        projectIds:
          type: array
          items:
            type: integer
        items:
          type: array
          items:
            $ref: "#/components/schemas/RequestedItemDto"
        seen:
          type: object
          additionalProperties:
            type: string
          description: The `stamp` of each row as the user saw it, by id. A changed row is
            refused.
      required:
        - projectIds
        - items
    NextRoundDto:
      type: object
      properties:
        term:
          description: The deadline that it would have if issued now.
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        round:
          type: number
        items:
          description: What the last round rejected, and what was noted for this one.
          type: array
          items:
            $ref: "#/components/schemas/RequestedItemDto"
      required:
        - term
        - round
        - items
    RequestedItemsDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RequestedItemDto"
      required:
        - items
    SubsanacionSummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/SubsanacionStatus"
        kind:
          allOf:
            - $ref: "#/components/schemas/SubsanacionKind"
        id:
          type: number
        projectId:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        round:
          type: number
          description: Its place among the project's subsanaciones of its kind, from 1.
        createdAt:
          format: date-time
          type: string
        deadline:
          format: date-time
          type: string
          description: The last instant that is still in time.
        term:
          $ref: "#/components/schemas/DeadlineDto"
        ifUnanswered:
          type: string
          description: "In Spanish: what follows if it goes unanswered."
        respondedAt:
          format: date-time
          type: string
          nullable: true
        answeredLate:
          type: boolean
        extension:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ExtensionDto"
        longestExtension:
          type: number
          description: The most working days that an extension can add.
        closingReason:
          type: string
          nullable: true
          description: Why it ended with no verdict.
        items:
          type: array
          items:
            $ref: "#/components/schemas/SubsanacionItemDto"
        actions:
          $ref: "#/components/schemas/SubsanacionActionsDto"
      required:
        - status
        - kind
        - id
        - projectId
        - project
        - round
        - createdAt
        - deadline
        - term
        - ifUnanswered
        - respondedAt
        - answeredLate
        - extension
        - longestExtension
        - closingReason
        - items
        - actions
    SubsanacionPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SubsanacionSummaryDto"
        total:
          type: number
      required:
        - items
        - total
    SubsanacionCountsDto:
      type: object
      properties:
        running:
          type: number
          description: Unanswered, and still in time.
        overdue:
          type: number
        toVerify:
          type: number
        closed:
          type: number
      required:
        - running
        - overdue
        - toVerify
        - closed
    VerdictDto:
      type: object
      properties:
        itemId:
          type: integer
        accepted:
          type: boolean
        comment:
          type: string
          description: Required to reject.
          maxLength: 4000
      required:
        - itemId
        - accepted
    VerifySubsanacionDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/VerdictDto"
        newRound:
          type: boolean
          description: "For staff: asks again at once for what is rejected, and for what
            was noted meanwhile."
      required:
        - items
    AskExtensionDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        workingDays:
          type: integer
          description: At most half the term.
          minimum: 1
          maximum: 30
      required:
        - reason
        - workingDays
    DecideExtensionDto:
      type: object
      properties:
        granted:
          type: boolean
        reason:
          type: string
          description: Required to deny it.
          maxLength: 2000
      required:
        - granted
    SelfScoredMeritDto:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        description:
          type: string
        maxPoints:
          type: number
        minimum:
          type: number
          nullable: true
        computed:
          type: number
          description: What the portal works out.
        basis:
          type: string
          description: "In Spanish: what it counted."
      required:
        - id
        - title
        - description
        - maxPoints
        - minimum
        - computed
        - basis
    SelfScoreDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/SelfScoredMeritDto"
        total:
          type: number
        maxTotal:
          type: number
      required:
        - items
        - total
        - maxTotal
    MeritStatus:
      type: string
      enum:
        - pendiente
        - cambiado
        - reabierto
        - validado
    ReviewedMeritDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/MeritStatus"
        points:
          type: number
          description: "What counts now: what staff decided or, until they do, what is
            computed."
        reason:
          type: string
          nullable: true
          description: Why those are not the computed points.
        earlier:
          type: string
          nullable: true
          description: "In Spanish: what had been decided, if what it counts has changed
            since."
        id:
          type: string
        title:
          type: string
        description:
          type: string
        maxPoints:
          type: number
        minimum:
          type: number
          nullable: true
        computed:
          type: number
          description: What the portal works out.
        basis:
          type: string
          description: "In Spanish: what it counted."
      required:
        - status
        - points
        - reason
        - earlier
        - id
        - title
        - description
        - maxPoints
        - minimum
        - computed
        - basis
    ProjectMeritsDto:
      type: object
      properties:
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        center:
          type: string
        items:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedMeritDto"
        total:
          type: number
        maxTotal:
          type: number
        validated:
          type: boolean
          description: Every merit has a validation that still stands.
        validate:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` when validating them.
      required:
        - project
        - center
        - items
        - total
        - maxTotal
        - validated
        - stamp
    MeritCorrectionInputDto:
      type: object
      properties:
        meritId:
          type: string
          maxLength: 40
        points:
          type: number
          minimum: 0
          maximum: 1000
        reason:
          type: string
          description: Required unless the points are the computed ones. The project's
            authors read it with the list.
          maxLength: 2000
      required:
        - meritId
        - points
    ValidateMeritsDto:
      type: object
      properties:
        corrections:
          description: A merit that is not named keeps the points that it has now.
          type: array
          items:
            $ref: "#/components/schemas/MeritCorrectionInputDto"
    MeritsPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectMeritsDto"
        total:
          type: number
      required:
        - items
        - total
    EvaluationStatus:
      type: string
      enum:
        - asignada
        - en_curso
        - enviada
        - abstenida
        - anulada
    EvaluationActionsDto:
      type: object
      properties:
        confirm:
          description: Confirms having no conflict, which opens the project.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        abstain:
          $ref: "#/components/schemas/ActionDto"
        score:
          $ref: "#/components/schemas/ActionDto"
        send:
          $ref: "#/components/schemas/ActionDto"
        uphold:
          description: After the project has changed, its evaluator can keep the scores or
            score again.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        revise:
          $ref: "#/components/schemas/ActionDto"
        reopen:
          $ref: "#/components/schemas/ActionDto"
        annul:
          $ref: "#/components/schemas/ActionDto"
        recuse:
          $ref: "#/components/schemas/ActionDto"
    EvaluationSummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/EvaluationStatus"
        id:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        evaluator:
          $ref: "#/components/schemas/NamedDto"
        isThird:
          type: boolean
        published:
          type: boolean
          description: Until it is published, its evaluator knows nothing of it.
        due:
          nullable: true
          description: The call's last day for evaluations. A later one is still taken.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        total:
          type: number
          nullable: true
          description: Null until it is sent, except for its evaluator, who sees the
            running total.
        sentAt:
          format: date-time
          type: string
          nullable: true
        outdated:
          type: boolean
          description: Another version of the project has come into force since it was sent.
        closingReason:
          type: string
          nullable: true
          description: Why its seat was freed.
        actions:
          $ref: "#/components/schemas/EvaluationActionsDto"
        stamp:
          type: string
          description: Send it as `seen` to reopen or annul it.
      required:
        - status
        - id
        - project
        - convocatoria
        - evaluator
        - isThird
        - published
        - due
        - total
        - sentAt
        - outdated
        - closingReason
        - actions
        - stamp
    EvaluationPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/EvaluationSummaryDto"
        total:
          type: number
      required:
        - items
        - total
    GroundDto:
      type: object
      properties:
        ground:
          type: string
        label:
          type: string
      required:
        - ground
        - label
    ConflictCheckDto:
      type: object
      properties:
        people:
          description: Who is behind the project. Both are empty under blind review.
          type: array
          items:
            type: string
        entities:
          type: array
          items:
            type: string
        grounds:
          type: array
          items:
            $ref: "#/components/schemas/GroundDto"
      required:
        - people
        - entities
        - grounds
    ProjectChangeDto:
      type: object
      properties:
        targets:
          description: The parts that differ, among those that the caller may see.
          type: array
          items:
            $ref: "#/components/schemas/TargetDto"
        current:
          $ref: "#/components/schemas/SubmittedVersionDto"
      required:
        - targets
        - current
    RevisionDto:
      type: object
      properties:
        scores:
          type: object
          additionalProperties:
            type: number
        comments:
          type: object
          additionalProperties:
            type: string
        sentAt:
          format: date-time
          type: string
        reason:
          type: string
          description: Why it was superseded.
        total:
          type: number
      required:
        - scores
        - comments
        - sentAt
        - reason
        - total
    EvaluationDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/EvaluationStatus"
        scores:
          type: object
          additionalProperties:
            type: number
          description: By criterion id. Until it is sent, only its evaluator sees them.
        comments:
          type: object
          additionalProperties:
            type: string
        version:
          type: number
          description: To send with a save.
        rubric:
          $ref: "#/components/schemas/RubricDto"
        problems:
          description: What blocks sending it, with the targets `score:ID` and `comment:ID`.
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
        form:
          $ref: "#/components/schemas/FormDto"
        projectVersion:
          nullable: true
          description: The version of the project that is read. Null until its evaluator
            confirms having no conflict.
          type: object
          allOf:
            - $ref: "#/components/schemas/SubmittedVersionDto"
        blind:
          type: boolean
          description: The caller does not see whose the project is.
        conflictCheck:
          nullable: true
          description: Only its evaluator gets this, while they can still abstain.
          type: object
          allOf:
            - $ref: "#/components/schemas/ConflictCheckDto"
        change:
          nullable: true
          description: How the project has changed since it was sent.
          type: object
          allOf:
            - $ref: "#/components/schemas/ProjectChangeDto"
        revisions:
          description: Its earlier sendings, newest first.
          type: array
          items:
            $ref: "#/components/schemas/RevisionDto"
        id:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        evaluator:
          $ref: "#/components/schemas/NamedDto"
        isThird:
          type: boolean
        published:
          type: boolean
          description: Until it is published, its evaluator knows nothing of it.
        due:
          nullable: true
          description: The call's last day for evaluations. A later one is still taken.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        total:
          type: number
          nullable: true
          description: Null until it is sent, except for its evaluator, who sees the
            running total.
        sentAt:
          format: date-time
          type: string
          nullable: true
        outdated:
          type: boolean
          description: Another version of the project has come into force since it was sent.
        closingReason:
          type: string
          nullable: true
          description: Why its seat was freed.
        actions:
          $ref: "#/components/schemas/EvaluationActionsDto"
        stamp:
          type: string
          description: Send it as `seen` to reopen or annul it.
      required:
        - status
        - scores
        - comments
        - version
        - rubric
        - problems
        - form
        - projectVersion
        - blind
        - conflictCheck
        - change
        - revisions
        - id
        - project
        - convocatoria
        - evaluator
        - isThird
        - published
        - due
        - total
        - sentAt
        - outdated
        - closingReason
        - actions
        - stamp
    AbstainDto:
      type: object
      properties:
        ground:
          description: Its letter in article 23.2 of Ley 40/2015.
          enum:
            - a
            - b
            - c
            - d
            - e
          type: string
        comment:
          type: string
          maxLength: 2000
      required:
        - ground
    SaveEvaluationDto:
      type: object
      properties:
        version:
          type: integer
          description: The version that these changes were made on. An older one gets 409.
          minimum: 0
          maximum: 2147483647
        scores:
          type: object
          additionalProperties:
            type: number
            nullable: true
          description: The scores that change, by criterion id. Null removes one.
        comments:
          type: object
          additionalProperties:
            type: string
            nullable: true
      required:
        - version
    ProjectSeatsDto:
      type: object
      properties:
        project:
          $ref: "#/components/schemas/ProjectSummaryDto"
        required:
          type: number
          description: How many ordinary readings it waits for.
        emptySeats:
          type: number
        thirdDue:
          type: boolean
        evaluations:
          type: array
          items:
            $ref: "#/components/schemas/EvaluationSummaryDto"
        stamp:
          type: string
          description: The stamp of the project's seats. Send it as `seen` to assign or to
            waive.
      required:
        - project
        - required
        - emptySeats
        - thirdDue
        - evaluations
        - stamp
    SeatsPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ProjectSeatsDto"
        total:
          type: number
      required:
        - items
        - total
    CandidateDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        center:
          type: string
          nullable: true
        load:
          type: number
          description: Their seats in this call.
        affinity:
          type: number
          description: The professional families that they share with the project.
        isCorrector:
          type: boolean
        obstacle:
          type: string
          nullable: true
          description: Why they cannot take a seat on this project.
        namesake:
          type: boolean
          description: The obstacle is only that someone in the project has their name,
            and staff can lift it.
      required:
        - id
        - name
        - center
        - load
        - affinity
        - isCorrector
        - obstacle
        - namesake
    AssignDto:
      type: object
      properties:
        projectId:
          type: integer
        evaluatorIds:
          type: array
          items:
            type: integer
        unpublished:
          type: boolean
          description: Keeps the seats from their evaluators until the call's assignment
            is published.
      required:
        - projectId
        - evaluatorIds
    RecuseDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        projectId:
          type: integer
        userId:
          type: integer
      required:
        - reason
        - projectId
        - userId
    NamesakeDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        projectId:
          type: integer
        userId:
          type: integer
      required:
        - reason
        - projectId
        - userId
    WaiveDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        projectId:
          type: integer
      required:
        - reason
        - projectId
    EvaluatorLoadDto:
      type: object
      properties:
        minLoad:
          type: integer
          nullable: true
          minimum: 0
          maximum: 10000
        maxLoad:
          type: integer
          nullable: true
          minimum: 0
          maximum: 10000
        center:
          type: string
          nullable: true
        isEvaluador:
          type: boolean
        invited:
          type: boolean
          description: They have not activated their account, so the portal does not
            propose them.
        load:
          type: number
        sent:
          type: number
        conflicts:
          type: number
          description: The call's projects that they cannot read.
        declared:
          type: boolean
        stamp:
          type: string
          description: The stamp of their two limits. Send it as `seen` to change them.
        id:
          type: number
        name:
          type: string
      required:
        - minLoad
        - maxLoad
        - center
        - isEvaluador
        - invited
        - load
        - sent
        - conflicts
        - declared
        - stamp
        - id
        - name
    SeatGapDto:
      type: object
      properties:
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        emptySeats:
          type: number
        thirdDue:
          type: boolean
        cause:
          type: string
      required:
        - project
        - emptySeats
        - thirdDue
        - cause
    AssignmentOverviewDto:
      type: object
      properties:
        projects:
          type: number
        seats:
          type: number
        sent:
          type: number
        unpublished:
          type: number
        affinity:
          type: number
          description: The sum, over the seats, of the families that project and evaluator
            share.
        evaluators:
          description: The page and the search apply to these.
          type: array
          items:
            $ref: "#/components/schemas/EvaluatorLoadDto"
        total:
          type: number
          description: How many of them match the search, on all the pages.
        readers:
          description: Every evaluador and corrector, whatever the page and the search.
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        gaps:
          description: A paged reply has only the first 50.
          type: array
          items:
            $ref: "#/components/schemas/SeatGapDto"
        gapsTotal:
          type: number
        emptySeats:
          type: number
          description: The seats that nobody has, third readings included.
        propose:
          $ref: "#/components/schemas/ActionDto"
        publish:
          description: The same action governs discarding what is not published.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of the unpublished seats. Send it as `seen` to publish,
            discard or replace them.
      required:
        - projects
        - seats
        - sent
        - unpublished
        - affinity
        - evaluators
        - total
        - readers
        - gaps
        - gapsTotal
        - emptySeats
        - stamp
    LoadLimitsDto:
      type: object
      properties:
        minLoad:
          type: integer
          nullable: true
          minimum: 0
          maximum: 10000
        maxLoad:
          type: integer
          nullable: true
          minimum: 0
          maximum: 10000
      required:
        - minLoad
        - maxLoad
    CallDeclarationDto:
      type: object
      properties:
        centerIds:
          type: array
          items:
            type: integer
        people:
          description: Full names or e-mail addresses.
          type: array
          items:
            type: string
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        declaredAt:
          format: date-time
          type: string
          nullable: true
      required:
        - centerIds
        - people
        - convocatoria
        - declaredAt
    DeclarationDto:
      type: object
      properties:
        centerIds:
          type: array
          items:
            type: integer
        people:
          description: Full names or e-mail addresses.
          type: array
          items:
            type: string
      required:
        - centerIds
        - people
    ComparedReadingDto:
      type: object
      properties:
        scores:
          type: object
          additionalProperties:
            type: number
        comments:
          type: object
          additionalProperties:
            type: string
        id:
          type: number
        evaluator:
          type: string
        isThird:
          type: boolean
        counts:
          type: boolean
        total:
          type: number
      required:
        - scores
        - comments
        - id
        - evaluator
        - isThird
        - counts
        - total
    ResultDto:
      type: object
      properties:
        criteria:
          type: object
          additionalProperties:
            type: number
          description: Mean raw points by criterion id, and the points of each merit by
            its id.
        sections:
          type: object
          additionalProperties:
            type: number
          description: Mean weighted points, by section id.
        total:
          type: number
        shortfalls:
          description: Each minimum that it misses, and a knock-out that stands.
          type: array
          items:
            type: string
      required:
        - criteria
        - sections
        - total
        - shortfalls
    ProjectReadingsDto:
      type: object
      properties:
        rubric:
          $ref: "#/components/schemas/RubricDto"
        readings:
          description: The sent ones.
          type: array
          items:
            $ref: "#/components/schemas/ComparedReadingDto"
        result:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ResultDto"
        pending:
          description: What can still change the result.
          type: array
          items:
            type: string
        waiver:
          type: string
          nullable: true
          description: Why it does without its missing readings.
        waive:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of the project's seats. Send it as `seen` to assign or to
            waive.
      required:
        - rubric
        - readings
        - result
        - pending
        - waiver
        - stamp
    FindingKind:
      type: string
      enum:
        - seal
        - total
        - history
        - conflict
        - missing
        - discrepancy
        - outdated
    FindingDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/FindingKind"
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        evaluationId:
          type: number
          nullable: true
        message:
          type: string
      required:
        - kind
        - project
        - evaluationId
        - message
    SeverityDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        readings:
          type: number
          description: Their readings of projects that somebody else has read too.
        offset:
          type: number
          description: Their mean distance from those co-readers, as a percentage of the
            rubric's maximum. Negative is stricter.
      required:
        - id
        - name
        - readings
        - offset
    IntegrityDto:
      type: object
      properties:
        checked:
          type: number
          description: The sent evaluations whose seal and total were worked out again.
        findings:
          description: The page and the search apply to these.
          type: array
          items:
            $ref: "#/components/schemas/FindingDto"
        total:
          type: number
          description: How many of them match the search, on all the pages.
        found:
          type: number
          description: How many there are, whatever the search.
        altered:
          type: number
          description: Those that show a change made outside the portal.
        severity:
          type: array
          items:
            $ref: "#/components/schemas/SeverityDto"
      required:
        - checked
        - findings
        - total
        - found
        - altered
        - severity
    TrialReadingDto:
      type: object
      properties:
        scores:
          type: object
          additionalProperties:
            type: number
            nullable: true
        isThird:
          type: boolean
    TrialMeritDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        amount:
          type: number
          description: For units and bands.
          minimum: 0
          maximum: 1000000000
        values:
          description: For options.
          type: array
          items:
            type: string
      required:
        - id
    EvaluationTrialDto:
      type: object
      properties:
        rubricId:
          type: integer
        rule:
          allOf:
            - $ref: "#/components/schemas/ThirdReadingRule"
        readings:
          type: array
          items:
            $ref: "#/components/schemas/TrialReadingDto"
        merits:
          type: array
          items:
            $ref: "#/components/schemas/TrialMeritDto"
      required:
        - rubricId
        - rule
        - readings
    TriedReadingDto:
      type: object
      properties:
        total:
          type: number
        problems:
          description: A reading counts only if it has no problems.
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
        counts:
          type: boolean
      required:
        - total
        - problems
        - counts
    EvaluationTrialResultDto:
      type: object
      properties:
        merits:
          type: object
          additionalProperties:
            type: number
          description: The points of each merit, by its id.
        readings:
          type: array
          items:
            $ref: "#/components/schemas/TriedReadingDto"
        disagree:
          type: boolean
          description: The ordinary readings disagree, which calls for a third.
        result:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ResultDto"
      required:
        - merits
        - readings
        - disagree
        - result
    FilingDraftDto:
      type: object
      properties:
        projectId:
          type: number
        version:
          type: number
          description: To send with a save.
        form:
          $ref: "#/components/schemas/FormDto"
        content:
          $ref: "#/components/schemas/ContentDto"
        problems:
          description: What blocks sending it.
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
      required:
        - projectId
        - version
        - form
        - content
        - problems
    SaveFilingDto:
      type: object
      properties:
        version:
          type: integer
          description: The version that these changes were made on. An older one gets 409.
          minimum: 0
          maximum: 2147483647
        answers:
          type: object
          additionalProperties:
            oneOf:
              - type: string
                nullable: true
              - type: number
              - type: boolean
              - type: array
                items:
                  type: string
              - type: array
                items:
                  type: object
                  required:
                    - id
                    - cells
                  properties:
                    id:
                      type: string
                    cells:
                      type: object
                      additionalProperties:
                        oneOf:
                          - type: string
                          - type: number
                          - type: boolean
                          - type: array
                            items:
                              type: string
          description: The answers that change, by field id. Null removes one.
      required:
        - version
    AttestationDto:
      type: object
      properties:
        signedList:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/FileDto"
        signedActa:
          nullable: true
          description: Only for the staff.
          type: object
          allOf:
            - $ref: "#/components/schemas/FileDto"
        bulletin:
          type: string
        bulletinUrl:
          type: string
        stamp:
          type: string
          description: Send it as `seen` to change any of these.
      required:
        - signedList
        - signedActa
        - bulletin
        - bulletinUrl
        - stamp
    ListSummaryDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        number:
          type: number
          description: Its place among the call's lists of every kind, from 1.
        title:
          type: string
        publishedAt:
          format: date-time
          type: string
        reason:
          type: string
          nullable: true
          description: Why it replaces the previous list of its kind.
        replacedBy:
          type: number
          nullable: true
          description: The number of the later list that stands in its place.
        annulled:
          type: boolean
          description: Its call has been annulled, so it has no effect.
        attestation:
          description: Its signed copies and its bulletin's reference.
          allOf:
            - $ref: "#/components/schemas/AttestationDto"
      required:
        - kind
        - number
        - title
        - publishedAt
        - reason
        - replacedBy
        - annulled
        - attestation
    ListRowDto:
      type: object
      properties:
        outcome:
          allOf:
            - $ref: "#/components/schemas/Outcome"
        projectId:
          type: number
        registryNumber:
          type: number
        title:
          type: string
        projectType:
          type: string
        center:
          type: string
        centerCode:
          type: string
        island:
          type: string
          description: Its centre's island, or else its province. Empty when it has neither.
        families:
          type: array
          items:
            type: string
        owner:
          type: string
        ownerTaxId:
          type: string
          description: Masked. Empty when the team does not give it.
        poolId:
          type: number
          nullable: true
        position:
          type: number
          nullable: true
          description: Within its pool. Null for a project that is not ranked.
        score:
          type: number
          nullable: true
        merits:
          type: number
          description: The part of its score that comes from merits, if its rubric has any.
        requested:
          type: number
          description: In cents, like the other amounts.
        eligible:
          type: number
          description: What it asked for, less the struck lines.
        committeeAmount:
          type: number
          description: The most that the committee gives it, if it has set an amount.
        conditionsStamp:
          type: string
          description: It is there if the award has conditions, and changes with them. Its
            authors read their text in its result.
        awarded:
          type: number
        notes:
          description: The causes of an exclusion, the minimums missed, or how a tie was
            broken.
          type: array
          items:
            type: string
        remark:
          type: string
          nullable: true
          description: What has happened to it since it was ranked.
      required:
        - outcome
        - projectId
        - registryNumber
        - title
        - projectType
        - center
        - centerCode
        - island
        - families
        - owner
        - ownerTaxId
        - poolId
        - position
        - score
        - requested
        - eligible
        - awarded
        - notes
        - remark
    CriterionResultDto:
      type: object
      properties:
        title:
          type: string
        score:
          type: number
          nullable: true
          description: The mean of the readings that count. Null for an unscored comment.
        maxPoints:
          type: number
        weight:
          type: number
        comments:
          description: The readers' comments, without their names.
          type: array
          items:
            type: string
      required:
        - title
        - score
        - maxPoints
        - weight
        - comments
    MeritCorrectionDto:
      type: object
      properties:
        computed:
          type: number
          description: What the portal worked out.
        reason:
          type: string
      required:
        - computed
        - reason
    MeritResultDto:
      type: object
      properties:
        title:
          type: string
        points:
          type: number
        maxPoints:
          type: number
        basis:
          type: string
          description: "In Spanish: what the portal counted."
        correction:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/MeritCorrectionDto"
      required:
        - title
        - points
        - maxPoints
        - basis
        - correction
    StruckExpenseDto:
      type: object
      properties:
        concept:
          type: string
        amount:
          type: number
        reason:
          type: string
      required:
        - concept
        - amount
        - reason
    RowDetailDto:
      type: object
      properties:
        explanation:
          type: string
          description: How the credit reached it, or why it did not.
        creditLeft:
          type: number
          nullable: true
        maxScore:
          type: number
          nullable: true
        readings:
          type: number
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/CriterionResultDto"
        merits:
          type: array
          items:
            $ref: "#/components/schemas/MeritResultDto"
        struckLines:
          type: array
          items:
            $ref: "#/components/schemas/StruckExpenseDto"
        committeeReason:
          type: string
          description: Why the committee set its amount.
        conditions:
          type: string
      required:
        - explanation
        - creditLeft
        - maxScore
        - readings
        - criteria
        - struckLines
    PublishedResultDto:
      type: object
      properties:
        list:
          $ref: "#/components/schemas/ListSummaryDto"
        row:
          $ref: "#/components/schemas/ListRowDto"
        detail:
          $ref: "#/components/schemas/RowDetailDto"
      required:
        - list
        - row
        - detail
    AlegacionStatus:
      type: string
      enum:
        - abierta
        - renunciada
        - presentada
        - estimada
        - desestimada
        - no_presentada
    AlegacionEffect:
      type: string
      enum:
        - readmitir
        - reabrir
        - revisar_meritos
        - revisar_todo
      description: What upholding it can bring about.
    FilingDto:
      type: object
      properties:
        form:
          $ref: "#/components/schemas/FormDto"
        content:
          $ref: "#/components/schemas/ContentDto"
        id:
          type: number
        sentAt:
          format: date-time
          type: string
        late:
          type: boolean
          description: It came after its term had ended.
      required:
        - form
        - content
        - id
        - sentAt
        - late
    AlegacionActionsDto:
      type: object
      properties:
        write:
          description: Writing its draft, which a co-author can too.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        send:
          $ref: "#/components/schemas/ActionDto"
        waive:
          $ref: "#/components/schemas/ActionDto"
        answer:
          $ref: "#/components/schemas/ActionDto"
    AlegacionDetailDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/AlegacionStatus"
        effects:
          type: array
          description: What upholding it can bring about.
          items:
            $ref: "#/components/schemas/AlegacionEffect"
        filing:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/FilingDto"
        id:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        term:
          nullable: true
          description: While it has been neither sent nor waived.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        sentAt:
          format: date-time
          type: string
          nullable: true
        answer:
          type: string
          nullable: true
        answeredAt:
          format: date-time
          type: string
          nullable: true
        actions:
          $ref: "#/components/schemas/AlegacionActionsDto"
        stamp:
          type: string
          description: The stamp of the list that it objects to. Send it as `seen` to
            waive it.
      required:
        - status
        - effects
        - filing
        - id
        - project
        - term
        - sentAt
        - answer
        - answeredAt
        - actions
        - stamp
    AwardActionsDto:
      type: object
      properties:
        accept:
          $ref: "#/components/schemas/ActionDto"
        renounce:
          $ref: "#/components/schemas/ActionDto"
        lapse:
          description: Declares that it was not accepted in time.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        reformulate:
          description: Asks again for a budget that fits a partial award.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        rectify:
          $ref: "#/components/schemas/ActionDto"
    AwardDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        amount:
          type: number
          description: "In cents: the credit that it holds now."
        remark:
          type: string
          nullable: true
          description: The last thing that changed it.
        term:
          nullable: true
          description: The term to accept the award or to justify it, while that is owed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        conditions:
          type: string
          description: Accepting the award accepts them. Empty when there are none.
        partial:
          type: boolean
          description: Its budget is above its amount.
        actions:
          $ref: "#/components/schemas/AwardActionsDto"
        stamp:
          type: string
          description: The stamp of its status, amount and conditions. Send it as `seen`
            with any decision on it.
      required:
        - status
        - amount
        - remark
        - term
        - conditions
        - partial
        - actions
        - stamp
    ProjectResultDto:
      type: object
      properties:
        published:
          nullable: true
          description: From the last published list with scores. Nothing unpublished is
            here.
          type: object
          allOf:
            - $ref: "#/components/schemas/PublishedResultDto"
        alegaciones:
          type: array
          items:
            $ref: "#/components/schemas/AlegacionDetailDto"
        award:
          nullable: true
          description: It is null until the call is resolved.
          type: object
          allOf:
            - $ref: "#/components/schemas/AwardDto"
      required:
        - published
        - alegaciones
        - award
    AlegacionDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/AlegacionStatus"
        id:
          type: number
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        term:
          nullable: true
          description: While it has been neither sent nor waived.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        sentAt:
          format: date-time
          type: string
          nullable: true
        answer:
          type: string
          nullable: true
        answeredAt:
          format: date-time
          type: string
          nullable: true
        actions:
          $ref: "#/components/schemas/AlegacionActionsDto"
        stamp:
          type: string
          description: The stamp of the list that it objects to. Send it as `seen` to
            waive it.
      required:
        - status
        - id
        - project
        - term
        - sentAt
        - answer
        - answeredAt
        - actions
        - stamp
    CallAlegacionesDto:
      type: object
      properties:
        items:
          description: Those that were sent, the unanswered first.
          type: array
          items:
            $ref: "#/components/schemas/AlegacionDto"
        waived:
          type: number
          description: How many owners have waived theirs, and how many have done nothing.
        silent:
          type: number
        term:
          nullable: true
          description: The last of the silent owners' terms.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
      required:
        - items
        - waived
        - silent
        - term
    AnswerAlegacionDto:
      type: object
      properties:
        upheld:
          type: boolean
        answer:
          type: string
          description: Its owner reads it, and the committee's report quotes it.
          maxLength: 10000
        effect:
          description: "For an upheld one: readmit the project, or reopen its sent
            evaluations, its merits or both."
          allOf:
            - $ref: "#/components/schemas/AlegacionEffect"
        evaluatorNote:
          type: string
          description: Needed to reopen. The evaluators read this, and neither the
            alegación nor its answer.
          maxLength: 2000
      required:
        - upheld
        - answer
    RectifiedOutcome:
      type: string
      enum:
        - concedido
        - reserva
        - denegado
    RectifyDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        outcome:
          allOf:
            - $ref: "#/components/schemas/RectifiedOutcome"
        amount:
          type: integer
          description: In cents.
        conditions:
          type: string
          description: By default they stay as they are.
          maxLength: 4000
      required:
        - reason
        - outcome
    PoolDto:
      type: object
      properties:
        id:
          type: number
          nullable: true
          description: The type whose own share it is. Null for what the other types have
            in common.
        name:
          type: string
        credit:
          type: number
          description: In cents, like every amount.
        awarded:
          type: number
        noMoney:
          type: boolean
          description: Its type grants hours or recognition, and no money.
      required:
        - id
        - name
        - credit
        - awarded
    CallAwardDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        poolId:
          type: number
          nullable: true
        position:
          type: number
          nullable: true
        amount:
          type: number
          description: "In cents: what it holds, and the most that it could get."
        claim:
          type: number
        approvedAmount:
          type: number
          nullable: true
          description: The amount that was taken as justified. It is null until the
            project is closed.
        term:
          nullable: true
          description: The term to accept the award or to justify it, while that is owed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        projectType:
          type: string
        conditions:
          type: string
        reviewer:
          type: string
          nullable: true
          description: The corrector of its final report.
        inSubsanacion:
          type: boolean
        stamp:
          type: string
          description: Send it as `seen` to declare the lapse.
        lapse:
          $ref: "#/components/schemas/ActionDto"
        projectId:
          type: number
        title:
          type: string
        registryNumber:
          type: number
        center:
          type: string
      required:
        - status
        - poolId
        - position
        - amount
        - claim
        - approvedAmount
        - term
        - projectType
        - conditions
        - reviewer
        - inSubsanacion
        - stamp
        - projectId
        - title
        - registryNumber
        - center
    AwardsTallyDto:
      type: object
      properties:
        listed:
          type: number
          description: The projects that are not denied.
        inReserve:
          type: number
        unanswered:
          type: number
          description: The awards that are yet to be accepted.
        offers:
          type: number
        offered:
          type: number
          description: "In cents: what all the offers would add."
      required:
        - listed
        - inReserve
        - unanswered
        - offers
        - offered
    OfferDto:
      type: object
      properties:
        added:
          type: number
          description: "In cents: what it would gain, and what it would then hold."
        amount:
          type: number
        completes:
          type: boolean
          description: It already has a partial award.
        partial:
          type: boolean
          description: It would still have less than it needs.
        projectId:
          type: number
        title:
          type: string
        registryNumber:
          type: number
        center:
          type: string
      required:
        - added
        - amount
        - completes
        - partial
        - projectId
        - title
        - registryNumber
        - center
    CallAwardsDto:
      type: object
      properties:
        pools:
          type: array
          items:
            $ref: "#/components/schemas/PoolDto"
        items:
          description: Pool by pool, in order of position. The denied are left out.
          type: array
          items:
            $ref: "#/components/schemas/CallAwardDto"
        total:
          type: number
          description: How many of them match the search, on all the pages.
        tally:
          $ref: "#/components/schemas/AwardsTallyDto"
        offers:
          description: What the free credit would give now.
          type: array
          items:
            $ref: "#/components/schemas/OfferDto"
        offersDigest:
          type: string
        offer:
          $ref: "#/components/schemas/ActionDto"
        closeReserve:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of the reserve and the offers. Send it as `seen` to close
            the reserve.
        justificationDueOn:
          type: string
          nullable: true
        extendJustification:
          $ref: "#/components/schemas/ActionDto"
      required:
        - pools
        - items
        - total
        - tally
        - offers
        - offersDigest
        - stamp
        - justificationDueOn
    MakeOffersDto:
      type: object
      properties:
        digest:
          type: string
          description: The digest of the offers that were reviewed. If they would now
            differ, the reply is 409.
          maxLength: 64
    ListDocument:
      type: string
      enum:
        - lista
        - acta
    BulletinDto:
      type: object
      properties:
        bulletin:
          type: string
          description: As in «BOC n.º 45, de 5 de marzo de 2027».
          maxLength: 300
        bulletinUrl:
          type: string
          maxLength: 1000
    ListContentDto:
      type: object
      properties:
        allocationRule:
          allOf:
            - $ref: "#/components/schemas/AllocationRule"
        callTitle:
          type: string
        credit:
          type: number
        pools:
          description: A list of admitted projects has no pools.
          type: array
          items:
            $ref: "#/components/schemas/PoolDto"
        causes:
          description: The coded reasons that its exclusions name.
          type: array
          items:
            $ref: "#/components/schemas/ExclusionReasonDto"
        rows:
          description: Every submitted project, once.
          type: array
          items:
            $ref: "#/components/schemas/ListRowDto"
        digest:
          type: string
          description: SHA-256 of all that it stores.
      required:
        - allocationRule
        - callTitle
        - credit
        - pools
        - causes
        - rows
        - digest
    ListDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        number:
          type: number
          description: Its place among the call's lists of every kind, from 1.
        title:
          type: string
        publishedAt:
          format: date-time
          type: string
        reason:
          type: string
          nullable: true
          description: Why it replaces the previous list of its kind.
        replacedBy:
          type: number
          nullable: true
          description: The number of the later list that stands in its place.
        annulled:
          type: boolean
          description: Its call has been annulled, so it has no effect.
        attestation:
          description: Its signed copies and its bulletin's reference.
          allOf:
            - $ref: "#/components/schemas/AttestationDto"
        content:
          $ref: "#/components/schemas/ListContentDto"
        notice:
          type: string
        appeals:
          type: string
          description: The appeals that it states. Empty in a list that was published with
            none.
        termEndsAt:
          format: date-time
          type: string
          nullable: true
          description: The end of the term to object or to accept, as announced.
        termFor:
          nullable: true
          description: "For a provisional list that corrects another: the registry numbers
            that it gave a new term."
          type: array
          items:
            type: number
        isExtract:
          type: boolean
          description: It has only the caller's own rows, because they read in a call that
            is still blind.
        termExtendedTo:
          format: date-time
          type: string
          nullable: true
          description: Its later end, if a holiday or an outage has moved it since.
      required:
        - kind
        - number
        - title
        - publishedAt
        - reason
        - replacedBy
        - annulled
        - attestation
        - content
        - notice
        - appeals
        - termEndsAt
        - termFor
        - isExtract
        - termExtendedTo
    PublicationStepDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        title:
          type: string
        published:
          type: number
          nullable: true
          description: The number of the last list of its kind.
        outdated:
          type: boolean
          description: Since that list, awards have changed, or a project has lost
            something that it could not object to.
        publish:
          $ref: "#/components/schemas/ActionDto"
      required:
        - kind
        - title
        - published
        - outdated
        - publish
    UnsettledProjectDto:
      type: object
      properties:
        reasons:
          type: array
          items:
            type: string
        projectId:
          type: number
        title:
          type: string
        registryNumber:
          type: number
        center:
          type: string
      required:
        - reasons
        - projectId
        - title
        - registryNumber
        - center
    PublicationDto:
      type: object
      properties:
        steps:
          description: The lists that the call can have at its stage.
          type: array
          items:
            $ref: "#/components/schemas/PublicationStepDto"
        unsettled:
          description: The projects that hold up a list with scores.
          type: array
          items:
            $ref: "#/components/schemas/UnsettledProjectDto"
      required:
        - steps
        - unsettled
    ListChangeDto:
      type: object
      properties:
        before:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/ListRowDto"
        after:
          $ref: "#/components/schemas/ListRowDto"
      required:
        - before
        - after
    ListPreviewDto:
      type: object
      properties:
        content:
          $ref: "#/components/schemas/ListContentDto"
        changes:
          description: The rows that differ from the last comparable list.
          type: array
          items:
            $ref: "#/components/schemas/ListChangeDto"
        termEndsAt:
          format: date-time
          type: string
          nullable: true
          description: The end of the term that it would open.
        termFor:
          nullable: true
          description: "For a provisional list that corrects another: the registry numbers
            that would get that term."
          type: array
          items:
            type: number
        replaces:
          type: number
          nullable: true
          description: "The earlier list of its kind, if there is one: replacing it needs
            a reason."
        meetingOn:
          type: string
          nullable: true
          description: The day of the committee's session that its acta would state.
        notice:
          type: string
          description: That list's closing text.
        publish:
          $ref: "#/components/schemas/ActionDto"
      required:
        - content
        - changes
        - termEndsAt
        - termFor
        - replaces
        - meetingOn
        - notice
        - publish
    PublishListDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ListKind"
        reason:
          type: string
          description: Needed to replace an earlier list of that kind. It is published.
          maxLength: 2000
        notice:
          type: string
          description: A closing text, besides its template. By default, the earlier list's.
          maxLength: 4000
        digest:
          type: string
          description: The digest of the preview that was reviewed. If the list would now
            differ, the reply is 409.
          maxLength: 64
      required:
        - kind
    RankingItemDto:
      type: object
      properties:
        outcome:
          allOf:
            - $ref: "#/components/schemas/Outcome"
        projectType:
          type: string
        poolId:
          type: number
          nullable: true
        position:
          type: number
          nullable: true
          description: Within its pool. Null for a project that is not eligible.
        score:
          type: number
        merits:
          type: number
          description: The part of its score that comes from merits, if its rubric has any.
        requested:
          type: number
          description: In cents, like the other amounts.
        eligible:
          type: number
          description: What it asked for, less the struck lines.
        committeeAmount:
          type: number
          description: The most that the committee gives it, if it has set an amount.
        committeeReason:
          type: string
        conditions:
          type: string
        awarded:
          type: number
        creditLeft:
          type: number
          nullable: true
          description: What is left of its pool's credit after this position.
        notes:
          description: The minimums missed, or how a tie was broken.
          type: array
          items:
            type: string
        explanation:
          type: string
          description: How the credit reached it, or why it did not.
        projectId:
          type: number
        title:
          type: string
        registryNumber:
          type: number
        center:
          type: string
      required:
        - outcome
        - projectType
        - poolId
        - position
        - score
        - requested
        - eligible
        - awarded
        - creditLeft
        - notes
        - explanation
        - projectId
        - title
        - registryNumber
        - center
    PoolTallyDto:
      type: object
      properties:
        poolId:
          type: number
          nullable: true
        ranked:
          type: number
        funded:
          type: number
          description: Those that get money or, in a type that has none, a place.
        asksMoney:
          type: boolean
          description: Any of its projects asks for money.
        cutAfterId:
          type: number
          nullable: true
          description: The last project that is funded, unless it is the last of all.
      required:
        - poolId
        - ranked
        - funded
        - asksMoney
        - cutAfterId
    RankingDto:
      type: object
      properties:
        allocationRule:
          allOf:
            - $ref: "#/components/schemas/AllocationRule"
        credit:
          type: number
        awarded:
          type: number
        pools:
          type: array
          items:
            $ref: "#/components/schemas/PoolDto"
        items:
          description: The admitted projects that have a sent reading, pool by pool.
          type: array
          items:
            $ref: "#/components/schemas/RankingItemDto"
        total:
          type: number
          description: How many of them match the search, on all the pages.
        tallies:
          description: In the order of `pools`.
          type: array
          items:
            $ref: "#/components/schemas/PoolTallyDto"
        unsettled:
          description: The projects that can still change the ranking.
          type: array
          items:
            $ref: "#/components/schemas/UnsettledProjectDto"
        unsettledTotal:
          type: number
        resolved:
          type: boolean
          description: "The call is resolved: these are its awards as they stand."
        transfers:
          description: The recorded moves of credit, in Spanish.
          type: array
          items:
            type: string
        transfer:
          description: Absent when there is only one pool.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of the moves so far. Send it as `seen` with the next.
      required:
        - allocationRule
        - credit
        - awarded
        - pools
        - items
        - total
        - tallies
        - unsettled
        - unsettledTotal
        - resolved
        - transfers
        - stamp
    CreditTransferDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        fromPoolId:
          type: integer
          nullable: true
          description: A pool's id.
        toPoolId:
          type: integer
          nullable: true
        amount:
          type: integer
          description: In cents.
      required:
        - reason
        - fromPoolId
        - toPoolId
        - amount
    ReviewedLineDto:
      type: object
      properties:
        id:
          type: string
        section:
          type: string
        concept:
          type: string
        amount:
          type: number
        reason:
          type: string
          nullable: true
          description: Why it is not eligible. Null when it is.
        stamp:
          type: string
          description: The stamp covers all the lines, so each has the same. Send it as
            `seen` to change them.
      required:
        - id
        - section
        - concept
        - amount
        - reason
        - stamp
    StrikeDto:
      type: object
      properties:
        lineId:
          type: string
          maxLength: 40
        reason:
          type: string
          maxLength: 500
      required:
        - lineId
        - reason
    StrikesDto:
      type: object
      properties:
        lines:
          description: All the lines that are not eligible.
          type: array
          items:
            $ref: "#/components/schemas/StrikeDto"
      required:
        - lines
    CommitteeRefDto:
      type: object
      properties:
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        open:
          description: Whether its table can be read now.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
      required:
        - convocatoria
        - open
    MeetingKind:
      type: string
      enum:
        - provisional
        - definitiva
      description: The list that its next session decides.
    TableColumnDto:
      type: object
      properties:
        title:
          type: string
        maxPoints:
          type: number
        weight:
          type: number
      required:
        - title
        - maxPoints
        - weight
    TableTypeDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        columns:
          description: Its rubric's scored criteria, and then its merits.
          type: array
          items:
            $ref: "#/components/schemas/TableColumnDto"
        maxScore:
          type: number
      required:
        - id
        - name
        - columns
        - maxScore
    TableRowDto:
      type: object
      properties:
        outcome:
          allOf:
            - $ref: "#/components/schemas/Outcome"
        projectId:
          type: number
        reference:
          type: string
          description: «N.º 12», or its alias under blind review.
        title:
          type: string
        center:
          type: string
          description: Empty under blind review.
        typeId:
          type: number
        poolId:
          type: number
          nullable: true
        position:
          type: number
          nullable: true
        score:
          type: number
          nullable: true
        points:
          description: One for each column of its type, or none if it has no score.
          type: array
          items:
            type: number
        readings:
          description: The totals of its sent readings, lowest first.
          type: array
          items:
            type: number
        spread:
          type: number
          description: The gap between the highest and the lowest of them.
        disagree:
          type: boolean
          description: Its first readings were far enough apart to need a third.
        comments:
          type: number
        requested:
          type: number
          description: In cents, like the other amounts.
        eligible:
          type: number
        committeeAmount:
          type: number
        committeeReason:
          type: string
        conditions:
          type: string
        awarded:
          type: number
        creditLeft:
          type: number
          nullable: true
        notes:
          description: The minimums missed, how a tie was broken, or what is pending.
          type: array
          items:
            type: string
        endsFunding:
          type: boolean
          description: It is the last of its pool that gets credit or a place, and others
            follow.
      required:
        - outcome
        - projectId
        - reference
        - title
        - center
        - typeId
        - poolId
        - position
        - score
        - points
        - readings
        - spread
        - disagree
        - comments
        - requested
        - eligible
        - awarded
        - creditLeft
        - notes
        - endsFunding
    CommitteeTableDto:
      type: object
      properties:
        allocationRule:
          allOf:
            - $ref: "#/components/schemas/AllocationRule"
        meetingFor:
          description: The list that its next session decides.
          allOf:
            - $ref: "#/components/schemas/MeetingKind"
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        resolved:
          type: boolean
        pools:
          type: array
          items:
            $ref: "#/components/schemas/PoolDto"
        types:
          type: array
          items:
            $ref: "#/components/schemas/TableTypeDto"
        rows:
          description: Pool by pool in order of position, and then those that are not
            ranked.
          type: array
          items:
            $ref: "#/components/schemas/TableRowDto"
        withheld:
          type: number
          description: How many projects are left out, because the caller has a conflict
            with them or has yet to send their own reading.
        committee:
          type: array
          items:
            $ref: "#/components/schemas/CommitteeMemberDto"
        decide:
          description: Setting amounts. Like the next, it is absent for a member.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        manage:
          description: Changing the members, and recording the session.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: The stamp of its members. Send it as `seen` to change them.
      required:
        - allocationRule
        - meetingFor
        - convocatoria
        - resolved
        - pools
        - types
        - rows
        - withheld
        - committee
        - stamp
    ReadingTotalDto:
      type: object
      properties:
        total:
          type: number
        counts:
          type: boolean
        isThird:
          type: boolean
      required:
        - total
        - counts
        - isThird
    CriterionReadingsDto:
      type: object
      properties:
        scores:
          type: array
          description: One for each reading, in the order of `readings`. Null for an
            unscored comment.
          items:
            type: number
            nullable: true
        title:
          type: string
        maxPoints:
          type: number
        comments:
          type: array
          items:
            type: string
      required:
        - scores
        - title
        - maxPoints
        - comments
    CommitteeProjectDto:
      type: object
      properties:
        form:
          $ref: "#/components/schemas/FormDto"
        content:
          $ref: "#/components/schemas/ContentDto"
        readings:
          description: Lowest first, and with no names.
          type: array
          items:
            $ref: "#/components/schemas/ReadingTotalDto"
        criteria:
          type: array
          items:
            $ref: "#/components/schemas/CriterionReadingsDto"
      required:
        - form
        - content
        - readings
        - criteria
    CommitteeMembersDto:
      type: object
      properties:
        committee:
          type: array
          items:
            $ref: "#/components/schemas/CommitteeMemberDto"
      required:
        - committee
    AttendanceDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        position:
          type: string
          maxLength: 200
        present:
          type: boolean
      required:
        - name
        - position
        - present
    AbstentionDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        matter:
          type: string
          maxLength: 1000
      required:
        - name
        - matter
    MeetingDto:
      type: object
      properties:
        heldOn:
          type: string
          format: date
        place:
          type: string
          maxLength: 200
        attendance:
          type: array
          items:
            $ref: "#/components/schemas/AttendanceDto"
        abstentions:
          type: array
          items:
            $ref: "#/components/schemas/AbstentionDto"
        agreements:
          type: string
          maxLength: 20000
      required:
        - heldOn
        - place
        - attendance
        - abstentions
        - agreements
    RecordedMeetingDto:
      type: object
      properties:
        meeting:
          nullable: true
          description: Null until it is recorded.
          type: object
          allOf:
            - $ref: "#/components/schemas/MeetingDto"
        committee:
          description: The call's members today, who are the ones to mark as present.
          type: array
          items:
            $ref: "#/components/schemas/CommitteeMemberDto"
        stamp:
          type: string
          description: Send it as `seen` to change it.
      required:
        - meeting
        - committee
        - stamp
    ProposedAwardDto:
      type: object
      properties:
        amount:
          type: number
          nullable: true
          description: In cents, like the other amounts. Null while the committee has set
            none.
        reason:
          type: string
          description: Empty while the committee has decided nothing.
        conditions:
          type: string
        requested:
          type: number
        eligible:
          type: number
        stamp:
          type: string
          description: Send it as `seen` to change or remove it.
      required:
        - amount
        - reason
        - conditions
        - requested
        - eligible
        - stamp
    ProposedAwardInputDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        amount:
          type: integer
          nullable: true
          description: In cents.
        conditions:
          type: string
          description: Left out, they stay as they are. An empty text removes them.
          maxLength: 4000
      required:
        - reason
        - amount
    CertificateDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        role:
          type: string
        projectTitle:
          type: string
        callTitle:
          type: string
        issuedAt:
          format: date-time
          type: string
        firstDay:
          type: string
          nullable: true
          description: The days that it certifies. They are null in one that states none.
        lastDay:
          type: string
          nullable: true
        hours:
          type: number
          description: Its total hours. They are zero if it states none.
      required:
        - id
        - name
        - role
        - projectTitle
        - callTitle
        - issuedAt
        - firstDay
        - lastDay
        - hours
    IssuedCertificateDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        role:
          type: string
        projectTitle:
          type: string
        callTitle:
          type: string
        issuedAt:
          format: date-time
          type: string
        firstDay:
          type: string
          nullable: true
          description: The days that it certifies. They are null in one that states none.
        lastDay:
          type: string
          nullable: true
        hours:
          type: number
          description: Its total hours. They are zero if it states none.
        reach:
          type: string
          description: "In Spanish: how it reaches its holder."
        revokedBecause:
          type: string
          nullable: true
          description: Why it was revoked, if it was.
        revoke:
          $ref: "#/components/schemas/ActionDto"
      required:
        - id
        - name
        - role
        - projectTitle
        - callTitle
        - issuedAt
        - firstDay
        - lastDay
        - hours
        - reach
        - revokedBecause
    UncertifiedDto:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        role:
          type: string
        firstDay:
          type: string
        lastDay:
          type: string
        wholeHours:
          type: number
          description: For serving the whole execution.
        hours:
          type: number
      required:
        - key
        - name
        - role
        - firstDay
        - lastDay
        - wholeHours
        - hours
    ProjectCertificatesDto:
      type: object
      properties:
        firstDay:
          type: string
          description: The execution's first and last day.
        lastDay:
          type: string
        issued:
          description: Revoked ones included.
          type: array
          items:
            $ref: "#/components/schemas/IssuedCertificateDto"
        uncertified:
          description: Those whom the dated team would certify, and who have no
            certificate that stands.
          type: array
          items:
            $ref: "#/components/schemas/UncertifiedDto"
        needConfirming:
          type: boolean
          description: Staff have to confirm them, or will have to when the project closes.
        issue:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` with the people to certify.
      required:
        - firstDay
        - lastDay
        - issued
        - uncertified
        - needConfirming
        - stamp
    CertifiedPersonDto:
      type: object
      properties:
        key:
          type: string
          description: The `key` of one of the `uncertified`.
          maxLength: 300
        name:
          type: string
          description: These three correct what the team and its changes say.
          maxLength: 200
        firstDay:
          type: string
          format: date
        lastDay:
          type: string
          format: date
      required:
        - key
    IssueCertificatesDto:
      type: object
      properties:
        people:
          description: With nobody, it only confirms that no more certificates are due.
          type: array
          items:
            $ref: "#/components/schemas/CertifiedPersonDto"
      required:
        - people
    ChangeKind:
      type: string
      enum:
        - equipo
        - presupuesto
        - plazo
        - responsable
    LeaverDto:
      type: object
      properties:
        stintKey:
          type: string
          description: The `key` of one of the execution's `team`.
          maxLength: 300
        lastDay:
          type: string
          format: date
      required:
        - stintKey
        - lastDay
    JoinerDto:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        email:
          type: string
          format: email
        taxId:
          type: string
          maxLength: 20
        centerId:
          type: integer
        role:
          type: string
          description: The id of one of the form's team roles, or free text if it has none.
          maxLength: 200
        firstDay:
          type: string
          format: date
      required:
        - name
        - email
        - centerId
        - role
        - firstDay
    PotDto:
      type: object
      properties:
        sectionId:
          type: string
          maxLength: 40
        centerId:
          type: integer
      required:
        - sectionId
        - centerId
    AskChangeDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        kind:
          allOf:
            - $ref: "#/components/schemas/ChangeKind"
        leaves:
          description: For `equipo`, with `joins` or without it.
          allOf:
            - $ref: "#/components/schemas/LeaverDto"
        joins:
          $ref: "#/components/schemas/JoinerDto"
        from:
          description: For `presupuesto`, with `to` and `amount`.
          allOf:
            - $ref: "#/components/schemas/PotDto"
        to:
          $ref: "#/components/schemas/PotDto"
        amount:
          type: integer
          description: In cents.
        deliveryId:
          type: integer
          description: For `plazo`. Left out, it is the justification that is put off.
        ownerId:
          type: integer
          description: "For `responsable`: one of the project's co-authors."
        day:
          type: string
          description: For `plazo`, the new last day. For `responsable`, the new owner's
            first.
          format: date
      required:
        - reason
        - kind
    DeliveryStatus:
      type: string
      enum:
        - pendiente
        - presentada
        - devuelta
        - aprobada
        - dispensada
    DeliverySummaryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/DeliveryStatus"
        id:
          type: number
        title:
          type: string
        term:
          nullable: true
          description: The term to send it or to correct it, while that is owed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
      required:
        - status
        - id
        - title
        - term
    Presence:
      type: string
      enum:
        - ahora
        - futura
        - pasada
        - sin_aceptar
    StintDto:
      type: object
      properties:
        presence:
          allOf:
            - $ref: "#/components/schemas/Presence"
        key:
          type: string
          description: It names this person's time in the team, in a change.
        name:
          type: string
        role:
          type: string
        center:
          type: string
        firstDay:
          type: string
          nullable: true
          description: They are null where they are the execution's own.
        lastDay:
          type: string
          nullable: true
      required:
        - presence
        - key
        - name
        - role
        - center
        - firstDay
        - lastDay
    SectionBalanceDto:
      type: object
      properties:
        title:
          type: string
        budgeted:
          type: number
          description: In cents, like every amount.
        spent:
          type: number
        deviation:
          type: number
          description: Above zero when more was spent.
      required:
        - title
        - budgeted
        - spent
        - deviation
    CenterBalanceDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        awarded:
          type: number
        spent:
          type: number
          description: With its share of the expenses that name no centre.
        justified:
          type: number
      required:
        - id
        - name
        - awarded
        - spent
        - justified
    BalanceDto:
      type: object
      properties:
        sections:
          type: array
          items:
            $ref: "#/components/schemas/SectionBalanceDto"
        centers:
          type: array
          items:
            $ref: "#/components/schemas/CenterBalanceDto"
        awarded:
          type: number
        spent:
          type: number
        justified:
          type: number
          description: What was spent, up to each centre's part of the award.
        unspent:
          type: number
        warnings:
          description: The reviewer weighs these, and they block nothing.
          type: array
          items:
            type: string
      required:
        - sections
        - centers
        - awarded
        - spent
        - justified
        - unspent
        - warnings
    LedgerLineDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        projectId:
          type: number
        registryNumber:
          type: number
        title:
          type: string
        centerId:
          type: number
        centerCode:
          type: string
        center:
          type: string
        awarded:
          type: number
        paid:
          type: number
        justified:
          type: number
          description: It is zero until the justification is approved.
        toPay:
          type: number
          description: What is left of the advance or, once it is settled, of what was
            justified.
        toRefund:
          type: number
        refunded:
          type: number
      required:
        - status
        - projectId
        - registryNumber
        - title
        - centerId
        - centerCode
        - center
        - awarded
        - paid
        - justified
        - toPay
        - toRefund
        - refunded
    PaymentKind:
      type: string
      enum:
        - pago
        - reintegro
    LedgerEntryDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/PaymentKind"
        id:
          type: number
        center:
          $ref: "#/components/schemas/NamedDto"
        amount:
          type: number
        day:
          type: string
        reference:
          type: string
        reversedBecause:
          type: string
          nullable: true
          description: Why it was reversed, if it was. It then counts for nothing.
        reverse:
          $ref: "#/components/schemas/ActionDto"
      required:
        - kind
        - id
        - center
        - amount
        - day
        - reference
        - reversedBecause
    ProjectLedgerDto:
      type: object
      properties:
        followsPayments:
          type: boolean
          description: Its call records payments in the portal. If not, only `awarded` and
            `justified` say anything.
        settled:
          type: boolean
        lines:
          type: array
          items:
            $ref: "#/components/schemas/LedgerLineDto"
        sums:
          $ref: "#/components/schemas/LedgerFiguresDto"
        entries:
          type: array
          items:
            $ref: "#/components/schemas/LedgerEntryDto"
        refundTerm:
          nullable: true
          description: The term to refund, while there is something to.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        record:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` with a payment.
      required:
        - followsPayments
        - settled
        - lines
        - sums
        - entries
        - refundTerm
        - stamp
    ChangeStatus:
      type: string
      enum:
        - solicitado
        - concedido
        - denegado
        - retirado
        - decaido
    ComparedDto:
      type: object
      properties:
        label:
          type: string
        before:
          type: string
        after:
          type: string
      required:
        - label
        - before
        - after
    ChangeEndorsementDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/EndorsementStatus"
        name:
          type: string
      required:
        - status
        - name
    ChangeActionsDto:
      type: object
      properties:
        grant:
          $ref: "#/components/schemas/ActionDto"
        refuse:
          $ref: "#/components/schemas/ActionDto"
        withdraw:
          $ref: "#/components/schemas/ActionDto"
    ChangeDto:
      type: object
      properties:
        kind:
          allOf:
            - $ref: "#/components/schemas/ChangeKind"
        status:
          allOf:
            - $ref: "#/components/schemas/ChangeStatus"
        id:
          type: number
        summary:
          type: string
          description: "In Spanish: what changes."
        reason:
          type: string
        askedAt:
          format: date-time
          type: string
        decidedAt:
          format: date-time
          type: string
          nullable: true
        answer:
          type: string
          description: "In Spanish: why it ended as it did."
        comparison:
          description: "In Spanish, while it awaits its decision: what granting it now
            would do."
          type: array
          items:
            $ref: "#/components/schemas/ComparedDto"
        endorsements:
          description: Those whose word it needs.
          type: array
          items:
            $ref: "#/components/schemas/ChangeEndorsementDto"
        actions:
          $ref: "#/components/schemas/ChangeActionsDto"
        stamp:
          type: string
          description: To send as `seen` with the decision.
      required:
        - kind
        - status
        - id
        - summary
        - reason
        - askedAt
        - decidedAt
        - answer
        - comparison
        - endorsements
        - actions
        - stamp
    PotAmountDto:
      type: object
      properties:
        sectionId:
          type: string
          maxLength: 40
        centerId:
          type: integer
        amount:
          type: number
      required:
        - sectionId
        - centerId
        - amount
    ChangeChoicesDto:
      type: object
      properties:
        sections:
          description: The sections and the centres between which money can move. There
            are none if it cannot.
          type: array
          items:
            $ref: "#/components/schemas/BudgetSectionDto"
        centers:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        pots:
          type: array
          items:
            $ref: "#/components/schemas/PotAmountDto"
        marginLeft:
          type: number
          description: What can still move between the sections of one centre with no
            decision.
        teamRoles:
          type: array
          items:
            $ref: "#/components/schemas/TeamRoleDto"
        coauthors:
          type: array
          items:
            $ref: "#/components/schemas/NamedDto"
        changesUntil:
          type: string
          nullable: true
      required:
        - sections
        - centers
        - pots
        - marginLeft
        - teamRoles
        - coauthors
        - changesUntil
    ExecutionDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        projectId:
          type: number
        executionStartsOn:
          type: string
          nullable: true
        executionEndsOn:
          type: string
          nullable: true
        deliveries:
          description: In the order in which they are due.
          type: array
          items:
            $ref: "#/components/schemas/DeliverySummaryDto"
        justificationTerm:
          nullable: true
          description: The term to justify, or to correct the justification, while that is
            owed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        team:
          type: array
          items:
            $ref: "#/components/schemas/StintDto"
        balance:
          nullable: true
          description: Its authors see their draft's expenses. The others, only those that
            have been sent.
          type: object
          allOf:
            - $ref: "#/components/schemas/BalanceDto"
        money:
          $ref: "#/components/schemas/ProjectLedgerDto"
        changes:
          description: The newest first.
          type: array
          items:
            $ref: "#/components/schemas/ChangeDto"
        askChange:
          $ref: "#/components/schemas/ActionDto"
        choices:
          $ref: "#/components/schemas/ChangeChoicesDto"
        stamp:
          type: string
          description: To send as `seen` with a request for a change.
      required:
        - status
        - projectId
        - executionStartsOn
        - executionEndsOn
        - deliveries
        - justificationTerm
        - team
        - balance
        - money
        - changes
        - choices
        - stamp
    GrantChangeDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
    CorrectionDto:
      type: object
      properties:
        target:
          type: string
          description: "`title`, `center`, `families`, `team`, `partners`, `field:ID`,
            `budget:ID` or `attachment:ID`."
        label:
          type: string
        message:
          type: string
        reveals:
          description: What correcting the target may newly require, which unlocks with it.
          type: array
          items:
            type: string
      required:
        - target
        - label
        - message
        - reveals
    FilingReceiptDto:
      type: object
      properties:
        id:
          type: number
        sentAt:
          format: date-time
          type: string
        late:
          type: boolean
          description: It came after its term had ended.
      required:
        - id
        - sentAt
        - late
    DeliveryActionsDto:
      type: object
      properties:
        write:
          description: Writing its draft, which a co-author can too.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        send:
          $ref: "#/components/schemas/ActionDto"
        assignReviewer:
          $ref: "#/components/schemas/ActionDto"
        extend:
          $ref: "#/components/schemas/ActionDto"
        askCorrections:
          $ref: "#/components/schemas/ActionDto"
        approve:
          $ref: "#/components/schemas/ActionDto"
        waive:
          $ref: "#/components/schemas/ActionDto"
    DeliveryDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/DeliveryStatus"
        id:
          type: number
        title:
          type: string
        term:
          nullable: true
          description: The term to send it or to correct it, while that is owed.
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        project:
          $ref: "#/components/schemas/NamedDto"
        isAuthor:
          type: boolean
          description: The caller is one of the project's authors.
        reviewer:
          nullable: true
          description: Not shown to the project's own people.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        report:
          nullable: true
          description: As it was last sent.
          type: object
          allOf:
            - $ref: "#/components/schemas/FilingDto"
        previous:
          nullable: true
          description: As it was sent the time before, to see what a correction changed.
          type: object
          allOf:
            - $ref: "#/components/schemas/ContentDto"
        corrections:
          description: What was asked for when it was last returned.
          type: array
          items:
            $ref: "#/components/schemas/CorrectionDto"
        receipts:
          description: One for each sending.
          type: array
          items:
            $ref: "#/components/schemas/FilingReceiptDto"
        note:
          type: string
          description: The remark with which it was approved, or why it was waived.
        actions:
          $ref: "#/components/schemas/DeliveryActionsDto"
        stamp:
          type: string
          description: To send as `seen` with a decision on it.
      required:
        - status
        - id
        - title
        - term
        - project
        - isAuthor
        - reviewer
        - report
        - previous
        - corrections
        - receipts
        - note
        - actions
        - stamp
    AssignReviewerDto:
      type: object
      properties:
        reviewerId:
          type: integer
      required:
        - reviewerId
    ExtendJustificationDto:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        dueOn:
          type: string
          format: date
      required:
        - reason
        - dueOn
    CorrectionItemDto:
      type: object
      properties:
        target:
          type: string
          description: "`field:ID`, of the final report's form."
          maxLength: 60
        message:
          type: string
          maxLength: 4000
      required:
        - target
        - message
    AskCorrectionsDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CorrectionItemDto"
      required:
        - items
    ApproveDeliveryDto:
      type: object
      properties:
        note:
          type: string
          maxLength: 4000
    ExecutionRowDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        projectId:
          type: number
        registryNumber:
          type: number
        title:
          type: string
        center:
          type: string
        next:
          type: string
          nullable: true
          description: "In Spanish: what its authors owe next, with its term."
        nextTerm:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        late:
          description: "In Spanish: all that is overdue."
          type: array
          items:
            type: string
        awaiting:
          description: "In Spanish: all that waits for the staff or a corrector."
          type: array
          items:
            type: string
        toPay:
          type: number
        toRefund:
          type: number
      required:
        - status
        - projectId
        - registryNumber
        - title
        - center
        - next
        - nextTerm
        - late
        - awaiting
        - toPay
        - toRefund
    CallExecutionDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ExecutionRowDto"
        total:
          type: number
        followsPayments:
          type: boolean
        certificates:
          type: number
          description: How many of its certificates stand.
      required:
        - items
        - total
        - followsPayments
        - certificates
    CenterHoursDto:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        people:
          type: array
          items:
            $ref: "#/components/schemas/PersonHoursDto"
        teachingHours:
          type: number
        otherHours:
          type: number
      required:
        - code
        - name
        - people
        - teachingHours
        - otherHours
    CallHoursDto:
      type: object
      properties:
        callTitle:
          type: string
        centers:
          type: array
          items:
            $ref: "#/components/schemas/CenterHoursDto"
        teachingHours:
          type: number
        otherHours:
          type: number
      required:
        - callTitle
        - centers
        - teachingHours
        - otherHours
    JustificationActionsDto:
      type: object
      properties:
        write:
          description: Writing its draft, which a co-author can too.
          allOf:
            - $ref: "#/components/schemas/ActionDto"
        send:
          $ref: "#/components/schemas/ActionDto"
        assignReviewer:
          $ref: "#/components/schemas/ActionDto"
        extend:
          $ref: "#/components/schemas/ActionDto"
        askCorrections:
          $ref: "#/components/schemas/ActionDto"
        approve:
          $ref: "#/components/schemas/ActionDto"
        declareFailure:
          $ref: "#/components/schemas/ActionDto"
    JustificationDto:
      type: object
      properties:
        status:
          allOf:
            - $ref: "#/components/schemas/ProjectStatus"
        projectId:
          type: number
        term:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/DeadlineDto"
        reviewer:
          nullable: true
          description: Not shown to the project's own people.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        report:
          nullable: true
          description: The final report as it was sent, with the corrections that have
            been accepted.
          type: object
          allOf:
            - $ref: "#/components/schemas/FilingDto"
        balance:
          description: The report's expenses against the budget. Before it is sent,
            nothing counts as spent.
          allOf:
            - $ref: "#/components/schemas/BalanceDto"
        receipts:
          description: One for each sending.
          type: array
          items:
            $ref: "#/components/schemas/FilingReceiptDto"
        request:
          nullable: true
          description: The open subsanación on the report.
          type: object
          allOf:
            - $ref: "#/components/schemas/SubsanacionSummaryDto"
        answer:
          nullable: true
          description: The report as that subsanación's answer would leave it.
          type: object
          allOf:
            - $ref: "#/components/schemas/ContentDto"
        approvedAmount:
          type: number
          nullable: true
          description: The amount that was taken as justified. It is null until the
            project is closed.
        closingNote:
          type: string
          nullable: true
        certificates:
          description: Those that stand.
          type: array
          items:
            $ref: "#/components/schemas/CertificateDto"
        actions:
          $ref: "#/components/schemas/JustificationActionsDto"
        stamp:
          type: string
          description: Send it as `seen` to assign its reviewer, ask for corrections,
            approve it or declare it failed.
      required:
        - status
        - projectId
        - term
        - reviewer
        - report
        - balance
        - receipts
        - request
        - answer
        - approvedAmount
        - closingNote
        - certificates
        - actions
        - stamp
    BudgetedExpenseDto:
      type: object
      properties:
        fieldId:
          type: string
          description: The id of the table of expenses that it belongs in.
        concept:
          type: string
        amount:
          type: number
        center:
          type: string
          description: What that table's `centro` holds for the centre that spends it.
      required:
        - fieldId
        - concept
        - amount
        - center
    JustificationDraftDto:
      type: object
      properties:
        projectId:
          type: number
        version:
          type: number
          description: To send with a save.
        form:
          $ref: "#/components/schemas/FormDto"
        content:
          $ref: "#/components/schemas/ContentDto"
        problems:
          description: What blocks sending it.
          type: array
          items:
            $ref: "#/components/schemas/ProblemDto"
        balance:
          $ref: "#/components/schemas/BalanceDto"
        budgeted:
          description: The eligible lines of the budget, from which an expense can start.
          type: array
          items:
            $ref: "#/components/schemas/BudgetedExpenseDto"
      required:
        - projectId
        - version
        - form
        - content
        - problems
        - balance
        - budgeted
    LedgerDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LedgerLineDto"
        total:
          type: number
          description: How many lines there are.
        sums:
          $ref: "#/components/schemas/LedgerFiguresDto"
      required:
        - items
        - total
        - sums
    PaymentDto:
      type: object
      properties:
        centerId:
          type: integer
        kind:
          allOf:
            - $ref: "#/components/schemas/PaymentKind"
        amount:
          type: integer
          description: In cents.
        day:
          type: string
          format: date
        reference:
          type: string
          description: The treasury's own. A payment that repeats another in everything,
            this included, is entered once.
          maxLength: 120
        undue:
          type: boolean
          description: It was paid although the award had been lowered or lost. It is
            recorded all the same, and its excess is claimed back.
      required:
        - centerId
        - kind
        - amount
        - day
    PlanSettingsDto:
      type: object
      properties:
        followsPayments:
          type: boolean
          description: Payments are recorded in the portal. Recording one turns it on.
        advancePercent:
          type: number
          description: The percentage of each award that is due on acceptance.
          minimum: 0
          maximum: 100
        refundDays:
          type: integer
          description: In working days.
          minimum: 1
          maximum: 120
        changesUntil:
          type: string
          nullable: true
          format: date
        freeMovePercent:
          type: number
          description: The percentage of its award that a project can move between
            sections, in all, with no decision.
          minimum: 0
          maximum: 100
        confirmsCertificates:
          type: boolean
          description: Certificates wait for staff even where the team has not changed.
      required:
        - followsPayments
        - advancePercent
        - refundDays
        - changesUntil
        - freeMovePercent
        - confirmsCertificates
    PlannedDeliveryDto:
      type: object
      properties:
        id:
          type: string
          maxLength: 40
        title:
          type: string
          maxLength: 120
        dueOn:
          type: string
          format: date
        sections:
          type: array
          items:
            $ref: "#/components/schemas/FormSectionDto"
      required:
        - id
        - title
        - dueOn
        - sections
    RoleHoursDto:
      type: object
      properties:
        roleId:
          type: string
          maxLength: 40
        hours:
          type: number
          minimum: 0
          maximum: 5000
      required:
        - roleId
        - hours
    TypePlanDto:
      type: object
      properties:
        deliveries:
          description: What its projects send before their justification.
          type: array
          items:
            $ref: "#/components/schemas/PlannedDeliveryDto"
        finalSections:
          description: The questions that go with the account of expenses.
          type: array
          items:
            $ref: "#/components/schemas/FormSectionDto"
        certifiedHours:
          type: number
          description: For serving the whole execution in a role with no hours of its own.
            With zero, no total is certified.
          minimum: 0
          maximum: 5000
        roleHours:
          type: array
          items:
            $ref: "#/components/schemas/RoleHoursDto"
        projectTypeId:
          type: number
        name:
          type: string
        teamRoles:
          type: array
          items:
            $ref: "#/components/schemas/TeamRoleDto"
        stamp:
          type: string
          description: To send as `seen` with a change to it.
      required:
        - deliveries
        - finalSections
        - certifiedHours
        - roleHours
        - projectTypeId
        - name
        - teamRoles
        - stamp
    ExecutionPlanDto:
      type: object
      properties:
        convocatoria:
          $ref: "#/components/schemas/NamedDto"
        settings:
          $ref: "#/components/schemas/PlanSettingsDto"
        hasMoney:
          type: boolean
          description: Some of its types grant money.
        justificationDueOn:
          type: string
          nullable: true
        types:
          type: array
          items:
            $ref: "#/components/schemas/TypePlanDto"
        edit:
          $ref: "#/components/schemas/ActionDto"
        stamp:
          type: string
          description: To send as `seen` with a change to its settings.
      required:
        - convocatoria
        - settings
        - hasMoney
        - justificationDueOn
        - types
        - edit
        - stamp
    TypePlanInputDto:
      type: object
      properties:
        deliveries:
          description: What its projects send before their justification.
          type: array
          items:
            $ref: "#/components/schemas/PlannedDeliveryDto"
        finalSections:
          description: The questions that go with the account of expenses.
          type: array
          items:
            $ref: "#/components/schemas/FormSectionDto"
        certifiedHours:
          type: number
          description: For serving the whole execution in a role with no hours of its own.
            With zero, no total is certified.
          minimum: 0
          maximum: 5000
        roleHours:
          type: array
          items:
            $ref: "#/components/schemas/RoleHoursDto"
      required:
        - deliveries
        - finalSections
        - certifiedHours
        - roleHours
    ReviewerCandidateDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        obstacle:
          type: string
          nullable: true
          description: Why they cannot review it.
        namesake:
          type: boolean
          description: The obstacle is only that someone in the project has their name,
            and staff can lift it.
      required:
        - id
        - name
        - obstacle
        - namesake
    CenterAmountDto:
      type: object
      properties:
        centerId:
          type: integer
        amount:
          type: integer
          description: In cents.
      required:
        - centerId
        - amount
    ApproveJustificationDto:
      type: object
      properties:
        approvedAmount:
          type: integer
          description: In cents.
        approvedByCenter:
          description: In place of `approvedAmount`, which is otherwise shared in
            proportion. A centre that is left out has all that it spent within
            its part.
          type: array
          items:
            $ref: "#/components/schemas/CenterAmountDto"
        note:
          type: string
          description: Needed to approve less.
          maxLength: 4000
    Side:
      type: string
      enum:
        - authors
        - staff
      description: The side on which the caller writes.
    MessageDto:
      type: object
      properties:
        side:
          allOf:
            - $ref: "#/components/schemas/Side"
        id:
          type: number
        sender:
          $ref: "#/components/schemas/NamedDto"
        internal:
          type: boolean
        subject:
          type: string
          nullable: true
          description: It has one if it was written to several projects at once.
        text:
          type: string
        files:
          type: array
          items:
            $ref: "#/components/schemas/FileDto"
        sentAt:
          format: date-time
          type: string
      required:
        - side
        - id
        - sender
        - internal
        - subject
        - text
        - files
        - sentAt
    ThreadDto:
      type: object
      properties:
        side:
          description: The side on which the caller writes.
          allOf:
            - $ref: "#/components/schemas/Side"
        awaits:
          nullable: true
          description: The side that owes an answer, and has a task for it.
          allOf:
            - $ref: "#/components/schemas/Side"
          type: string
        items:
          description: Oldest first. Only staff with no stake in the project get the notes.
          type: array
          items:
            $ref: "#/components/schemas/MessageDto"
        total:
          type: number
        hasActiveAuthor:
          type: boolean
          description: Without one, nobody of the project reads what staff write until it
            is transferred.
        stamp:
          type: string
          description: To send as `seen`, so that a message that has come since is not
            taken as answered.
      required:
        - side
        - awaits
        - items
        - total
        - hasActiveAuthor
        - stamp
    SendMessageDto:
      type: object
      properties:
        text:
          type: string
          maxLength: 5000
        internal:
          type: boolean
          description: A note for the staff, which the project's authors never see.
        fileIds:
          description: Files that the caller has uploaded to this thread and not yet sent.
          type: array
          items:
            type: integer
      required:
        - text
    AudienceDto:
      type: object
      properties:
        projectIds:
          type: array
          items:
            type: number
      required:
        - projectIds
    CircularDto:
      type: object
      properties:
        projectIds:
          description: It goes to their authors, and is kept in their threads.
          type: array
          items:
            type: integer
        userIds:
          description: "Instead of projects: these accounts, for whom the only variable is
            {{nombre}}."
          type: array
          items:
            type: integer
        subject:
          type: string
          maxLength: 150
        text:
          type: string
          description: Like the subject, it can have {{nombre}}, {{proyecto}},
            {{registro}}, {{convocatoria}}, {{modalidad}} and {{centro}}.
          maxLength: 5000
      required:
        - subject
        - text
    CircularCopyDto:
      type: object
      properties:
        to:
          type: string
        subject:
          type: string
        text:
          type: string
      required:
        - to
        - subject
        - text
    CircularReachDto:
      type: object
      properties:
        projects:
          type: number
          description: In how many threads it is kept.
        people:
          type: number
          description: How many active accounts get a copy.
        alreadySent:
          type: number
          description: The projects or accounts that are left out because they got this
            same message in the last day.
        skipped:
          type: number
          description: Those that are left out because the caller has a stake in the
            project, no active account would read it, or it no longer exists.
        sample:
          nullable: true
          description: The copy of the person with the most projects among them.
          type: object
          allOf:
            - $ref: "#/components/schemas/CircularCopyDto"
      required:
        - projects
        - people
        - alreadySent
        - skipped
        - sample
    CallQuestionDto:
      type: object
      properties:
        id:
          type: number
        asker:
          nullable: true
          description: Null for one that staff wrote themselves, or whose asker has
            deleted their account.
          type: object
          allOf:
            - $ref: "#/components/schemas/NamedDto"
        text:
          type: string
        askedAt:
          format: date-time
          type: string
        answer:
          type: string
          nullable: true
          description: What its asker was told.
        answeredAt:
          format: date-time
          type: string
          nullable: true
        published:
          nullable: true
          type: object
          allOf:
            - $ref: "#/components/schemas/PublishedQuestionDto"
        manageable:
          type: boolean
          description: The caller can answer and publish it.
        stamp:
          type: string
          description: To send as `seen` when changing what is published.
      required:
        - id
        - asker
        - text
        - askedAt
        - answer
        - answeredAt
        - published
        - manageable
        - stamp
    QuestionsDto:
      type: object
      properties:
        published:
          description: What everybody reads, oldest first.
          type: array
          items:
            $ref: "#/components/schemas/PublishedQuestionDto"
        items:
          description: For staff, every question. For anybody else, their own. The
            unanswered come first.
          type: array
          items:
            $ref: "#/components/schemas/CallQuestionDto"
        total:
          type: number
        ask:
          $ref: "#/components/schemas/ActionDto"
        publish:
          $ref: "#/components/schemas/ActionDto"
      required:
        - published
        - items
        - total
    AskQuestionDto:
      type: object
      properties:
        text:
          type: string
          maxLength: 2000
      required:
        - text
    PublishQuestionDto:
      type: object
      properties:
        answer:
          type: string
          maxLength: 5000
        question:
          type: string
          maxLength: 2000
      required:
        - answer
        - question
    AnswerQuestionDto:
      type: object
      properties:
        answer:
          type: string
          maxLength: 5000
        publishAs:
          type: string
          description: With this, the answer is also published, under this wording of the
            question.
          maxLength: 2000
      required:
        - answer
    CardStatus:
      type: string
      enum:
        - borrador
        - pendiente
        - publicada
    CardFileDto:
      type: object
      properties:
        id:
          type: number
        name:
          type: string
        mediaType:
          type: string
        size:
          type: number
          description: In bytes.
        sha256:
          type: string
        namesAuthor:
          type: boolean
          description: "In a call with blind review: its metadata has an author, whom an
            evaluator could read."
        description:
          type: string
      required:
        - id
        - name
        - mediaType
        - size
        - sha256
        - description
    IntroductionDto:
      type: object
      properties:
        id:
          type: number
        sender:
          type: string
        email:
          type: string
          description: The sender has agreed to give it, so that they can be answered.
        center:
          type: string
          nullable: true
        text:
          type: string
        sentAt:
          format: date-time
          type: string
      required:
        - id
        - sender
        - email
        - center
        - text
        - sentAt
    CardActionsDto:
      type: object
      properties:
        edit:
          $ref: "#/components/schemas/ActionDto"
        send:
          $ref: "#/components/schemas/ActionDto"
        approve:
          $ref: "#/components/schemas/ActionDto"
        sendBack:
          $ref: "#/components/schemas/ActionDto"
        withdraw:
          $ref: "#/components/schemas/ActionDto"
    CardDto:
      type: object
      properties:
        summary:
          type: string
          description: This and the results are rich text.
          maxLength: 15000
        results:
          type: string
          maxLength: 50000
        link:
          type: string
          description: A site, a video or a repository.
          maxLength: 1000
        licence:
          allOf:
            - $ref: "#/components/schemas/LicenceKey"
        status:
          allOf:
            - $ref: "#/components/schemas/CardStatus"
        isPublic:
          type: boolean
          description: Anybody can read it now. An approved card is hidden while its
            project is out of the bank.
        remark:
          type: string
          description: Why staff sent it back or took it down.
        pictures:
          description: The first is its cover.
          type: array
          items:
            $ref: "#/components/schemas/CardFileDto"
        materials:
          type: array
          items:
            $ref: "#/components/schemas/CardFileDto"
        introductions:
          description: What other teachers have written to the caller as its owner.
          type: array
          items:
            $ref: "#/components/schemas/IntroductionDto"
        stamp:
          type: string
          description: To send as `seen` when changing, sending or approving it.
        actions:
          $ref: "#/components/schemas/CardActionsDto"
      required:
        - summary
        - results
        - licence
        - status
        - isPublic
        - remark
        - pictures
        - materials
        - introductions
        - stamp
        - actions
    CardTextDto:
      type: object
      properties:
        summary:
          type: string
          description: This and the results are rich text.
          maxLength: 15000
        results:
          type: string
          maxLength: 50000
        link:
          type: string
          description: A site, a video or a repository.
          maxLength: 1000
        licence:
          allOf:
            - $ref: "#/components/schemas/LicenceKey"
      required:
        - summary
        - results
        - licence
    ConsentDto:
      type: object
      properties:
        consents:
          type: boolean
          description: The owner agrees to its publication under its licence. It must be
            true.
      required:
        - consents
    CardRowDto:
      type: object
      properties:
        status:
          description: It is absent until its authors start one.
          allOf:
            - $ref: "#/components/schemas/CardStatus"
        project:
          $ref: "#/components/schemas/ProjectRefDto"
        center:
          type: string
        consentedAt:
          format: date-time
          type: string
          nullable: true
        publishedAt:
          format: date-time
          type: string
          nullable: true
      required:
        - project
        - center
        - consentedAt
        - publishedAt
    CardPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/CardRowDto"
        total:
          type: number
      required:
        - items
        - total
    IntroduceDto:
      type: object
      properties:
        text:
          type: string
          maxLength: 2000
      required:
        - text
    PartnerSearchDto:
      type: object
      properties:
        id:
          type: number
        title:
          type: string
        text:
          type: string
        author:
          type: string
        center:
          type: string
          nullable: true
        territory:
          type: string
        convocatoria:
          type: string
          nullable: true
        family:
          type: string
          nullable: true
        postedAt:
          format: date-time
          type: string
        endsAt:
          format: date-time
          type: string
        isOpen:
          type: boolean
        isOwn:
          type: boolean
        answers:
          description: Its author gets every answer, and anybody else their own.
          type: array
          items:
            $ref: "#/components/schemas/IntroductionDto"
        close:
          $ref: "#/components/schemas/ActionDto"
      required:
        - id
        - title
        - text
        - author
        - center
        - territory
        - convocatoria
        - family
        - postedAt
        - endsAt
        - isOpen
        - isOwn
        - answers
    PartnerSearchPageDto:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PartnerSearchDto"
        total:
          type: number
      required:
        - items
        - total
    PostPartnerSearchDto:
      type: object
      properties:
        title:
          type: string
          maxLength: 150
        text:
          type: string
          maxLength: 2000
        convocatoriaId:
          type: integer
          nullable: true
          description: With one, the search ends when that call closes. With none, after
            90 days.
        familyId:
          type: integer
          nullable: true
          description: The family that it looks for.
      required:
        - title
        - text
    ErrorDto:
      type: object
      properties:
        fields:
          type: object
          additionalProperties:
            type: string
          description: A message for each field at fault, by its path or target.
        statusCode:
          type: number
        code:
          type: string
          description: A stable name for the cause, for programs.
        message:
          type: string
          description: The cause in Spanish, for people.
        status:
          type: string
          description: "`maintenance`, with a 503 during maintenance."
      required:
        - statusCode
        - code
        - message
  responses:
    BadInput:
      description: The input is malformed. `fields` names what is at fault.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    Unauthenticated:
      description: No valid session, token or credentials.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    Forbidden:
      description: The role, the token or a stake in the project does not allow it.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    NotFound:
      description: It does not exist, or the caller may not see it.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    Conflict:
      description: Its present state does not allow it.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    TooLarge:
      description: The body or the file is over its limit.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
    Other:
      description: Another refusal, maintenance (503) or a failure. `code` says which.
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorDto"
security: []
