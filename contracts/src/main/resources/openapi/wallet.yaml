openapi: 3.0.3
info:
  title: Hanbeon Wallet
  version: 0.1.0
  description: Members' points, which they are given or buy at Google Play and the App Store.
paths:
  /v1/wallet:
    get:
      operationId: getWallet
      summary: Show your balance and store account token
      tags: [Wallet]
      security:
        - jwt: []
      responses:
        '200':
          description: The wallet. The first request makes it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/wallet/charges:
    post:
      operationId: chargeWallet
      summary: Present a store receipt
      description: |
        The receipt is its own idempotency key. Another member's receipt, or one for another product or app, is 409
        `PURCHASE_CONFLICT`. The 422s are `RECEIPT_INVALID`, `PURCHASE_CANCELLED`, `PURCHASE_REFUNDED` and
        `SANDBOX_REFUSED`. While the store is unreachable, a receipt that was already presented for another product or
        app is 503 `TRY_AGAIN`.
      tags: [Wallet]
      security:
        - jwt: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWalletCharge'
      responses:
        '201':
          description: The points are in the wallet, by this request or an earlier one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletCharge'
        '202':
          description: Not yet. We keep trying, and the same request may be sent again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingWalletCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/wallet/entries:
    get:
      operationId: listWalletEntries
      summary: List the changes to your balance, newest first
      tags: [Wallet]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/wallet/lots:
    get:
      operationId: listLots
      summary: List your lots, in the order in which they are spent
      tags: [Wallet]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of lots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LotPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /v1/wallet/purchases:
    get:
      operationId: listMemberPurchases
      summary: List your purchases, newest first
      tags: [Wallet]
      security:
        - jwt: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of purchases.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PurchasePage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}:
    get:
      operationId: getWalletAsAdmin
      summary: Show a member's balance and store account token
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
      responses:
        '200':
          description: The wallet. The first request makes it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/charges:
    post:
      operationId: chargeWalletAsAdmin
      summary: Present a store receipt
      description: |
        The receipt is its own idempotency key. Another member's receipt, or one for another product or app, is 409
        `PURCHASE_CONFLICT`. The 422s are `RECEIPT_INVALID`, `PURCHASE_CANCELLED`, `PURCHASE_REFUNDED` and
        `SANDBOX_REFUSED`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWalletChargeAsAdmin'
      responses:
        '201':
          description: The points are in the wallet, by this request or an earlier one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletCharge'
        '202':
          description: Not yet. We keep trying, and the same request may be sent again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingWalletCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/entries:
    get:
      operationId: listWalletEntriesAsAdmin
      summary: List the changes to a member's balance, newest first
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/entries/{sequence}/reversal:
    post:
      operationId: reverseSpend
      summary: Undo a spend, once
      description: |
        It posts a `RETURN`, and the points go back to their lots. An entry that is no spend, an order's spend, and a spend
        that was undone under another key are 409 `LEDGER_CONFLICT`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: '#/components/parameters/EntrySequence'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendReversal'
      responses:
        '201':
          description: The new entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/lots:
    get:
      operationId: listLotsAsAdmin
      summary: List a member's lots, in the order in which they are spent
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of lots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LotPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/purchases:
    get:
      operationId: listMemberPurchasesAsAdmin
      summary: List a member's purchases, newest first
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of purchases.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PurchasePage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/grants:
    post:
      operationId: grantPoints
      summary: Give points
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PointsGrant'
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets/{buyerId}/spends:
    post:
      operationId: spendPoints
      summary: Take points
      description: |
        More than the balance is 409 `INSUFFICIENT_POINTS`, which carries `balance`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/BuyerId'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PointsChange'
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet:
    get:
      operationId: getWalletAsAdminByQuery
      summary: Show a member's balance and store account token
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
      responses:
        '200':
          description: The wallet. The first request makes it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/charges:
    post:
      operationId: chargeWalletAsAdminByQuery
      summary: Present a store receipt
      description: |
        The receipt is its own idempotency key. Another member's receipt, or one for another product or app, is 409
        `PURCHASE_CONFLICT`. The 422s are `RECEIPT_INVALID`, `PURCHASE_CANCELLED`, `PURCHASE_REFUNDED` and
        `SANDBOX_REFUSED`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWalletChargeAsAdmin'
      responses:
        '201':
          description: The points are in the wallet, by this request or an earlier one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletCharge'
        '202':
          description: Not yet. We keep trying, and the same request may be sent again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitingWalletCharge'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/entries:
    get:
      operationId: listWalletEntriesAsAdminByQuery
      summary: List the changes to a member's balance, newest first
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/entries/{sequence}/reversal:
    post:
      operationId: reverseSpendByQuery
      summary: Undo a spend, once
      description: |
        It posts a `RETURN`, and the points go back to their lots. An entry that is no spend, an order's spend, and a spend
        that was undone under another key are 409 `LEDGER_CONFLICT`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
        - $ref: '#/components/parameters/EntrySequence'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SpendReversal'
      responses:
        '201':
          description: The new entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/lots:
    get:
      operationId: listLotsAsAdminByQuery
      summary: List a member's lots, in the order in which they are spent
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of lots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LotPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/grants:
    post:
      operationId: grantPointsByQuery
      summary: Give points
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PointsGrant'
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/spends:
    post:
      operationId: spendPointsByQuery
      summary: Take points
      description: |
        More than the balance is 409 `INSUFFICIENT_POINTS`, which carries `balance`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/Member'
        - $ref: 'common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PointsChange'
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntry'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallets:
    get:
      operationId: listWallets
      summary: List wallets, oldest first
      description: With `buyerId`, it lists that member's wallet if there is one, and makes none. Give one filter at most.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/WalletStanding'
        - $ref: '#/components/parameters/OnlyMember'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of wallets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/holds/{orderId}:
    get:
      operationId: getHold
      summary: Show what became of an order's points
      description: |
        It is `NOT_FOUND` for an order without points, and until the wallet has heard of the order.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/OrderId'
      responses:
        '200':
          description: The hold.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hold'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/products:
    get:
      operationId: listWalletProducts
      summary: List products by id
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of products.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletProductPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/products/{productId}:
    get:
      operationId: getWalletProduct
      summary: Show what a product is worth
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/WalletProductId'
      responses:
        '200':
          description: The product.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletProduct'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
    put:
      operationId: putWalletProduct
      summary: Say what a product is worth
      description: |
        Purchases that were waiting for it, dismissed ones too, are granted by the next sweeps. Earlier grants keep their points.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/WalletProductId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWalletProduct'
      responses:
        '200':
          description: The product.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletProduct'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases:
    get:
      operationId: listPurchases
      summary: List the purchases in a ledger, oldest first
      description: |
        With `buyerId`, it lists that member's purchases, newest first. With `storeOrderId`, it finds one. Give one filter
        at most.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseLedger'
        - $ref: '#/components/parameters/OnlyMember'
        - $ref: '#/components/parameters/StoreOrderId'
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of purchases.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PurchasePage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases/{purchaseId}:
    get:
      operationId: getPurchase
      summary: Show a purchase
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseId'
      responses:
        '200':
          description: The purchase.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases/{purchaseId}/lookup:
    post:
      operationId: lookUpPurchase
      summary: Ask the store now, and act on its answer
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseId'
      responses:
        '200':
          description: The purchase.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases/{purchaseId}/assign:
    post:
      operationId: assignPurchase
      summary: Give an ownerless purchase to a member
      description: |
        Any other purchase is 409 `LEDGER_CONFLICT`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PurchaseAssignment'
      responses:
        '200':
          description: The purchase.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases/{purchaseId}/reassign:
    post:
      operationId: reassignPurchase
      summary: Move an assigned purchase to another member
      description: |
        Its points move with it, even if that leaves the first member below 0. A purchase that no operator assigned is 409
        `LEDGER_CONFLICT`. If `fromBuyerId` is not its owner, the answer is 409 `CHANGED_MEANWHILE`.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PurchaseReassignment'
      responses:
        '200':
          description: The purchase.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/purchases/{purchaseId}/dismiss:
    post:
      operationId: dismissPurchase
      summary: Take a purchase off the ledgers
      description: |
        It moves no points, and later news still counts. A purchase that is not `STALLED`, `UNKNOWN_PRODUCT` or
        `OWNERLESS` is 409 `LEDGER_CONFLICT`, and so is one that was dismissed by someone else or for another reason.
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: '#/components/parameters/PurchaseId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PurchaseDismissal'
      responses:
        '200':
          description: The purchase.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/months/{month}:
    get:
      operationId: getPointsMonth
      summary: Show the points that the shop owed at a Korean month's start and end, and what moved
      description: It reads stored sums, so its time does not grow with the members or their entries.
      tags: [Wallet]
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
                $ref: '#/components/schemas/PointsMonth'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /admin/wallet/recoveries:
    get:
      operationId: listRecoveries
      summary: Show how far each store's history has been read
      tags: [Wallet]
      security:
        - iam: []
      parameters:
        - $ref: 'common.yaml#/components/parameters/Limit'
        - $ref: 'common.yaml#/components/parameters/Cursor'
      responses:
        '200':
          description: A page of histories.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryPage'
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /webhooks/google:
    post:
      operationId: receiveGooglePush
      summary: Take a real-time developer notification from Pub/Sub
      description: |
        A push without a valid bearer token from our subscription is 401. A 503 asks for a retry.
      tags: [Wallet]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StoreNotification'
      responses:
        '200':
          description: An empty object, once the news is durable or is of no use to us.
          content:
            application/json:
              schema:
                type: object
        default:
          $ref: 'common.yaml#/components/responses/Problem'
  /webhooks/apple:
    post:
      operationId: receiveAppleNotification
      summary: Take an App Store Server Notification, version 2
      description: |
        A `signedPayload` that Apple did not sign for one of our apps is 401. A 503 asks for a retry.
      tags: [Wallet]
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StoreNotification'
      responses:
        '200':
          description: An empty object, once the news is durable or is of no use to us.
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
    Member:
      name: buyerId
      in: query
      required: true
      description: Unlike a path, a query can hold an id with `/`, `?`, `#` or `%`.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    OnlyMember:
      name: buyerId
      in: query
      schema:
        type: string
        minLength: 1
        maxLength: 255
    StoreOrderId:
      name: storeOrderId
      in: query
      description: Google's order number, such as `GPA.1234-5678-9012-34567`, or Apple's transaction id.
      schema:
        type: string
        pattern: '^[A-Za-z0-9_.-]{1,100}$'
    WalletProductId:
      name: productId
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/StoreProductId'
    EntrySequence:
      name: sequence
      in: path
      required: true
      schema:
        type: string
        pattern: '^[1-9][0-9]{0,11}$'
    PurchaseId:
      name: purchaseId
      in: path
      required: true
      schema:
        type: string
        pattern: '^[0-9a-f]{32}$'
    WalletStanding:
      name: status
      in: query
      description: '`NEGATIVE` is a balance below 0. Both by default.'
      schema:
        type: string
        enum: [GOOD, NEGATIVE]
    PurchaseLedger:
      name: status
      in: query
      description: By default `STALLED`, `UNKNOWN_PRODUCT` and `OWNERLESS`.
      schema:
        $ref: '#/components/schemas/PurchaseLedgerName'
  schemas:
    StoreProductId:
      type: string
      pattern: '^[A-Za-z0-9_][A-Za-z0-9_.-]{0,199}$'
    WalletApp:
      type: string
      description: An app's `name` in the wallet's secret.
      pattern: '^[a-z0-9][a-z0-9-]{0,39}$'
    StorePlatform:
      type: string
      enum: [google, apple]
    StoreEnvironment:
      type: string
      enum: [PRODUCTION, SANDBOX]
    PurchaseStatus:
      type: string
      enum: [UNVERIFIED, PENDING, OWNERLESS, UNKNOWN_PRODUCT, GRANTED, REFUNDED, CANCELLED, SANDBOX_REFUSED, INVALID]
    PurchaseLedgerName:
      type: string
      description: A purchase's status, unless it has stalled or been dismissed.
      enum:
        [UNVERIFIED, PENDING, OWNERLESS, UNKNOWN_PRODUCT, GRANTED, REFUNDED, CANCELLED, SANDBOX_REFUSED, INVALID,
         STALLED, DISMISSED]
    StoreNotification:
      description: The store's own body.
    NewWalletCharge:
      type: object
      additionalProperties: false
      required: [platform, productId, receipt]
      properties:
        platform:
          $ref: '#/components/schemas/StorePlatform'
        productId:
          $ref: '#/components/schemas/StoreProductId'
        receipt:
          type: string
          description: Google's purchase token, or Apple's signed transaction.
        app:
          $ref: '#/components/schemas/WalletApp'
    NewWalletChargeAsAdmin:
      type: object
      additionalProperties: false
      required: [platform, productId, receipt]
      properties:
        platform:
          $ref: '#/components/schemas/StorePlatform'
        productId:
          $ref: '#/components/schemas/StoreProductId'
        receipt:
          type: string
          description: Google's purchase token, or Apple's signed transaction.
        app:
          $ref: '#/components/schemas/WalletApp'
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    PointsChange:
      type: object
      additionalProperties: false
      required: [points, reason, actor]
      properties:
        points:
          type: integer
          minimum: 1
          maximum: 1000000000
        reason:
          type: string
          minLength: 1
          maxLength: 500
        actor:
          type: string
          minLength: 1
          maxLength: 100
        app:
          $ref: '#/components/schemas/WalletApp'
    PointsGrant:
      type: object
      additionalProperties: false
      required: [points, reason, actor]
      properties:
        points:
          type: integer
          minimum: 1
          maximum: 1000000000
        reason:
          type: string
          minLength: 1
          maxLength: 500
        actor:
          type: string
          minLength: 1
          maxLength: 100
        app:
          $ref: '#/components/schemas/WalletApp'
        expiresAt:
          type: string
          format: date-time
          description: When what is left of these points expires. It must be in the future. Without it they last.
    SpendReversal:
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
    NewWalletProduct:
      type: object
      additionalProperties: false
      required: [points]
      properties:
        points:
          type: integer
          minimum: 1
          maximum: 1000000000
          description: For one unit.
        expectedVersion:
          type: integer
          format: int64
          minimum: 0
          description: The `version` that you read, or 0 for a new product. Another is 409 `CHANGED_MEANWHILE`.
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    PurchaseAssignment:
      type: object
      additionalProperties: false
      required: [buyerId, actor, reason]
      properties:
        buyerId:
          type: string
          minLength: 1
          maxLength: 255
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    PurchaseReassignment:
      type: object
      additionalProperties: false
      required: [fromBuyerId, buyerId, actor, reason]
      properties:
        fromBuyerId:
          type: string
          minLength: 1
          maxLength: 255
        buyerId:
          type: string
          minLength: 1
          maxLength: 255
        actor:
          type: string
          minLength: 1
          maxLength: 100
        reason:
          type: string
          minLength: 1
          maxLength: 500
    PurchaseDismissal:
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
    Wallet:
      type: object
      required: [buyerId, balance, purchased, rewarded, held, entries, storeAccountToken, createdAt]
      properties:
        buyerId:
          type: string
        balance:
          type: integer
          format: int64
          description: Below 0 after a refund of points that were spent.
        purchased:
          type: integer
          format: int64
          description: The part of the balance that was bought at a store. It is below 0 when the balance is.
        rewarded:
          type: integer
          format: int64
          description: The rest of the balance. Only these points can pay for physical goods.
        held:
          type: integer
          format: int64
          description: Taken for orders that are not paid yet. They are no part of the balance.
        nextExpiry:
          type: string
          format: date-time
          description: No point expires earlier. Absent if none will.
        entries:
          type: integer
          format: int64
          description: How many entries there are.
        storeAccountToken:
          type: string
          format: uuid
          description: Pass it to the store with every purchase. It never changes.
        createdAt:
          type: string
          format: date-time
    WalletCharge:
      type: object
      required: [purchaseId, status, balance, points, duplicated]
      properties:
        purchaseId:
          type: string
        status:
          $ref: '#/components/schemas/PurchaseStatus'
        balance:
          type: integer
          format: int64
          description: The balance now.
        points:
          type: integer
          format: int64
          description: What the purchase granted, before any partial refund.
        duplicated:
          type: boolean
          description: Whether an earlier request or a webhook made the grant.
    WaitingWalletCharge:
      type: object
      required: [purchaseId, status]
      properties:
        purchaseId:
          type: string
        status:
          $ref: '#/components/schemas/PurchaseStatus'
    WalletProduct:
      type: object
      required: [productId, points, version, audit]
      properties:
        version:
          type: integer
          format: int64
          description: Rises when the points change.
        productId:
          type: string
        points:
          type: integer
          format: int64
        audit:
          $ref: 'common.yaml#/components/schemas/Audit'
    StoreMoney:
      type: object
      required: [milliunits, currency]
      properties:
        milliunits:
          type: integer
          format: int64
          description: Thousandths of the currency's unit, for the whole purchase. Only Apple reports it.
        currency:
          type: string
    WalletEntry:
      type: object
      required: [buyerId, sequence, type, points, balance, at]
      properties:
        buyerId:
          type: string
        sequence:
          type: integer
          format: int64
          description: Counts a member's entries from 1.
        type:
          type: string
          enum: [PURCHASE, REFUND, REVERSAL, GRANT, SPEND, REASSIGNMENT, EXPIRY, RETURN]
          description: A `REVERSAL` undoes a store's refund. A `RETURN` gives back points of a spend.
        points:
          type: integer
          format: int64
          description: Negative for a refund, a spend, an expiry, or a purchase that moved to another member.
        balance:
          type: integer
          format: int64
          description: Just after this entry.
        at:
          type: string
          format: date-time
        purchased:
          type: integer
          format: int64
          description: By how much it changed the wallet's `purchased`. An earlier release's entry gains it with the wallet's lots.
        rewarded:
          type: integer
          format: int64
          description: Likewise. The two add up to `points`.
        expiresAt:
          type: string
          format: date-time
          description: When a grant's points expire, or when the last of an expiry's did.
        orderId:
          type: string
          description: The order that spent or returned them.
        spendSequence:
          type: integer
          format: int64
          description: On a `RETURN`, the spend whose points it gives back.
        reversedBy:
          type: integer
          format: int64
          description: On a spend in a list, the entry that undid it.
        kind:
          type: string
          enum: [PURCHASED, REWARDED]
          description: Absent on a spend and a return.
        app:
          type: string
        platform:
          $ref: '#/components/schemas/StorePlatform'
        environment:
          $ref: '#/components/schemas/StoreEnvironment'
        purchaseId:
          type: string
        productId:
          type: string
        paid:
          $ref: '#/components/schemas/StoreMoney'
        businessKey:
          type: string
          description: Only on `/admin`, like `audit`.
        audit:
          $ref: 'common.yaml#/components/schemas/Audit'
    Lot:
      type: object
      required: [sequence, kind, points, createdAt]
      properties:
        sequence:
          type: integer
          format: int64
          description: Of the entry that made it.
        kind:
          type: string
          enum: [PURCHASED, REWARDED]
        points:
          type: integer
          format: int64
          description: What is left of it.
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
        purchaseId:
          type: string
    Hold:
      type: object
      required: [orderId, status, points, purchased, returned, createdAt]
      properties:
        orderId:
          type: string
        status:
          type: string
          description: It is `HELD` until the order is paid (`SPENT`) or cancelled unpaid (`RELEASED`).
          enum: [HELD, REFUSED, SPENT, RELEASED]
        points:
          type: integer
          format: int64
          description: What the order asked for.
        purchased:
          type: integer
          format: int64
          description: How many of the points that it took were purchased ones.
        returned:
          type: integer
          format: int64
          description: How many have gone back, also by a release.
        createdAt:
          type: string
          format: date-time
        buyerId:
          type: string
          description: Absent if it never took any points, like `spendSequence`.
        spendSequence:
          type: integer
          format: int64
          description: The entry that took them.
    Purchase:
      type: object
      required: [purchaseId, status, app, platform, createdAt]
      properties:
        purchaseId:
          type: string
        status:
          $ref: '#/components/schemas/PurchaseStatus'
        app:
          type: string
        platform:
          $ref: '#/components/schemas/StorePlatform'
        createdAt:
          type: string
          format: date-time
        buyerId:
          type: string
        productId:
          type: string
        quantity:
          type: integer
          format: int64
        environment:
          $ref: '#/components/schemas/StoreEnvironment'
        storeOrderId:
          type: string
          description: Google's order id, or Apple's transaction id.
        paid:
          $ref: '#/components/schemas/StoreMoney'
        points:
          type: integer
          format: int64
          description: Absent until it is granted.
        refundedPoints:
          type: integer
          format: int64
        handling:
          $ref: '#/components/schemas/PurchaseHandling'
    PurchaseHandling:
      type: object
      required: [businessKey, ledger, since, consumed, reassignable]
      properties:
        businessKey:
          type: string
        ledger:
          $ref: '#/components/schemas/PurchaseLedgerName'
        since:
          type: string
          format: date-time
        consumed:
          type: boolean
          description: Always true at Apple, once it has answered.
        nextTryAt:
          type: string
          format: date-time
        lastError:
          type: string
        claimant:
          type: string
          description: The member who presented it, or to whom it was assigned.
        reassignable:
          type: boolean
          description: Whether an operator named its owner, and so can correct that.
        claimedBy:
          $ref: 'common.yaml#/components/schemas/Audit'
        dismissal:
          $ref: 'common.yaml#/components/schemas/Audit'
    Recovery:
      type: object
      required: [history, readUntil, nextRunAt]
      properties:
        history:
          type: string
          description: Such as `shop:google` or `shop:apple:production`.
        readUntil:
          type: string
          format: date-time
        nextRunAt:
          type: string
          format: date-time
        lastError:
          type: string
    WalletPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Wallet'
        next:
          type: string
    WalletEntryPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WalletEntry'
        next:
          type: string
    LotPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Lot'
        next:
          type: string
    WalletProductPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WalletProduct'
        next:
          type: string
    PurchasePage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Purchase'
        next:
          type: string
    PointsMonth:
      type: object
      required:
        [month, provisional, incomplete, purchased, rewarded, total, spentOnOrders, returnedFromOrders, debtAtEnd]
      properties:
        month:
          type: string
        provisional:
          type: boolean
          description: The month is not over, or it is `incomplete`.
        incomplete:
          type: boolean
          description: Some entries are not in the figures yet. Ask again in a few minutes.
        purchased:
          $ref: '#/components/schemas/PointsFigures'
        rewarded:
          $ref: '#/components/schemas/PointsFigures'
        total:
          $ref: '#/components/schemas/PointsFigures'
        spentOnOrders:
          type: integer
          format: int64
          description: The part of `total.spent` that orders took.
        returnedFromOrders:
          type: integer
          format: int64
          description: The part of `total.returned` that orders gave back.
        debtAtEnd:
          type: integer
          format: int64
          description: What members with a balance below 0 owe the shop. It has already lowered `owedAtEnd`.
    PointsFigures:
      type: object
      description: '`owedAtEnd = owedAtStart + granted - spent + returned - expired - takenBack`.'
      required: [owedAtStart, granted, spent, returned, expired, takenBack, owedAtEnd]
      properties:
        owedAtStart:
          type: integer
          format: int64
        granted:
          type: integer
          format: int64
        spent:
          type: integer
          format: int64
        returned:
          type: integer
          format: int64
        expired:
          type: integer
          format: int64
        takenBack:
          type: integer
          format: int64
          description: By the stores' refunds, less those that a store reversed.
        owedAtEnd:
          type: integer
          format: int64
    RecoveryPage:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Recovery'
        next:
          type: string
