// The reference checkout: all that a browser has to do with Hanbeon. It imports nothing, so copy it.

/**
 * What the page does next.
 * - `order`: show the order as it now stands.
 * - `quoted`: show `quote`.
 * - `choose`: the widget is on the page. Offer a button that calls `payInWidget` with `widget`.
 * - `deposit`: nothing is paid yet. Show `virtualAccount`, and do not offer to pay another way.
 * - `repriced`: no order was made, as the total is not the one that the buyer saw. Show `amount`, and ask again.
 * - `retry`: nothing was charged. Explain `code`, and offer `pay` again.
 * - `unavailable`: nothing was charged, and payments do not work at present.
 * - `restart`: this order takes no more attempts. Cancel it and make a new one.
 * - `signIn`: the token was refused. Sign in and repeat the same call; do not offer to pay again.
 * - `refused`: the request itself is wrong. Explain `code`, at `field` if there is one.
 * @typedef {object} Next
 * @property {"order" | "quoted" | "choose" | "deposit" | "repriced" | "retry" | "unavailable" | "restart" | "signIn" | "refused"} step
 * @property {string} [code]
 * @property {string} [field] Such as `recipient.phone`.
 * @property {Quote} [quote] Given with `quoted`.
 * @property {Widget} [widget] Given with `choose`.
 * @property {VirtualAccount} [virtualAccount] Given with `deposit`.
 * @property {string} [orderId] Given by `createOrder`.
 * @property {number} [amount] Given with `repriced`.
 * @property {number} [max] Given with the code `POINTS_EXCEED_TOTAL`: the most points that the basket takes.
 *
 * @typedef {object} Basket
 * @property {{ sku: string, quantity: number, metadata?: Record<string, string> }[]} items
 * @property {string[]} [couponCodes]
 * @property {number} [points] One pays one won. If the buyer has too few, the order is made and then cancelled.
 * @property {Recipient} [recipient]
 * @property {Record<string, string>} [metadata]
 *
 * @typedef {object} Quote
 * @property {number} amount What is left for Toss to charge. If that is 0, show the order instead of calling `pay`.
 * @property {number} [pointsAmount]
 * @property {number} discountAmount
 * @property {{ name: string, amount: number }[]} fees
 * @property {number} [freeFrom] Goods of this total would ship free.
 *
 * @typedef {Record<"name" | "phone" | "postalCode" | "address1", string> & { address2?: string, note?: string }} Recipient
 *
 * @typedef {object} VirtualAccount
 * @property {string} bankCode
 * @property {string} accountNumber
 * @property {string} dueAt
 * @property {string} [depositSeenAt] The money has arrived, and counts in a few minutes.
 *
 * @typedef {{ bank: string, accountNumber: string, holderName: string }} RefundAccount `bank` is Toss's code.
 *
 * @typedef {{ successUrl: string, failUrl: string }} Urls Put `orderId` in both.
 * @typedef {"CARD" | "TRANSFER" | "VIRTUAL_ACCOUNT" | "MOBILE_PHONE" | `${"CULTURE" | "BOOK" | "GAME"}_GIFT_CERTIFICATE`} WindowMethod
 * @typedef {{ selector: string, variantKey?: string }} Place
 *
 * @typedef {object} Widget
 * @property {(amount: { currency: string, value: number }) => Promise<void>} setAmount
 * @property {(place: Place) => Promise<unknown>} renderPaymentMethods
 * @property {(place: Place) => Promise<unknown>} renderAgreement
 * @property {(request: Urls & { orderId: string, orderName: string, taxFreeAmount: number }) => Promise<unknown>} requestPayment
 *
 * @typedef {{ payment(who: { customerKey: string }): { requestPayment(request: object): Promise<unknown> } }} Toss
 * @typedef {{ widgets(who: { customerKey: string }): Widget }} TossWithWidgets
 * @typedef {{ status: number, body: Record<string, any>, retryAfterSeconds: number }} Reply
 */

const TIMEOUT_MS = 30_000;
const PAUSE_SECONDS = 2;
/** The order takes no payment now. After `DEPOSIT_PENDING`, its payment has the open `virtualAccount`. */
const ORDER_SAYS_WHY = ["ALREADY_PAID", "PAYMENT_CLOSED", "DEPOSIT_PENDING"];

export class Checkout {
  /**
   * @param {object} options
   * @param {string} options.apiUrl
   * @param {string} options.token The buyer's JWT.
   * @param {(why: "preparing" | "confirming") => void} options.onWait While confirming, never offer to pay.
   */
  constructor(options) {
    this.options = options;
  }

  /**
   * What the order would cost, or why it would be refused. It holds nothing, so ask whenever the basket changes.
   * @param {Basket} basket
   * @returns {Promise<Next>}
   */
  async quote(basket) {
    const reply = await this.#callUntilAnswered("POST", "/v1/quotes", basket);
    return reply.status === 200 ? { step: "quoted", quote: /** @type {Quote} */ (reply.body) } : refusal(reply);
  }

  /**
   * @param {Basket & { expectedAmount: number }} basket With the total that the page showed.
   * @param {string} key Keep it until the basket changes, so that a repeat gets the same order.
   * @returns {Promise<Next>}
   */
  async createOrder(basket, key) {
    const reply = await this.#callUntilAnswered("POST", "/v1/orders", basket, { "Idempotency-Key": key });
    if (reply.status === 201) return { step: "order", orderId: reply.body.orderId };
    const { code, amount } = reply.body;
    return code === "PRICE_CHANGED" ? { step: "repriced", code, amount } : refusal(reply);
  }

  /**
   * Once the order is being prepared, this is refused with `ORDER_STATUS_CONFLICT`.
   * @param {string} orderId
   * @param {Recipient} recipient
   * @returns {Promise<Next>}
   */
  async changeRecipient(orderId, recipient) {
    const reply = await this.#callUntilAnswered("PUT", `/v1/orders/${orderId}/recipient`, recipient);
    return reply.status === 200 ? { step: "order" } : refusal(reply);
  }

  /**
   * Opens an attempt, then Toss's window, which leaves this page for one of the two URLs.
   * @param {string} orderId
   * @param {Toss} toss What `TossPayments(clientKey)` returns, for a key with `_ck_`.
   * @param {Urls} urls
   * @param {WindowMethod} [method] `CARD` offers easy pay too.
   * @returns {Promise<Next | undefined>} Nothing if the browser is on its way.
   */
  pay(orderId, toss, urls, method = "CARD") {
    return this.#withAttempt(orderId, async (attempt) => {
      const byDeposit = method === "VIRTUAL_ACCOUNT";
      // Otherwise Toss would issue an account that Hanbeon closes at once.
      if (byDeposit && !attempt.depositHours) return /** @type {Next} */ ({ step: "retry", code: "DEPOSITS_OFF" });
      const options = byDeposit ? { virtualAccount: { validHours: attempt.depositHours } } : {};
      const payment = toss.payment({ customerKey: attempt.customerKey });
      await payment.requestPayment({ method, amount: amountOf(attempt), ...options, ...requestOf(attempt, urls) });
      return undefined;
    });
  }

  /**
   * Draws Toss's widget, in which the buyer chooses a method. Call it once on a page, as Toss refuses to draw a second.
   * The attempt that it opens gives the buyer time to choose.
   * @param {string} orderId
   * @param {TossWithWidgets} toss What `TossPayments(clientKey)` returns, for a key with `_gck_`.
   * @param {{ methods: Place, agreement: Place }} places
   * @returns {Promise<Next>}
   */
  showWidget(orderId, toss, places) {
    return this.#withAttempt(orderId, async (attempt) => {
      const widget = toss.widgets({ customerKey: attempt.customerKey });
      await widget.setAmount(amountOf(attempt));
      await Promise.all([widget.renderPaymentMethods(places.methods), widget.renderAgreement(places.agreement)]);
      return /** @type {Next} */ ({ step: "choose", widget });
    });
  }

  /**
   * Like `pay`, with the method that is chosen in the widget. Each call opens an attempt of its own, since the order may
   * have been paid or cancelled while the buyer chose. After `retry`, call it again with the same widget.
   * @param {string} orderId
   * @param {Widget} widget
   * @param {Urls} urls
   * @returns {Promise<Next | undefined>} Nothing if the browser is on its way.
   */
  payInWidget(orderId, widget, urls) {
    return this.#withAttempt(orderId, async (attempt) => {
      await widget.setAmount(amountOf(attempt));
      await widget.requestPayment(requestOf(attempt, urls));
      return undefined;
    });
  }

  /**
   * Call it at `successUrl`, where the buyer has not paid yet. It asks until the outcome is known.
   * @param {URLSearchParams} query What Toss added to that URL.
   * @returns {Promise<Next>}
   */
  async confirm(query) {
    const payment = {
      tossOrderId: query.get("orderId"),
      paymentKey: query.get("paymentKey"),
      amount: Number(query.get("amount")),
    };
    for (;;) {
      const reply = await this.#call("POST", "/v1/payments/confirm", payment);
      const { code, providerCode, retryable } = reply.body;
      if (reply.status === 200 || ORDER_SAYS_WHY.includes(code)) return { step: "order" };
      if (reply.status === 202) return { step: "deposit", virtualAccount: reply.body.virtualAccount };
      if (reply.status === 402) return { step: retryable ? "retry" : "order", code: providerCode };
      if (code === "AMOUNT_MISMATCH") return { step: "retry", code };
      if (code === "PROVIDER_MISCONFIGURED") return { step: "unavailable", code };
      if (code !== "APPROVAL_PENDING" && !isUnknown(reply)) return refusal(reply);
      await this.#wait("confirming", reply);
    }
  }

  /**
   * Ask for it while the order's `refundStatus` is `NEEDS_ACCOUNT`. Toss checks it later, and may refuse it: the order
   * then needs an account again.
   * @param {string} orderId
   * @param {RefundAccount} account
   * @returns {Promise<Next>}
   */
  async giveRefundAccount(orderId, account) {
    const reply = await this.#callUntilAnswered("PUT", `/v1/payments/${orderId}/refund-account`, account);
    return reply.status === 200 ? { step: "order" } : refusal(reply);
  }

  /**
   * Offer it while the payment has `canRequestCashReceipt`. The payment's `cashReceipt` then says how it went.
   * @param {string} orderId
   * @param {{ type: "PERSONAL" | "BUSINESS", identityNumber: string }} request
   * @returns {Promise<Next>}
   */
  async requestCashReceipt(orderId, request) {
    const reply = await this.#callUntilAnswered("POST", `/v1/payments/${orderId}/cash-receipt`, request);
    return reply.status === 200 || reply.status === 202 ? { step: "order" } : refusal(reply);
  }

  /**
   * @template T
   * @param {string} orderId
   * @param {(attempt: Reply["body"]) => Promise<T>} use Its calls to Toss's SDK.
   * @returns {Promise<T | Next>}
   */
  async #withAttempt(orderId, use) {
    for (;;) {
      const reply = await this.#call("POST", `/v1/payments/${orderId}/attempts`);
      const { code } = reply.body;
      if (reply.status === 201) return use(reply.body).catch(stoppedInBrowser);
      if (ORDER_SAYS_WHY.includes(code)) return { step: "order" };
      if (code === "TOO_MANY_ATTEMPTS") return { step: "restart", code };
      if (code === "PAYMENTS_PAUSED") return { step: "unavailable", code };
      if (code === "PAYMENT_NOT_READY") {
        // An order that is free, cancelled or unknown would get this reply for ever.
        const order = await this.#call("GET", `/v1/orders/${orderId}`);
        const open = isUnknown(order) || ["PENDING", "AWAITING_PAYMENT"].includes(order.body.status);
        if (!open) return order.status === 200 ? { step: "order" } : refusal(order);
      } else if (code !== "APPROVAL_PENDING" && !isUnknown(reply)) {
        return refusal(reply);
      }
      await this.#wait(code === "APPROVAL_PENDING" ? "confirming" : "preparing", reply);
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} body
   * @param {Record<string, string>} [headers]
   * @returns {Promise<Reply>}
   */
  async #callUntilAnswered(method, path, body, headers) {
    for (;;) {
      const reply = await this.#call(method, path, body, headers);
      if (!isUnknown(reply)) return reply;
      await this.#wait("preparing", reply);
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Record<string, string>} [headers]
   * @returns {Promise<Reply>} With the status 0 if no whole reply came.
   */
  async #call(method, path, body, headers) {
    try {
      const response = await fetch(this.options.apiUrl + path, {
        method,
        headers: { Authorization: `Bearer ${this.options.token}`, "Content-Type": "application/json", ...headers },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return {
        status: response.status,
        body: await response.json(),
        retryAfterSeconds: Number(response.headers.get("Retry-After")) || PAUSE_SECONDS,
      };
    } catch {
      return { status: 0, body: {}, retryAfterSeconds: PAUSE_SECONDS };
    }
  }

  /**
   * @param {"preparing" | "confirming"} why
   * @param {Reply} reply
   */
  #wait(why, reply) {
    this.options.onWait(why);
    return new Promise((resume) => setTimeout(resume, reply.retryAfterSeconds * 1000));
  }
}

/** @param {Reply["body"]} attempt */
function amountOf(attempt) {
  return { currency: "KRW", value: attempt.amount };
}

/**
 * @param {Reply["body"]} attempt
 * @param {Urls} urls
 */
function requestOf(attempt, urls) {
  return { taxFreeAmount: attempt.taxFreeAmount, orderId: attempt.tossOrderId, orderName: attempt.orderName, ...urls };
}

/**
 * The SDK throws when the buyer closes it, has chosen no method or has not agreed, and for a key of the other kind.
 * @param {{ code?: string }} error
 * @returns {Next}
 */
function stoppedInBrowser({ code }) {
  return { step: "retry", code };
}

/**
 * The call may or may not have taken effect. Each one here is safe to repeat.
 * @param {Reply} reply
 */
function isUnknown({ status, body }) {
  return status === 0 || status === 429 || status >= 500 || body.code === "TRY_AGAIN";
}

/**
 * @param {Reply} reply
 * @returns {Next}
 */
function refusal({ status, body }) {
  const { code, field, max } = body;
  return { step: status === 401 || status === 403 ? "signIn" : "refused", code, field, max };
}
