openapi: 3.0.3
info:
  title: Hanbeon Ops
  version: 0.1.0
  description: The ledger of messages that a consumer, a queue or the bus gave up on.
paths:
  /admin/dead-letters:
    get:
      operationId: listDeadLetters
      summary: List dead letters, oldest first
      description: |
        Without `status` it lists the unfinished ones (`OPEN`, `SCHEDULED` and `REPLAYING`), or all of an order's.
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - name: status
          in: query
          schema:
            $ref: '#/components/schemas/DeadLetterStatus'
        - name: orderId
          in: query
          schema:
            type: string
            pattern: '^[A-Za-z0-9_-]{1,40}$'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page, without bodies and histories.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetterPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/dead-letters/replay:
    post:
      operationId: replayDeadLetters
      summary: Replay up to 100 dead letters
      description: |
        Each id succeeds or fails alone, so check every item for a `code`.
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeadLetterBulkReplay'
      responses:
        '200':
          description: What became of each id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetterOutcomes'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/dead-letters/discard:
    post:
      operationId: discardDeadLetters
      summary: Discard up to 100 dead letters
      description: |
        Each id succeeds or fails alone, so check every item for a `code`.
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeadLetterBulkDiscard'
      responses:
        '200':
          description: What became of each id.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetterOutcomes'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/dead-letters/{id}:
    get:
      operationId: getDeadLetter
      summary: Show a dead letter with its body and history
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/DeadLetterId'
      responses:
        '200':
          description: The dead letter.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetter'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/dead-letters/{id}/replay:
    post:
      operationId: replayDeadLetter
      summary: Send the body, unchanged, to a consumer's queue
      description: |
        The destination is the letter's origin unless one is given. A letter that is already `REPLAYED` is not sent again:
        a repeat with the same `actor` and `reason` gets 200, and any other request gets `LEDGER_CONFLICT`.
        If the answer is `REPLAYING`, the queue did not answer and a sweep will send it.
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/DeadLetterId'
        - $ref: '#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeadLetterReplay'
      responses:
        '200':
          description: The dead letter, without its body and history.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetter'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/dead-letters/{id}/discard:
    post:
      operationId: discardDeadLetter
      summary: Give a dead letter up
      description: |
        The row stays, and can still be replayed. One that is `REPLAYING` or `REPLAYED` gets `LEDGER_CONFLICT`,
        and so does one that was discarded with another `actor` or `reason`.
      tags: [Ops]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/DeadLetterId'
        - $ref: '#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeadLetterDiscard'
      responses:
        '200':
          description: The dead letter, without its body and history.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeadLetter'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
components:
  securitySchemes:
    iam:
      $ref: 'common.yaml#/components/securitySchemes/iam'
  parameters:
    DeadLetterId:
      name: id
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/DeadLetterId'
    OptionalIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Scoped to each dead letter. With it, a repeated request starts no new replay even if the message has failed
        again in between. A repeat shows the letter as it is now.
      schema:
        type: string
        pattern: '^[ -~]{1,255}$'
  schemas:
    DeadLetterId:
      type: string
      pattern: '^[A-Za-z0-9_-]{1,64}$'
    DeadLetterStatus:
      type: string
      description: |
        `OPEN` waits for a person, and `SCHEDULED` for an automatic replay. `REPLAYING` is not yet known to be sent.
        `REPLAYED` was sent and has not come back.
      enum: [OPEN, SCHEDULED, REPLAYING, REPLAYED, DISCARDED]
    ExpectedDeadLetterStatus:
      type: string
      description: |
        The status that you saw. A letter that has another is left alone, and gets `CHANGED_MEANWHILE` with
        `letterStatus`.
      enum: [OPEN, SCHEDULED, REPLAYING, REPLAYED, DISCARDED]
    DeadLetterCause:
      type: string
      description: |
        The consumer gave up (`MALFORMED`, `HANDLER_FAILED`), SQS moved it (`RECEIVED_TOO_OFTEN`), or EventBridge could
        not deliver it, after retries (`DELIVERY_FAILED`) or without any (`DELIVERY_REFUSED`).
      enum: [MALFORMED, HANDLER_FAILED, RECEIVED_TOO_OFTEN, DELIVERY_FAILED, DELIVERY_REFUSED, UNKNOWN]
    DeadLetterDestination:
      type: string
      description: One of this deployment's consumers, as its service and function.
      maxLength: 200
      example: payment/on-order-payable
    DeadLetterReplay:
      type: object
      additionalProperties: false
      required: [actor, reason]
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
        expectedStatus:
          $ref: '#/components/schemas/ExpectedDeadLetterStatus'
        destination:
          $ref: '#/components/schemas/DeadLetterDestination'
    DeadLetterDiscard:
      type: object
      additionalProperties: false
      required: [actor, reason]
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
        expectedStatus:
          $ref: '#/components/schemas/ExpectedDeadLetterStatus'
    DeadLetterBulkReplay:
      type: object
      additionalProperties: false
      required: [ids, actor, reason]
      properties:
        ids:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/DeadLetterId'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
        expectedStatus:
          $ref: '#/components/schemas/ExpectedDeadLetterStatus'
        destination:
          $ref: '#/components/schemas/DeadLetterDestination'
    DeadLetterBulkDiscard:
      type: object
      additionalProperties: false
      required: [ids, actor, reason]
      properties:
        ids:
          type: array
          minItems: 1
          maxItems: 100
          items:
            $ref: '#/components/schemas/DeadLetterId'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
        expectedStatus:
          $ref: '#/components/schemas/ExpectedDeadLetterStatus'
    DeadLetter:
      type: object
      description: One message for one consumer. The cause, attempts and error are those of its latest failure.
      required: [id, status, origin, cause, createdAt, failedAt, failures, replays, automaticReplays]
      properties:
        id:
          $ref: '#/components/schemas/DeadLetterId'
        status:
          $ref: '#/components/schemas/DeadLetterStatus'
        origin:
          type: object
          properties:
            service:
              type: string
            queue:
              type: string
              description: The URL or ARN that the dead letter names.
            consumer:
              type: string
              example: on-order-payable
        eventType:
          type: string
        orderId:
          type: string
        cause:
          $ref: '#/components/schemas/DeadLetterCause'
        attempts:
          type: integer
        error:
          type: string
        createdAt:
          type: string
          format: date-time
        failedAt:
          type: string
          format: date-time
        failures:
          type: integer
          description: How often it became a dead letter.
        replays:
          type: integer
          description: Replays begun, the automatic ones included.
        automaticReplays:
          type: integer
        destination:
          $ref: '#/components/schemas/DeadLetterDestination'
        nextReplayAt:
          type: string
          format: date-time
        body:
          type: string
        history:
          type: array
          description: The latest 100 entries, oldest first.
          items:
            $ref: '#/components/schemas/DeadLetterEntry'
    DeadLetterEntry:
      type: object
      required: [kind, at]
      properties:
        kind:
          type: string
          description: '`NOT_SENT` means that the destination is not deployed, or that five sends were not confirmed.'
          enum: [FAILED, REPLAY_REQUESTED, SEND_REPEATED, SENT, NOT_SENT, DISCARDED]
        at:
          type: string
          format: date-time
        failure:
          type: object
          required: [cause, at]
          properties:
            cause:
              $ref: '#/components/schemas/DeadLetterCause'
            attempts:
              type: integer
            error:
              type: string
            at:
              type: string
              format: date-time
        destination:
          $ref: '#/components/schemas/DeadLetterDestination'
        audit:
          $ref: 'common.yaml#/components/schemas/Audit'
    DeadLetterPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DeadLetter'
        next:
          type: string
    DeadLetterOutcomes:
      type: object
      required: [items]
      properties:
        items:
          type: array
          description: One for each distinct id, in the order given. It has a `status`, or a problem's `code` and `detail`.
          items:
            type: object
            required: [id]
            properties:
              id:
                $ref: '#/components/schemas/DeadLetterId'
              status:
                $ref: '#/components/schemas/DeadLetterStatus'
              code:
                type: string
                example: NOT_FOUND
              detail:
                type: string
