openapi: 3.0.3
info:
  title: Hanbeon Notification
  version: 0.1.0
  description: Each buyer's feed of payments, cancellations and refunds.
paths:
  /v1/notifications:
    get:
      operationId: listNotifications
      summary: List the caller's notifications, newest first
      tags: [Notification]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          $ref: '#/components/responses/Feed'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/notifications:
    get:
      operationId: adminListNotifications
      summary: List a buyer's notifications, newest first, whatever characters the id has
      tags: [Notification]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerIdQuery'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          $ref: '#/components/responses/Feed'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/buyers/{buyerId}/notifications:
    get:
      operationId: listBuyerNotifications
      summary: List a buyer's notifications, newest first
      tags: [Notification]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          $ref: '#/components/responses/Feed'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
components:
  securitySchemes:
    jwt:
      $ref: 'common.yaml#/components/securitySchemes/jwt'
    iam:
      $ref: 'common.yaml#/components/securitySchemes/iam'
  responses:
    Feed:
      description: A page of the feed. A buyer with no notifications has an empty one.
      content:
        application/json:
          schema:
            type: object
            required: [items]
            properties:
              items:
                type: array
                items:
                  $ref: '#/components/schemas/Notification'
              next:
                type: string
  schemas:
    Notification:
      type: object
      description: One thing that happened to an order, for the storefront to put into words. Each appears once.
      required: [id, type, orderId, orderName, amount, time]
      properties:
        id:
          type: string
          description: Opaque, and it never changes.
        type:
          type: string
          enum: [ORDER_PAID, ORDER_CANCELLED, ORDER_REFUNDED, REFUND_ACCOUNT_NEEDED, ORDER_SHIPPED, ORDER_DELIVERED,
            DEPOSIT_REQUESTED, PAYMENT_DECLINED]
        orderId:
          type: string
        orderName:
          type: string
        amount:
          type: integer
          format: int64
          minimum: 0
          description: In won. The order's amount or, for `ORDER_REFUNDED`, what that refund paid back. For `REFUND_ACCOUNT_NEEDED`, what waits to be refunded.
        pointsAmount:
          type: integer
          format: int64
          minimum: 1
          description: The order's points or, for `ORDER_REFUNDED`, those that went back. Absent if none, and for `PAYMENT_DECLINED`.
        cancelReason:
          type: string
          description: For `ORDER_CANCELLED` only.
          enum: [BUYER, OPERATOR, OUT_OF_STOCK, INSUFFICIENT_POINTS, PAYMENT_FAILED, EXPIRED, REFUNDED]
        providerCode:
          type: string
          description: |
            For `PAYMENT_DECLINED`, which tells of a decline that became known after the buyer's confirm had ended. For
            `REFUND_ACCOUNT_NEEDED`, why the last account was refused, if one was.
        dueAt:
          type: string
          format: date-time
          description: |
            For `DEPOSIT_REQUESTED` only, which appears again if the bank takes a deposit back. The payment shows the
            account for as long as it is open.
        shipmentId:
          type: string
          description: For `ORDER_SHIPPED` only, which appears once for each parcel.
        carrier:
          type: string
        trackingNumber:
          type: string
          description: A correction changes it, and `carrier`, in place.
        time:
          type: string
          format: date-time
          description: When it entered the feed.
