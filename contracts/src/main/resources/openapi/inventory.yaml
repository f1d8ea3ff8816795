openapi: 3.0.3
info:
  title: Hanbeon Inventory
  version: 0.1.0
  description: Stock, what each order holds, and charges that met no reservation.
paths:
  /admin/stock:
    get:
      operationId: listStock
      summary: List the units on sale, by SKU
      description: It holds every SKU that was ever adjusted or counted. A new one may take a moment to appear.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of stock.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/Stock'
                  next:
                    type: string
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/stock/{sku}:
    get:
      operationId: getStock
      summary: Show the units on sale, held and on hand
      description: A SKU that was never adjusted is `NOT_FOUND`, even if it is on the price list.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/StockSku'
      responses:
        '200':
          description: The stock.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stock'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
    put:
      operationId: countStock
      summary: Set the units on sale or on hand
      description: |
        If the stock is not `expectedAvailable`, nothing changes and the answer is 409 `CHANGED_MEANWHILE`, which carries
        `available`. So a count never undoes a sale that raced it. The count is kept as an adjustment, whose `delta`
        may be 0, and it creates a SKU that is new.

        A count of `onHand` puts on sale what orders do not hold. A sale leaves `onHand` as it is, and so is kept. A
        parcel changes it, and the `CHANGED_MEANWHILE` then carries `onHand`. A count below what is held is
        `COUNT_BELOW_HELD`, with `held`. While the stock shows no `held`, the answer is `HELD_NOT_KNOWN`.

        The count is taken to show every parcel and return that was recorded before it. If Inventory hears of such a one
        only afterwards, `onHand` stays as it was counted, and `available` is put right.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/StockSku'
        - name: Idempotency-Key
          in: header
          description: |
            With a key, a repeat gets the first answer, whatever its `expected` field.
            Without one, a count that changes the stock just as the SKU's
            last adjustment did, within an hour, is taken for a repeat of that count and is 409 `CHANGED_MEANWHILE`.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCount'
      responses:
        '200':
          description: The adjustment that the count made.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/stock/{sku}/adjustments:
    post:
      operationId: adjustStock
      summary: Add or remove units
      description: |
        The first adjustment creates the SKU. Taking more than is available is 409 `INSUFFICIENT_STOCK`, and going past
        1,000,000,000 is 409 `STOCK_LIMIT_EXCEEDED`. Both problems carry `available`.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/StockSku'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
      responses:
        '200':
          description: The adjustment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
    get:
      operationId: listAdjustments
      summary: List a SKU's adjustments, newest first
      description: A SKU that was never adjusted is `NOT_FOUND`.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/StockSku'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of adjustments.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/Adjustment'
                  next:
                    type: string
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/reservations/{orderId}:
    get:
      operationId: getReservation
      summary: Show what an order holds
      description: It is `NOT_FOUND` until Inventory has heard of the order.
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '200':
          description: The reservation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/detections:
    get:
      operationId: listDetections
      summary: List charges that met no live reservation, oldest first
      tags: [Inventory]
      security:
        - iam: []
      parameters:
        - name: status
          in: query
          description: Without it, the list holds every detection that is not `RESOLVED`.
          schema:
            $ref: '#/components/schemas/DetectionStatus'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of detections.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/Detection'
                  next:
                    type: string
        default:
          $ref: 'common.yaml#/components/responses/Problem'
components:
  securitySchemes:
    iam:
      $ref: 'common.yaml#/components/securitySchemes/iam'
  parameters:
    StockSku:
      name: sku
      in: path
      required: true
      description: Letters of any script, digits, `.`, `_`, `:` or `-`, starting with a letter or digit. Percent-encode it.
      schema:
        type: string
        minLength: 1
        maxLength: 64
  schemas:
    Stock:
      type: object
      required: [sku, available]
      properties:
        sku:
          type: string
        available:
          type: integer
          format: int64
          minimum: 0
          description: The units on sale. Reserved and sold units are not among them.
        held:
          type: integer
          format: int64
          minimum: 0
          description: |
            The units that are in an order, paid or not, and have not shipped. After an upgrade it is absent until
            Inventory has found out what the earlier release's orders hold.
        onHand:
          type: integer
          format: int64
          minimum: 0
          description: The sum of `available` and `held`, which is what the shelves should have. It is absent when `held` is.
    NewAdjustment:
      type: object
      required: [delta]
      additionalProperties: false
      properties:
        delta:
          type: integer
          format: int64
          minimum: -1000000000
          maximum: 1000000000
          description: The units to add or, if negative, to remove. 0 is refused.
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    NewCount:
      type: object
      description: It needs `available` and `expectedAvailable`, or `onHand` and `expectedOnHand`.
      additionalProperties: false
      properties:
        available:
          type: integer
          format: int64
          minimum: 0
          maximum: 1000000000
          description: The units to have on sale. Leave out those that orders hold, even if they are still on the shelf.
        expectedAvailable:
          type: integer
          format: int64
          minimum: 0
          maximum: 1000000000000
          description: The units that were on sale when you counted. For a new SKU it is 0.
        onHand:
          type: integer
          format: int64
          minimum: 0
          maximum: 1000000000
          description: The units on the shelves, with those that orders hold.
        expectedOnHand:
          type: integer
          format: int64
          minimum: 0
          maximum: 1000000000000
          description: The `onHand` that the stock showed when you counted. For a new SKU it is 0.
        countedAt:
          type: string
          format: date-time
          description: When the shelves held `onHand`. The default, and the latest, is the time of the request.
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    Adjustment:
      type: object
      required: [sku, sequence, delta, available, audit]
      properties:
        sku:
          type: string
        sequence:
          type: integer
          format: int64
          minimum: 1
          description: Counts the SKU's adjustments, without gaps.
        delta:
          type: integer
          format: int64
        available:
          type: integer
          format: int64
          minimum: 0
          description: The units on sale just after this adjustment.
        counted:
          type: boolean
          description: Present, and true, if a count set `available`.
        onHand:
          type: integer
          format: int64
          minimum: 0
          description: The figure, if it was a count of the shelves.
        audit:
          $ref: 'common.yaml#/components/schemas/Audit'
    Reservation:
      type: object
      required: [orderId, status, items, offSale, createdAt]
      properties:
        orderId:
          type: string
        status:
          type: string
          enum: [RESERVED, CONFIRMED, RELEASED, REJECTED]
        items:
          type: array
          description: What was reserved. Empty if nothing ever was.
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku:
                type: string
              quantity:
                type: integer
                minimum: 1
        shortSkus:
          type: array
          description: Why it was `REJECTED`.
          items:
            type: string
        createdAt:
          type: string
          format: date-time
        confirmedAt:
          type: string
          format: date-time
        releasedAt:
          type: string
          format: date-time
        restocked:
          type: boolean
          description: Whether the release put the items back on sale. Absent until items are released.
        held:
          type: array
          description: What it adds to the stock's `held`. It is absent until that is known.
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku:
                type: string
              quantity:
                type: integer
                minimum: 1
        recounted:
          type: array
          description: |
            What it added to `available` because a count of the shelves came before the news of its parcels. For a
            return the quantity is negative. It is absent if there is none.
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku:
                type: string
              quantity:
                type: integer
        offSale:
          type: array
          description: The units that this order keeps from other buyers, after its returns and any release.
          items:
            type: object
            required: [sku, quantity]
            properties:
              sku:
                type: string
              quantity:
                type: integer
                minimum: 1
        detection:
          $ref: '#/components/schemas/Detection'
        fullRefund:
          $ref: '#/components/schemas/FullRefund'
        dueAt:
          type: string
          format: date-time
          description: When Inventory next asks about the hold or the detection. Absent if it waits for nothing.
    DetectionStatus:
      type: string
      enum: [OPEN, REFUND_FAILED, RESOLVED]
    Detection:
      type: object
      description: A charge that met no live reservation. It is `RESOLVED` once a refund leaves no balance.
      required: [orderId, status, amount, detectedAt]
      properties:
        orderId:
          type: string
        status:
          $ref: '#/components/schemas/DetectionStatus'
        amount:
          type: integer
          format: int64
          description: What was charged, in won.
        detectedAt:
          type: string
          format: date-time
        resolvedAt:
          type: string
          format: date-time
        fullRefund:
          $ref: '#/components/schemas/FullRefund'
        dueAt:
          type: string
          format: date-time
          description: When Inventory next asks for the refund.
        slow:
          type: boolean
          description: Present once Payment has said that the refund takes days, as that of a deposit does.
    FullRefund:
      type: object
      description: What Payment announced about the refund `full`.
      required: [status, amount, balance]
      properties:
        status:
          type: string
          enum: [SUCCEEDED, FAILED]
        failureCode:
          type: string
        amount:
          type: integer
          format: int64
          description: What went back or, if it failed, what was to.
        balance:
          type: integer
          format: int64
          description: What it left of the charge.
