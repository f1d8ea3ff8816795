openapi: 3.0.3
info:
  title: Hanbeon Payment
  version: 0.1.0
  description: Attempts, charges and refunds through Toss Payments, and the ledgers behind them.
paths:
  /v1/payments/{orderId}/attempts:
    post:
      operationId: openAttempt
      summary: Open an attempt to pay
      description: |
        Gives what Toss's browser SDK needs, and moves `payBy` to 10 minutes from now, at most 30 minutes after the
        order became payable. 409 `PAYMENT_NOT_READY` and `APPROVAL_PENDING` carry `Retry-After`. 409 `ALREADY_PAID`,
        `PAYMENT_CLOSED` and `TOO_MANY_ATTEMPTS` (after 50) do not pass with time. 503 `PAYMENTS_PAUSED` carries
        `Retry-After`. 409 `DEPOSIT_PENDING` lasts while a virtual account is open.
      tags: [Payment]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '201':
          description: The attempt.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attempt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/payments/confirm:
    post:
      operationId: confirmPayment
      summary: Charge an attempt that the buyer has authenticated
      description: |
        Answers within 25 seconds, and is safe to repeat. 402 `PAYMENT_DECLINED` and 503 `PROVIDER_MISCONFIGURED`
        charged nothing, and carry `providerCode` and `retryable`. 409 `APPROVAL_PENDING` means that the outcome is not
        known yet: repeat this request after `Retry-After`, and do not show a failure. Also 400 `AMOUNT_MISMATCH`, 409
        `ALREADY_PAID` and `DEPOSIT_PENDING` (by another attempt), and 409 `PAYMENT_CLOSED`.
      tags: [Payment]
      security:
        - jwt: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
      responses:
        '200':
          description: This attempt was charged.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        '202':
          description: Nothing is paid yet. The payment is `WAITING_FOR_DEPOSIT`, and has a `virtualAccount`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/payments/{orderId}:
    get:
      operationId: getPayment
      summary: Show an order's payment
      description: |
        It is `NOT_FOUND` until the order is payable. A refund shows only once it has succeeded.
      tags: [Payment]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '200':
          description: The payment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/payments/{orderId}/refund-account:
    put:
      operationId: giveRefundAccount
      summary: Give the bank account to which a deposit is refunded
      description: |
        It replaces any earlier account, and is safe to repeat. Toss checks it only when a refund is sent: if it refuses
        it, the order shows `NEEDS_ACCOUNT` again. Money that is on its way is not redirected. 409
        `REFUND_ACCOUNT_NOT_NEEDED` if the order has no virtual account or nothing is left to refund, and
        `TOO_MANY_REFUND_ACCOUNTS` after 10.
      tags: [Payment]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefundAccountChange'
      responses:
        '200':
          description: The account, masked.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundAccount'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/{orderId}/refund-account:
    put:
      operationId: adminGiveRefundAccount
      summary: Give a buyer's account for the refund of a deposit
      description: |
        The twin of `giveRefundAccount`. It has no limit on the number of accounts.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefundAccountChange'
      responses:
        '200':
          description: The account, masked.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundAccount'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/{orderId}/attempts:
    post:
      operationId: adminOpenAttempt
      summary: Open an attempt for a buyer
      description: |
        The twin of `openAttempt`.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '201':
          description: The attempt.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attempt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/confirm:
    post:
      operationId: adminConfirmPayment
      summary: Charge a buyer's attempt
      description: |
        The twin of `confirmPayment`.
      tags: [Payment]
      security:
        - iam: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Confirmation'
      responses:
        '200':
          description: This attempt was charged.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        '202':
          description: Nothing is paid yet. The payment is `WAITING_FOR_DEPOSIT`, and has a `virtualAccount`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/{orderId}:
    get:
      operationId: adminGetPayment
      summary: Show a payment with its ledger rows, money entries and operators' actions
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '200':
          description: All that Payment knows of the order.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPayment'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/approvals:
    get:
      operationId: listApprovals
      summary: List approvals, oldest first
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/LedgerStatusFilter'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of approvals.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApprovalPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/approvals/{tossOrderId}/lookup:
    post:
      operationId: lookUpApproval
      summary: Ask Toss about an approval
      description: |
        Toss is asked at once, unless a worker holds the approval. `lookup` says what came of it. It never confirms.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The approval afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Approval'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/approvals/{tossOrderId}/close:
    post:
      operationId: closeApproval
      summary: Settle an unresolved approval by hand
      description: |
        409 `NOT_SAFE_YET`, with `safeAt` and `Retry-After`, while a worker holds the row or if the evidence dates from
        before a margin after both the last call and Toss's 10-minute window. 409 `LEDGER_CONFLICT` if the row is not
        unresolved. A row that has this outcome already is left as it is.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Closing'
      responses:
        '200':
          description: The approval afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Approval'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds:
    get:
      operationId: listRefunds
      summary: List refunds, oldest first
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: status
          in: query
          description: Without it, the list holds the unfinished refunds, which are the open and the `FAILED` ones.
          schema:
            $ref: '#/components/schemas/RefundLedgerStatus'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of refunds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}:
    get:
      operationId: getRefund
      summary: Show a refund
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      responses:
        '200':
          description: The refund.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundDetail'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}/lookup:
    post:
      operationId: lookUpRefund
      summary: Ask Toss about a refund
      description: |
        An unresolved refund is reconciled at once: if Toss shows none, it may be sent again. One that waits for an
        operator gets another 24 hours as soon as Toss answers, unless it is partial and Toss's console has refunded
        anything since it was asked for: its `lastError` is then `REFUNDED_IN_CONSOLE`. Any other refund is only looked up.
        The reply is 200 also when Toss could not be asked, so read its `lookup`.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The refund afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundLookup'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}/close:
    post:
      operationId: closeRefund
      summary: Settle an unresolved refund by hand
      description: |
        409 `NOT_SAFE_YET`, with `safeAt` and `Retry-After`, while a worker holds the row or if the evidence dates from
        before a margin after the last call. 409 `LEDGER_CONFLICT` if the row is not unresolved. A repeat of the
        very same close changes nothing. `transactionAmount` is not compared for a charge in another currency.
        If such a charge was booked as won, its orphan pays it back, and `SUCCEEDED` on any other refund of it gets 409.
        So does `SUCCEEDED` on a refund that owes more than Toss held, after a transfer that bounced was recovered.
        While refunds are held after a restore, one that is `REQUESTED` can be closed as `FAILED` too.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Closing'
      responses:
        '200':
          description: The refund afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundDetail'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}/retry:
    post:
      operationId: retryRefund
      summary: Send a failed refund again, under a new idempotency key
      description: |
        409 `LEDGER_CONFLICT` unless the refund is `FAILED`, or is still open after this very retry. For a partial
        refund Toss is asked first, and it is 409 with `refundedMeanwhile` if Toss's console has refunded any of the
        charge since the failure. It is 409 too while a cancel is under way at Toss, and 503 `TRY_AGAIN`, with
        `lookupError`, if Toss does not show the payment.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefundDecision'
      responses:
        '202':
          description: The refund, which the dispatcher takes next.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundDetail'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}/withdraw:
    post:
      operationId: withdrawRefund
      summary: Give up a failed partial refund
      description: |
        The refund becomes `WITHDRAWN`, and its amount can be refunded anew. Units that came back with it stay returned.
        409 `LEDGER_CONFLICT` unless it is `withdrawable`. A repeat of the very same withdrawal changes nothing.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefundDecision'
      responses:
        '200':
          description: The refund afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundDetail'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/refunds/{orderId}/{refundId}/paid-another-way:
    post:
      operationId: recordRefundPaidAnotherWay
      summary: Record that a failed refund was paid outside Toss
      description: |
        Toss is asked first. The refund then becomes `SUCCEEDED` and counts against the balance. A repeat of the very
        same payout changes nothing. 503 `TRY_AGAIN`, with `lookupError`, if Toss gives no answer.

        409 `LEDGER_CONFLICT`, with `refundStatus`:
        - unless the refund is `FAILED`, with `recordedAs`, `recordedBy` and `evidence` of the last action on it;
        - while another refund of the charge is open, here or at Toss;
        - with `refundedMeanwhile` and `owedAmount`, if Toss has refunded the money since the failure;
        - with `field` and `owedAmount`, if `amount` does not fit what it owes.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
        - $ref: '#/components/parameters/RefundId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Payout'
      responses:
        '200':
          description: The refund afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RefundDetail'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments:
    get:
      operationId: searchPayments
      summary: Find an order by Toss's paymentKey, transactionKey or order id
      description: |
        Give exactly one of the three. A `paymentKey` is found once it has been sent with a confirm, and a
        `transactionKey` once a money entry holds it, through an index that may lag by a moment.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: paymentKey
          in: query
          schema:
            type: string
            pattern: '^[A-Za-z0-9_-][!-~]{0,199}$'
        - name: transactionKey
          in: query
          schema:
            type: string
            pattern: '^[!-~]{1,64}$'
        - name: tossOrderId
          in: query
          schema:
            type: string
            pattern: '^[A-Za-z0-9_=-]{1,64}$'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: The attempts that match, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentHitPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/pause:
    get:
      operationId: getPause
      summary: Show whether new payments are paused
      tags: [Payment]
      security:
        - iam: []
      responses:
        '200':
          description: The switch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pause'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
    put:
      operationId: setPause
      summary: Pause or resume new payments
      description: |
        While paused, opening an attempt gets 503 `PAYMENTS_PAUSED`. Confirms of opened attempts, refunds and
        reconciliation go on, and unpaid orders still expire. Setting the value that it has changes nothing.
        While a restore holds payments, resuming gets 409 `HELD_AFTER_RESTORE`, which says what is left.
      tags: [Payment]
      security:
        - iam: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PauseChange'
      responses:
        '200':
          description: The switch afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pause'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/money:
    get:
      operationId: listMoney
      summary: List a Korean day's charges and refunds, in the order that they were recorded
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: date
          in: query
          required: true
          schema:
            type: string
            format: date
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of money entries, each with its `tossOrderId`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoneyPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/money/totals:
    get:
      operationId: getMoneyTotals
      summary: Add up a Korean day's charges and refunds in won by the hour
      description: It takes the same time however busy the day was. On a busy one it may be some minutes behind.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: date
          in: query
          required: true
          schema:
            type: string
            format: date
      responses:
        '200':
          description: The totals.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoneyTotals'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/months/{month}:
    get:
      operationId: getMonth
      summary: Add up a Korean month's sales, VAT, fees and payouts
      description: It reads each day's stored sums and up to 200 entries beyond them, however large the month is.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: month
          in: path
          required: true
          schema:
            type: string
            pattern: '^20\d\d-(0[1-9]|1[0-2])$'
      responses:
        '200':
          description: The month.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Month'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/settlements:
    get:
      operationId: listSettledEntries
      summary: List a Korean day's money entries, each with its VAT and Toss's settlement of it
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: date
          in: query
          required: true
          schema:
            type: string
            format: date
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettledEntryPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/payments/{orderId}/cash-receipt:
    post:
      operationId: requestCashReceipt
      summary: Issue a cash receipt for a transfer or a deposit
      description: |
        It is for what has not been refunded, and later refunds cancel as much of it. A repeat gets the same receipt.
        409 `CASH_RECEIPT_UNAVAILABLE` has a `reason`: `NOT_PAID`, `NOT_CASH`, `ALREADY_REQUESTED`, `REFUNDED`,
        `DISPUTED` or `TOO_MANY_REQUESTS` (after 5). 422 `CASH_RECEIPT_REFUSED` has Toss's `providerCode`; the buyer
        may ask again with another number.
      tags: [Payment]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCashReceipt'
      responses:
        '200':
          description: The receipt, which Toss has issued.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReceipt'
        '202':
          description: The request is recorded, and the receipt is `IN_PROGRESS`. Read the payment later.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReceipt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/payments/{orderId}/cash-receipt:
    post:
      operationId: adminRequestCashReceipt
      summary: Issue a cash receipt for a buyer
      description: |
        The twin of `requestCashReceipt`. It takes up to 20 requests for an order.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCashReceipt'
      responses:
        '200':
          description: The receipt, which Toss has issued.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReceipt'
        '202':
          description: The request is recorded, and the receipt is `IN_PROGRESS`. Read the payment later.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashReceipt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/cash-receipts:
    get:
      operationId: listCashReceipts
      summary: List the cash receipts that have work open, oldest first
      description: |
        Without `progress`, both those that are `WORKING` and those that wait for an operator.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: progress
          in: query
          schema:
            type: string
            enum: [WORKING, NEEDS_OPERATOR]
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of cash receipts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminCashReceiptPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/cash-receipts/{orderId}/retry:
    post:
      operationId: retryCashReceipt
      summary: Look a cash receipt up at Toss, and send what is still missing
      description: |
        Safe at any time, since nothing is sent that Toss's list shows. 409 `LEDGER_CONFLICT` for a receipt from Toss's
        window.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The receipt afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminCashReceipt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/cash-receipts/{orderId}/close:
    post:
      operationId: closeCashReceipt
      summary: Record what Toss's console shows of a cash receipt
      description: |
        For one that waits for an operator; otherwise 409 `LEDGER_CONFLICT`, unless this very request closed it. If more
        stands than the shop keeps, the rest is then cancelled. 409 `NOT_SAFE_YET`, with `safeAt`, if the evidence is
        from when a call could still take effect.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CashReceiptClosing'
      responses:
        '200':
          description: The receipt afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminCashReceipt'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/rechecks:
    get:
      operationId: listRechecks
      summary: List settled attempts that Toss has not confirmed, oldest first
      description: |
        `WAITING`: Toss has given no final answer. `CONTRADICTED`: it does not show a charge or refund that our ledger
        holds, as after a wrong close.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: status
          in: query
          schema:
            type: string
            enum: [WAITING, CONTRADICTED]
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of rechecks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecheckPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/rechecks/{tossOrderId}/dismiss:
    post:
      operationId: dismissRecheck
      summary: Stop asking Toss about an attempt
      description: |
        For a contradiction that was made good outside Toss, or written off. No money entry changes. 409 `NOT_SAFE_YET`,
        with `safeAt`, while a first lookup is still to come. 409 `LEDGER_CONFLICT` if it has ended, unless this very
        request ended it. Dismissing a disputed charge lets its order ship.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Dismissal'
      responses:
        '200':
          description: The recheck afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recheck'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/restore:
    get:
      operationId: getRestore
      summary: Show how far the books have been compared since the last restore
      description: |
        `NOT_FOUND` if the tables have never been restored.
      tags: [Payment]
      security:
        - iam: []
      responses:
        '200':
          description: The check.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restore'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/restore/release:
    post:
      operationId: releaseRestore
      summary: Let money move before the books have been compared
      description: |
        The comparison goes on. Until it ends, an order that has been refunded can ship, and a cash receipt can be
        issued twice. If nothing is held, nothing changes.
      tags: [Payment]
      security:
        - iam: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The check afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restore'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/lost-charges:
    get:
      operationId: listLostCharges
      summary: List the payments at Toss that pay for no order since a restore
      description: |
        In the order that they were found. `orderId` takes no other filter, and gives those of any state.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - name: state
          in: query
          schema:
            type: string
            enum: [UNSETTLED, SETTLED]
            default: UNSETTLED
        - name: orderId
          in: query
          schema:
            type: string
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of lost charges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LostChargePage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/lost-charges/{tossOrderId}/lookup:
    post:
      operationId: lookUpLostCharge
      summary: Ask Toss what is left of a lost charge
      description: |
        One that has been refunded in Toss's console ends as `RETURNED`. `lastError` is set if Toss gave no answer.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      responses:
        '200':
          description: The lost charge afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LostCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/lost-charges/{tossOrderId}/refund:
    post:
      operationId: refundLostCharge
      summary: Give back all that is left of a lost charge, or close its unpaid account
      description: |
        A repeat cannot pay twice. One that is `booked` goes through the refund ledger, and stays `OPEN` until that has
        paid it. 409 `LEDGER_CONFLICT` for any other deposit, and with `providerCode` if Toss refuses. 409
        `HELD_AFTER_RESTORE` until the books have been compared.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The lost charge afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LostCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/lost-charges/{tossOrderId}/keep:
    post:
      operationId: keepLostCharge
      summary: Record that the shop keeps a lost charge
      description: |
        For a buyer who has had the goods, or gets them another way. It writes no money entry. 409
        `HELD_AFTER_RESTORE` until the books have been compared.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/TossOrderId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The lost charge afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LostCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/comparisons:
    get:
      operationId: listComparisons
      summary: List the daily comparisons with Toss, newest first
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of days.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComparisonPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/comparisons/{date}:
    get:
      operationId: getComparison
      summary: Show one day's comparison
      description: |
        A day is `NOT_FOUND` until 01:00 in Korea on the next.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Date'
      responses:
        '200':
          description: The day.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/comparisons/{date}/run:
    post:
      operationId: runComparison
      summary: Compare a day, or compare it again
      description: |
        The next scheduled invocation starts it. A run that is reading without trouble is left alone. 409
        `NOT_SAFE_YET`, with `safeAt`, before 01:00 in Korea on the next day.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Date'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '202':
          description: The day, which is `INCOMPLETE` until the run ends.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/comparisons/{date}/differences:
    get:
      operationId: listDifferences
      summary: List a day's differences, resolved ones included
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Date'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of differences.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DifferencePage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/comparisons/{date}/differences/{differenceId}/acknowledge:
    post:
      operationId: acknowledgeDifference
      summary: Accept a difference
      description: |
        It no longer raises the alarm, in later runs either. The day stays `MISMATCHED` until a later run repairs it.
        409 `LEDGER_CONFLICT` if it is resolved, or was accepted by someone else or for another reason.
      tags: [Payment]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Date'
        - $ref: '#/components/parameters/DifferenceId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signature'
      responses:
        '200':
          description: The difference afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Difference'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /webhooks/toss:
    post:
      operationId: receiveTossWebhook
      summary: Take a hint from Toss
      description: |
        Toss does not sign its webhooks, so nothing in one is believed. If `data.orderId` and `data.paymentKey` name a
        confirmed attempt, and `data.status` would be news, the next sweep looks it up. A `DEPOSIT_CALLBACK` names a
        virtual account by `orderId` and `secret` instead. Any JSON gets the same answer.
      tags: [Payment]
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TossWebhook'
      responses:
        '200':
          description: An empty object.
          content:
            application/json:
              schema:
                type: object
        default:
          $ref: 'common.yaml#/components/responses/Problem'
components:
  securitySchemes:
    jwt:
      $ref: 'common.yaml#/components/securitySchemes/jwt'
    iam:
      $ref: 'common.yaml#/components/securitySchemes/iam'
  parameters:
    TossOrderId:
      name: tossOrderId
      in: path
      required: true
      schema:
        type: string
        pattern: '^[A-Za-z0-9_=-]{1,64}$'
    RefundId:
      name: refundId
      in: path
      required: true
      description: '`full` is the refund of whatever remains of the charge.'
      schema:
        type: string
        pattern: '^[A-Za-z0-9_-]{1,64}$'
    Date:
      name: date
      in: path
      required: true
      description: A day in Korea.
      schema:
        type: string
        format: date
    DifferenceId:
      name: differenceId
      in: path
      required: true
      schema:
        type: string
        pattern: '^[a-z0-9-]{1,40}$'
    LedgerStatusFilter:
      name: status
      in: query
      description: |
        Without it, the list holds every row whose outcome is in doubt. Virtual accounts that are merely waited for are
        listed under `WAITING_FOR_DEPOSIT` alone.
      schema:
        type: string
        enum: [REQUESTED, CLAIMED, UNRESOLVED, WAITING_FOR_DEPOSIT, SUCCEEDED, FAILED]
  schemas:
    PaymentStatus:
      type: string
      enum: [PENDING, APPROVING, WAITING_FOR_DEPOSIT, APPROVED, REFUNDED, FAILED, CLOSED]
    PaymentMethod:
      type: string
      enum: [CARD, EASY_PAY, TRANSFER, VIRTUAL_ACCOUNT, MOBILE_PHONE, GIFT_CERTIFICATE, OTHER]
      description: Absent until there is a charge, and while only an operator has reported the money.
    ReceiptUrl:
      type: string
      pattern: '^[Hh][Tt][Tt][Pp][Ss]://'
      description: A page at Toss. An address that is not https is left out, so this can be shown as a link.
    LedgerStatus:
      type: string
      enum: [REQUESTED, CLAIMED, UNRESOLVED, SUCCEEDED, FAILED]
    Attempt:
      type: object
      required: [tossOrderId, orderName, amount, taxFreeAmount, customerKey, payBy]
      properties:
        tossOrderId:
          type: string
          description: The `orderId` to give Toss's SDK.
        orderName:
          type: string
        amount:
          type: integer
          format: int64
        taxFreeAmount:
          type: integer
          format: int64
        customerKey:
          type: string
        payBy:
          type: string
          format: date-time
          description: The confirm must arrive before this.
        depositHours:
          type: integer
          format: int64
          description: Absent if the shop offers no virtual accounts. Give it to Toss's window as `validHours`.
    VirtualAccount:
      type: object
      description: |
        Present while the payment is `WAITING_FOR_DEPOSIT`. On one that is `APPROVED`, it means that the bank has taken the
        deposit back and the buyer must make it again. Toss gives the number to someone else later.
      required: [bankCode, accountNumber, dueAt]
      properties:
        bankCode:
          type: string
          description: Toss's code of the bank, such as `20`.
        accountNumber:
          type: string
        dueAt:
          type: string
          format: date-time
          description: The earlier of the shop's deadline and the due date at Toss, or the latter once the payment is `APPROVED`.
        depositSeenAt:
          type: string
          format: date-time
          description: A deposit has arrived, and counts once it has stood for `depositHoldSeconds` from this time.
    Deposit:
      type: object
      description: The virtual account of an attempt.
      required: [stage, bankCode, accountNumber, closeAt, reversals]
      properties:
        stage:
          type: string
          enum: [AWAITED, HELD, CLOSING, COUNTED, GIVEN_UP]
          description: The approval is `UNRESOLVED` or `CLAIMED` during the first three.
        bankCode:
          type: string
        accountNumber:
          type: string
        closeAt:
          type: string
          format: date-time
          description: The shop's deadline, or when the order was cancelled.
        lapsesAt:
          type: string
          format: date-time
          description: The due date at Toss.
        seenAt:
          type: string
          format: date-time
          description: When a lookup first showed the deposit that stands.
        countsAt:
          type: string
          format: date-time
          description: When its hold ends, while it is `HELD`.
        reversals:
          type: integer
          format: int64
          description: The deposits that a bank took back.
        inDoubtSince:
          type: string
          format: date-time
          description: Since when Toss has not answered, or has not closed the account.
    Confirmation:
      type: object
      description: What Toss appended to the `successUrl`.
      required: [tossOrderId, paymentKey, amount]
      additionalProperties: false
      properties:
        tossOrderId:
          type: string
          pattern: '^[A-Za-z0-9_=-]{1,64}$'
          description: Toss calls it `orderId`.
        paymentKey:
          type: string
          pattern: '^[A-Za-z0-9_-][!-~]{0,199}$'
        amount:
          type: integer
          format: int64
          minimum: 1
    Payment:
      type: object
      required: [orderId, status, amount, refundedAmount, paused]
      properties:
        orderId:
          type: string
        status:
          $ref: '#/components/schemas/PaymentStatus'
        amount:
          type: integer
          format: int64
        refundedAmount:
          type: integer
          format: int64
        payBy:
          type: string
          format: date-time
          description: Present while it is `PENDING` or `WAITING_FOR_DEPOSIT`. The order keeps its stock until then.
        virtualAccount:
          $ref: '#/components/schemas/VirtualAccount'
        approvedAt:
          type: string
          format: date-time
        method:
          $ref: '#/components/schemas/PaymentMethod'
        methodName:
          type: string
          description: Toss's own word for the method, in Korean.
        easyPayProvider:
          type: string
          description: Toss's name for the wallet, such as `토스페이`. A `CARD` that was used through one may have it too.
        receiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        cashReceiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        cashReceipt:
          $ref: '#/components/schemas/CashReceipt'
        canRequestCashReceipt:
          type: boolean
          description: True if a request for a cash receipt would be accepted, and absent otherwise.
        refundAccount:
          $ref: '#/components/schemas/RefundAccount'
        paused:
          type: boolean
          description: Whether it is `PENDING` while the shop takes no new attempts.
        lastFailure:
          type: object
          description: How the latest confirmed attempt failed, with the codes of its confirm's refusal.
          required: [tossOrderId, code, providerCode, at]
          properties:
            tossOrderId:
              type: string
            code:
              type: string
              enum: [PAYMENT_DECLINED, PROVIDER_MISCONFIGURED]
            providerCode:
              type: string
              description: Toss's code, or one of Hanbeon's own, such as `CURRENCY_NOT_KRW`.
            at:
              type: string
              format: date-time
    AdminPayment:
      type: object
      description: A payment that was closed before it became payable has an `amount` of 0 and no `buyerId`.
      required: [orderId, status, amount, refundedAmount, balance, attemptsOpened, declines, attempts, refunds, money,
        actions, taxFreeAmount, rechecks]
      properties:
        orderId:
          type: string
        status:
          $ref: '#/components/schemas/PaymentStatus'
        amount:
          type: integer
          format: int64
        refundedAmount:
          type: integer
          format: int64
        payBy:
          type: string
          format: date-time
          description: Present while it is `PENDING` or `WAITING_FOR_DEPOSIT`. The order keeps its stock until then.
        virtualAccount:
          $ref: '#/components/schemas/VirtualAccount'
        approvedAt:
          type: string
          format: date-time
        method:
          $ref: '#/components/schemas/PaymentMethod'
        methodName:
          type: string
          description: Toss's own word for the method, in Korean.
        easyPayProvider:
          type: string
          description: Toss's name for the wallet, such as `토스페이`. A `CARD` that was used through one may have it too.
        receiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        cashReceiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        settlements:
          $ref: '#/components/schemas/OrderSettlements'
        cashReceipt:
          $ref: '#/components/schemas/AdminCashReceipt'
        canRequestCashReceipt:
          type: boolean
          description: True if a request for a cash receipt would be accepted, and absent otherwise.
        refundAccount:
          $ref: '#/components/schemas/RefundAccount'
        refundLimits:
          type: object
          description: |
            What Toss last showed of the method's limits; absent if none is known, as for a card. Toss has the last
            word, so a refund beyond them is accepted, and then fails with a `methodLimit`.
          required: [wholeOnly, escrow]
          properties:
            wholeOnly:
              type: boolean
            escrow:
              type: boolean
            until:
              type: string
              format: date-time
              description: When a phone payment's month in Korea ends, or a transfer's 180 days.
        buyerId:
          type: string
        balance:
          type: integer
          format: int64
          description: What can still be refunded.
        attemptsOpened:
          type: integer
        declines:
          type: integer
        ending:
          type: string
          enum: [DECLINED, EXPIRED, CLOSED]
          description: Why it ended uncharged. While it is `APPROVING`, `CLOSED` says that the order was cancelled.
        approval:
          $ref: '#/components/schemas/Approval'
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/Approval'
          description: Every attempt that was confirmed, oldest first. `approval` is the last of them.
        refunds:
          type: array
          items:
            $ref: '#/components/schemas/Refund'
        money:
          type: array
          items:
            $ref: '#/components/schemas/MoneyEntry'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/PaymentAction'
        taxFreeAmount:
          type: integer
          format: int64
          description: The order's tax-free part.
        tossTaxFreeAmount:
          type: integer
          format: int64
          description: The charge's tax-free part at Toss, only if it is another. Refunds follow this one.
        disputedAmount:
          type: integer
          format: int64
          description: What is booked as charged and not shown by Toss, only while there is such money.
        rechecks:
          type: array
          items:
            $ref: '#/components/schemas/Recheck'
          description: Those that are open.
        heldAfterRestore:
          type: boolean
          description: Present while a restore holds payments, refunds and shipping.
        lostCharges:
          type: array
          items:
            $ref: '#/components/schemas/LostCharge'
          description: Absent unless a restore has lost one of its charges.
    Approval:
      type: object
      description: One confirmed attempt.
      required: [orderId, tossOrderId, paymentKey, amount, status, needsOperator, generation, since]
      properties:
        orderId:
          type: string
        tossOrderId:
          type: string
        paymentKey:
          type: string
        amount:
          type: integer
          format: int64
        status:
          $ref: '#/components/schemas/LedgerStatus'
        needsOperator:
          type: boolean
          description: It is `UNRESOLVED`, and Toss is no longer asked about it.
        generation:
          type: integer
          format: int64
          description: Rises whenever the row changes hands.
        since:
          type: string
          format: date-time
        nextAt:
          type: string
          format: date-time
          description: The end of the lease while it is `CLAIMED`, else the next automatic step.
        lastCallAt:
          type: string
          format: date-time
          description: The latest time at which a call that moves money can have been made.
        lastError:
          type: string
        failureCode:
          type: string
          description: Toss's code, or one of Hanbeon's own.
        failureCause:
          type: string
          enum: [DECLINED, MISCONFIGURED, NOT_CHARGED]
          description: Only `DECLINED` counts against the buyer.
        failedAt:
          type: string
          format: date-time
        deposit:
          $ref: '#/components/schemas/Deposit'
        lookup:
          type: string
          enum: [ANSWERED, NO_ANSWER, NOT_ASKED]
          description: Only in the reply of `lookUpApproval`. Toss is not asked while a worker holds the row.
        tossAnswer:
          type: string
          description: With `lookup`, if Toss was asked. The payment's status, or the error.
    ForeignAmount:
      type: object
      description: Money that is not won. The amounts in won beside it are 0.
      required: [currency, value]
      properties:
        currency:
          type: string
        value:
          type: number
    ApprovalPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Approval'
        next:
          type: string
    Refund:
      type: object
      required: [orderId, refundId, origin, tossOrderId, paymentKey, status, needsOperator, generation, since, tries,
        idempotencyKey, withdrawable, failures]
      properties:
        orderId:
          type: string
        refundId:
          type: string
        origin:
          type: string
          enum: [ORDER, INVENTORY, PAYMENT, OPERATOR, CONSOLE, ORPHAN]
          description: Who first asked for it.
        tossOrderId:
          type: string
        paymentKey:
          type: string
        amount:
          type: integer
          format: int64
          description: Absent while a refund of whatever remains is open.
        owedAmount:
          type: integer
          format: int64
          description: |
            Only when `FAILED`, or open without an `amount`: what it would pay now. Other refunds lower it, and that of
            `full` includes what failed partial refunds owe.
        foreignAmount:
          $ref: '#/components/schemas/ForeignAmount'
        status:
          $ref: '#/components/schemas/RefundLedgerStatus'
        needsOperator:
          type: boolean
          description: |
            It is `UNRESOLVED`, and Toss is no longer asked about it; or it has needed an account for 7 days; or it has
            been in transit for 14, or is one of several of which Toss says only that one has failed.
        askedAt:
          type: string
          format: date-time
          description: When the refund of a deposit was opened, once it has waited. Each wait moves `since`.
        queued:
          type: boolean
          description: Present while it is `REQUESTED` and another refund of its deposit has yet to end.
        generation:
          type: integer
          format: int64
          description: Rises whenever the row changes hands.
        since:
          type: string
          format: date-time
        nextAt:
          type: string
          format: date-time
          description: The end of the lease while it is `CLAIMED`, else the next automatic step.
        lastCallAt:
          type: string
          format: date-time
          description: The latest time at which a call that moves money can have been made.
        lastError:
          type: string
        failureCode:
          type: string
          description: Toss's code, or one of Hanbeon's own.
        methodLimit:
          type: string
          enum: [WHOLE_ONLY, ESCROW, DEADLINE_PASSED, DISCOUNT]
          description: |
            Only when `FAILED` because the payment's method cannot make it: it goes back only whole, no part goes back
            while it is in escrow, its time for refunds is over, or the part does not fit an instant discount.
        tries:
          type: integer
          description: The cancels that are known to have been sent.
        idempotencyKey:
          type: string
        settledAt:
          type: string
          format: date-time
        withdrawable:
          type: boolean
          description: Whether it is a `FAILED` partial refund. `full` and an orphan's refund are owed to the buyer.
        bounced:
          type: boolean
          description: |
            Present while it is `FAILED` because the buyer's bank turned it away, and Toss still counts it as refunded.
            A retry then sends nothing: it follows the transfer that you have asked Toss to repeat.
        failures:
          type: array
          description: Each time that it failed, oldest first, up to the last 100. They stay after it succeeds.
          items:
            type: object
            required: [at, code]
            properties:
              at:
                type: string
                format: date-time
              code:
                type: string
    RefundAccountChange:
      type: object
      required: [bank, accountNumber, holderName]
      additionalProperties: false
      properties:
        bank:
          type: string
          pattern: '^([0-9]{2,3}|S[0-9A-Z])$'
          description: Toss's code for the bank, such as `88` for Shinhan.
        accountNumber:
          type: string
          description: 6 to 20 digits. Hyphens and spaces are dropped.
        holderName:
          type: string
          minLength: 1
          maxLength: 60
    RefundAccount:
      type: object
      description: The account to which a deposit is refunded, for as long as it is kept.
      required: [bank, accountNumber, holderName, status, givenAt]
      properties:
        bank:
          type: string
        accountNumber:
          type: string
          description: Masked, as in `********6789`.
        holderName:
          type: string
          description: Masked, as in `홍*동`.
        status:
          type: string
          enum: [ON_FILE, REFUSED]
        providerCode:
          type: string
          description: Why it is `REFUSED`. Toss's code, or `TRANSFER_RETURNED` if the bank sent the money back.
        givenAt:
          type: string
          format: date-time
    RefundLedgerStatus:
      type: string
      description: Only the refund of a deposit can be `NEEDS_ACCOUNT`, or `IN_TRANSIT` from Toss to the buyer's bank.
      enum: [REQUESTED, CLAIMED, UNRESOLVED, NEEDS_ACCOUNT, IN_TRANSIT, SUCCEEDED, FAILED, WITHDRAWN]
    RefundDetail:
      allOf:
        - $ref: '#/components/schemas/Refund'
        - type: object
          required: [history]
          properties:
            history:
              type: array
              description: Its failures, what operators did about them, and its end, oldest first.
              items:
                type: object
                required: [kind, at]
                properties:
                  kind:
                    type: string
                    enum: [FAILED, RETRY_REFUND, CLOSE_AS_FAILED, CLOSE_AS_SUCCEEDED, PAID_ANOTHER_WAY, WITHDRAW_REFUND,
                      SUCCEEDED]
                  at:
                    type: string
                    format: date-time
                  code:
                    type: string
                    description: Why it failed.
                  by:
                    $ref: 'common.yaml#/components/schemas/Audit'
                  evidence:
                    $ref: '#/components/schemas/Evidence'
    RefundLookup:
      allOf:
        - $ref: '#/components/schemas/RefundDetail'
        - type: object
          required: [lookup, nextStep]
          properties:
            lookup:
              type: string
              enum: [ANSWERED, NO_ANSWER]
            lookupError:
              type: string
              description: Why Toss gave no answer.
            atToss:
              type: object
              required: [finding]
              properties:
                finding:
                  type: string
                  enum: [REFUNDED, NOT_REFUNDED, IN_PROGRESS, NO_CHARGE]
                status:
                  type: string
                  description: The payment's status at Toss.
                balance:
                  type: integer
                  format: int64
                  description: The won that Toss still holds of the charge.
            nextStep:
              type: string
              enum: [NONE, WAIT, ASK_AGAIN, CLOSE_AS_FAILED, RETRY_OR_PAY, GIVE_ACCOUNT, ASK_TOSS]
              description: |
                `WAIT` means that the refund goes on by itself, by `nextAt`. `ASK_TOSS` means that only Toss's console
                or support can say whether a transfer has arrived.
    ExpectedGeneration:
      type: integer
      format: int64
      minimum: 0
      description: The `generation` that you read. If the refund has failed again since, the answer is `CHANGED_MEANWHILE`.
    RefundDecision:
      type: object
      required: [actor, reason]
      additionalProperties: false
      properties:
        expectedGeneration:
          $ref: '#/components/schemas/ExpectedGeneration'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    RefundPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Refund'
        next:
          type: string
    MoneyTotals:
      type: object
      required: [date, hours, comparison, comparableAt]
      properties:
        date:
          type: string
          format: date
        hours:
          type: array
          description: From 0:00 to 23:00 in Korea, by when the money moved.
          minItems: 24
          maxItems: 24
          items:
            type: object
            required: [charges, charged, refunds, refunded]
            properties:
              charges:
                type: integer
                format: int64
              charged:
                type: integer
                format: int64
              refunds:
                type: integer
                format: int64
              refunded:
                type: integer
                format: int64
        countedUpTo:
          type: string
          format: date-time
          description: Present only if entries that were recorded after this time are not counted yet.
        comparison:
          type: string
          enum: [NOT_YET_COMPARED, INCOMPLETE, MATCHED, MISMATCHED]
          description: How the day stands against Toss's list. Until it is `MATCHED`, the sums may lack something.
        comparableAt:
          type: string
          format: date-time
          description: When the daily comparison can start.
    MoneyEntry:
      type: object
      description: |
        Money that moved. A charge's currency and tax-free part are corrected if it was booked without Toss's word on
        them. Nothing else ever changes, but for the refund of a deposit while it is in `transit`.
      required: [orderId, kind, attempt, amount, taxFreeAmount, at, recordedAt, date, orphan, tossOrderId]
      properties:
        orderId:
          type: string
        kind:
          type: string
          enum: [CHARGE, REFUND]
        attempt:
          type: integer
        tossOrderId:
          type: string
        refundId:
          type: string
        amount:
          type: integer
          format: int64
        taxFreeAmount:
          type: integer
          format: int64
        transactionKey:
          type: string
          description: Toss's. Absent if it was paid another way, or if a charge was first seen after a cancel.
        at:
          type: string
          format: date-time
        recordedAt:
          type: string
          format: date-time
          description: When Hanbeon learned of it.
        date:
          type: string
          format: date
          description: The day in Korea.
        method:
          $ref: '#/components/schemas/PaymentMethod'
        methodName:
          type: string
          description: Toss's own word for the method, in Korean.
        easyPayProvider:
          type: string
          description: Toss's name for the wallet, such as `토스페이`. A `CARD` that was used through one may have it too.
        receiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        cashReceiptUrl:
          $ref: '#/components/schemas/ReceiptUrl'
        orphan:
          type: boolean
          description: Whether it belongs to a charge that pays for nothing, on a failed attempt or in another currency.
        foreignAmount:
          $ref: '#/components/schemas/ForeignAmount'
        transit:
          type: string
          enum: [UNDER_WAY, RETURNED]
          description: |
            The refund of a deposit is entered when Toss accepts it, and is `UNDER_WAY` until the buyer has it. It is
            `RETURNED`, with an `amount` of 0, if the bank turned it away and the shop has the money back.
        orderTaxFreeAmount:
          type: integer
          format: int64
          description: The order's figure, only on a charge for which Toss has another `taxFreeAmount`.
    PaymentAction:
      type: object
      description: An `/admin` write.
      required: [orderId, id, kind, subject, by]
      properties:
        orderId:
          type: string
        id:
          type: string
        kind:
          type: string
          enum: [OPEN_ATTEMPT, CONFIRM, LOOK_UP, CLOSE_AS_SUCCEEDED, CLOSE_AS_FAILED, RETRY_REFUND, PAID_ANOTHER_WAY,
            WITHDRAW_REFUND, REQUEST_CASH_RECEIPT, RETRY_CASH_RECEIPT, CLOSE_CASH_RECEIPT,
            GIVE_REFUND_ACCOUNT, DISMISS_RECHECK]
        subject:
          type: string
          description: The `tossOrderId` or `refundId` that it concerned.
        by:
          $ref: 'common.yaml#/components/schemas/Audit'
        evidence:
          $ref: '#/components/schemas/Evidence'
    Evidence:
      type: object
      description: What an operator saw, and when.
      required: [description, observedAt]
      additionalProperties: false
      properties:
        description:
          type: string
          minLength: 1
          maxLength: 500
        observedAt:
          type: string
          format: date-time
          description: Not in the future.
    Closing:
      type: object
      required: [outcome, evidence, actor, reason]
      additionalProperties: false
      properties:
        outcome:
          type: string
          enum: [SUCCEEDED, FAILED]
        transactionKey:
          type: string
          pattern: '^[!-~]{1,64}$'
          description: Toss's key of the charge or cancel. Required with `SUCCEEDED`, refused with `FAILED`.
        transactionAt:
          type: string
          format: date-time
          description: When the money moved. Required with `SUCCEEDED`, refused with `FAILED`.
        transactionAmount:
          type: integer
          format: int64
          minimum: 1
          description: |
            The won that moved, as Toss shows it. Required with `SUCCEEDED`, refused with `FAILED`. 409
            `LEDGER_CONFLICT` unless it is the charge's amount, or what the refund owes.
        evidence:
          $ref: '#/components/schemas/Evidence'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    Payout:
      type: object
      description: The evidence's `observedAt` becomes the time of the money entry.
      required: [evidence, actor, reason]
      additionalProperties: false
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
          description: |
            What was paid outside Toss; by default the refund's `owedAmount`. Only a partial refund takes less, and
            then owes nothing more: 0 ends one that was made in Toss's console instead. 0 also ends `full` if Toss
            never made the charge, and it is the only amount for a charge in another currency.
        refundedMeanwhile:
          type: integer
          format: int64
          minimum: 0
          description: The refusal's member of this name, sent back to say that Toss refunded it for something else.
        expectedGeneration:
          $ref: '#/components/schemas/ExpectedGeneration'
        evidence:
          $ref: '#/components/schemas/Evidence'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    Signature:
      type: object
      required: [actor, reason]
      additionalProperties: false
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    Dismissal:
      type: object
      required: [evidence, actor, reason]
      additionalProperties: false
      properties:
        evidence:
          $ref: '#/components/schemas/Evidence'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
        expectedNotAtToss:
          type: integer
          format: int64
          description: The `notAtToss` amount that was seen, or 0 for none. 409 `CHANGED_MEANWHILE` if it is another.
    AuditRecord:
      type: object
      required: [action, by]
      properties:
        action:
          type: string
          enum: [PAUSE, RESUME, RUN]
        by:
          $ref: 'common.yaml#/components/schemas/Audit'
    Pause:
      type: object
      required: [paused, history]
      properties:
        paused:
          type: boolean
        by:
          $ref: 'common.yaml#/components/schemas/Audit'
        history:
          type: array
          items:
            $ref: '#/components/schemas/AuditRecord'
          description: The latest 20 changes, newest first.
        heldAfterRestore:
          type: boolean
          description: Present while a restore holds payments. `paused` is then true, whatever the switch says.
        refundsHeld:
          type: boolean
          description: Present while a restore holds payments, and until a pause that outlasts that hold is lifted.
    PauseChange:
      type: object
      required: [paused, actor, reason]
      additionalProperties: false
      properties:
        paused:
          type: boolean
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    PaymentHit:
      type: object
      description: An attempt and its payment. One that was opened and never confirmed has no `approval`.
      required: [orderId, tossOrderId, buyerId, status, amount, refundedAmount]
      properties:
        orderId:
          type: string
        tossOrderId:
          type: string
        buyerId:
          type: string
        status:
          $ref: '#/components/schemas/PaymentStatus'
        amount:
          type: integer
          format: int64
        refundedAmount:
          type: integer
          format: int64
        approval:
          $ref: '#/components/schemas/Approval'
    PaymentHitPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PaymentHit'
        next:
          type: string
    MoneyPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MoneyEntry'
        next:
          type: string
    CashReceiptType:
      type: string
      description: '`PERSONAL` is for an income deduction (소득공제), and `BUSINESS` for proof of spending (지출증빙).'
      enum: [PERSONAL, BUSINESS]
    NewCashReceipt:
      type: object
      required: [type, identityNumber]
      additionalProperties: false
      properties:
        type:
          $ref: '#/components/schemas/CashReceiptType'
        identityNumber:
          type: string
          maxLength: 30
          description: |
            A mobile number, the 14 to 19 digits of a cash receipt card or, for `BUSINESS`, a business registration
            number. Hyphens and spaces are ignored. It is kept only until Toss has answered.
    CashReceipt:
      type: object
      required: [status, origin, amount, cancelledAmount]
      properties:
        status:
          type: string
          description: An unknown outcome is `IN_PROGRESS`. One that the tax office turns down becomes `FAILED` later.
          enum: [IN_PROGRESS, ISSUED, CANCELLED, FAILED]
        origin:
          type: string
          description: Whether it was asked for in Toss's window while paying, or by a request afterwards.
          enum: [WINDOW, REQUEST]
        amount:
          type: integer
          format: int64
          description: What was issued less what was cancelled.
        cancelledAmount:
          type: integer
          format: int64
        type:
          $ref: '#/components/schemas/CashReceiptType'
        maskedIdentityNumber:
          type: string
          description: Such as `****5678`. An erasure removes it.
        issueNumber:
          type: string
          description: The receipt's approval number.
        url:
          $ref: '#/components/schemas/ReceiptUrl'
        requestedAt:
          type: string
          format: date-time
        failureCode:
          type: string
    AdminCashReceipt:
      type: object
      required: [orderId, receipt, progress, keptAmount, tossOrderId]
      properties:
        orderId:
          type: string
        receipt:
          $ref: '#/components/schemas/CashReceipt'
        progress:
          type: string
          enum: [SETTLED, WORKING, NEEDS_OPERATOR]
        keptAmount:
          type: integer
          format: int64
          description: What the shop keeps of the payment, which is what the receipt should stand at.
        tossOrderId:
          type: string
          description: The order id under which Toss's console shows the receipt.
        receiptKey:
          type: string
        since:
          type: string
          format: date-time
        nextAt:
          type: string
          format: date-time
        lastError:
          type: string
    AdminCashReceiptPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AdminCashReceipt'
        next:
          type: string
    CashReceiptClosing:
      type: object
      required: [amount, evidence, actor, reason]
      additionalProperties: false
      properties:
        amount:
          type: integer
          format: int64
          minimum: 0
          description: What Toss's console shows as standing of the receipt, or 0 if there is none.
        receiptKey:
          type: string
          maxLength: 200
          description: Required if something stands of a receipt whose issue was never confirmed.
        evidence:
          $ref: '#/components/schemas/Evidence'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    Contradiction:
      type: object
      description: Money that our ledger holds and Toss does not show.
      required: [kind, amount]
      properties:
        kind:
          type: string
          enum: [CHARGE, REFUND]
        amount:
          type: integer
          format: int64
    Recheck:
      type: object
      required: [orderId, tossOrderId, status, since, disputed]
      properties:
        orderId:
          type: string
        tossOrderId:
          type: string
        status:
          type: string
          enum: [WAITING, CONTRADICTED, DONE]
        since:
          type: string
          format: date-time
        nextAt:
          type: string
          format: date-time
        notAtToss:
          $ref: '#/components/schemas/Contradiction'
        accepted:
          $ref: '#/components/schemas/Contradiction'
        paymentKey:
          type: string
        amount:
          type: integer
          format: int64
          description: What the attempt was to charge.
        disputed:
          type: boolean
          description: Whether Toss contradicts the order's own charge, so that the order cannot be prepared or shipped.
    RecheckPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Recheck'
        next:
          type: string
    Restore:
      type: object
      required: [restoredTo, held, step, left, orderIds]
      properties:
        restoredTo:
          type: string
          format: date-time
        held:
          type: boolean
          description: Whether payments, refunds, cash receipts and shipping stand still.
        step:
          type: string
          enum: [WAITING, TRANSACTIONS, ORDERS, STORES, CASH_RECEIPTS, DONE]
        left:
          type: string
          description: What the step waits for, in English.
        listsFrom:
          type: string
          format: date-time
          description: When `WAITING` ends.
        day:
          type: string
          format: date
          description: The Korean day that is being read.
        service:
          type: string
          description: The service that the roll call waits for.
        orderIds:
          type: array
          items:
            type: string
          description: Up to ten of the orders that the services have yet to agree on.
        lastError:
          type: string
          description: Toss's last error in this step.
        releasedAt:
          type: string
          format: date-time
          description: When the hold ended.
        releasedBy:
          $ref: 'common.yaml#/components/schemas/Audit'
    LostCharge:
      type: object
      required: [tossOrderId, orderId, paymentKey, status, at, foundAt, booked, cashReceipt]
      properties:
        tossOrderId:
          type: string
        orderId:
          type: string
          description: The order may be gone.
        paymentKey:
          type: string
        status:
          type: string
          enum: [CHECKING, OPEN, AWAITING_DEPOSIT, IN_TRANSIT, BOUNCED, RETURNED, KEPT, ADOPTED]
          description: The last three are settled. `RETURNED` has nothing left, and `ADOPTED` turned out to pay for its order.
        at:
          type: string
          format: date-time
          description: The earliest that Toss is known to have had it.
        foundAt:
          type: string
          format: date-time
        booked:
          type: boolean
          description: Whether Payment's own ledgers hold it.
        cashReceipt:
          type: boolean
          description: Whether a cash receipt was issued for it on request.
        amount:
          type: integer
          format: int64
          description: In won, once Toss has shown it.
        left:
          type: integer
          format: int64
          description: The won that Toss still holds of it.
        foreignLeft:
          $ref: '#/components/schemas/ForeignAmount'
        methodName:
          type: string
        lookedUpAt:
          type: string
          format: date-time
        lastError:
          type: string
          description: Set if Toss did not answer the last lookup.
        refundedBy:
          $ref: 'common.yaml#/components/schemas/Audit'
        keptBy:
          $ref: 'common.yaml#/components/schemas/Audit'
    LostChargePage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LostCharge'
        next:
          type: string
    DifferenceCounts:
      type: object
      required: [pending, open, resolved, acknowledged]
      properties:
        pending:
          type: integer
          format: int64
        open:
          type: integer
          format: int64
        resolved:
          type: integer
          format: int64
        acknowledged:
          type: integer
          format: int64
    Comparison:
      type: object
      required: [date, status, run, phase, transactions, foreign, entries, paidAnotherWay, differences, since]
      properties:
        date:
          type: string
          format: date
        status:
          type: string
          enum: [MATCHED, MISMATCHED, INCOMPLETE]
        run:
          type: integer
          format: int64
        phase:
          type: string
          enum: [TOSS, LEDGER, REVIEW, DONE]
          description: Reading Toss's list, reading our entries, waiting for repairs, or finished.
        transactions:
          type: integer
          format: int64
          description: The rows of Toss's list that this run has read.
        foreign:
          type: integer
          format: int64
          description: Those of them that another system or stage made.
        entries:
          type: integer
          format: int64
          description: Our money entries that this run has read, and those that its repairs recorded.
        paidAnotherWay:
          type: integer
          format: int64
          description: Those of them that did not go through Toss.
        differences:
          $ref: '#/components/schemas/DifferenceCounts'
        since:
          type: string
          format: date-time
        nextAt:
          type: string
          format: date-time
        finishedAt:
          type: string
          format: date-time
        lastError:
          type: string
        history:
          type: array
          items:
            $ref: '#/components/schemas/AuditRecord'
          description: The latest 20 runs that operators asked for, newest first. Lists leave it out.
        empty:
          type: boolean
          description: True for a day that only an operator asked for and that holds nothing of ours. Lists leave it out.
    ComparisonPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Comparison'
        next:
          type: string
    Difference:
      type: object
      required: [differenceId, date, kind, status, orderId, tossOrderId, at, foundAt]
      properties:
        differenceId:
          type: string
        date:
          type: string
          format: date
        kind:
          type: string
          enum: [MISSING_HERE, MISSING_AT_TOSS, AMOUNT_DIFFERS, TAX_FREE_DIFFERS, PAID_TWICE,
            NOT_PAID_OUT, UNKNOWN_PAYOUT, PAYOUT_DIFFERS]
        status:
          type: string
          enum: [PENDING, OPEN, RESOLVED, ACKNOWLEDGED]
          description: It is `PENDING` while a repair or work in flight may explain it.
        orderId:
          type: string
        tossOrderId:
          type: string
        paymentKey:
          type: string
        transactionKey:
          type: string
        at:
          type: string
          format: date-time
        tossAmount:
          type: integer
          format: int64
          description: Without its sign.
        tossStatus:
          type: string
        ourAmount:
          type: integer
          format: int64
        ourKind:
          type: string
          enum: [CHARGE, REFUND]
        foundAt:
          type: string
          format: date-time
        acknowledgedBy:
          $ref: 'common.yaml#/components/schemas/Audit'
        tossKind:
          type: string
          enum: [CHARGE, REFUND]
          description: Absent if Toss has no row, or if nothing tells whether its row is a charge or a cancel.
        foreignAmount:
          $ref: '#/components/schemas/ForeignAmount'
        tossTaxFreeAmount:
          type: integer
          format: int64
          description: With `TAX_FREE_DIFFERS`.
        paidTwiceAmount:
          type: integer
          format: int64
          description: With `PAID_TWICE`. How much of this refund the shop had also paid another way.
        ourTaxFreeAmount:
          type: integer
          format: int64
          description: With `TAX_FREE_DIFFERS`.
    DifferencePage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
        next:
          type: string
    Figures:
      type: object
      description: What one money entry adds to its month, or the sum of that over many. Amounts are won.
      required:
        - entries
        - unsettled
        - sales
        - refunds
        - net
        - supplyValue
        - vat
        - taxFree
        - fees
        - feesVat
        - payout
        - awaiting
        - discrepancy
        - paidAnotherWay
      properties:
        entries:
          type: integer
          format: int64
        unsettled:
          type: integer
          format: int64
          description: The entries for which a settlement is still expected.
        sales:
          type: integer
          format: int64
        refunds:
          type: integer
          format: int64
        net:
          type: integer
          format: int64
          description: It is `supplyValue + vat + taxFree`, and `fees + payout + awaiting + discrepancy - paidAnotherWay`.
        supplyValue:
          type: integer
          format: int64
        vat:
          type: integer
          format: int64
        taxFree:
          type: integer
          format: int64
        fees:
          type: integer
          format: int64
          description: Toss's fees, with their VAT.
        feesVat:
          type: integer
          format: int64
        payout:
          type: integer
          format: int64
          description: What Toss has paid out, or has given a date for.
        awaiting:
          type: integer
          format: int64
          description: The amount of the unsettled entries, before fees.
        discrepancy:
          type: integer
          format: int64
          description: Our amount less the one that Toss settled, or all of it if it was written off.
        paidAnotherWay:
          type: integer
          format: int64
          description: The part of `refunds` that did not go through Toss.
    OrderSettlements:
      type: object
      description: |
        What Toss has settled of one order, in won. A refund's amounts are negative. It is absent until Toss has
        settled something, or a settlement is overdue.
      required: [settled, differences]
      properties:
        settled:
          type: array
          items:
            type: object
            required: [transactionKey, amount, fee, payout, soldDate, paidOutDate]
            properties:
              transactionKey:
                type: string
              amount:
                type: integer
                format: int64
              fee:
                type: integer
                format: int64
              payout:
                type: integer
                format: int64
              soldDate:
                type: string
                format: date
                description: The day under which Toss lists it.
              paidOutDate:
                type: string
                format: date
        differences:
          type: array
          description: Those that are open or accepted. A side that lacks the transaction has an amount of 0.
          items:
            type: object
            required: [date, differenceId, kind, ourAmount, tossAmount, foundAt, accepted]
            properties:
              date:
                type: string
                format: date
                description: The day whose comparison holds it.
              differenceId:
                type: string
              kind:
                type: string
                enum: [NOT_PAID_OUT, UNKNOWN_PAYOUT, PAYOUT_DIFFERS]
              ourAmount:
                type: integer
                format: int64
              tossAmount:
                type: integer
                format: int64
              foundAt:
                type: string
                format: date-time
              accepted:
                type: boolean
    SettledEntry:
      type: object
      required: [entry, method, settlement, figures]
      properties:
        entry:
          $ref: '#/components/schemas/MoneyEntry'
        method:
          $ref: '#/components/schemas/PaymentMethod'
        settlement:
          type: string
          enum: [SETTLED, AWAITED, WRITTEN_OFF, PAID_ANOTHER_WAY, NOT_IN_WON, RETURNED]
        soldDate:
          type: string
          format: date
          description: The day under which Toss lists the settlement.
        paidOutDate:
          type: string
          format: date
        figures:
          $ref: '#/components/schemas/Figures'
    SettledEntryPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SettledEntry'
        next:
          type: string
    Month:
      type: object
      required:
        - month
        - asOf
        - provisional
        - reasons
        - sales
        - refunds
        - net
        - paidOut
        - owed
        - totals
        - methods
        - days
        - uncounted
        - payouts
        - deposits
      properties:
        month:
          type: string
        asOf:
          type: string
          format: date
          description: The day up to which a payout counts as made.
        provisional:
          type: boolean
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/MonthReason'
          description: Why it is provisional.
        sales:
          type: integer
          format: int64
        refunds:
          type: integer
          format: int64
        net:
          type: integer
          format: int64
        paidOut:
          type: integer
          format: int64
          description: What Toss has paid for this month's entries.
        owed:
          type: integer
          format: int64
          description: What Toss has yet to pay for them. Unsettled entries count before fees.
        totals:
          $ref: '#/components/schemas/Figures'
        methods:
          type: array
          items:
            $ref: '#/components/schemas/MonthMethod'
        days:
          type: array
          items:
            $ref: '#/components/schemas/MonthDay'
        uncounted:
          type: array
          items:
            type: string
            format: date
          description: Busy days that are not yet added up, and of which the figures hold only a part.
        payouts:
          type: array
          items:
            $ref: '#/components/schemas/MonthPayout'
          description: Of this month's entries, whenever they are paid.
        deposits:
          type: array
          items:
            $ref: '#/components/schemas/MonthDeposit'
          description: What Toss pays into the bank during this month, whenever it was sold.
    MonthReason:
      type: object
      required: [cause, dates]
      properties:
        cause:
          type: string
          enum: [NOT_OVER, NOT_COMPARED, NOT_SCHEDULED, OPEN_DIFFERENCES, NOT_FETCHED, NOT_SETTLED, TEST_KEY, REFUNDS_IN_TRANSIT]
        dates:
          type: array
          items:
            type: string
            format: date
        lastError:
          type: string
          description: With `NOT_FETCHED`, while Toss fails.
    MonthMethod:
      type: object
      required: [method, figures]
      properties:
        method:
          $ref: '#/components/schemas/PaymentMethod'
        figures:
          $ref: '#/components/schemas/Figures'
    MonthDay:
      type: object
      required: [date, sales, refunds]
      properties:
        date:
          type: string
          format: date
        sales:
          type: integer
          format: int64
        refunds:
          type: integer
          format: int64
    MonthPayout:
      type: object
      required: [date, amount]
      properties:
        date:
          type: string
          format: date
        amount:
          type: integer
          format: int64
    MonthDeposit:
      type: object
      required: [paidOutDate, soldDate, amount, otherSystems]
      properties:
        paidOutDate:
          type: string
          format: date
        soldDate:
          type: string
          format: date
        amount:
          type: integer
          format: int64
        otherSystems:
          type: integer
          format: int64
          description: The part of `amount` for orders that are not Hanbeon's.
    TossWebhook:
      description: Whatever Toss sends. Subscribe to `PAYMENT_STATUS_CHANGED`. `DEPOSIT_CALLBACK` is understood too.
      nullable: true
