// Joins the shop's pages to the reference checkout.
import { Checkout } from "./checkout.js";
import { simulatedToss } from "./simulated-toss.js";

const checkout = new Checkout({
  apiUrl: location.origin,
  token: document.querySelector("main")?.dataset.token ?? "",
  onWait: (why) => document.querySelector(`[data-waiting=${why}]`)?.removeAttribute("hidden"),
});

/**
 * The order's page has the words for every outcome. It reads a pause from the payment, as a URL would outlast it.
 * @param {string | undefined} orderId
 * @param {import("./checkout.js").Next} next
 */
function showOrder(orderId, { code }) {
  const query = code && code !== "PAYMENTS_PAUSED" ? `?${new URLSearchParams({ code })}` : "";
  location.replace(`/shop/orders/${orderId}${query}`);
}

/** @param {HTMLFormElement} form */
function takeOrders(form) {
  let key = crypto.randomUUID();
  /** @type {number | undefined} The total that Hanbeon gave for this basket, once the page has shown it. */
  let repriced;
  let quoting = quoteAndShow(form);
  form.addEventListener("input", ({ target }) => {
    key = crypto.randomUUID();
    if (target instanceof Element && target.closest("#recipient")) return;
    repriced = undefined;
    quoting = quoteAndShow(form);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const lines = chosenLines(form);
    if (lines.length === 0) return explain(form, "EMPTY");
    const short = lines.find((line) => line.quantity > line.available);
    if (short) return explain(form, "SHORT", short.name);
    const { points = 0 } = basketOf(form);
    const balance = Number(document.getElementById("balance")?.dataset.balance);
    if (points > Math.max(0, balance)) return explain(form, "TOO_FEW_POINTS");

    event.submitter?.setAttribute("aria-busy", "true");
    const basket = { ...basketOf(form), recipient: fieldsOf(form), metadata: { channel: "sample-shop" } };
    const sentKey = key;
    const quote = await quoting;
    // The prices are those on the page, so one that has changed since it loaded is put to the buyer.
    const goods = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
    const total = goods + (quote ? feeOf(quote) - quote.discountAmount : 0);
    const expectedAmount = repriced ?? Math.max(0, total - points);
    const next = await checkout.createOrder({ ...basket, expectedAmount }, sentKey);
    if (next.orderId) return location.assign(`/shop/orders/${next.orderId}`);
    event.submitter?.removeAttribute("aria-busy");
    repriced = next.amount;
    quoting = quoteAndShow(form);
    if (next.code === "POINTS_EXCEED_TOTAL") return explain(form, next.code, next.max?.toLocaleString("en"));
    if (next.code === "AMOUNT_TOO_SMALL" && points > 0) return explain(form, "POINTS_LEAVE_TOO_LITTLE");
    explainRefusal(form, next);
  });
}

let quotesAsked = 0;

/**
 * A basket that would be refused shows no total. Checking out says why.
 * @param {HTMLFormElement} form
 */
async function quoteAndShow(form) {
  const turn = ++quotesAsked;
  const basket = basketOf(form);
  const quote = basket.items.length > 0 ? (await checkout.quote(basket)).quote : undefined;
  if (turn === quotesAsked) {
    const figures = { ...quote, fee: quote && feeOf(quote) };
    for (const name of /** @type {const} */ (["discountAmount", "fee", "freeFrom", "pointsAmount", "amount"])) {
      const figure = figures[name];
      const row = form.querySelector(`[data-figure=${name}]`);
      const takenOff = name === "discountAmount" || name === "pointsAmount";
      row?.toggleAttribute("hidden", figure === undefined || (takenOff && figure === 0));
      row?.querySelector("td")?.replaceChildren(won(takenOff ? -(figure ?? 0) : figure));
    }
  }
  return quote;
}

/** @param {import("./checkout.js").Quote} quote */
function feeOf(quote) {
  return quote.fees.reduce((sum, fee) => sum + fee.amount, 0);
}

/**
 * As the server writes the other amounts on the page.
 * @param {number | undefined} amount
 */
function won(amount) {
  if (amount === undefined) return "";
  const digits = Math.abs(amount).toLocaleString("en");
  return (amount < 0 ? "−" : "") + (document.documentElement.lang === "ko" ? `${digits}원` : `₩${digits}`);
}

/** @param {HTMLFormElement} form */
function basketOf(form) {
  const coupon = /** @type {HTMLInputElement} */ (form.querySelector("#coupon")).value.trim();
  const points = /** @type {HTMLInputElement | null} */ (form.querySelector("#use-points"))?.valueAsNumber;
  return {
    items: chosenLines(form).map(({ sku, quantity }) => ({ sku, quantity })),
    couponCodes: coupon ? [coupon] : [],
    points: points || undefined,
  };
}

/**
 * A field is named as in the API. In the basket, only the recipient's have names.
 * @param {HTMLFormElement} form
 * @returns {any}
 */
function fieldsOf(form) {
  return Object.fromEntries(new FormData(form));
}

/**
 * The forms of an order's page, by their ids.
 * @type {Record<string, (orderId: string, fields: any) => Promise<import("./checkout.js").Next>>}
 */
const orderForms = {
  "change-recipient": (orderId, recipient) => checkout.changeRecipient(orderId, recipient),
  "give-account": (orderId, account) => checkout.giveRefundAccount(orderId, account),
  "request-receipt": (orderId, request) => checkout.requestCashReceipt(orderId, request),
};

/** @param {HTMLFormElement} form */
async function submitOrderForm(form) {
  const button = form.querySelector("button");
  if (button?.hasAttribute("aria-busy")) return;
  button?.setAttribute("aria-busy", "true");
  const next = await orderForms[form.id](form.dataset.orderId ?? "", fieldsOf(form));
  if (next.step === "order") return location.reload();
  button?.removeAttribute("aria-busy");
  explainRefusal(form, next);
}

/**
 * @param {HTMLFormElement} form
 * @param {import("./checkout.js").Next} next
 */
function explainRefusal(form, { code, field = "", amount }) {
  const input = form.elements.namedItem(field.replace("recipient.", ""));
  if (!(input instanceof HTMLElement)) return explain(form, code, won(amount));
  input.focus();
  explain(form, "FIELD", input.closest("label")?.firstChild?.textContent?.trim());
}

/** @param {HTMLFormElement} form */
function chosenLines(form) {
  return [...form.querySelectorAll("input")]
    .filter((input) => input.dataset.sku && Number(input.value) > 0)
    .map((input) => ({
      sku: input.dataset.sku ?? "",
      name: input.closest("li")?.querySelector("h2")?.textContent ?? "",
      quantity: Number(input.value),
      price: Number(input.closest("li")?.dataset.price),
      available: Number(document.getElementById(`stock-${input.dataset.sku}`)?.dataset.available),
    }));
}

/**
 * @param {ParentNode} place
 * @param {string | undefined} code
 * @param {string} [detail] Follows the problem's words.
 */
function explain(place, code, detail = "") {
  const problems = [...place.querySelectorAll(".problems p")];
  const shown = problems.find((problem) => problem.getAttribute("data-code") === code) ?? problems.at(-1);
  for (const problem of problems) problem.toggleAttribute("hidden", problem !== shown);
  shown?.querySelector("strong")?.replaceChildren(detail);
}

/**
 * Nothing if Toss's script did not load.
 * @param {string | undefined} clientKey Empty with the simulator.
 */
function tossFor(clientKey) {
  const sdk = /** @type {{ TossPayments?: (key: string) => typeof simulatedToss }} */ (window).TossPayments;
  return clientKey ? sdk?.(clientKey) : simulatedToss;
}

/** @param {string} orderId */
function urlsOf(orderId) {
  const page = `${location.origin}/shop/orders/${orderId}`;
  return { successUrl: `${page}/success`, failUrl: page };
}

/** @param {HTMLElement} button */
async function pay(button) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const { orderId = "", clientKey } = button.dataset;
  const toss = tossFor(clientKey);
  if (!toss) return showOrder(orderId, { step: "unavailable", code: "SDK_NOT_LOADED" });
  const chosen = /** @type {HTMLSelectElement | null} */ (document.querySelector("#window-method"))?.value;
  const method = /** @type {import("./checkout.js").WindowMethod | undefined} */ (chosen);
  const next = await checkout.pay(orderId, toss, urlsOf(orderId), method);
  if (next) showOrder(orderId, next);
}

/** @param {HTMLElement} button Hidden until the widget is drawn. */
async function offerWidget(button) {
  const { orderId = "", clientKey } = button.dataset;
  const toss = tossFor(clientKey);
  if (!toss) return showOrder(orderId, { step: "unavailable", code: "SDK_NOT_LOADED" });
  const places = { methods: { selector: "#methods" }, agreement: { selector: "#agreement" } };
  const shown = await checkout.showWidget(orderId, toss, places);
  const { widget } = shown;
  if (!widget) return showOrder(orderId, shown);
  document.querySelector("[data-waiting=preparing]")?.remove();
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const next = await checkout.payInWidget(orderId, widget, urlsOf(orderId));
    if (next?.step === "retry") {
      button.removeAttribute("aria-busy");
      explain(document, next.code);
    } else if (next) {
      showOrder(orderId, next);
    }
  });
}

const widgetButton = document.getElementById("pay-in-widget");
if (widgetButton) offerWidget(widgetButton);

const basket = document.querySelector("#basket");
if (basket instanceof HTMLFormElement) takeOrders(basket);

document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.id in orderForms) {
    event.preventDefault();
    submitOrderForm(event.target);
  }
});

// The button is replaced whenever the order changes.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.id === "pay") pay(target);
});

// A page that comes back from the browser's cache would still be busy, and hold a spent key.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const confirming = document.getElementById("confirming");
if (confirming) {
  checkout.confirm(new URLSearchParams(location.search)).then((next) => showOrder(confirming.dataset.orderId, next));
}
